//! A critic that sees what the mover cannot, and so tells luck from skill in the advantages.
//!
//! It is a network of its own, with inputs of its own, and no policy file holds any part of it. It
//! learns a correction to the policy's value head, which starts at zero, so it needs no warming up.

use rand::seq::SliceRandom;
use rayon::prelude::*;
use tcg_game::{Batch, Evaluate, GameRng, Kind, NO_TOKEN, Rows, Schema, Seed};
use tcg_model::{Backend, Net, Size, Stored};
use tcg_rollout::{Deadline, Rollout, RolloutError};

use crate::{
    Recipe, Team, TrainError,
    advantage::credit,
    learner::{Learner, Sample, minibatches},
};

/// The positions that a CPU thread scores at once.
const CHUNK: usize = 256;

pub(crate) struct Critic {
    pub learner: Learner,
    /// The number of its kinds of token that the policy has too. The hidden kinds follow them.
    public_kinds: u8,
}

impl Critic {
    /// The policy's inputs and the `hidden` ones, under a game's name that no player accepts.
    pub fn schema(public: &Schema, hidden: Vec<Kind>) -> Schema {
        let mut schema = public.clone();
        schema.game = format!("the critic of {}", public.game);
        schema.max_tokens += hidden.len();
        schema.tokens.kinds.extend(hidden);
        schema
    }

    /// Weights that correct nothing.
    pub fn untrained(schema: &Schema, seed: Seed) -> Result<Stored, TrainError> {
        let net = Net::new(Size::Tiny.settings(), schema)?;
        let mut weights = net.random_weights(seed);
        let head = net.parameters().iter().filter(|it| it.name.starts_with("value."));
        head.for_each(|parameter| weights[parameter.range.clone()].fill(0.0));
        Ok(Stored::new(net, weights))
    }

    pub fn new(
        stored: &Stored,
        steps: u64,
        public: &Schema,
        backend: Backend,
        team: &Team,
    ) -> Self {
        let public_kinds = public.tokens.kinds.len() as u8;
        Critic { learner: Learner::new(stored, steps, backend, team), public_kinds }
    }

    /// Corrects the value of every move of a round, and then learns from it. Returns the share of
    /// the value head's squared error that the corrections removed, in the games that ended.
    pub fn review(
        &mut self,
        rollouts: &mut [Rollout],
        recipe: &Recipe,
        trained: u64,
        rng: &mut GameRng,
        deadline: &Deadline,
    ) -> Result<f64, TrainError> {
        let (backend, minibatch) =
            (self.learner.backend, recipe.sizes(self.learner.backend).minibatch);
        let batches = Vec::from_iter(rollouts.iter().map(|rollout| self.inputs(rollout)));
        let error_before = squared_error(rollouts, recipe);
        let mut samples = Vec::new();
        for (rollout, batch) in rollouts.iter_mut().zip(&batches) {
            let corrections =
                self.score(batch, if backend.is_cuda() { minibatch } else { CHUNK })?;
            for trajectory in &mut rollout.trajectories {
                trajectory.moves.iter_mut().for_each(|it| it.value += corrections[it.position]);
                samples.extend(credit(trajectory, recipe.reward, recipe.ppo.lambda).iter().map(
                    |it| {
                        let position = it.played.position;
                        Sample { batch, position, target: corrections[position] + it.advantage }
                    },
                ));
            }
        }

        samples.shuffle(rng);
        let (rate, mut sums) = (recipe.ppo.learning_rate.at(trained), Vec::new());
        let (steps, team) =
            (self.learner.steps_for(samples.len(), minibatch), self.learner.team.clone());
        for minibatch in minibatches(&samples, steps).take_while(|_| !team.has_passed(deadline)) {
            sums.extend(self.learner.step(minibatch, rate, |_, shard, output| {
                let targets = backend.upload(&Vec::from_iter(shard.iter().map(|it| it.target)));
                ((output.values - targets).square(), Vec::new())
            }));
        }
        self.learner.means::<2>(sums, samples.len())?;
        let [before, after] = team.totals([error_before, squared_error(rollouts, recipe)]);
        Ok((before - after) / before.max(1e-12))
    }

    /// Each position's tokens, the hidden ones, and one blank option, which a network must have.
    fn inputs(&self, Rollout { positions, secrets, .. }: &Rollout) -> Batch {
        let mut batch = Batch::new(self.learner.net.schema());
        for position in 0..positions.len() {
            copy_rows(&positions.tokens, position, 0, &mut batch.tokens);
            copy_rows(&secrets.tokens, position, self.public_kinds, &mut batch.tokens);
            batch.options.push_row(0);
            batch.pointers.push([NO_TOKEN; 2]);
            batch.end_position();
        }
        batch
    }

    fn score(&self, batch: &Batch, chunk: usize) -> Result<Vec<f32>, RolloutError> {
        let (policy, net) = (self.learner.policy(), &*self.learner.net);
        let all = (0..batch.len()).map(|position| Sample { batch, position, target: () });
        let score = |part: &[Sample<()>]| Ok(policy.evaluate(&Sample::gather(part, net))?.values);
        let parts: Result<Vec<_>, _> = Vec::from_iter(all).par_chunks(chunk).map(score).collect();
        parts.map(|parts| parts.concat())
    }
}

fn copy_rows(from: &Rows, position: usize, first_kind: u8, to: &mut Rows) {
    for row in from.of(position) {
        let numbers = &from.numbers[row * from.width..][..from.width];
        to.push_row(first_kind + from.kinds[row]).copy_from_slice(numbers);
        from.items_of(row..row + 1).for_each(|at| to.push_item(from.items[at], from.copies[at]));
    }
}

/// Of the moves' values against what really followed, which no value has a part in.
fn squared_error(rollouts: &[Rollout], recipe: &Recipe) -> f64 {
    let ended = rollouts.iter().flat_map(|it| &it.trajectories).filter(|it| it.reward.is_some());
    let credits = ended.flat_map(|trajectory| credit(trajectory, recipe.reward, 1.0));
    credits.map(|credit| f64::from(credit.advantage).powi(2)).sum()
}
