//! What a player may do in a turn.

use tcg_game::Seat;

use super::Facts;
use crate::book::{BOOK, Lowered};
use crate::effect::{Hook, Modifier, When, Zone};
use crate::machine::Frame;
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{Action, CardId, CardKind, Printed, State, Tags};

/// What is left to judge about a card in the hand once it has passed its gate.
#[derive(Clone, Copy, Default)]
pub(crate) enum Play {
    #[default]
    Freely,
    IfNeedsHold,
    Evolution,
    Energy,
    Tool,
    Stadium,
}

impl Play {
    pub fn of(printed: &Printed, main: Option<&Lowered>) -> Play {
        match printed.kind {
            _ if printed.tags.has(Tags::BASIC) => Play::Freely,
            CardKind::Pokemon => Play::Evolution,
            CardKind::BasicEnergy | CardKind::SpecialEnergy => Play::Energy,
            CardKind::Tool => Play::Tool,
            CardKind::Stadium => Play::Stadium,
            _ if main.is_some_and(|main| main.other_needs.is_empty()) => Play::Freely,
            _ => Play::IfNeedsHold,
        }
    }
}

impl State {
    pub(crate) fn list_menu(&self, out: &mut Vec<Action>) {
        let (seat, book, facts) = (self.turn.player, &*BOOK, self.facts());
        self.for_distinct(
            self.unbanned_hand(seat).iter_of(seat),
            |id| facts.meet(book.card(id).gate),
            |card| self.list_plays(card, out),
        );

        let offering = self.reach.offering.of(seat);
        if !offering.is_empty() {
            for (spot, mon) in self.spots(seat, offering) {
                if self.printed(mon).tags.has(Tags::FOSSIL) {
                    out.push(Action::Discard(spot));
                } else if self.can_activate(self.pokemon(mon).top, Some(mon), facts) {
                    out.push(Action::Ability(spot));
                }
            }
        }
        let stadium = self.all_in(Zone::Stadium).first();
        if stadium.is_some_and(|card| {
            book.card(self.id(card)).has_option && self.can_activate(card, None, facts)
        }) {
            out.push(Action::Stadium);
        }
        if let Some((mon, energy)) = self.mobile_active() {
            self.list_attacks(mon, energy, out);
            if self.can_retreat(mon, energy) {
                out.push(Action::Retreat);
            }
        }
        out.push(Action::EndTurn);
    }

    /// The cards in the hand that no effect forbids playing.
    #[inline]
    fn unbanned_hand(&self, seat: Seat) -> CardSet {
        let mut hand = self.zone(seat, Zone::Hand);
        self.modifiers(Hook::ForbidPlay, self.in_play.of(seat), |modifier, _| {
            if let Modifier::CannotPlay(filter) = modifier {
                hand -= self.filtered(hand, filter);
            }
        });
        hand
    }

    /// Whether the turn's player holds this card, and no effect forbids playing it.
    pub(crate) fn may_play(&self, id: CardId) -> bool {
        self.unbanned_hand(self.turn.player).iter().any(|card| self.id(card) == id)
    }

    /// The card has passed its gate.
    #[inline]
    fn list_plays(&self, card: Card, out: &mut Vec<Action>) {
        let (id, seat) = (self.id(card), self.turn.player);
        let (entry, mine) = (BOOK.card(id), self.in_play.of(seat));
        let mut attach = |takers| {
            self.spots(seat, takers).for_each(|(spot, _)| out.push(Action::Attach(id, spot)));
        };
        let playable = match entry.play {
            Play::Freely => true,
            Play::IfNeedsHold => {
                self.main_rule(card).is_some_and(|rule| self.has_other_needs(rule, card, None))
            }
            Play::Evolution => {
                let spots = self.spots(seat, self.evolvable(id, mine));
                spots.for_each(|(spot, _)| out.push(Action::Evolve(id, spot)));
                entry.benched_from_hand && self.can_bench_by_ability(card)
            }
            Play::Energy => {
                let takers = mine - self.all_under(Hook::ForbidEnergy, mine);
                return attach(
                    id.only_on().map_or(takers, |filter| {
                        takers.keep(|mon| filter.passes(self.species(mon)))
                    }),
                );
            }
            Play::Tool => {
                let has_room = |mon| self.cards_on(mon, Zone::Tool).len() < self.tool_limit(mon);
                return attach(mine.keep(has_room));
            }
            Play::Stadium => self.can_play_stadium(id),
        };
        if playable {
            out.push(Action::Play(id));
        }
    }

