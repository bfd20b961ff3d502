//! The one matrix product, which serves linear layers and attention, forwards and backwards.
//!
//! It multiplies *words*: floats, or pairs of 16-bit numbers, whose two products are added.
//! No Rust library has that, or keeps a weight laid out from one call to the next.

use pulp::{Arch, Simd, WithSimd};

/// The rows of the sums that are kept in registers.
const TILE_ROWS: usize = 6;

/// `out` becomes `left` times `right`. Each slice begins at its matrix's first entry.
pub(crate) struct Product<'a> {
    pub left: &'a [f32],
    /// From a word of `left` to the one in the next row, and to the one in the next column.
    pub left_steps: [usize; 2],
    pub right: &'a [f32],
    pub right_step: usize,
    pub out: &'a mut [f32],
    pub out_step: usize,
    pub rows: usize,
    pub columns: usize,
    /// The words that each sum runs over.
    pub depth: usize,
    /// For integers, the units of the rows of `left` and of the columns of `right`.
    pub units: [&'a [f32]; 2],
    pub finish: Finish,
}

/// What else happens to the sums, while they are in registers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Finish {
    /// They start from what `out` holds.
    pub adds: bool,
    /// Negative ones become zero.
    pub rectifies: bool,
}

/// Adds to a vector of sums the products of two vectors of words.
pub(crate) trait Multiply<S: Simd>: Copy {
    /// Whether words and sums are integers, which count [`Product::units`].
    const COUNTS_UNITS: bool = false;

    fn add_to(self, simd: S, sums: S::f32s, left: S::f32s, right: S::f32s) -> S::f32s;

    #[inline(always)]
    fn as_floats(self, _: S, sums: S::f32s) -> S::f32s {
        sums
    }
}

#[derive(Clone, Copy)]
struct Floats;

impl<S: Simd> Multiply<S> for Floats {
    #[inline(always)]
    fn add_to(self, simd: S, sums: S::f32s, left: S::f32s, right: S::f32s) -> S::f32s {
        simd.mul_add_e_f32s(left, right, sums)
    }
}

impl WithSimd for Product<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        self.compute(simd, Floats);
    }
}

