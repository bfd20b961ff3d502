//! What the running effect cannot touch.

use crate::State;
use crate::effect::{Harm, Hook, Modifier};
use crate::machine::Cause;
use crate::set::{CardSet, Mon, MonSet};

impl State {
    /// Whether `mon` is safe from one of these harms, done by `attacker`.
    pub(crate) fn shielded(&self, mon: Mon, attacker: MonSet, harms: &[Harm]) -> bool {
        let attacker = attacker.of(mon.owner().other());
        self.any_modifier(Hook::Shield, mon.set(), |modifier, frame| match modifier {
            Modifier::Shield(harm, from) => {
                harms.contains(harm) && !self.mons_among(from, frame, attacker).is_empty()
            }
            _ => false,
        })
    }

    fn may_be_shielded(&self) -> bool {
        self.frame.cause == Cause::Attack && self.hooks & Hook::Shield.bit() != 0
    }

    /// Those of `mons` that the running effect can affect.
    pub(crate) fn reachable(&self, mons: MonSet) -> MonSet {
        if !self.may_be_shielded() {
            return mons;
        }
        mons.keep(|mon| !self.shielded(mon, self.frame.this, &[Harm::AttackEffects, Harm::Attacks]))
    }

    /// `cards`, without those on Pokémon that the running effect cannot affect.
    pub(crate) fn reachable_cards(&self, cards: CardSet) -> CardSet {
        if !self.may_be_shielded() {
            return cards;
        }
        (self.in_play - self.reachable(self.in_play))
            .iter()
            .fold(cards, |cards, mon| cards - self.cards_of(mon))
    }
}