    fn can_play_stadium(&self, id: CardId) -> bool {
        let stadium = self.all_in(Zone::Stadium).first().map(|stadium| self.id(stadium));
        let replaces = id
            .rules()
            .iter()
            .find_map(|rule| if let When::Replaces(old) = rule.when { Some(old) } else { None });
        match replaces {
            Some(old) => stadium.is_some_and(|stadium| old.passes(stadium)),
            None => {
                !self.turn.stadium_played
                    && stadium
                        .is_none_or(|stadium| stadium.printed().name_key != id.printed().name_key)
            }
        }
    }

    fn can_bench_by_ability(&self, card: Card) -> bool {
        let available = |rule| self.available(rule, &self.frame_for_turn(rule, card, None));
        self.has_bench_room(card.owner()) && self.main_rule(card).is_some_and(available)
    }

    /// The rule that using `card` runs.
    #[inline]
    pub(super) fn main_rule(&self, card: Card) -> Option<&'static Lowered> {
        let book = &*BOOK;
        book.card(self.id(card)).main.map(|rule| book.rule(rule))
    }

    /// A Stadium's rule runs as the turn's player, whoever owns the card.
    #[inline]
    pub(super) fn frame_for_turn(&self, rule: &Lowered, card: Card, this: Option<Mon>) -> Frame {
        Frame { player: self.turn.player, ..Frame::of_card(self, rule, card, this) }
    }

    #[inline]
    fn has_other_needs(&self, rule: &Lowered, card: Card, this: Option<Mon>) -> bool {
        rule.other_needs.is_empty()
            || self.all_hold(&rule.other_needs, &self.frame_for_turn(rule, card, this))
    }

    #[inline]
    fn can_activate(&self, card: Card, this: Option<Mon>, facts: Facts) -> bool {
        self.main_rule(card).is_some_and(|rule| {
            facts.meet(rule.facts)
                && !self.is_used_up(rule, self.turn.player, this)
                && this.is_none_or(|mon| self.has_ability(mon))
                && self.has_other_needs(rule, card, this)
        })
    }

    pub(crate) fn settled(&self, mon: Mon) -> bool {
        (self.turn.number > 2) & !self.pokemon(mon).arrived
    }

    /// Those of `mons` that may evolve into this card from the hand.
    fn evolvable(&self, into: CardId, mons: MonSet) -> MonSet {
        if into.is_never_played() {
            return MonSet::EMPTY;
        }
        let adopts = |modifier: &_, _: &_| matches!(modifier, Modifier::AlsoEvolvesInto(filter) if filter.passes(into));
        let hastens = |modifier: &_, _: &_| match modifier {
            Modifier::EvolvesAtOnce(filter) => self.turn.number > 2 && filter.passes(into),
            _ => true,
        };
        let adopting = (mons & self.reach(Hook::AlsoEvolves))
            .keep(|mon| self.any_modifier(Hook::AlsoEvolves, mon.set(), adopts));
        let lower = into.printed().evolves_from;
        let fitting = adopting | mons.keep(|mon| self.printed(mon).name_key == lower);
        fitting.keep(|mon| {
            self.settled(mon) || self.any_modifier(Hook::EvolvesAtOnce, mon.set(), hastens)
        })
    }

    /// Each way to put a Stage 2 card from the hand straight onto its Basic Pokémon. The simulator
    /// offers even a banned card, and then leaves it in the hand.
    pub(crate) fn stage_skips(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let hand = self.all_in(Zone::Hand);
        let stage_2 = hand.keep_of(seat, |card| self.id(card).printed().tags.has(Tags::STAGE_2));
        stage_2.iter_of(seat).map(|card| self.id(card)).flat_map(move |id| {
            let basic = CardId(id.printed().evolves_from).printed().evolves_from;
            let fits = self
                .lineup(seat)
                .filter(move |&(_, mon)| self.printed(mon).name_key == basic && self.settled(mon));
            fits.map(move |(spot, _)| Action::Evolve(id, spot))
        })
    }

    #[inline]
    fn can_retreat(&self, mon: Mon, energy: crate::Energy) -> bool {
        !self.turn.retreated
            && self.benched(mon.owner()) > 0
            && self.retreat_cost(mon) <= energy.total()
            && !self.printed(mon).tags.has(Tags::FOSSIL)
            && !self.is_under(Hook::ForbidRetreat, mon.set())
    }
}
