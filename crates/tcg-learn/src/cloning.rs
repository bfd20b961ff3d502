//! Behaviour cloning of the policy and both value heads.

use std::time::{Duration, Instant};

use rand::seq::SliceRandom;
use tcg_game::{Batch, certain};
use tcg_model::{Backend, Output};
use tch::Tensor;

use crate::{
    Event, TrainError, Validation,
    distribution::{OptionTable, cross_entropy},
    learner::{Sample, means},
    lessons::{Answer, Episode, split},
    run::{Run, Stream},
    validation::validate,
};

/// Validation follows each pass, and at the latest this much progress.
const VALIDATE_EVERY: f64 = 0.125;
/// Cloning ends once this many passes have not improved on the best validation loss.
const PATIENCE: usize = 3;
/// The learning rate rises over this many steps.
const WARM_UP: f64 = 30.0;

impl Run<'_> {
    /// Clones for at most `budget`, and leaves the weights with the best validation loss as the
    /// run's start. An interruption leaves cloning unfinished.
    pub(crate) fn clone_teacher(
        &mut self,
        episodes: &[Episode],
        budget: Duration,
    ) -> Result<(), TrainError> {
        let (settings, backend) = (self.recipe.cloning, self.learner.backend);
        let [mut training, held_out] = split(episodes);
        let (lessons, size) = (training.len(), self.recipe.sizes(backend).cloning_minibatch);
        self.emit(Event::Lessons { episodes: episodes.len(), lessons, held_out: held_out.len() })?;
        let (began, mut rng) = (Instant::now(), self.seed(Stream::Cloning).rng());
        let resumed = self.state.cloning.unwrap_or_default();
        // The larger of the shares of its time and of its passes that cloning has used.
        let progress = |seen: usize| {
            let of_time = began.elapsed().div_duration_f64(budget).min(1.0) * (1.0 - resumed);
            resumed + of_time.max(seen as f64 / (lessons as f64 * f64::from(settings.passes)))
        };

        let (mut seen, mut seen_at_best) = (0, 0);
        loop {
            let (mut sums, seen_before, done_before) = (Vec::new(), seen, progress(seen));
            let due = |seen: usize, done: f64| {
                seen >= seen_before + lessons || done >= (done_before + VALIDATE_EVERY).min(1.0)
            };
            while sums.is_empty() || !(due(seen, progress(seen)) || self.is_save_due()) {
                let first = seen % lessons;
                if first == 0 {
                    training.shuffle(&mut rng);
                }
                let minibatch = &training[first..lessons.min(first + size)];
                let warmth = ((self.learner.adam.steps + 1) as f64 / WARM_UP).min(1.0);
                let rate = settings.learning_rate * warmth * (1.0 - progress(seen)).max(0.02);
                sums.push(self.learner.step(minibatch, rate, |batch, shard, output| {
                    (loss(batch, shard, output, settings.value_weight, backend), Vec::new())
                }));
                seen += minibatch.len();
            }
            let [training_loss, _] = means(sums, seen - seen_before)?;
            let validation = validate(&self.learner, &held_out)?;
            let done = progress(seen).min(1.0);
            self.emit(Event::Cloning { done, training_loss, validation })?;
            if self.keep_if_best(validation)? {
                seen_at_best = seen;
            }
            if done >= 1.0 || seen - seen_at_best >= PATIENCE * lessons {
                return self.begin_self_play();
            }
            self.state.cloning = Some(done);
            self.save_if_due()?;
            if self.deadline.is_interrupted() {
                return Ok(());
            }
        }
    }

    /// Only the policy's loss decides: on few episodes the value heads overfit long before it.
    fn keep_if_best(&mut self, validation: Validation) -> Result<bool, TrainError> {
        let is_best = self.state.results.cloning.is_none_or(|best| validation.loss < best.loss);
        if is_best {
            self.learner.stored()?.save(&self.folder.start())?;
            self.state.results.cloning = Some(validation);
        }
        Ok(is_best)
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
    let policy = -table.log_share(&table.log_policy(&output.logits), right);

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
    use crate::{learner::Learner, lessons::tests::episodes};

    #[test]
    fn two_hundred_distinct_decisions_are_learned_by_heart() {
        let net = Net::new(Size::Tiny.settings(), Encoder::default().schema()).unwrap();
        let stored = Stored::new(net.clone(), net.random_weights(Seed(1)));
        let mut learner = Learner::new(&stored, 0, Backend::CPU);
        let episodes = episodes(30).unwrap();
        let [mut samples, _] = split(&episodes);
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
            let right = vec![rng.random_range(0..it.batch.options.of(it.position).len()) as u16];
            Answer { right, reward: Some(if rng.random() { 1.0 } else { -1.0 }) }
        };
        let answers: Vec<Answer> = samples.iter().map(answer).collect();
        samples.iter_mut().zip(&answers).for_each(|(sample, answer)| sample.target = answer);

        assert!(samples.len() == 200 && validate(&learner, &samples).unwrap().accuracy < 0.5);
        for left in (0..800).rev() {
            let _ = learner.step(&samples, 5e-6 * f64::from(left), |batch, shard, output| {
                (loss(batch, shard, output, 0.25, Backend::CPU), Vec::new())
            });
        }
        let marks = validate(&learner, &samples).unwrap();
        assert!(marks.accuracy >= 0.99 && marks.value_auc > Some(0.99), "{marks:?}");
    }
}
