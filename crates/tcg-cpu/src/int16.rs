//! Products in 16-bit integers, of which AVX2 multiplies twice as many at once as floats.
//!
//! Each row of the left side and each column of the right is counted in a *unit* of its own, in
//! which its length is [`LENGTH`]. No sum can then overflow, by the Cauchy-Schwarz inequality.

use crate::{
    buffer::Buffer,
    lanes::{ROUNDER, mean, update, vectorised},
};

const LENGTH: f32 = 32_000.0;
/// Keeps the unit of a row of zeros above zero.
const LEAST_SQUARE: f32 = 1e-30;

/// Makes words of each row's first and second half. Returns the rows' units.
pub(crate) fn pack_rows(matrix: &[f32], columns: usize, words: &mut [f32]) -> Buffer {
    let (mut units, depth) = (Buffer::stale(matrix.len() / columns), columns.div_ceil(2));
    vectorised! {
        for (row, square) in matrix.chunks_exact(columns).zip(&mut *units) {
            *square = mean(row, row, |x, _| x * x) * columns as f32;
        }
        update(&mut units, [], |square, []| unit(square));
        let rows = matrix.chunks_exact(columns).zip(words.chunks_exact_mut(depth));
        for ((row, words), unit) in rows.zip(&*units) {
            let ((first, second), gain) = (row.split_at(depth), unit.recip());
            let (pairs, single) = words.split_at_mut(second.len());
            update(pairs, [first, second], |_, [a, b]| word(a * gain, b * gain));
            update(single, [&first[second.len()..]], |_, [a]| word(a * gain, 0.0));
        }
    }
    units
}

/// Sets the units of a matrix's columns. Returns their inverses, for [`pack_across`].
pub(crate) fn measure_columns(matrix: &[f32], units: &mut [f32]) -> Buffer {
    let mut gains = Buffer::zeros(units.len());
    vectorised! {
        for row in matrix.chunks_exact(units.len()) {
            update(&mut gains, [row], |square, [x]| square + x * x);
        }
        update(units, [&gains], |_, [square]| unit(square));
        update(&mut gains, [units], |_, [unit]| unit.recip());
    }
    gains
}

/// Makes words of the same columns of two rows. The second may be missing.
#[inline(always)]
pub(crate) fn pack_across(first: &[f32], second: Option<&[f32]>, gains: &[f32], words: &mut [f32]) {
    match second {
        Some(second) => {
            update(words, [first, second, gains], |_, [a, b, gain]| word(a * gain, b * gain));
        }
        None => update(words, [first, gains], |_, [a, gain]| word(a * gain, 0.0)),
    }
}

#[inline(always)]
fn unit(square: f32) -> f32 {
    (square + LEAST_SQUARE).sqrt() * LENGTH.recip()
}

#[inline(always)]
fn word(first: f32, second: f32) -> f32 {
    f32::from_bits((first + ROUNDER).to_bits() & 0xffff | (second + ROUNDER).to_bits() << 16)
}

#[cfg(target_arch = "x86_64")]
mod processor {
    use pulp::{cast, f32x8, x86::V3};

    use crate::product::{Multiply, Product};

    /// Exists only where the processor has AVX2.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Instructions(());

    impl Instructions {
        pub fn find() -> Option<Self> {
            V3::is_available().then_some(Instructions(()))
        }

        pub fn multiply(self, product: Product) {
            if let Some(simd) = V3::try_new() {
                simd.vectorize(
                    #[inline(always)]
                    || product.compute(simd, self),
                );
            }
        }
    }

    impl Multiply<V3> for Instructions {
        const COUNTS_UNITS: bool = true;

        #[inline(always)]
        fn add_to(self, simd: V3, sums: f32x8, left: f32x8, right: f32x8) -> f32x8 {
            let products = simd.multiply_wrapping_add_adjacent_i16x16(cast(left), cast(right));
            cast(simd.wrapping_add_i32x8(cast(sums), products))
        }

        #[inline(always)]
        fn as_floats(self, simd: V3, sums: f32x8) -> f32x8 {
            simd.convert_i32x8_to_f32x8(cast(sums))
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod processor {
    pub use crate::format::Lacking as Instructions;
}

pub(crate) use processor::Instructions;
