//! Encodes a course a window at a time, so that its size is not bound by memory.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use rand::{SeedableRng, seq::SliceRandom};
use rayon::prelude::*;
use tcg_game::{Batch, Course, Encode, Game, GameRng, Lesson};

use crate::{Team, TrainError, learner::Sample};

/// An episode's lessons are dealt into this many slices, which are shuffled. More slices mix the
/// episodes better, and each costs a replay.
const SLICES: usize = 6;

/// What the teacher did at one position.
pub(crate) struct Answer {
    pub chosen: usize,
    pub right: Vec<u16>,
    pub reward: Option<f32>,
    pub weight: f32,
}

/// Some lessons of one episode, encoded.
struct Sheet {
    positions: Batch,
    answers: Vec<Answer>,
    /// A hash of each position with its answer.
    pairs: Vec<u64>,
}

/// Lessons of many episodes, encoded.
pub(crate) struct Window {
    sheets: Vec<Sheet>,
    /// The part of training that it is, in passes.
    passes: Range<f64>,
}

impl Window {
    /// The passes made once `step` of its `steps` are done.
    pub fn passes_at(&self, step: usize, steps: usize) -> f64 {
        let share_left = (steps - step) as f64 / steps as f64;
        self.passes.end - share_left * (self.passes.end - self.passes.start)
    }

    pub fn samples(&self) -> Vec<Sample<'_, &Answer>> {
        self.keyed().map(|(_, sample)| sample).collect()
    }

    fn keyed(&self) -> impl Iterator<Item = (u64, Sample<'_, &Answer>)> {
        self.sheets.iter().flat_map(|Sheet { positions, answers, pairs }| {
            let sample = move |(position, target)| Sample { batch: positions, position, target };
            pairs.iter().copied().zip(answers.iter().enumerate().map(sample))
        })
    }
}

/// Endless shuffled passes over the episodes that are not held out. Every rank shuffles alike, and
/// encodes its own part of each window.
pub(crate) struct Lessons<'a, G: Game> {
    course: &'a dyn Course<G>,
    encoder: &'a dyn Encode<G>,
    /// An episode and one of its slices, in this pass's order.
    slices: Vec<(usize, usize)>,
    /// The lessons to train on, duplicates included.
    pub len: usize,
    /// The lessons that the first pass has dropped so far.
    pub duplicates: usize,
    windows_per_pass: usize,
    windows: usize,
    /// The position-and-answer pairs of this pass so far.
    met: HashSet<u64>,
    rng: GameRng,
    team: Team,
}

impl<'a, G: Game> Lessons<'a, G> {
    /// Each window has about `window` lessons, or a whole pass if that has fewer. The course must
    /// have passed [`check`].
    pub fn new(
        course: &'a dyn Course<G>,
        encoder: &'a dyn Encode<G>,
        window: usize,
        rng: GameRng,
        team: &Team,
    ) -> Self {
        let [training, _] = split(course);
        let len: usize = training.iter().map(|&episode| course.lessons(episode)).sum();
        let slices_of =
            |episode| (0..course.lessons(episode).min(SLICES)).map(move |it| (episode, it));
        let slices = Vec::from_iter(training.into_iter().flat_map(slices_of));
        let (windows_per_pass, met) = (len.div_ceil(window).min(slices.len()), HashSet::new());
        Lessons {
            course,
            encoder,
            slices,
            len,
            duplicates: 0,
            windows_per_pass,
            windows: 0,
            met,
            rng,
            team: team.clone(),
        }
    }

    /// Every lesson of the held-out episodes.
    pub fn held_out(&self) -> Result<Window, TrainError> {
        let [_, episodes] = split(self.course);
        let sheets = episodes.into_par_iter().map(|episode| self.sheet(episode, |_| true));
        Ok(Window { sheets: sheets.collect::<Result<_, _>>()?, passes: 0.0..0.0 })
    }

    pub fn next_window(&mut self) -> Result<Window, TrainError> {
        let place = self.windows % self.windows_per_pass;
        if place == 0 {
            self.slices.shuffle(&mut self.rng);
            self.met.clear();
        }
        let start = |place| place * self.slices.len() / self.windows_per_pass;
        let sheet = |&(episode, slice): &_| self.sheet(episode, |index| index % SLICES == slice);
        let slices = &self.slices[start(place)..start(place + 1)];
        let sheets = slices[self.team.part_of(slices.len())].par_iter().map(sheet);
        let sheets = sheets.collect::<Result<_, _>>()?;
        let passes = |windows| windows as f64 / self.windows_per_pass as f64;
        let passes = passes(self.windows)..passes(self.windows + 1);
        self.windows += 1;
        Ok(Window { sheets, passes })
    }

