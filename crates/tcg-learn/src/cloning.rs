//! Behaviour cloning of the policy and both value heads.

use std::{
    mem::take,
    time::{Duration, Instant},
};

use tcg_game::{Batch, Course, Game, certain};
use tcg_model::{Backend, Output};
use tch::Tensor;

use crate::{
    Event, Task, TrainError, Validation,
    demonstrations::Demonstrations,
    distribution::{OptionTable, cross_entropy},
    learner::{Sample, minibatches},
    lessons::{Answer, Lessons},
    run::{Run, Stream},
    validation::validate,
};

/// The most of cloning's time that the teacher may spend on playing.
const DEMONSTRATION_SHARE: f64 = 0.3;
/// The lessons of this many minibatches are encoded and shuffled together.
const WINDOW: usize = 32;
/// Validation follows each pass, and at the latest this much progress.
const VALIDATE_EVERY: f64 = 0.125;
/// Cloning ends once this many passes have not improved on the best validation loss.
const PATIENCE: f64 = 3.0;
/// The learning rate rises over this many steps.
const WARM_UP: f64 = 30.0;

impl Run<'_> {
    /// Clones the `recorded` episodes, or else the teacher, for at most `budget`, and leaves the
    /// weights with the best validation loss as the run's start. An interruption leaves cloning
    /// unfinished.
    pub(crate) fn clone_teacher<G: Game>(
        &mut self,
        task: &Task<G>,
        recorded: Option<Box<dyn Course<G>>>,
        budget: Duration,
    ) -> Result<(), TrainError> {
        let (end, team) = (self.deadline.within(budget), self.team);
        let course: Box<dyn Course<G>> = match recorded {
            Some(course) => course,
            None => {
                let (seed, end) = (self.seed(Stream::Lessons), end.share(DEMONSTRATION_SHARE));
                let cloning = self.recipe.cloning;
                Box::new(Demonstrations::play(
                    task.teacher,
                    &task.setups,
                    cloning,
                    seed,
                    &end,
                    team,
                ))
            }
        };
        let size = self.recipe.sizes(self.learner.backend).cloning_minibatch;
        let rng = self.seed(Stream::Cloning).rng();
        let lessons =
            Lessons::new(&*course, &*task.encoder, WINDOW * size * team.size(), rng, team);
        team.agree("episodes", lessons.len)?;
        let held_out = lessons.held_out()?;
        let held_out = held_out.samples();
        let episodes = course.episodes();
        self.emit(Event::Lessons { episodes, lessons: lessons.len, held_out: held_out.len() })?;
        self.study(lessons, &held_out, size, end.left().unwrap_or(budget))
    }

    fn study<G: Game>(
        &mut self,
        mut lessons: Lessons<G>,
        held_out: &[Sample<&Answer>],
        size: usize,
        budget: Duration,
    ) -> Result<(), TrainError> {
        let (settings, backend, team) = (self.recipe.cloning, self.learner.backend, self.team);
        self.learner.adam.use_muon(&self.learner.net);
        let (began, resumed) = (Instant::now(), self.state.cloning.unwrap_or_default());
        // The larger of the shares of its time and of its passes that cloning has used.
        let progress = |passes: f64| {
            let of_time = began.elapsed().div_duration_f64(budget).min(1.0) * (1.0 - resumed);
            team.follow((resumed + of_time.max(passes / f64::from(settings.passes))).min(1.0))
        };

        let (mut sums, mut trained, mut passes_at_best) = (Vec::new(), 0, 0.0);
        let (mut passes_checked, mut done_checked) = (0.0_f64, resumed);
        let mut all_trained = 0;
        loop {
            let window = lessons.next_window()?;
            let samples = lessons.fresh(&window);
            let steps = team.total(samples.len()).div_ceil(size * team.size());
            for (step, minibatch) in minibatches(&samples, steps).enumerate() {
                let warmth = ((self.learner.adam.steps + 1) as f64 / WARM_UP).min(1.0);
                let left = 1.0 - progress(window.passes_at(step, steps));
                let rate = settings.learning_rate * warmth * left.max(0.02);
                sums.extend(self.learner.step(minibatch, rate, |batch, shard, output| {
                    (loss(batch, shard, output, settings.value_weight, backend), Vec::new())
                }));
                trained += minibatch.len();

                let passes = window.passes_at(step + 1, steps);
                let done = progress(passes);
                let is_due = passes >= passes_checked.floor() + 1.0
                    || done >= (done_checked + VALIDATE_EVERY).min(1.0);
                if !is_due && !self.is_save_due() {
                    continue;
                }
                // This also keeps a loss that is not finite out of the checkpoint.
                all_trained += team.total(trained);
                let [training_loss, _] = self.learner.means(take(&mut sums), take(&mut trained))?;
                if is_due {
                    let is_best = team.lead(|| {
                        let validation = validate(&self.learner, held_out)?;
                        let is_best = self.note_if_best(&validation);
                        self.emit(Event::Cloning {
                            done,
                            passes,
                            duplicates: lessons.duplicates,
                            lessons_per_s: all_trained as f64 / began.elapsed().as_secs_f64(),
                            training_loss,
                            validation,
                        })
                        .and(Ok(is_best))
                    })?;
                    if is_best {
                        (self.start, passes_at_best) = (self.learner.stored()?, passes);
                        self.folder.save(&self.start, &self.folder.start())?;
                    }
                    if done >= 1.0 || passes - passes_at_best >= PATIENCE {
                        return self.begin_self_play();
                    }
                    (passes_checked, done_checked) = (passes, done);
                }
                self.state.cloning = Some(done);
                self.save_if_due()?;
                if team.is_interrupted(self.deadline) {
                    return Ok(());
                }
            }
        }
    }

    /// Only the policy's loss decides: on few episodes the value heads overfit long before it.
    fn note_if_best(&mut self, validation: &Validation) -> bool {
        let best = self.state.results.cloning.as_ref();
        let is_best = best.is_none_or(|best| validation.loss < best.loss);
        if is_best {
            self.state.results.cloning = Some(validation.clone());
        }
        is_best
    }
}

