//! Pokémon on the page.

mod board;
pub(crate) mod cards;
mod moves;
mod offers;
mod story;

use serde_json::Value;
use tcg_agent::Prover;
use tcg_core::{Action, CardId, CardKind, Purpose, State, View};
use tcg_game::{Game, Seat};
use tcg_review::Cause;

use crate::shown::{Eye, GameName, Line, Offer, Shown, Taken, counted, listed};

/// The pool's own names have a letter for the type, as in `Basic {R} Energy`.
const BASIC_ENERGY: [&str; 8] = [
    "Grass Energy",
    "Fire Energy",
    "Water Energy",
    "Lightning Energy",
    "Psychic Energy",
    "Fighting Energy",
    "Darkness Energy",
    "Metal Energy",
];

impl Shown for State {
    const NAME: GameName = GameName::Pokemon;

    fn board(&self, eye: Eye) -> Value {
        board::board(self, eye)
    }

    fn question(view: View) -> String {
        offers::question(view)
    }

    fn offer(view: View, action: Action) -> Offer {
        offers::offer(view, action)
    }

    fn tell(steps: &[Taken<State>], end: &State, eye: Eye) -> Vec<Line> {
        story::tell(steps, end, eye)
    }

    fn is_public(&self, action: Action) -> bool {
        let mut prompts = Seat::BOTH.into_iter().filter_map(|seat| self.view(seat).prompt());
        matches!(action, Action::Attack(_)) || prompts.any(|it| it.purpose == Purpose::Main)
    }

    fn turn(&self) -> u32 {
        self.view(Seat::Zero).turn().number.into()
    }

    fn victory(&self) -> &'static str {
        match Cause::of(self) {
            Some(Cause::Prizes) => "Won the game by taking the last Prize card",
            Some(Cause::NoPokemon) => "Won the game: the opponent has no Pokémon left",
            Some(Cause::DeckOut) => "Won the game: the opponent has no card to draw",
            _ => "Won the game",
        }
    }

    fn winning_move(view: View) -> Option<Action> {
        Prover::default().winning_move(view)
    }
}

fn name(card: CardId) -> &'static str {
    match (card.printed().kind, card.printed().energy_type) {
        (CardKind::Unknown, _) => "a face-down Pokémon",
        (CardKind::BasicEnergy, energy) => BASIC_ENERGY[energy as usize - 1],
        _ => card.printed().name,
    }
}

/// As in "Dreepy ×2, Ultra Ball and 3 cards", where the last are unknown.
fn names(cards: impl IntoIterator<Item = CardId>) -> String {
    let mut cards = Vec::from_iter(cards);
    cards.sort_by_key(|&card| (card == CardId::UNKNOWN, card));
    let part = |copies: &[CardId]| match (copies[0], copies.len()) {
        (CardId::UNKNOWN, count) => counted(count as i64, "card"),
        (card, 1) => name(card).into(),
        (card, count) => format!("{} ×{count}", name(card)),
    };
    listed(cards.chunk_by(|a, b| a == b).map(part).collect())
}
