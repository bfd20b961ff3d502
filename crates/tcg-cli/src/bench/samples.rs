//! The games and positions that are timed.

use std::cell::OnceCell;
use std::path::Path;

use anyhow::Result;
use rand::Rng;
use splendor::Splendor;
use tcg_core::{Deck, State};
use tcg_decks::Field;
use tcg_game::{Batch, BySeat, Encode, Game, Player, RandomPlayer, Seat, Seed, Stop, Table};
use tcg_players::Playable;

use super::timing::Lap;
use crate::deck;

/// The games that positions are from.
const GAMES: u64 = 64;
/// The share of those games' moves that are random, so that they have every kind of move.
const RANDOM_SHARE: f64 = 0.1;
/// A step through the positions that mixes the phases of a game.
const STRIDE: usize = 7919;
/// The fewest Pokémon on a large board, on both sides together.
const LARGE_BOARD: usize = 11;
/// The positions of one lap, so that reading the clock costs nothing.
const LAP: u64 = 64;

pub struct Samples {
    /// The field, then random decks, then the large boards of random decks.
    pub pokemon: [Sample<State>; 3],
    pub splendor: Sample<Splendor>,
}

pub struct Sample<G: Game> {
    pub name: &'static str,
    pub setups: Vec<G::Setup>,
    /// Narrows the positions, which then stand for no whole games.
    only: Option<fn(&G) -> bool>,
    positions: OnceCell<Vec<Position<G>>>,
}

/// A decision with two or more options.
pub struct Position<G: Game> {
    pub game: G,
    pub seat: Seat,
    pub actions: Vec<G::Action>,
}

impl Samples {
    pub fn new(field: Option<&Path>) -> Result<Samples> {
        let (name, field) = match field {
            Some(path) => ("field", deck::load_field(path)?),
            None => ("built-in decks", Field::builtin()?),
        };
        let lists = Vec::from_iter(field.entrants().iter().map(|it| it.deck));
        // Every pair of a small field, and a spread of those of a large one.
        let step = if lists.len().pow(2) > 4096 { STRIDE } else { 1 };
        let pair = |at: usize| BySeat([at, at / lists.len()].map(|it| lists[it % lists.len()]));
        let pairs = (0..lists.len().pow(2).min(4096)).map(|at| pair(at * step));
        let mut rng = Seed(0).rng();
        let random: Vec<BySeat<Deck>> =
            (0..GAMES).map(|_| BySeat::from_fn(|_| tcg_decks::random(&[], &mut rng))).collect();
        Ok(Samples {
            pokemon: [
                Sample::new(name, pairs.collect()),
                Sample::new("random decks", random.clone()),
                Sample { only: Some(is_large), ..Sample::new("large boards", random) },
            ],
            splendor: Sample::new("Splendor", vec![()]),
        })
    }
}

fn is_large(state: &State) -> bool {
    let view = state.view(Seat::Zero);
    view.lineup(Seat::Zero).chain(view.lineup(Seat::One)).count() >= LARGE_BOARD
}

impl<G: Playable> Sample<G> {
    fn new(name: &'static str, setups: Vec<G::Setup>) -> Self {
        Sample { name, setups, only: None, positions: OnceCell::new() }
    }

    pub fn has_whole_games(&self) -> bool {
        self.only.is_none()
    }

    /// The setups, mixed and without end.
    pub fn setups(&self) -> impl Iterator<Item = &G::Setup> {
        mixed(&self.setups)
    }

    /// The decisions of some games of `scripted`, mixed and without end.
    pub fn positions(&self) -> impl Iterator<Item = &Position<G>> {
        mixed(self.positions.get_or_init(|| self.play()))
    }

    /// Work that gives the next few positions to `visit`, each time that it is called.
    pub fn visiting(&self, mut visit: impl FnMut(&Position<G>)) -> impl FnMut() -> Result<Lap> {
        let mut positions = self.positions();
        move || {
            Lap::of(|| {
                positions.by_ref().take(LAP as usize).for_each(&mut visit);
                Ok(LAP)
            })
        }
    }

    /// Batches of this size, without end.
    pub fn batches(&self, size: usize) -> impl FnMut() -> Batch {
        let (encoder, mut positions) = (G::encoder(), self.positions());
        move || {
            let mut batch = Batch::new(encoder.schema());
            positions.by_ref().take(size).for_each(|it| it.encode(&*encoder, &mut batch));
            batch
        }
    }

    fn play(&self) -> Vec<Position<G>> {
        let (mut positions, mut rng) = (Vec::new(), Seed(GAMES).rng());
        for (game, setup) in (0..GAMES).zip(self.setups()) {
            let mut table = Table::<G>::new(setup, Seed(game));
            while let Stop::Decide(seat) = table.stop() {
                let (game, actions) = (*table.game(), table.actions());
                if self.only.is_none_or(|is_wanted| is_wanted(&game)) {
                    positions.push(Position { game, seat, actions: actions.into() });
                }
                let strays = rng.random_bool(RANDOM_SHARE);
                let player: &dyn Player<G> = if strays { &RandomPlayer } else { G::SCRIPTED };
                table.play(player.choose(game.view(seat), actions, &mut rng));
            }
        }
        positions
    }
}

impl<G: Game> Position<G> {
    pub fn view(&self) -> G::View<'_> {
        self.game.view(self.seat)
    }

    pub fn encode(&self, encoder: &dyn Encode<G>, batch: &mut Batch) {
        encoder.encode(self.view(), &self.actions, batch);
    }
}

fn mixed<T>(all: &[T]) -> impl Iterator<Item = &T> {
    (0..).map(|at| &all[at * STRIDE % all.len()])
}
