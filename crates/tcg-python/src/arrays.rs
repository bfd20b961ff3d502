//! Encoded positions as NumPy arrays, padded to the longest of each batch.

use numpy::{Element, IntoPyArray, PyArrayMethods};
use pyo3::{prelude::*, types::PyDict};
use tcg_core::State;
use tcg_game::{Batch, NO_TOKEN, Rows, Seat};
use tcg_players::Playable;

use crate::checks::failed;

pub struct Arrays {
    seats: Vec<i64>,
    tokens: Padded,
    options: Padded,
    pointers: Vec<i64>,
}

/// One set of rows. Padding is zero.
struct Padded {
    /// Positions, rows, numbers in a row, and items in a bag.
    sides: [usize; 4],
    mask: Vec<bool>,
    kinds: Vec<i32>,
    numbers: Vec<i8>,
    items: Vec<i32>,
    copies: Vec<u8>,
}

impl Arrays {
    /// The positions of `batches`, end to end, with the seat to act in each.
    pub fn new(batches: &[&Batch], seats: impl Iterator<Item = Seat>) -> Self {
        let options = Padded::new(&Vec::from_iter(batches.iter().map(|it| &it.options)));
        let mut pointers = vec![-1; 2 * options.mask.len()];
        let own =
            batches.iter().flat_map(|it| (0..it.len()).map(|at| &it.pointers[it.options.of(at)]));
        for (out, own) in pointers.chunks_exact_mut(2 * options.sides[1]).zip(own) {
            for (out, &token) in out.iter_mut().zip(own.as_flattened()) {
                *out = if token == NO_TOKEN { -1 } else { token.into() };
            }
        }
        Arrays {
            seats: seats.map(|seat| seat.index() as i64).collect(),
            tokens: Padded::new(&Vec::from_iter(batches.iter().map(|it| &it.tokens))),
            options,
            pointers,
        }
    }

    /// NumPy takes over the memory, so nothing is copied.
    pub fn into_dict(self, py: Python) -> PyResult<Bound<PyDict>> {
        let (dict, [positions, options, ..]) = (PyDict::new(py), self.options.sides);
        put(&dict, "seat", self.seats, &[positions])?;
        put(&dict, "option_pointers", self.pointers, &[positions, options, 2])?;
        for (prefix, padded) in [("token", self.tokens), ("option", self.options)] {
            let (name, [_, rows, width, bag]) = (|part| format!("{prefix}_{part}"), padded.sides);
            put(&dict, &name("mask"), padded.mask, &[positions, rows])?;
            put(&dict, &name("kinds"), padded.kinds, &[positions, rows])?;
            put(&dict, &name("numbers"), padded.numbers, &[positions, rows, width])?;
            put(&dict, &name("items"), padded.items, &[positions, rows, bag])?;
            put(&dict, &name("copies"), padded.copies, &[positions, rows, bag])?;
        }
        Ok(dict)
    }
}

fn put<T: Element>(
    dict: &Bound<PyDict>,
    name: &str,
    values: Vec<T>,
    shape: &[usize],
) -> PyResult<()> {
    dict.set_item(name, values.into_pyarray(dict.py()).reshape(shape)?)
}

impl Padded {
    fn new(parts: &[&Rows]) -> Self {
        let positions = || {
            parts.iter().flat_map(|&part| {
                (1..part.position_starts.len()).map(move |end| (part, part.of(end - 1)))
            })
        };
        let bags = parts
            .iter()
            .flat_map(|part| (0..part.kinds.len()).map(|row| part.items_of(row..row + 1)));
        let rows = positions().map(|(_, rows)| rows.len()).max().unwrap_or(0);
        let (width, bag) = (parts[0].width, bags.map(|bag| bag.len()).max().unwrap_or(0).max(1));
        let cells = positions().count() * rows;
        let mut out = Padded {
            sides: [cells / rows, rows, width, bag],
            mask: vec![false; cells],
            kinds: vec![0; cells],
            numbers: vec![0; cells * width],
            items: vec![0; cells * bag],
            copies: vec![0; cells * bag],
        };
        for ((part, own), first) in positions().zip((0..).step_by(rows)) {
            let numbers = &part.numbers[own.start * width..own.end * width];
            out.numbers[first * width..][..numbers.len()].copy_from_slice(numbers);
            for (cell, row) in (first..).zip(own) {
                (out.mask[cell], out.kinds[cell]) = (true, part.kinds[row].into());
                for (to, from) in (cell * bag..).zip(part.items_of(row..row + 1)) {
                    (out.items[to], out.copies[to]) = (part.items[from].into(), part.copies[from]);
                }
            }
        }
        out
    }
}

/// The names and scales of all that an encoded position holds.
#[pyfunction]
pub fn schema(py: Python) -> PyResult<Bound<PyAny>> {
    let json = serde_json::to_string(State::encoder().schema()).map_err(failed)?;
    py.import("json")?.call_method1("loads", (json,))
}
