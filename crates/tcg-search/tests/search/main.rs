//! Searches of the toy game, and of games that are drawn as graphs.

mod budgets;
mod graphs;
mod secrets;
mod solved;

use std::sync::Arc;

use tcg_game::{
    Game, Player, Seed, Stop, Table,
    toy::{Encoder, Thrifty, Tricks},
};
use tcg_search::{Budget, Judge, Search, Settings, finish};

fn new_search(settings: Settings) -> Search<Tricks> {
    Search::new(Arc::new(Encoder::default()), settings, Seed(1))
}

fn run<G: Game>(search: &mut Search<G>, game: &G, simulations: u32, judge: &mut impl Judge<G>) {
    search.start(game, Budget::simulations(simulations)).unwrap();
    finish(&mut [search], judge).unwrap();
}

fn visits<G: Game>(search: &Search<G>) -> u32 {
    search.choices().map(|choice| choice.visits).sum()
}

/// A game with hands of this size, after some cards are played.
fn position(hand: u8, played: usize, seed: u64) -> Table<Tricks> {
    let mut table = Table::<Tricks>::new(&hand, Seed(seed));
    for _ in 0..played {
        let Stop::Decide(seat) = table.stop() else { panic!("the game is too short") };
        table.play(Thrifty.choose(table.game().view(seat), table.actions(), &mut Seed(0).rng()));
    }
    table
}
