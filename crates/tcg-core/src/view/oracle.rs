use tcg_game::{Seat, fingerprint};

use super::View;
use crate::effect::Zone;
use crate::set::Mon;
use crate::{CardId, PokemonView, State};

/// A position with nothing hidden, for comparing engines and for showing finished games.
#[derive(Clone, Copy)]
pub struct Oracle<'a> {
    state: &'a State,
}

impl<'a> Oracle<'a> {
    pub(crate) fn new(state: &'a State) -> Self {
        Oracle { state }
    }

    /// Every card in a zone, in no meaningful order.
    pub fn cards(self, seat: Seat, zone: Zone) -> impl Iterator<Item = CardId> + 'a {
        self.state.zone(seat, zone).iter().map(move |card| self.state.id(card))
    }

    /// A side's Prize cards that lie face up.
    pub fn face_up_prizes(self, seat: Seat) -> impl Iterator<Item = CardId> + 'a {
        self.state.face_up.of(seat).iter().map(move |card| self.state.id(card))
    }

    /// A hash of what the cards do not show: the uses that are spent, which Pokémon are new, and
    /// the lasting effects.
    pub fn unseen_progress(self) -> u64 {
        let (state, turn) = (self.state, &self.state.turn);
        let flags = |mon| (state.pokemon(mon).used_ability, state.pokemon(mon).arrived);
        let lineups = Seat::BOTH.into_iter().flat_map(|seat| state.lineup(seat));
        let pokemon = lineups
            .map(|(_, mon)| flags(mon))
            .fold(0, |bits, (used, arrived)| bits << 2 | u64::from(used) << 1 | u64::from(arrived));
        let marks =
            state.marks.iter().map(|mark| (mark.source, mark.attack, mark.on.map(Mon::index)));
        let marks = marks.map(fingerprint).fold(0, u64::wrapping_add);
        let once = (turn.energy_attached, turn.retreated, turn.stadium_used, turn.names_used);
        fingerprint((pokemon, marks, once, state.sides.0.map(|side| side.spent)))
    }

    /// A side's Pokémon, face-down ones included.
    pub fn lineup(self, seat: Seat) -> impl Iterator<Item = PokemonView<'a>> {
        View::new(self.state, seat).lineup(seat)
    }
}
