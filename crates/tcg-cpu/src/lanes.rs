//! Loops over floats, in a form that the compiler turns into vector instructions.

use std::{array, f32::consts, hint};

/// The floats that are worked on together.
pub(crate) const LANES: usize = 16;
pub(crate) type Lanes = [f32; LANES];
/// Adding this leaves a whole number in the lowest bits.
pub(crate) const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// Compiles a block for each family of processors, and runs the one that suits this machine.
/// Only what is inlined into the block gains.
macro_rules! vectorised {
    ($($body:tt)*) => {
        $crate::lanes::dispatch(#[inline(always)] || { $($body)* })
    };
}
pub(crate) use vectorised;

/// Without this bound, a closure is called through a shim that is not inlined.
#[inline(always)]
pub(crate) fn dispatch(block: impl FnOnce()) {
    pulp::Arch::new().dispatch(block);
}

/// Sets each entry of `out` from itself and the same entries of the `inputs`.
#[inline(always)]
pub(crate) fn update<const N: usize>(
    out: &mut [f32],
    inputs: [&[f32]; N],
    entry: impl Fn(f32, [f32; N]) -> f32,
) {
    let len = out.len();
    let (whole, rest) = out.as_chunks_mut::<LANES>();
    let chunks: [&[Lanes]; N] = array::from_fn(|input| inputs[input][..len].as_chunks().0);
    for (at, out) in whole.iter_mut().enumerate() {
        let (old, read): (_, [Lanes; N]) = (*out, array::from_fn(|input| chunks[input][at]));
        for lane in 0..LANES {
            out[lane] = entry(old[lane], array::from_fn(|input| read[input][lane]));
        }
        // Or the compiler vectorises across the chunks too, with gathers that are ten times slower.
        hint::black_box(());
    }
    for (at, out) in (len - rest.len()..).zip(rest) {
        *out = entry(*out, array::from_fn(|input| inputs[input][at]));
    }
}

/// The mean of a `term` of the entries of `left` and `right`.
#[inline(always)]
pub(crate) fn mean(left: &[f32], right: &[f32], term: impl Fn(f32, f32) -> f32) -> f32 {
    let mut sums = [0.0; LANES];
    let ((lefts, left_rest), (rights, right_rest)) =
        (left.as_chunks::<LANES>(), right.as_chunks::<LANES>());
    for (left, right) in lefts.iter().zip(rights) {
        update(&mut sums, [left, right], |sum, [left, right]| sum + term(left, right));
    }
    // Or the compiler works back from the narrow sums below, and keeps all of them narrow.
    let sums = hint::black_box(sums);
    let eight: [f32; 8] = array::from_fn(|at| sums[at] + sums[at + 8]);
    let four: [f32; 4] = array::from_fn(|at| eight[at] + eight[at + 4]);
    let total = (four[0] + four[2]) + (four[1] + four[3]);
    let rest = left_rest.iter().zip(right_rest);
    rest.fold(total, |sum, (&left, &right)| sum + term(left, right)) / left.len() as f32
}

/// The larger, without the care for NaN that keeps `f32::max` from being one instruction.
#[inline(always)]
pub(crate) fn larger(left: f32, right: f32) -> f32 {
    if left > right { left } else { right }
}

/// e to a power that is not positive. It stops at e^-30, far from the slow denormal numbers.
#[inline(always)]
pub(crate) fn exp(power: f32) -> f32 {
    let twos = larger(-30.0, power) * consts::LOG2_E;
    let rounded = twos + ROUNDER;
    let rest = (twos - (rounded - ROUNDER)) * consts::LN_2;
    let series = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let near_one = series.into_iter().fold(1.0 / 720.0, |sum, term| sum * rest + term);
    near_one * f32::from_bits(rounded.to_bits().wrapping_add(127) << 23)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_is_good_to_a_few_roundings() {
        for power in (0..3000).map(|step| step as f32 * -0.01) {
            assert!((exp(power) / power.exp() - 1.0).abs() < 3e-6, "{power}");
        }
        assert!(exp(-1e9) == exp(-30.0) && exp(f32::NAN).is_nan());
    }
}
