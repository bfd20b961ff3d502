use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use tcg_game::{Batch, Evaluate, EvaluateError, Evaluation};
use tcg_net::{Device, Net, Stored};
use tch::Tensor;

use crate::{Backend, inputs::Inputs, ops::Tensors, prepare_thread};

/// What the network says of a batch, as tensors.
pub type Output = tcg_net::Output<Tensor>;

/// A network with fixed weights on a device. Any number of threads may use it at once.
pub struct Policy {
    net: Arc<Net>,
    backend: Backend,
    /// The lock guards only the handle, which `tch` does not let threads share.
    weights: Mutex<Tensor>,
}

impl Policy {
    /// Copies a flat vector of weights for `net` to `backend`, in its precision.
    pub fn new(net: Arc<Net>, weights: &Tensor, backend: Backend) -> Self {
        let weights = weights.to_device_(backend.device(), backend.kind(), false, true);
        Policy { net, backend, weights: Mutex::new(weights) }
    }

    /// Runs the network, recording nothing for a gradient.
    pub fn forward(&self, batch: &Batch) -> Output {
        self.run(&self.weights(), self.inputs(batch))
    }

    /// The gradient of a loss, as a flat vector, and whatever else `loss` returns beside it.
    pub fn gradient<T>(
        &self,
        batch: &Batch,
        loss: impl FnOnce(Output) -> (Tensor, T),
    ) -> (Tensor, T) {
        let weights = self.weights().set_requires_grad(true);
        let (loss, rest) = loss(self.run(&weights, self.inputs(batch)));
        (Tensor::run_backward(&[loss], &[weights], false, false).remove(0), rest)
    }

    /// As [`Evaluate::evaluate`], with the time that went on copying the batch to the device.
    pub fn evaluate_timed(&self, batch: &Batch) -> Result<(Evaluation, Duration), EvaluateError> {
        let start = Instant::now();
        let (inputs, copying) = (self.inputs(batch), start.elapsed());
        let Output { logits, values, outcomes } = self.run(&self.weights(), inputs);
        // One copy, so that a GPU is waited for once.
        let joined = Tensor::cat(&[logits, values, outcomes.softmax(1, None).view(-1)], 0);
        let mut logits =
            Vec::<f32>::try_from(joined).map_err(|it| EvaluateError(it.to_string()))?;
        let chances = logits.split_off(batch.pointers.len() + batch.len()).as_chunks().0.to_vec();
        let values = logits.split_off(batch.pointers.len());
        Ok((Evaluation { logits, values, chances }, copying))
    }

    fn weights(&self) -> Tensor {
        self.weights.lock().unwrap_or_else(PoisonError::into_inner).detach()
    }

    fn inputs<'a>(&self, batch: &'a Batch) -> Inputs<'a> {
        prepare_thread();
        Inputs::new(batch, self.net.schema(), self.backend)
    }

    fn run(&self, weights: &Tensor, inputs: Inputs) -> Output {
        self.net.forward(&Tensors::new(&self.net, weights, inputs))
    }
}

impl Device for Backend {
    type Policy = Policy;

    fn place(self, stored: &Stored) -> Policy {
        Policy::new(stored.net.clone(), &Tensor::from_slice(&stored.weights), self)
    }
}

impl Evaluate for Policy {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        Ok(self.evaluate_timed(batch)?.0)
    }
}
