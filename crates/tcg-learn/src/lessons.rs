//! A teacher's decisions, encoded and split by episode.

use rayon::prelude::*;
use tcg_game::{Batch, Encode, Game, Lesson, Seed};
use tcg_rollout::{Deadline, demonstrate};

use crate::{Task, TrainError, learner::Sample, recipe::Cloning};

/// One episode in this many is held out for validation.
const HELD_OUT_ONE_IN: usize = 10;
/// Later episodes are all trained on, so that validation stays quick.
const MOST_HELD_OUT: usize = 60;

/// What the teacher did at one position.
pub(crate) struct Answer {
    pub right: Vec<u16>,
    pub reward: Option<f32>,
}

/// The lessons of one game, or of one match.
pub(crate) struct Episode {
    /// Its place among the episodes, which alone decides its side of the split.
    number: usize,
    positions: Batch,
    answers: Vec<Answer>,
}

impl Episode {
    fn new<G: Game>(
        number: usize,
        lessons: Vec<Lesson<G>>,
        encoder: &dyn Encode<G>,
    ) -> Result<Self, TrainError> {
        let (mut positions, mut answers) = (Batch::new(encoder.schema()), Vec::new());
        let mut actions = Vec::new();
        for Lesson { game, seat, right, reward } in lessons {
            game.actions(&mut actions);
            if right.is_empty() || right.iter().any(|&it| usize::from(it) >= actions.len()) {
                let message = format!("a lesson's answer {right:?} is not among its options");
                return Err(TrainError::Request(message));
            }
            encoder.encode(game.view(seat), &actions, &mut positions);
            answers.push(Answer { right, reward });
        }
        // A clone has no spare capacity, and thousands of these are kept.
        Ok(Episode { number, positions: positions.clone(), answers })
    }

    /// Encodes recorded episodes.
    pub fn recorded<G: Game>(
        mut episodes: Vec<Vec<Lesson<G>>>,
        encoder: &dyn Encode<G>,
    ) -> Result<Vec<Self>, TrainError> {
        episodes.retain(|lessons| !lessons.is_empty());
        if episodes.len() < 2 {
            return Err(TrainError::Request(format!(
                "cloning needs at least two usable episodes, one to hold out, and there are {}",
                episodes.len()
            )));
        }
        let numbered = episodes.into_par_iter().enumerate();
        numbered.map(|(number, lessons)| Episode::new(number, lessons, encoder)).collect()
    }

    /// Has the teacher play as many of the recipe's games as the deadline allows, and at least two.
    pub fn demonstrated<G: Game>(
        task: &Task<G>,
        cloning: Cloning,
        seed: Seed,
        deadline: &Deadline,
    ) -> Result<Vec<Self>, TrainError> {
        let play = |number: usize| {
            // The stride keeps the held-out episodes from all having one setup.
            let setup = &task.setups[(number + number / HELD_OUT_ONE_IN) % task.setups.len()];
            let seed = seed.child(number as u64);
            let lessons = demonstrate(&*task.teacher, setup, cloning.random_share, seed);
            Episode::new(number, lessons, &*task.encoder)
        };
        let numbers = (0..cloning.games as usize).into_par_iter();
        numbers.filter(|&number| number < 2 || !deadline.has_passed()).map(play).collect()
    }

    fn is_held_out(&self) -> bool {
        self.number.is_multiple_of(HELD_OUT_ONE_IN) && self.number / HELD_OUT_ONE_IN < MOST_HELD_OUT
    }
}

/// The samples to train on, and those held out. Positions of one episode are much alike and share
/// an outcome, so an episode is never divided.
pub(crate) fn split(episodes: &[Episode]) -> [Vec<Sample<'_, &Answer>>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    for episode in episodes {
        let sample = |(position, target)| Sample { batch: &episode.positions, position, target };
        sides[usize::from(episode.is_held_out())]
            .extend(episode.answers.iter().enumerate().map(sample));
    }
    sides
}

#[cfg(test)]
pub(crate) mod tests {
    use std::{collections::HashSet, ptr};

    use tcg_game::toy::{Encoder, Thrifty};

    use super::*;

    pub fn episodes(count: u64) -> Result<Vec<Episode>, TrainError> {
        let lessons = (0..count).map(|seed| demonstrate(&Thrifty, &6, 0.0, Seed(seed)));
        Episode::recorded(lessons.collect(), &Encoder::default())
    }

    #[test]
    fn no_episode_is_on_both_sides_of_the_split() {
        let all = episodes(35).unwrap();
        let [training, held_out] = split(&all);
        assert_eq!((training.len(), held_out.len()), (31 * 12, 4 * 12));
        let trained: HashSet<_> = training.iter().map(|it| ptr::from_ref(it.batch)).collect();
        assert!(held_out.iter().all(|it| !trained.contains(&ptr::from_ref(it.batch))));
        assert!(matches!(episodes(1), Err(TrainError::Request(_))));
    }
}
