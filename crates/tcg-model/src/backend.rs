use std::{fmt, time::Instant};

use serde::{Deserialize, Serialize};
use tch::{Device, Kind, TchError, Tensor, kind::Element};

use crate::{CudaError, prepare_thread, runtime::load_cuda};

/// The number format that a network computes in. Its master weights are always fp32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Precision {
    /// bf16 on a GPU, and on a CPU where a short timing finds it faster.
    Auto,
    /// 32-bit floats.
    Fp32,
    /// 16-bit brain floats.
    Bf16,
}

/// A device that is known to work, and a precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend {
    device: Device,
    kind: Kind,
}

impl Backend {
    /// The CPU, in fp32.
    pub const CPU: Backend = Backend { device: Device::Cpu, kind: Kind::Float };

    /// A CUDA device, in fp32. An `index` past the last begins again at the first.
    pub fn cuda(index: usize) -> Result<Self, CudaError> {
        load_cuda()?;
        // A GPU that libtorch has no kernels for is still reported as available, so run some.
        let device = Device::Cuda(index % tch::Cuda::device_count().max(1) as usize);
        let corner = || -> Result<f64, TchError> {
            let ones = Tensor::f_ones([8, 8], (Kind::BFloat16, device))?;
            ones.f_matmul(&ones)?.f_double_value(&[0, 0])
        };
        let fault = match corner() {
            Ok(8.0) => return Ok(Backend { device, kind: Kind::Float }),
            Ok(wrong) => format!("it gave {wrong} in place of 8"),
            Err(error) => error.to_string().lines().take(1).collect(),
        };
        Err(CudaError::Broken(format!("a test kernel failed: {fault}")))
    }

    /// The same device in another precision.
    pub fn with(self, precision: Precision) -> Self {
        let kind = match precision {
            Precision::Bf16 => Kind::BFloat16,
            Precision::Auto if self.is_cuda() || cpu_prefers_bf16() => Kind::BFloat16,
            Precision::Auto | Precision::Fp32 => Kind::Float,
        };
        Backend { kind, ..self }
    }

    /// Whether the device is a GPU.
    pub fn is_cuda(self) -> bool {
        self.device.is_cuda()
    }

    /// `cpu` or `cuda`.
    pub fn device_name(self) -> &'static str {
        if self.is_cuda() { "cuda" } else { "cpu" }
    }

    /// Copies `values` to the device as a vector, without waiting for the work queued there.
    pub fn upload<T: Element>(self, values: &[T]) -> Tensor {
        Tensor::from_slice(values).to_device_(self.device, T::KIND, true, false)
    }

    pub(crate) fn device(self) -> Device {
        self.device
    }

    pub(crate) fn kind(self) -> Kind {
        self.kind
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let precision = if self.kind == Kind::Float { "fp32" } else { "bf16" };
        write!(out, "{} in {precision}", self.device_name())
    }
}

/// bf16 is twice as fast as fp32 with the right instructions, and many times slower without.
fn cpu_prefers_bf16() -> bool {
    prepare_thread();
    let best_time = |kind| {
        let [x, weight] = [512, 256].map(|rows| Tensor::ones([rows, 128], (kind, Device::Cpu)));
        let time = |_| {
            let start = Instant::now();
            drop(x.linear::<Tensor>(&weight, None));
            start.elapsed()
        };
        (0..10).map(time).min()
    };
    best_time(Kind::BFloat16) < best_time(Kind::Float)
}
