//! Which Pokémon each hook and event might concern, so that most queries end at one bit test.

use tcg_game::{BySeat, Seat};

use super::State;
use crate::book::BOOK;
use crate::effect::{Filter, Group, Hook, Listen, Mons, When};
use crate::rules::Facts;
use crate::set::{Mon, MonSet};

/// It depends only on the cards in play and the lasting effects. Places, conditions and locks are
/// judged when a query gets past it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reach {
    listened: [MonSet; Listen::COUNT],
    /// The Pokémon that may have an option of their own in the main menu.
    pub offering: MonSet,
    /// The names of each side's Pokémon.
    pub names: BySeat<Facts>,
}

impl Reach {
    pub const NONE: Reach = Reach {
        listened: [MonSet::EMPTY; Listen::COUNT],
        offering: MonSet::EMPTY,
        names: BySeat([Facts::NONE; 2]),
    };
}

impl State {
    /// The Pokémon for which a card in play or a lasting effect might answer.
    #[inline]
    pub(crate) fn reach(&self, at: impl Into<Listen>) -> MonSet {
        self.reach.listened[at.into().index()]
    }

    pub(crate) fn refresh_reach(&mut self) {
        // A Pokémon can fall by losing an effect on its HP.
        self.stirred |= self.reach(Hook::Hp);
        self.reach = self.live_reach();
    }

    #[inline]
    pub(super) fn live_reach(&self) -> Reach {
        let (mut reach, book) = (Reach::NONE, &*BOOK);
        // Face-down Pokémon have no effect.
        for mon in self.in_play.iter().filter(|_| self.turn.number > 0) {
            let entry = book.card(self.species(mon));
            reach.offering |= mon.set().when(entry.has_option);
            reach.names[mon.owner()] = reach.names[mon.owner()] | entry.name;
        }
        self.sources.for_each(|card| {
            for rule in book.rules(book.card(self.id(card))) {
                if let (When::Always(mons, _) | When::On(_, mons), Some(at)) =
                    (&rule.rule.when, rule.listens)
                {
                    reach.listened[at.index()] |=
                        self.might_fit(mons, card.owner(), || self.holder(card));
                }
            }
        });
        for mark in self.marks.iter().filter(|mark| mark.applies_in(self.turn.number)) {
            let (mons, modifier) = mark.parts();
            reach.listened[modifier.listens().index()] |=
                mark.on.map_or_else(|| self.might_fit(mons, mark.player, || None), Mon::set);
        }
        reach
    }

    #[inline]
    pub(crate) fn fitting(&self, mons: MonSet, filter: &Filter) -> MonSet {
        if filter.is_any() {
            mons
        } else {
            mons.keep(|mon| filter.passes_in_play(self.species(mon)))
        }
    }

    #[inline]
    fn might_fit(&self, mons: &Mons, player: Seat, this: impl Fn() -> Option<Mon>) -> MonSet {
        let group = match mons.group {
            Group::This => this().map_or(MonSet::EMPTY, Mon::set),
            Group::Side(who) | Group::Active(who) | Group::Bench(who) => {
                self.in_play.of(who.seat(player))
            }
            Group::Everyone | Group::Chosen | Group::Subject => self.in_play,
        };
        self.fitting(group, mons.filter)
    }
}
