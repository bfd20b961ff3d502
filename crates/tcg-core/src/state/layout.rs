//! A position described as plain data, for scenarios and for rebuilding a game from one seat.

use tcg_game::{BySeat, Seat};

use super::{BENCH_LIMIT, State};
use crate::effect::Zone;
use crate::machine::Frame;
use crate::rules::{Routine, TURN_LIMIT};
use crate::set::Card;
use crate::{CardId, CardKind, DECK_SIZE};

/// A position at the main menu of a turn in which nothing has been played yet.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// Counts both players' turns from 1.
    pub turn: u16,
    /// Whose turn it is.
    pub player: Seat,
    /// Each seat's cards.
    pub sides: BySeat<SideLayout>,
}

/// One seat's 60 cards. Any that are not in play may be [`CardId::UNKNOWN`].
#[derive(Clone, Debug, Default)]
pub struct SideLayout {
    /// The Active Pokémon, then the Bench.
    pub pokemon: Vec<PokemonLayout>,
    /// The hand.
    pub hand: Vec<CardId>,
    /// The deck, in no order.
    pub deck: Vec<CardId>,
    /// The Prize cards.
    pub prizes: Vec<CardId>,
    /// The discard pile.
    pub discard: Vec<CardId>,
    /// The Stadium in play, if this seat played it.
    pub stadium: Option<CardId>,
}

/// One Pokémon in play.
#[derive(Clone, Debug, Default)]
pub struct PokemonLayout {
    /// Its Stages from the Basic up, and its Energy and Tools.
    pub cards: Vec<CardId>,
    /// Its damage counters.
    pub counters: u8,
}

/// Why a [`Layout`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum LayoutError {
    #[error("the turn must be from 1 to {}", TURN_LIMIT - 1)]
    Turn,
    #[error("a side has {0} cards; {DECK_SIZE} are needed")]
    Size(usize),
    #[error("a side has {0} Pokémon in play; it needs from 1 to {most}", most = BENCH_LIMIT + 1)]
    Lineup(usize),
    #[error("a Pokémon in play has no cards")]
    EmptyPokemon,
    #[error("{0} cannot be where it is")]
    Misplaced(CardId),
    #[error("{0} is not implemented")]
    Unimplemented(CardId),
}

impl SideLayout {
    fn piles(&self) -> [(Zone, &[CardId]); 5] {
        [
            (Zone::Prizes, &self.prizes),
            (Zone::Deck, &self.deck),
            (Zone::Hand, &self.hand),
            (Zone::Discard, &self.discard),
            (Zone::Stadium, self.stadium.as_slice()),
        ]
    }

    fn list(&self) -> Result<[CardId; DECK_SIZE], LayoutError> {
        if !(1..=BENCH_LIMIT + 1).contains(&self.pokemon.len()) {
            return Err(LayoutError::Lineup(self.pokemon.len()));
        }
        let piles = self.piles().into_iter().flat_map(|(_, cards)| cards);
        let cards: Vec<CardId> =
            piles.chain(self.pokemon.iter().flat_map(|pokemon| &pokemon.cards)).copied().collect();
        if let Some(&card) =
            cards.iter().find(|&&card| card != CardId::UNKNOWN && !card.is_implemented())
        {
            return Err(LayoutError::Unimplemented(card));
        }
        cards.try_into().map_err(|cards: Vec<_>| LayoutError::Size(cards.len()))
    }
}

impl TryFrom<&Layout> for State {
    type Error = LayoutError;

    fn try_from(layout: &Layout) -> Result<State, LayoutError> {
        if !(1..TURN_LIMIT).contains(&layout.turn) {
            return Err(LayoutError::Turn);
        }
        let mut state = State::blank(BySeat([
            &layout.sides[Seat::Zero].list()?,
            &layout.sides[Seat::One].list()?,
        ]));
        state.turn.number = layout.turn;
        state.turn.player = layout.player;
        state.first =
            Some(if layout.turn % 2 == 1 { layout.player } else { layout.player.other() });
        for seat in Seat::BOTH {
            state.lay_out(seat, &layout.sides[seat])?;
        }
        state.frame = Frame::routine(Routine::Turns, layout.player);
        state.run();
        Ok(state)
    }
}

impl State {
    /// Takes the cards in the order of [`SideLayout::list`].
    fn lay_out(&mut self, seat: Seat, side: &SideLayout) -> Result<(), LayoutError> {
        let mut cards = (0..DECK_SIZE as u8).map(|place| Card::new(seat, place));
        if let Some(stadium) = side.stadium
            && (stadium.printed().kind != CardKind::Stadium
                || !self.all_in(Zone::Stadium).is_empty())
        {
            return Err(LayoutError::Misplaced(stadium));
        }
        for (zone, pile) in side.piles() {
            cards.by_ref().take(pile.len()).for_each(|card| self.relocate(card.set(), zone));
        }
        for (place, pokemon) in side.pokemon.iter().enumerate() {
            let mut mon = None;
            for card in cards.by_ref().take(pokemon.cards.len()) {
                match (self.id(card).printed().kind, mon) {
                    (CardKind::Pokemon | CardKind::Item, None)
                        if self.id(card).printed().hp > 0 =>
                    {
                        mon = Some(self.put_into_play(card, place == 0))
                    }
                    (CardKind::Pokemon, Some(mon)) => self.evolve(card, mon),
                    (
                        CardKind::Tool | CardKind::BasicEnergy | CardKind::SpecialEnergy,
                        Some(mon),
                    ) => self.attach(card, mon),
                    _ => return Err(LayoutError::Misplaced(self.id(card))),
                }
            }
            let placed = self.pokemon_mut(mon.ok_or(LayoutError::EmptyPokemon)?);
            (placed.damage, placed.arrived) = (i16::from(pokemon.counters) * 10, false);
        }
        Ok(())
    }
}
