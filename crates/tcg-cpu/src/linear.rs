//! The products of a linear layer. Their operands are first made into words and laid out.

use crate::{
    Format,
    buffer::Buffer,
    int16,
    lanes::vectorised,
    product::{Finish, Product},
};

/// The columns of a panel: those of the widest tile.
const PANEL: usize = 64;
/// The rows that are packed and multiplied at once, so that their words stay in the cache.
const BLOCK: usize = 192;

/// A matrix for the right side of a product: strips of columns, each in one piece.
pub(crate) struct Panels {
    words: Buffer,
    /// Those of its columns, if its format counts any.
    units: Buffer,
    rows: usize,
    columns: usize,
    depth: usize,
}

impl Panels {
    pub fn new(format: Format, matrix: &[f32], columns: usize, new: fn(usize) -> Buffer) -> Self {
        let (rows, depth) = (matrix.len() / columns, format.words(matrix.len() / columns));
        let (mut words, (upper, lower)) = (new(depth * columns), matrix.split_at(depth * columns));
        let mut units = new(columns);
        let gains = format.counts_units().then(|| int16::measure_columns(matrix, &mut units));
        vectorised! {
            for (index, panel) in words.chunks_mut(depth * PANEL).enumerate() {
                let width = panel.len() / depth;
                for (row, words) in panel.chunks_exact_mut(width).enumerate() {
                    let span = row * columns + index * PANEL..row * columns + index * PANEL + width;
                    let (first, second) = (&upper[span.clone()], lower.get(span));
                    match &gains {
                        Some(it) => int16::pack_across(first, second, &it[index * PANEL..], words),
                        None => format.pack(first, second.unwrap_or_default(), words),
                    }
                }
            }
        }
        Panels { words, units, rows, columns, depth }
    }

    /// Those of the transpose of `matrix`, which has `columns`.
    pub fn transposed(format: Format, matrix: &[f32], columns: usize) -> Self {
        let (rows, depth) = (matrix.len() / columns, format.words(columns));
        let (mut words, mut units) = (Buffer::lasting(depth * rows), Buffer::lasting(rows));
        let panels = words.chunks_mut(depth * PANEL).zip(units.chunks_mut(PANEL));
        for ((panel, units), part) in panels.zip(matrix.chunks(PANEL * columns)) {
            let (packed, found) = pack_rows(format, part, columns);
            found.inspect(|found| units.copy_from_slice(found));
            for (at, words) in panel.chunks_exact_mut(part.len() / columns).enumerate() {
                words
                    .iter_mut()
                    .zip(packed.chunks_exact(depth))
                    .for_each(|(to, row)| *to = row[at]);
            }
        }
        Panels { words, units, rows: columns, columns: rows, depth }
    }

    /// Each panel's first column, its width and its words.
    fn each(&self) -> impl Iterator<Item = (usize, usize, &[f32])> {
        let panels = self.words.chunks(self.depth * PANEL).enumerate();
        panels.map(|(index, words)| (index * PANEL, words.len() / self.depth, words))
    }
}

/// A matrix for the left side of a product, with its rows' units if the format counts any.
fn pack_rows(format: Format, matrix: &[f32], columns: usize) -> (Buffer, Option<Buffer>) {
    let depth = format.words(columns);
    let mut words = Buffer::stale(matrix.len() / columns * depth);
    if format.counts_units() {
        let units = int16::pack_rows(matrix, columns, &mut words);
        return (words, Some(units));
    }
    vectorised! {
        for (row, words) in matrix.chunks_exact(columns).zip(words.chunks_exact_mut(depth)) {
            let (first, second) = row.split_at(depth);
            format.pack(first, second, words);
        }
    }
    (words, None)
}

/// `out` becomes `left` times `right`.
pub(crate) fn multiply(
    format: Format,
    left: &[f32],
    right: &Panels,
    out: &mut [f32],
    finish: Finish,
) {
    let Panels { rows: inner, columns: out_step, depth, .. } = *right;
    for (left, out) in left.chunks(BLOCK * inner).zip(out.chunks_mut(BLOCK * out_step)) {
        let (packed, units) =
            (format != Format::FP32).then(|| pack_rows(format, left, inner)).unzip();
        let units = units.flatten();
        for (first, columns, words) in right.each() {
            format.multiply(Product {
                left: packed.as_deref().unwrap_or(left),
                left_steps: [depth, 1],
                right: words,
                right_step: columns,
                out: &mut out[first..],
                out_step,
                rows: left.len() / inner,
                columns,
                depth,
                units: [units.as_deref().unwrap_or_default(), &right.units[first..]],
                finish,
            });
        }
    }
}

/// Adds to `out` the transpose of `left` times `right`. Each comes with its number of columns.
pub(crate) fn add_outer_products(
    format: Format,
    (left, height): (&[f32], usize),
    (right, out_step): (&[f32], usize),
    out: &mut [f32],
) {
    for (left, right) in left.chunks(BLOCK * height).zip(right.chunks(BLOCK * out_step)) {
        let lefts = Panels::new(format, left, height, Buffer::stale);
        let rights = Panels::new(format, right, out_step, Buffer::stale);
        for (first, columns, right) in rights.each() {
            for (top, rows, left) in lefts.each() {
                format.multiply(Product {
                    left,
                    left_steps: [1, rows],
                    right,
                    right_step: columns,
                    out: &mut out[top * out_step + first..],
                    out_step,
                    rows,
                    columns,
                    depth: lefts.depth,
                    units: [&lefts.units[top..], &rights.units[first..]],
                    finish: Finish { adds: true, rectifies: false },
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Equal entries give the largest sum that two lengths allow, and a lone one the largest word.
    #[test]
    fn every_format_is_right_at_any_size_of_row_and_column() {
        const INNER: usize = 1001;
        let sizes = [1e-9, -1.0, 3e7, 0.0];
        let mut rows = sizes.map(|size| vec![size; INNER]).concat();
        rows.extend((0..INNER).map(|at| if at == 0 { -5.0 } else { 0.0 }));
        let sum = |[left, right]: [usize; 2]| -> f64 {
            let term =
                |at| f64::from(rows[left * INNER + at]) * f64::from(rows[right * INNER + at]);
            (0..INNER).map(term).sum()
        };
        let turned = Vec::from_iter((0..rows.len()).map(|at| rows[at % 5 * INNER + at / 5]));
        for format in Format::offered() {
            let (mut product, mut outer) = ([f32::NAN; 25], [0.0; 25]);
            let right = Panels::transposed(format, &rows, INNER);
            multiply(format, &rows, &right, &mut product, Finish::default());
            add_outer_products(format, (&turned, 5), (&turned, 5), &mut outer);
            for (at, found) in [product, outer].iter().flat_map(|it| it.iter().enumerate()) {
                let expected = sum([at / 5, at % 5]);
                let error = (f64::from(*found) - expected).abs();
                assert!(error <= 0.01 * expected.abs(), "{format:?}: {found} for {expected}");
            }
        }
    }

    #[test]
    fn a_number_that_is_not_finite_shows_in_every_format() {
        for format in Format::offered() {
            let (right, mut out) = (Panels::new(format, &[1.0; 2], 1, Buffer::stale), [0.0; 3]);
            let left = [f32::NAN, 1.0, f32::INFINITY, 1.0, 1.0, 1.0];
            multiply(format, &left, &right, &mut out, Finish::default());
            assert_eq!(out.map(f32::is_finite), [false, false, true], "{format:?}");
        }
    }
}
