use rand::Rng;
use tcg_game::{Game, GameRng, Player, Seed, Stop, Table};

use crate::{Judge, Leaf, Reply, SearchError};

/// A playout that is still going after this many decisions counts as even.
const LONGEST_PLAYOUT: usize = 1_000;

/// Judges without a network. A player's choice gets about half of the prior, and the value is the
/// result when that player finishes the game for both seats.
pub struct Playouts<'a, G: Game> {
    player: &'a dyn Player<G>,
    rng: GameRng,
    scores: Vec<(Vec<f32>, f32)>,
}

impl<'a, G: Game> Playouts<'a, G> {
    /// `seed` decides the playouts' chance, and whatever `player` does at random.
    pub fn new(player: &'a dyn Player<G>, seed: Seed) -> Self {
        Playouts { player, rng: seed.rng(), scores: Vec::new() }
    }
}

impl<G: Game> Judge<G> for Playouts<'_, G> {
    fn ask(&mut self, Leaf { game, seat, actions }: Leaf<'_, G>) {
        let mut logits = vec![0.0; actions.len()];
        let favourite = self.player.choose(game.view(seat), actions, &mut self.rng);
        logits[favourite] = (actions.len() as f32).ln();

        let mut table = Table::resume(*game, Seed(self.rng.random()));
        let mut choice = favourite;
        let outcome = (0..LONGEST_PLAYOUT).find_map(|_| match table.play(choice) {
            Stop::Over(outcome) => Some(outcome),
            Stop::Decide(mover) => {
                let view = table.game().view(mover);
                choice = self.player.choose(view, table.actions(), &mut self.rng);
                None
            }
        });
        self.scores.push((logits, outcome.map_or(0.0, |outcome| outcome.reward(seat))));
    }

    fn answer(&mut self, reply: &mut Reply<'_>) -> Result<(), SearchError> {
        self.scores.drain(..).try_for_each(|(logits, value)| reply(&logits, value))
    }
}
