use rand::Rng;
use tcg_game::{Game, Lesson, Player, Seed, Stop, Table};

use crate::MAX_DECISIONS;

/// One game of `teacher` against itself, as lessons for both seats. A `random_share` of the moves
/// are played at random, so that the lessons also cover positions that a student blunders into.
pub fn demonstrate<G: Game>(
    teacher: &dyn Player<G>,
    setup: &G::Setup,
    random_share: f64,
    seed: Seed,
) -> Vec<Lesson<G>> {
    let (mut table, mut rng) = (Table::<G>::new(setup, seed), seed.child(0).rng());
    let mut lessons = Vec::new();
    while let Stop::Decide(seat) = table.stop()
        && lessons.len() < MAX_DECISIONS as usize
    {
        let (game, actions, mut right) = (*table.game(), table.actions(), Vec::new());
        let chosen = teacher.choose(game.view(seat), actions, &mut rng);
        teacher.ties(game.view(seat), actions, chosen, &mut right);
        lessons.push(Lesson { game, seat, right, reward: None });
        let strays = rng.random::<f64>() < random_share;
        table.play(if strays { rng.random_range(0..actions.len()) } else { chosen });
    }
    if let Stop::Over(outcome) = table.stop() {
        for lesson in &mut lessons {
            lesson.reward = Some(outcome.reward(lesson.seat));
        }
    }
    lessons
}
