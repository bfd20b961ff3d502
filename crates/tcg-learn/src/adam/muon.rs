//! The Muon optimiser: a matrix steps along its momentum with every singular
//! value raised to about 1, so rare directions are learned as fast as common ones.

use tcg_model::{Backend, Parameter, Precision};
use tch::{Kind, Tensor};

/// Muon's quintic, which lifts small singular values quickly and keeps large ones near 1.
const QUINTIC: [f64; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 4;
/// The root mean square of a step, for a learning rate of 1. It is about that of Adam's.
const STEP: f64 = 0.2;
/// Steps of a fixed size would otherwise let the weights grow without end.
const DECAY: f64 = 0.05;

/// Biases, heads and the table of items, whose rows are used one at a time, stay with Adam.
pub fn suits(parameter: &Parameter) -> bool {
    parameter.sides().iter().all(|&side| side >= 16) && parameter.name != "item.ids"
}

pub fn step(weights: &mut Tensor, momentum: &Tensor, learning_rate: f64, backend: Backend) {
    let kind = if backend.precision() == Precision::Bf16 { Kind::BFloat16 } else { Kind::Float };
    *weights *= 1.0 - DECAY * learning_rate;
    *weights -= direction(momentum, kind).to_kind(Kind::Float) * learning_rate;
}

fn direction(momentum: &Tensor, kind: Kind) -> Tensor {
    let (size, [a, b, c]) = (momentum.size(), QUINTIC);
    if size[0] > size[1] {
        return direction(&momentum.tr(), kind).tr();
    }
    let mut matrix = (momentum / (momentum.norm() + 1e-12)).to_kind(kind);
    for _ in 0..ROUNDS {
        let gram = matrix.mm(&matrix.tr());
        let factor = gram.mm(&gram) * c + gram * b;
        let mut diagonal = factor.diagonal(0, 0, 1);
        diagonal += a;
        matrix = factor.mm(&matrix);
    }
    matrix * (STEP * (size[1] as f64).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weak_direction_gets_about_the_step_of_a_strong_one() {
        let tall = Tensor::from_slice(&[20.0_f32, 0.0, 0.0, -1.0, 0.0, 0.0]).view([3, 2]);
        let step = direction(&tall, Kind::Float) / (STEP * 3_f64.sqrt());
        let [strong, weak] = [0, 1].map(|at| step.double_value(&[at, at]));
        assert!((0.65..1.25).contains(&strong) && (0.65..1.25).contains(&-weak), "{step}");
    }
}
