//! `tcg bench actors`.

use std::sync::Arc;

use tcg_game::{Batch, BySeat, Evaluate, EvaluateError, Evaluation, Seed, certain};
use tcg_players::Playable;
use tcg_rollout::{Actors, Deadline, Opponent, Pilot, Rollout, SelfPlay, Weighted};

use super::encoding::encode;
use super::samples::Sample;
use super::timing::{Lap, in_turns};
use super::{Bench, Row, Rows};

/// As the `bench` recipe has them on a CPU, for one of two actors.
const GAMES: usize = 256;
const ROUND: usize = 4096;
/// Enough for the games to be past their set-up, and out of step with each other.
const WARM_UP: usize = 128 * GAMES;

/// Finds all options alike.
struct Free;

impl Evaluate for Free {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        Ok(Evaluation {
            logits: vec![0.0; batch.pointers.len()],
            values: vec![0.0; batch.len()],
            chances: vec![certain(0.0); batch.len()],
        })
    }
}

pub fn rows<G: Playable>(bench: &Bench, sample: &Sample<G>) -> Rows {
    if !sample.has_whole_games() {
        return Ok(Vec::new());
    }
    let setups = Weighted::even(sample.setups.iter().cloned())?;
    let deal = Arc::new(move |seed| BySeat::from_fn(|_| setups.draw(seed).clone()));
    let lineup = Weighted::one(Opponent::<G> { id: 0, pilot: Pilot::Learner, deal });
    let (encoder, search, reveal) = (G::encoder(), None, None);
    let games = SelfPlay { encoder, games_per_actor: GAMES, streak: 1, search, reveal };
    let actors = Actors::spawn(&games, 1, Seed(0))?;
    let round = |moves| {
        Lap::of(|| {
            actors.begin(Arc::new(Free), &lineup, moves, &Deadline::default());
            Ok(actors.finish()?.iter().map(Rollout::learnable).sum::<usize>() as u64)
        })
    };
    round(WARM_UP)?;
    let [moves, encoded] = in_turns(bench.time, [&mut || round(ROUND), &mut encode(sample)])?;
    let row = Row::new("actors", sample.name, "moves", moves.per_s());
    Ok(vec![row.ceiling("encoding alone", encoded.per_s())])
}