impl Product<'_> {
    #[inline(never)]
    pub fn of_floats(self) {
        Arch::new().dispatch(self);
    }

    #[inline(always)]
    pub fn compute<S: Simd>(mut self, simd: S, multiply: impl Multiply<S>) {
        let mut column = 0;
        while column < self.columns {
            column += match (self.columns - column) / S::F32_LANES {
                4.. if S::REGISTER_COUNT >= 32 => self.strip::<S, 4, true>(simd, multiply, column),
                2.. => self.strip::<S, 2, true>(simd, multiply, column),
                1 => self.strip::<S, 1, true>(simd, multiply, column),
                0 => self.strip::<S, 1, false>(simd, multiply, column),
            };
        }
    }

    /// Computes `VECTORS` vectors of each row, or what is left of it if they are not `WHOLE`.
    /// Returns the number of columns.
    #[inline(always)]
    fn strip<S: Simd, const VECTORS: usize, const WHOLE: bool>(
        &mut self,
        simd: S,
        multiply: impl Multiply<S>,
        column: usize,
    ) -> usize {
        let width = if WHOLE { VECTORS * S::F32_LANES } else { self.columns - column };
        let mut row = 0;
        while row < self.rows {
            let corner = [row, column];
            row += match self.rows - row {
                TILE_ROWS.. => {
                    self.tile::<S, _, TILE_ROWS, VECTORS, WHOLE>(simd, multiply, corner, width)
                }
                4.. => self.tile::<S, _, 4, VECTORS, WHOLE>(simd, multiply, corner, width),
                2.. => self.tile::<S, _, 2, VECTORS, WHOLE>(simd, multiply, corner, width),
                _ => self.tile::<S, _, 1, VECTORS, WHOLE>(simd, multiply, corner, width),
            };
        }
        width
    }

    /// Returns the number of rows.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "the loops must unroll into registers")]
    fn tile<S: Simd, M: Multiply<S>, const ROWS: usize, const VECTORS: usize, const WHOLE: bool>(
        &mut self,
        simd: S,
        multiply: M,
        [top, column]: [usize; 2],
        width: usize,
    ) -> usize {
        let Product { left_steps: [row_step, depth_step], right_step, out_step, .. } = *self;
        let (zero, out) = (simd.splat_f32s(0.0), &mut self.out[top * out_step + column..]);
        let mut sums = [[zero; VECTORS]; ROWS];
        if self.finish.adds && !M::COUNTS_UNITS {
            for row in 0..ROWS {
                sums[row] = load::<S, VECTORS, WHOLE>(simd, &out[row * out_step..][..width]);
            }
        }
        // Of one length, so that one check of the bounds serves them all.
        let mut lefts = [self.left; ROWS];
        for row in 0..ROWS {
            lefts[row] = &self.left[(top + row) * row_step..][..(self.depth - 1) * depth_step + 1];
        }
        let right = &self.right[column..];
        for at in 0..self.depth {
            let right = load::<S, VECTORS, WHOLE>(simd, &right[at * right_step..][..width]);
            for row in 0..ROWS {
                let left = simd.splat_f32s(lefts[row][at * depth_step]);
                for vector in 0..VECTORS {
                    let sum = &mut sums[row][vector];
                    *sum = multiply.add_to(simd, *sum, left, right[vector]);
                }
            }
        }
        if M::COUNTS_UNITS {
            let by_column = load::<S, VECTORS, WHOLE>(simd, &self.units[1][column..][..width]);
            for row in 0..ROWS {
                let (by_row, mut base) =
                    (simd.splat_f32s(self.units[0][top + row]), [zero; VECTORS]);
                if self.finish.adds {
                    base = load::<S, VECTORS, WHOLE>(simd, &out[row * out_step..][..width]);
                }
                for vector in 0..VECTORS {
                    let sum = simd.mul_f32s(multiply.as_floats(simd, sums[row][vector]), by_row);
                    sums[row][vector] = simd.mul_add_e_f32s(sum, by_column[vector], base[vector]);
                }
            }
        }
        if self.finish.rectifies {
            for sum in sums.as_flattened_mut() {
                *sum = simd.max_f32s(zero, *sum);
            }
        }
        for row in 0..ROWS {
            let out = &mut out[row * out_step..][..width];
            if WHOLE {
                for (vector, out) in out.chunks_exact_mut(S::F32_LANES).enumerate() {
                    out.copy_from_slice(bytemuck::cast_slice(&[sums[row][vector]]));
                }
            } else {
                simd.partial_store_f32s(out, sums[row][0]);
            }
        }
        ROWS
    }
}

#[inline(always)]
fn load<S: Simd, const VECTORS: usize, const WHOLE: bool>(
    simd: S,
    words: &[f32],
) -> [S::f32s; VECTORS] {
    let mut vectors = [simd.splat_f32s(0.0); VECTORS];
    for (vector, words) in vectors.iter_mut().zip(words.chunks(S::F32_LANES)) {
        *vector = if WHOLE {
            bytemuck::pod_read_unaligned(bytemuck::cast_slice(words))
        } else {
            simd.partial_load_f32s(words)
        };
    }
    vectors
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every kind of tile, on each kind of vector that this machine has.
    #[test]
    fn a_product_is_its_sums_whatever_its_shape() {
        let numbers = |len: usize, step| Vec::from_iter((0..len).map(|at| (at * step % 11) as f32));
        let mut families = vec![Arch::Scalar, Arch::new()];
        #[cfg(target_arch = "x86_64")]
        families.extend(pulp::x86::V3::try_new().map(Arch::V3));
        for family in families {
            for (rows, columns, depth) in [(1, 1, 1), (11, 117, 5), (8, 64, 33), (5, 3, 2)] {
                let (left, right) = (numbers(rows * depth, 3), numbers(depth * columns, 7));
                let mut out = vec![-100.0; rows * (columns + 1)];
                family.dispatch(Product {
                    left: &left,
                    left_steps: [1, rows],
                    right: &right,
                    right_step: columns,
                    out: &mut out,
                    out_step: columns + 1,
                    rows,
                    columns,
                    depth,
                    units: [&[]; 2],
                    finish: Finish { adds: true, rectifies: true },
                });
                for (row, out) in out.chunks(columns + 1).enumerate() {
                    let sum = |column: usize| {
                        let term = |at| left[at * rows + row] * right[at * columns + column];
                        ((0..depth).map(term).sum::<f32>() - 100.0).max(0.0)
                    };
                    assert_eq!(out, Vec::from_iter((0..columns).map(sum).chain([-100.0])));
                }
            }
        }
    }
}
