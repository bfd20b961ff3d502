use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use ort::session::Session;
use tcg_game::{Batch, Evaluate, EvaluateError, Evaluation, Schema};

use crate::{Model, OnnxError, Runtime, feed::Feed};

/// Positions in one run of the graph. More would outgrow the processor's cache.
const POSITIONS_PER_RUN: usize = 32;

/// A policy on ONNX Runtime, on the CPU in fp32. Any number of threads may use it at once.
pub struct Runner {
    runtime: Runtime,
    model: Model,
    /// A session serves one thread at a time, so there are as many as have been wanted at once.
    idle: Mutex<Vec<Session>>,
}

impl Runner {
    /// Plays a run folder, a policy file or an ONNX file on [`Runtime::find`].
    pub fn open(path: &Path, schema: &Schema) -> Result<Self, OnnxError> {
        let model = Model::open(path, schema)?;
        Runner::new(Runtime::find()?, model)
    }

    /// Prepares a model, which takes some milliseconds.
    pub fn new(runtime: Runtime, model: Model) -> Result<Self, OnnxError> {
        let first = runtime.session(&model).map_err(|it| OnnxError::Refused(it.to_string()))?;
        Ok(Runner { runtime, model, idle: Mutex::new(vec![first]) })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Session>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, batch: &Batch) -> ort::Result<Evaluation> {
        let waiting = self.idle().pop();
        let mut session = waiting.map_or_else(|| self.runtime.session(&self.model), Ok)?;
        let mut scores = Evaluation::default();
        for positions in tcg_net::equal_runs(batch.len(), POSITIONS_PER_RUN) {
            let feed = Feed::new(batch, positions);
            let outputs = session.run(feed.tensors()?)?;
            let read = |name| {
                let output = outputs.get(name).ok_or_else(|| ort::Error::new(lacks(name)))?;
                output.try_extract_tensor::<f32>().map(|(_, values)| values)
            };
            scores.logits.extend(read("logits")?);
            scores.values.extend(read("values")?);
            scores.chances.extend(read("chances")?.as_chunks::<3>().0);
        }
        self.idle().push(session);
        Ok(scores)
    }
}

impl Evaluate for Runner {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        let scores = self.run(batch).map_err(|error| EvaluateError(error.to_string()))?;
        let found = [scores.logits.len(), scores.values.len(), scores.chances.len()];
        if found == [batch.pointers.len(), batch.len(), batch.len()] {
            Ok(scores)
        } else {
            Err(EvaluateError("the graph's outputs have the wrong shape".into()))
        }
    }
}

fn lacks(output: &str) -> String {
    format!("the graph has no output `{output}`")
}