    /// The newest window's samples, shuffled, less each pair that this pass has already had. Which
    /// copy of a pair is met first varies, so the value heads still see all its outcomes.
    pub fn fresh<'w>(&mut self, window: &'w Window) -> Vec<Sample<'w, &'w Answer>> {
        let mut samples = Vec::new();
        let pairs = self.team.gather(Vec::from_iter(window.keyed().map(|(pair, _)| pair)));
        for (rank, pairs) in pairs.into_iter().enumerate() {
            let is_fresh = Vec::from_iter(pairs.into_iter().map(|pair| self.met.insert(pair)));
            if self.windows <= self.windows_per_pass {
                self.duplicates += is_fresh.iter().filter(|is_fresh| !**is_fresh).count();
            }
            if rank == self.team.rank() {
                let own = window.keyed().zip(is_fresh).filter(|(_, is_fresh)| *is_fresh);
                samples.extend(own.map(|((_, sample), _)| sample));
            }
        }
        // A generator of its own, or ranks with unequal parts would fall out of step.
        samples.shuffle(&mut GameRng::from_rng(&mut self.rng));
        samples
    }

    fn sheet(&self, episode: usize, wanted: impl Fn(usize) -> bool) -> Result<Sheet, TrainError> {
        let mut one = Batch::new(self.encoder.schema());
        let mut sheet = Sheet { positions: one.clone(), answers: Vec::new(), pairs: Vec::new() };
        let (mut met, mut is_sound) = (0, true);
        self.course.teach(episode, &mut |lesson| {
            met += 1;
            if !wanted(met - 1) {
                return;
            }
            let Lesson { game, seat, options, chosen, right, reward, weight } = lesson;
            let indexes = right.iter().map(|&index| usize::from(index));
            is_sound &= indexes.clone().any(|index| index == chosen);
            is_sound &= indexes.max() < Some(options.len());
            one.clear();
            self.encoder.encode(game.view(seat), options, &mut one);
            sheet.pairs.push(BuildHasherDefault::<DefaultHasher>::new().hash_one((&one, right)));
            sheet.positions.push_from(&one, 0);
            sheet.answers.push(Answer { chosen, right: right.into(), reward, weight });
        });
        let fault = || format!("an answer in episode {episode} is not among its options");
        if is_sound { Ok(sheet) } else { Err(TrainError::Request(fault())) }
    }
}

/// Requires lessons on both sides of the split.
pub(crate) fn check<G: Game>(course: &dyn Course<G>) -> Result<(), TrainError> {
    match split(course).map(|episodes| episodes.len()) {
        [0, usable] | [usable, 0] => Err(TrainError::Request(format!(
            "cloning needs at least two usable episodes, one to hold out, and there are {usable}"
        ))),
        _ => Ok(()),
    }
}

/// The episodes with lessons: those to train on, and those held out.
fn split<G: Game>(course: &dyn Course<G>) -> [Vec<usize>; 2] {
    let episodes = (0..course.episodes()).filter(|&episode| course.lessons(episode) > 0);
    <(_, _)>::into(episodes.partition(|&episode| !course.is_held_out(episode)))
}

#[cfg(test)]
mod tests {
    use tcg_game::{Seed, toy::Encoder};

    use super::*;
    use crate::demonstrations::tests::toy;

    /// Each episode of a course twice, with its number as the weight of its lessons.
    struct Doubled<C>(C);

    impl<G: Game, C: Course<G>> Course<G> for Doubled<C> {
        fn episodes(&self) -> usize {
            2 * self.0.episodes()
        }

        fn lessons(&self, episode: usize) -> usize {
            self.0.lessons(episode / 2)
        }

        fn is_held_out(&self, episode: usize) -> bool {
            self.0.is_held_out(episode / 2)
        }

        fn teach(&self, episode: usize, learn: &mut dyn FnMut(Lesson<G>)) {
            let weight = (episode / 2) as f32;
            self.0.teach(episode / 2, &mut |lesson| learn(Lesson { weight, ..lesson }));
        }
    }

    #[test]
    fn each_pass_has_every_pair_once_and_no_held_out_episode() {
        let (course, encoder) = (Doubled(toy(35, 0.0)), Encoder::default());
        let mut lessons = Lessons::new(&course, &encoder, 100, Seed(1).rng(), &Team::default());
        let is_held_out = |sample: &Sample<&Answer>| sample.target.weight % 10.0 == 0.0;
        let held_out = lessons.held_out().unwrap();
        assert_eq!((lessons.len, held_out.samples().len()), (62 * 12, 8 * 12));
        assert!(held_out.samples().iter().all(is_held_out));

        for pass in [1.0, 2.0] {
            let (mut all, mut trained) = (Vec::new(), 0);
            loop {
                let window = lessons.next_window().unwrap();
                let fresh = lessons.fresh(&window);
                assert!(window.samples().len() <= 110 && !fresh.iter().any(is_held_out));
                all.extend(window.keyed().map(|(pair, _)| pair));
                trained += fresh.len();
                if window.passes.end == pass {
                    break;
                }
            }
            assert_eq!((all.len(), trained), (62 * 12, HashSet::<u64>::from_iter(all).len()));
            assert!((300..=31 * 12).contains(&trained), "{trained}");
            assert_eq!(lessons.duplicates, 62 * 12 - trained);
        }
        assert!(check(&course).is_ok() && check(&toy(1, 0.0)).is_err());
    }
}
