use tcg_game::Seat;

use super::View;
use crate::effect::Zone;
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

    /// A side's Pokémon, face-down ones included.
    pub fn lineup(self, seat: Seat) -> impl Iterator<Item = PokemonView<'a>> {
        View::new(self.state, seat).lineup(seat)
    }
}
