/// Why CUDA cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum CudaError {
    /// The machine has no NVIDIA driver.
    #[error("CUDA cannot be used: there is no NVIDIA driver ({0})")]
    NoDriver(String),
    /// There is a driver, but CUDA does not run.
    #[error("CUDA cannot be used: {0}")]
    Broken(String),
}
