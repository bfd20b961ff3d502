//! What an effect cannot touch.

use crate::State;
use crate::effect::{Harm, Hook, Modifier};
use crate::machine::{Cause, Frame};
use crate::set::{CardSet, Mon, MonSet};

impl State {
    /// Whether `mon` is safe from one of these harms, done by `attacker` or by a Trainer card.
    pub(crate) fn shielded(&self, mon: Mon, attacker: MonSet, harms: &[Harm]) -> bool {
        self.any_modifier(Hook::Shield, mon.set(), |modifier, frame| match modifier {
            Modifier::Shield(harm, from) if harms.contains(harm) => {
                (from.filter.is_any() && from.tests.is_empty())
                    || !self.mons_among(from, frame, attacker).is_empty()
            }
            _ => false,
        })
    }

    /// Those of `mons` that the running effect can affect.
    pub(crate) fn reachable(&self, mons: MonSet) -> MonSet {
        self.reachable_by(&self.frame, mons)
    }

    pub(crate) fn reachable_by(&self, frame: &Frame, mons: MonSet) -> MonSet {
        let harms: &[Harm] = match frame.cause {
            _ if !self.reach(Hook::Shield).meets(mons) => return mons,
            Cause::Attack => &[Harm::AttackEffects, Harm::Attacks],
            Cause::Ability => &[Harm::Abilities],
            Cause::Item => &[Harm::Items],
            Cause::Supporter => &[Harm::Supporters],
            Cause::Other => return mons,
        };
        mons - mons.of(frame.author().other()).keep(|mon| self.shielded(mon, frame.this, harms))
    }

    /// `cards`, without those on Pokémon that the running effect cannot affect.
    pub(crate) fn reachable_cards(&self, cards: CardSet) -> CardSet {
        if self.reach(Hook::Shield).is_empty() || !cards.meets(self.attached()) {
            return cards;
        }
        let holders = self.in_play.keep(|mon| self.cards_of(mon).meets(cards));
        (holders - self.reachable(holders))
            .iter()
            .fold(cards, |cards, mon| cards - self.cards_of(mon))
    }
}
