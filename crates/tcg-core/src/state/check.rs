use tcg_game::Seat;

use super::State;
use crate::DECK_SIZE;
use crate::effect::Zone;
use crate::set::CardSet;

impl State {
    /// Names the first invariant that the position breaks, if any. It is for tests and fuzzers.
    pub fn broken_invariant(&self) -> Option<&'static str> {
        let union = |sets: &mut dyn Iterator<Item = CardSet>| {
            sets.fold((CardSet::EMPTY, 0), |(all, count), set| {
                (all | set, count + usize::from(set.len()))
            })
        };
        let owns_each_once = |seat| {
            let (all, count) = union(&mut Zone::ALL.into_iter().map(|zone| self.zone(seat, zone)));
            usize::from(all.len()) == DECK_SIZE && count == DECK_SIZE
        };
        let on_board = self.attached() | self.all_in(Zone::Pokemon) | self.all_in(Zone::Beneath);
        let held = union(&mut self.in_play.iter().map(|mon| self.cards_of(mon)));
        let lined_up = |seat| {
            self.benched(seat) == self.bench(seat).len()
                && self.lineup(seat).count() == usize::from(self.in_play.of(seat).len())
                && self.lineup(seat).all(|(_, mon)| self.in_play.contains(mon))
        };
        let checks = [
            (
                Seat::BOTH.into_iter().all(owns_each_once),
                "each seat has 60 cards, each in one zone",
            ),
            (
                held == (on_board, usize::from(on_board.len())),
                "each card on the board belongs to one Pokémon",
            ),
            (
                self.in_play
                    .iter()
                    .all(|mon| self.cards_on(mon, Zone::Pokemon) == self.pokemon(mon).top.set()),
                "each Pokémon has one top card",
            ),
            (Seat::BOTH.into_iter().all(lined_up), "each Pokémon stands in one spot"),
            (self.all_in(Zone::Stadium).len() <= 1, "at most one Stadium is in play"),
            (
                self.sources == self.with_hooks(self.face_up_cards()),
                "the cached sources are current",
            ),
            (self.reach == self.live_reach(), "the cached reach of each hook is current"),
            (
                (self.in_play - self.may_be_down()).iter().all(|mon| !self.is_down(mon)),
                "no Knock Out can be overlooked",
            ),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, invariant)| invariant)
    }
}
