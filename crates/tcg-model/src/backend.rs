use std::fmt;

use serde::{Deserialize, Serialize};
use tcg_cpu::Format;
use tch::{Device, Kind, TchError, Tensor, kind::Element};

use crate::{CudaError, attention::Attention, runtime::load_cuda};

/// The number format that a network computes in. Its master weights are always fp32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Precision {
    /// bf16 on a GPU. On a CPU, whichever a short timing finds fastest.
    Auto,
    /// 32-bit floats.
    Fp32,
    /// 16-bit brain floats, unless a CPU has no instructions for them.
    Bf16,
    /// Scaled 16-bit integers, unless a CPU has no instructions for them. A GPU uses bf16.
    Int16,
}

/// A device that is known to work, and a precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend {
    device: Device,
    engine: Engine,
}

/// What computes the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Rust(Format),
    Libtorch(Kind, Attention),
}

impl Backend {
    /// The CPU, in fp32.
    pub const CPU: Backend = Backend { device: Device::Cpu, engine: Engine::Rust(Format::FP32) };

    /// The code that a GPU runs, on the CPU in fp32. The faster paths are tested against it.
    pub const REFERENCE: Backend =
        Backend { device: Device::Cpu, engine: Engine::Libtorch(Kind::Float, Attention::Plain) };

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
            Ok(8.0) => {
                let engine = Engine::Libtorch(Kind::Float, Attention::best_on(device));
                return Ok(Backend { device, engine });
            }
            Ok(wrong) => format!("it gave {wrong} in place of 8"),
            Err(error) => error.to_string().lines().take(1).collect(),
        };
        Err(CudaError::Broken(format!("a test kernel failed: {fault}")))
    }

    /// The same device in another precision.
    pub fn with(self, precision: Precision) -> Self {
        let engine = match (self.engine, precision) {
            (Engine::Rust(_), Precision::Auto) => Engine::Rust(Format::fastest()),
            (Engine::Rust(_), Precision::Fp32) => Engine::Rust(Format::FP32),
            (Engine::Rust(_), Precision::Bf16) => {
                Engine::Rust(Format::bf16().unwrap_or(Format::FP32))
            }
            (Engine::Rust(_), Precision::Int16) => {
                Engine::Rust(Format::int16().unwrap_or(Format::FP32))
            }
            (Engine::Libtorch(_, attention), Precision::Fp32) => {
                Engine::Libtorch(Kind::Float, attention)
            }
            (Engine::Libtorch(_, attention), _) => Engine::Libtorch(Kind::BFloat16, attention),
        };
        Backend { engine, ..self }
    }

    /// Whether the device is a GPU.
    pub fn is_cuda(self) -> bool {
        self.device.is_cuda()
    }

    /// What it multiplies in, which is never `Auto`.
    pub fn precision(self) -> Precision {
        match self.engine {
            Engine::Rust(format) if Some(format) == Format::int16() => Precision::Int16,
            Engine::Rust(Format::FP32) | Engine::Libtorch(Kind::Float, _) => Precision::Fp32,
            _ => Precision::Bf16,
        }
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

    pub(crate) fn engine(self) -> Engine {
        self.engine
    }

    /// The type of libtorch's activations.
    pub(crate) fn kind(self) -> Kind {
        if let Engine::Libtorch(kind, _) = self.engine { kind } else { Kind::Float }
    }

    pub(crate) fn attention(self) -> Attention {
        if let Engine::Libtorch(_, attention) = self.engine { attention } else { Attention::Plain }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let precision = format!("{:?}", self.precision()).to_lowercase();
        let attention = if self.attention() == Attention::Fused { ", fused attention" } else { "" };
        write!(out, "{} in {precision}{attention}", self.device_name())
    }
}
