//! The products of a linear layer. Their operands are first made into words and laid out.

use crate::{
    Format,
    buffer::Buffer,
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
    rows: usize,
    columns: usize,
    depth: usize,
}

impl Panels {
    pub fn new(format: Format, matrix: &[f32], columns: usize, new: fn(usize) -> Buffer) -> Self {
        let (rows, depth) = (matrix.len() / columns, format.words(matrix.len() / columns));
        let (mut words, (upper, lower)) = (new(depth * columns), matrix.split_at(depth * columns));
        vectorised! {
            for (index, panel) in words.chunks_mut(depth * PANEL).enumerate() {
                let width = panel.len() / depth;
                for (row, words) in panel.chunks_exact_mut(width).enumerate() {
                    let span = row * columns + index * PANEL..row * columns + index * PANEL + width;
                    format.pack(&upper[span.clone()], lower.get(span).unwrap_or_default(), words);
                }
            }
        }
        Panels { words, rows, columns, depth }
    }

    /// Those of the transpose of `matrix`, which has `columns`.
    pub fn transposed(format: Format, matrix: &[f32], columns: usize) -> Self {
        let (rows, depth) = (matrix.len() / columns, format.words(columns));
        let mut words = Buffer::lasting(depth * rows);
        for (panel, part) in words.chunks_mut(depth * PANEL).zip(matrix.chunks(PANEL * columns)) {
            let packed = pack_rows(format, part, columns);
            for (at, words) in panel.chunks_exact_mut(part.len() / columns).enumerate() {
                words
                    .iter_mut()
                    .zip(packed.chunks_exact(depth))
                    .for_each(|(to, row)| *to = row[at]);
            }
        }
        Panels { words, rows: columns, columns: rows, depth }
    }

    /// Each panel's first column, its width and its words.
    fn each(&self) -> impl Iterator<Item = (usize, usize, &[f32])> {
        let panels = self.words.chunks(self.depth * PANEL).enumerate();
        panels.map(|(index, words)| (index * PANEL, words.len() / self.depth, words))
    }
}

/// A matrix for the left side of a product.
fn pack_rows(format: Format, matrix: &[f32], columns: usize) -> Buffer {
    let depth = format.words(columns);
    let mut words = Buffer::stale(matrix.len() / columns * depth);
    vectorised! {
        for (row, words) in matrix.chunks_exact(columns).zip(words.chunks_exact_mut(depth)) {
            let (first, second) = row.split_at(depth);
            format.pack(first, second, words);
        }
    }
    words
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
        let packed = (format != Format::FP32).then(|| pack_rows(format, left, inner));
        for (first, columns, right) in right.each() {
            format.multiply(Product {
                left: packed.as_deref().unwrap_or(left),
                left_steps: [depth, 1],
                right,
                right_step: columns,
                out: &mut out[first..],
                out_step,
                rows: left.len() / inner,
                columns,
                depth,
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
                    finish: Finish { adds: true, rectifies: false },
                });
            }
        }
    }
}
