use std::{
    path::Path,
    sync::{Mutex, PoisonError},
};

use ort::{environment::Environment, logging::LogLevel, session::Session};

use crate::{Model, OnnxError};

/// ONNX Runtime's library, loaded. A process has one: the first that it asks for.
#[derive(Clone)]
pub struct Runtime(Environment);

impl Runtime {
    /// Loads the library that `ORT_DYLIB_PATH` names, or else the one that `cargo xtask` fetched.
    pub fn find() -> Result<Self, OnnxError> {
        Runtime::load(&tcg_cache::ONNX_RUNTIME.library()?)
    }

    /// Loads the library at `path`.
    pub fn load(path: &Path) -> Result<Self, OnnxError> {
        static LOADED: Mutex<Option<Runtime>> = Mutex::new(None);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(runtime) = &*loaded {
            return Ok(runtime.clone());
        }
        let whole = path.canonicalize().map_err(|_| OnnxError::Absent(path.into()))?;
        let failed = |reason| OnnxError::Load { path: path.into(), reason };
        let builder = ort::init_from(whole).map_err(|error| failed(error.to_string()))?;
        let environment =
            builder.with_telemetry(false).build().map_err(|error| failed(error.to_string()))?;
        // Failures come back as errors, and would otherwise be printed as well.
        environment.set_log_level(LogLevel::Fatal);
        Ok(loaded.insert(Runtime(environment)).clone())
    }

    /// A session that computes on its caller's thread alone.
    pub(crate) fn session(&self, model: &Model) -> ort::Result<Session> {
        Session::builder(&self.0)?
            .with_intra_threads(1)?
            // A plan of memory is kept for each shape of input, and shapes seldom repeat.
            .with_memory_pattern(false)?
            .with_log_level(LogLevel::Fatal)?
            .commit_from_memory(model.bytes())
    }
}
