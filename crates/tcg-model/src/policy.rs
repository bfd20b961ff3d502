use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use tcg_cpu::{Network, Scores};
use tcg_game::{Batch, Evaluate, EvaluateError, Evaluation};
use tcg_net::{Device, Net, Stored};
use tch::Tensor;

use crate::{Backend, backend::Engine, inputs::Inputs, ops::Tensors, prepare_thread};

/// What the network says of a batch, as tensors.
pub type Output = tcg_net::Output<Tensor>;

/// A network with fixed weights on a device. Any number of threads may use it at once.
pub struct Policy {
    pub(crate) net: Arc<Net>,
    backend: Backend,
    pub(crate) weights: Weights,
}

pub(crate) enum Weights {
    Rust(Network),
    Libtorch(Shared),
}

/// The lock guards only the handle, which `tch` does not let threads share.
pub(crate) struct Shared(Mutex<Tensor>);

impl Shared {
    pub fn get(&self) -> Tensor {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).detach()
    }
}

impl Policy {
    /// Copies a flat fp32 vector of weights for `net` to `backend`, in its precision.
    pub fn new(net: Arc<Net>, weights: &Tensor, backend: Backend) -> Self {
        let weights = match backend.engine() {
            Engine::Rust(format) => {
                let mut values = vec![0.0; weights.numel()];
                weights.copy_data(&mut values, weights.numel());
                Weights::Rust(Network::new(net.clone(), values, format))
            }
            Engine::Libtorch(kind, _) => {
                let copy = weights.to_device_(backend.device(), kind, false, true);
                Weights::Libtorch(Shared(Mutex::new(copy)))
            }
        };
        Policy { net, backend, weights }
    }

    /// Runs the network, recording nothing for a gradient.
    pub fn forward(&self, batch: &Batch) -> Output {
        match &self.weights {
            Weights::Rust(network) => as_tensors(network.forward(batch)),
            Weights::Libtorch(weights) => self.run(&weights.get(), self.inputs(batch)),
        }
    }

    /// As [`Evaluate::evaluate`], with the time that went on copying the batch to the device.
    pub fn evaluate_timed(&self, batch: &Batch) -> Result<(Evaluation, Duration), EvaluateError> {
        let weights = match &self.weights {
            Weights::Rust(network) => return Ok((network.evaluate(batch)?, Duration::ZERO)),
            Weights::Libtorch(weights) => weights.get(),
        };
        let start = Instant::now();
        let (inputs, copying) = (self.inputs(batch), start.elapsed());
        let Output { logits, values, outcomes } = self.run(&weights, inputs);
        // One copy, so that a GPU is waited for once.
        let joined = Tensor::cat(&[logits, values, outcomes.softmax(1, None).view(-1)], 0);
        let mut logits =
            Vec::<f32>::try_from(joined).map_err(|it| EvaluateError(it.to_string()))?;
        let chances = logits.split_off(batch.pointers.len() + batch.len()).as_chunks().0.to_vec();
        let values = logits.split_off(batch.pointers.len());
        Ok((Evaluation { logits, values, chances }, copying))
    }

    pub(crate) fn inputs<'a>(&self, batch: &'a Batch) -> Inputs<'a> {
        prepare_thread();
        Inputs::new(batch, self.net.schema(), self.backend)
    }

    pub(crate) fn run(&self, weights: &Tensor, inputs: Inputs) -> Output {
        self.net.forward(&Tensors::new(&self.net, weights, inputs))
    }
}

pub(crate) fn as_tensors(scores: Scores) -> Output {
    let output = scores.map(|values| Tensor::from_slice(&values));
    Output { outcomes: output.outcomes.view([-1, 3]), ..output }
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
