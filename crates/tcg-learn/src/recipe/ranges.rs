//! The values that each setting may take.

use std::ops::RangeInclusive;

use super::Recipe;

impl Recipe {
    /// Each number of the recipe, with its key and its range.
    pub(super) fn ranges(&self) -> Vec<(String, f64, RangeInclusive<f64>)> {
        let Recipe { cloning, reward, ppo, search, policy, league, variety, measure, .. } = self;
        let mut ranges = Vec::new();
        let mut bound = |key: &str, value: f64, range| ranges.push((key.to_owned(), value, range));
        bound("cloning.time_share", cloning.time_share, 0.0..=1.0);
        bound("cloning.games", cloning.games.into(), 2.0..=1e7);
        bound("cloning.random_share", cloning.random_share, 0.0..=1.0);
        bound("cloning.passes", cloning.passes.into(), 1.0..=1e6);
        bound("cloning.learning_rate", cloning.learning_rate, 0.0..=1.0);
        bound("cloning.value_weight", cloning.value_weight, 0.0..=100.0);
        bound("reward.step", reward.step, -1.0..=1.0);
        bound("reward.shaping", reward.shaping, 0.0..=10.0);
        bound("reward.discount", reward.discount, 0.0..=1.0);
        bound("ppo.lambda", ppo.lambda, 0.0..=1.0);
        bound("ppo.clip", ppo.clip, 0.001..=1.0);
        bound("ppo.passes", ppo.passes.into(), 1.0..=100.0);
        bound("ppo.value_weight", ppo.value_weight, 0.0..=100.0);
        bound("ppo.outcome_weight", ppo.outcome_weight, 0.0..=100.0);
        bound("ppo.advantage_share", ppo.advantage_share, 0.01..=1.0);
        bound("search.simulations", search.simulations.into(), 0.0..=1e5);
        bound("search.noise", search.noise, 0.0..=1.0);
        bound("search.temperature", search.temperature, 0.01..=2.0);
        bound("search.lambda", search.lambda, 0.0..=1.0);
        bound("search.window", search.window as f64, 1.0..=1e8);
        bound("search.reuse", search.reuse, 0.01..=100.0);
        bound("search.value_weight", search.value_weight, 0.0..=100.0);
        bound("policy.average_share", policy.average_share, 0.0..=1.0);
        bound("policy.promotion_games", policy.promotion_games.into(), 2.0..=1e6);
        bound("policy.promotion_score", policy.promotion_score, 0.0..=1.0);
        bound("league.most_self_play", league.most_self_play, 0.0..=1.0);
        bound("league.least_self_play", league.least_self_play, 0.0..=league.most_self_play);
        bound("league.snapshots", league.snapshots as f64, 0.0..=256.0);
        bound("league.snapshot_every", league.snapshot_every as f64, 1.0..=1e9);
        bound("league.recent_games", league.recent_games.into(), 2.0..=1e5);
        bound("variety.mirrors", variety.mirrors, 0.0..=1.0);
        bound("variety.balanced", variety.balanced, 0.0..=1.0);
        bound("variety.random", variety.random, 0.0..=1.0);
        bound("variety.mutated", variety.mutated, 0.0..=1.0);
        bound("variety.changes", variety.changes as f64, 1.0..=60.0);
        for trained in [0, u64::MAX] {
            bound("search.learning_rate", search.learning_rate.at(trained), 0.0..=1.0);
            bound("ppo.learning_rate", ppo.learning_rate.at(trained), 0.0..=1.0);
            bound("ppo.entropy", ppo.entropy.at(trained), 0.0..=10.0);
            bound("ppo.anchor_kl", ppo.anchor_kl.at(trained), 0.0..=10.0);
        }
        for (device, sizes) in [("cpu", self.cpu), ("cuda", self.cuda)] {
            bound(&format!("{device}.overlap"), sizes.overlap, 0.0..=1.0);
            for (key, value, most) in [
                ("games_per_actor", sizes.games_per_actor, 1e5),
                ("streak", sizes.streak, 1e6),
                ("iteration_moves", sizes.iteration_moves, 1e8),
                ("minibatch", sizes.minibatch, 1e6),
                ("cloning_minibatch", sizes.cloning_minibatch, 1e6),
            ] {
                bound(&format!("{device}.{key}"), value as f64, 1.0..=most);
            }
        }
        bound("measure.time_share", measure.time_share, 0.0..=0.5);
        bound("measure.games", measure.games.into(), 2.0..=1e6);
        bound("measure.final_games", measure.final_games.into(), 0.0..=1e6);
        ranges
    }
}
