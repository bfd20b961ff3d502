//! Warnings of a policy that is dead or has collapsed, behind curves that look well.

use crate::Metrics;

/// A symptom earns a warning once this many updates in a row have shown it.
const PATIENCE: u32 = 3;
/// A smaller KL divergence than this is rounding.
const STILL_KL: f64 = 1e-9;
/// No sound policy gives up its turn at more of its decisions than this.
const MOST_PASSES: f64 = 0.5;

/// For each symptom, the updates in a row that have shown it.
#[derive(Default)]
pub(crate) struct Health([u32; 2]);

impl Health {
    pub fn warnings(&mut self, metrics: &Metrics, is_unchanged: bool) -> Vec<&'static str> {
        let is_still = is_unchanged || metrics.kl < STILL_KL;
        let is_passive = metrics.end_turn_rate > MOST_PASSES;
        let symptoms = [
            (is_still, "the policy is not moving; check the learning rate"),
            (is_passive, "the policy ends its turn at most decisions; check the reward"),
        ];
        let warning = |(streak, (is_shown, message)): (&mut u32, _)| {
            *streak = if is_shown { *streak + 1 } else { 0 };
            (*streak == PATIENCE).then_some(message)
        };
        self.0.iter_mut().zip(symptoms).filter_map(warning).collect()
    }
}
