use std::sync::{Arc, OnceLock};

use tcg_game::{Batch, Evaluate, EvaluateError, Evaluation};
use tcg_net::{Net, Output, Parameter, Slot, equal_runs};

use crate::{Format, buffer::Buffer, linear::Panels, ops::Pass, tape::Tape};

/// The positions that are scored at once. More would outgrow the processor's cache.
const POSITIONS_PER_RUN: usize = 32;

/// What the network says of a batch, or a loss's slope by each of those numbers.
pub type Scores = Output<Vec<f32>>;

/// A network with fixed weights. Any number of threads may use it at once.
pub struct Network {
    pub(crate) net: Arc<Net>,
    pub(crate) format: Format,
    weights: Vec<f32>,
    /// Each parameter, laid out for the forward and for the backward pass when first wanted.
    panels: Vec<[OnceLock<Panels>; 2]>,
}

impl Network {
    /// `weights` is the flat vector of `net`.
    pub fn new(net: Arc<Net>, weights: Vec<f32>, format: Format) -> Self {
        let panels = net.parameters().iter().map(|_| Default::default()).collect();
        Network { net, format, weights, panels }
    }

    /// Runs the network.
    pub fn forward(&self, batch: &Batch) -> Scores {
        let (mut scores, mut run) = (Scores::default(), Batch::new(self.net.schema()));
        for positions in equal_runs(batch.len(), POSITIONS_PER_RUN) {
            run.clear();
            positions.for_each(|at| run.push_from(batch, at));
            let out = self.net.forward(&Pass::new(self, &run, Tape::new(false)));
            scores.logits.extend(&out.logits.values[..]);
            scores.values.extend(&out.values.values[..]);
            scores.outcomes.extend(&out.outcomes.values[..]);
        }
        scores
    }

    /// Adds a loss's gradient to `gradient`, which has the layout of the weights. From the scores
    /// of `batch`, `loss` gives its slopes, and anything else that this is to return.
    pub fn add_gradient<T>(
        &self,
        batch: &Batch,
        gradient: &mut [f32],
        loss: impl FnOnce(Scores) -> (Scores, T),
    ) -> T {
        let pass = Pass::new(self, batch, Tape::new(true));
        let out = self.net.forward(&pass);
        let nodes = [&out.logits, &out.values, &out.outcomes].map(|it| it.node);
        let (slopes, rest) = loss(out.map(|it| it.values.to_vec()));
        let slopes = [slopes.logits, slopes.values, slopes.outcomes].map(|it| Buffer::copy_of(&it));
        pass.tape.rewind(nodes.into_iter().zip(slopes), gradient);
        rest
    }

    pub(crate) fn parameter(&self, slot: Slot) -> &Parameter {
        &self.net.parameters()[slot.0]
    }

    pub(crate) fn values(&self, slot: Slot) -> &[f32] {
        &self.weights[self.parameter(slot).range.clone()]
    }

    /// What a layer's inputs are multiplied by.
    pub(crate) fn forwards(&self, slot: Slot) -> &Panels {
        let [_, inputs] = self.parameter(slot).sides();
        self.panels[slot.0][0]
            .get_or_init(|| Panels::transposed(self.format, self.values(slot), inputs))
    }

    /// What the slopes of its outputs are multiplied by.
    pub(crate) fn backwards(&self, slot: Slot) -> &Panels {
        let [_, inputs] = self.parameter(slot).sides();
        self.panels[slot.0][1]
            .get_or_init(|| Panels::new(self.format, self.values(slot), inputs, Buffer::lasting))
    }
}

impl Evaluate for Network {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        let Scores { logits, values, outcomes } = self.forward(batch);
        let softmax = |logits: &[f32; 3]| {
            let top = logits[0].max(logits[1]).max(logits[2]);
            let odds = logits.map(|logit| (logit - top).exp());
            odds.map(|it| it / odds.iter().sum::<f32>())
        };
        Ok(Evaluation {
            logits,
            values,
            chances: outcomes.as_chunks().0.iter().map(softmax).collect(),
        })
    }
}