fn loss(
    batch: &Batch,
    samples: &[Sample<&Answer>],
    output: Output,
    value_weight: f64,
    backend: Backend,
) -> Tensor {
    let table = OptionTable::new(batch, backend);
    let right = samples.iter().map(|sample| &sample.target.right[..]);
    let weights = backend.upload(&Vec::from_iter(samples.iter().map(|it| it.target.weight)));
    let policy = -table.log_share(&table.log_policy(&output.logits), right) * weights;

    // Outcomes are not weighted, or every position would look better than it is.
    // A game that was not played out has no chances at all, which masks both value losses.
    let rewards = samples.iter().map(|sample| sample.target.reward);
    let chances = Vec::from_iter(rewards.flat_map(|reward| reward.map_or([0.0; 3], certain)));
    let chances = backend.upload(&chances).view([-1, 3]);
    let rewards = chances.select(1, 2) - chances.select(1, 0);
    let value = (output.values - rewards).square() * chances.sum_dim_intlist(1, false, None);
    policy + (value + cross_entropy(&output.outcomes, &chances)) * value_weight
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use tcg_game::{Encode, Seed, toy::Encoder};
    use tcg_model::{Net, Size, Stored};

    use super::*;
    use crate::{Team, demonstrations::tests::toy, learner::Learner};

    #[test]
    fn two_hundred_distinct_decisions_are_learned_by_heart() {
        let net = Net::new(Size::Tiny.settings(), Encoder::default().schema()).unwrap();
        let stored = Stored::new(net.clone(), net.random_weights(Seed(1)));
        let mut learner = Learner::new(&stored, 0, Backend::CPU, &Team::default());
        let (course, encoder) = (toy(30, 0.0), Encoder::default());
        let window = Lessons::new(&course, &encoder, 1000, Seed(3).rng(), &Team::default())
            .next_window()
            .unwrap();
        let mut samples = window.samples();
        let mut seen = Vec::new();
        samples.retain(|&sample| {
            let position = Sample::gather(&[sample], &net);
            let is_new = !seen.contains(&position);
            seen.push(position);
            is_new
        });
        samples.truncate(200);
        // Random answers follow no rule, so nothing but memory can give them.
        let mut rng = Seed(2).rng();
        let answer = |it: &Sample<_>| {
            let chosen = rng.random_range(0..it.batch.options.of(it.position).len());
            let reward = Some(if rng.random() { 1.0 } else { -1.0 });
            Answer { chosen, right: vec![chosen as u16], reward, weight: 1.0 }
        };
        let answers: Vec<Answer> = samples.iter().map(answer).collect();
        samples.iter_mut().zip(&answers).for_each(|(sample, answer)| sample.target = answer);

        assert!(
            samples.len() == 200 && validate(&learner, &samples).unwrap().agreement.accuracy < 0.5
        );
        for left in (0..800).rev() {
            let _ = learner.step(&samples, 5e-6 * f64::from(left), |batch, shard, output| {
                (loss(batch, shard, output, 0.25, Backend::CPU), Vec::new())
            });
        }
        let marks = validate(&learner, &samples).unwrap();
        assert!(marks.agreement.exact >= 0.99 && marks.value_auc > Some(0.99), "{marks:?}");
    }
}
