use std::fmt;

use serde::{Deserialize, Serialize};
use tcg_core::{State, Zone};
use tcg_game::{Game, Seat};

/// The rule by which a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The winner took its last Prize card, whatever else happened.
    Prizes,
    /// The loser had no Pokémon in play.
    NoPokemon,
    /// The loser could not draw.
    DeckOut,
    /// A card's own way to win, or an endless turn.
    Other,
}

impl Cause {
    /// From what the last board had left.
    pub fn new(winners_prizes: usize, losers_pokemon: usize, losers_deck: usize) -> Cause {
        match (winners_prizes, losers_pokemon, losers_deck) {
            (0, ..) => Cause::Prizes,
            (_, 0, _) => Cause::NoPokemon,
            (.., 0) => Cause::DeckOut,
            _ => Cause::Other,
        }
    }

    /// Why this game was lost, if it was.
    pub fn of(end: &State) -> Option<Cause> {
        let view = end.view(Seat::Zero);
        let tcg_game::Outcome::Win(winner) = view.outcome()? else { return None };
        let (prizes, loser) = (view.count(winner, Zone::Prizes), winner.other());
        let deck = view.count(loser, Zone::Deck);
        Some(Cause::new(prizes.into(), view.lineup(loser).count(), deck.into()))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Cause::Prizes => "on Prizes",
            Cause::NoPokemon => "with no Pokémon",
            Cause::DeckOut => "by deck-out",
            Cause::Other => "otherwise",
        })
    }
}
