//! Attention within each position. A vector's lanes are queries, so a softmax runs down the keys
//! with no mask and no sum across lanes.

use std::ops::Range;

use tcg_game::Rows;

use crate::{
    buffer::Buffer,
    lanes::{LANES, Lanes, exp, larger, update, vectorised},
    product::{Finish, Product},
};

#[derive(Clone, Copy)]
pub(crate) struct Attention<'a> {
    pub queries: &'a Rows,
    pub keys: &'a Rows,
    pub width: usize,
    pub heads: usize,
}

/// One head, for a vector's worth of one position's queries. Its *table* has a row for each key and
/// a lane for each query.
struct Head {
    queries: Range<usize>,
    keys: Range<usize>,
    columns: Range<usize>,
    width: usize,
    /// Where its table lies among all of them.
    table: Range<usize>,
}

impl Attention<'_> {
    /// What each query reads, and the tables of shares that [`Attention::backward`] needs.
    pub fn forward(self, [query, key, value]: [&[f32]; 3]) -> (Buffer, Buffer) {
        let mut shares = Buffer::stale(self.each_head().last().map_or(0, |head| head.table.end));
        let (mut out, mut turned) = (Buffer::stale(query.len()), self.scratch(self.head_size()));
        for head in self.each_head() {
            let table = &mut shares[head.table.clone()];
            head.compare(key, query, &mut turned, table);
            vectorised!(softmax(table.as_chunks_mut().0, self.scale()));
            head.mix_for_queries(table, value, &mut out);
        }
        (out, shares)
    }

    /// The slopes of the three inputs, from that of the output.
    pub fn backward(self, inputs: [&[f32]; 3], shares: &[f32], slope: &[f32]) -> [Buffer; 3] {
        let [query, key, value] = inputs;
        let [mut of_query, mut of_key, mut of_value] = inputs.map(|it| Buffer::zeros(it.len()));
        let most_keys = self.each_head().map(|head| head.keys.len()).max().unwrap_or(0);
        let (mut turned, mut table) = (self.scratch(self.head_size()), self.scratch(most_keys));
        for head in self.each_head() {
            let (shares, table) = (&shares[head.table.clone()], &mut table[..head.table.len()]);
            head.compare(value, slope, &mut turned, table);
            vectorised!(through_softmax(
                table.as_chunks_mut().0,
                shares.as_chunks().0,
                self.scale()
            ));
            head.mix_for_queries(table, key, &mut of_query);
            head.add_for_keys(table, query, &mut of_key);
            head.add_for_keys(shares, slope, &mut of_value);
        }
        [of_query, of_key, of_value]
    }

    fn head_size(self) -> usize {
        self.width / self.heads
    }

    fn scale(self) -> f32 {
        (self.head_size() as f32).sqrt().recip()
    }

    /// Lanes without a query are computed too, so they must hold ordinary numbers.
    fn scratch(self, rows: usize) -> Buffer {
        Buffer::zeros(rows * LANES)
    }

    fn each_head(self) -> impl Iterator<Item = Head> {
        let (size, width) = (self.head_size(), self.width);
        let groups = (0..self.keys.position_starts.len() - 1).flat_map(move |position| {
            let (all, keys) = (self.queries.of(position), self.keys.of(position));
            all.clone().step_by(LANES).map(move |at| (at..all.end.min(at + LANES), keys.clone()))
        });
        let heads =
            groups.flat_map(move |group| (0..self.heads).map(move |at| (group.clone(), at)));
        heads.scan(0, move |end, ((queries, keys), at)| {
            let table = *end..*end + keys.len() * LANES;
            *end = table.end;
            Some(Head { queries, keys, columns: at * size..(at + 1) * size, width, table })
        })
    }
}

impl Head {
    /// Where this head's part of some rows begins.
    fn start(&self, rows: &Range<usize>) -> usize {
        rows.start * self.width + self.columns.start
    }

    /// Fills `table` with the dot products of rows of `by_key` and of `by_query`.
    fn compare(&self, by_key: &[f32], by_query: &[f32], turned: &mut [f32], table: &mut [f32]) {
        let lanes: &mut [Lanes] = turned.as_chunks_mut().0;
        for (lane, query) in (0..LANES).zip(self.queries.clone()) {
            let row = &by_query[query * self.width..][self.columns.clone()];
            lanes.iter_mut().zip(row).for_each(|(lanes, &entry)| lanes[lane] = entry);
        }
        let product = Product {
            left: &by_key[self.start(&self.keys)..],
            left_steps: [self.width, 1],
            right: turned,
            right_step: LANES,
            out: table,
            out_step: LANES,
            rows: self.keys.len(),
            columns: LANES,
            depth: self.columns.len(),
            units: [&[]; 2],
            finish: Finish::default(),
        };
        product.of_floats();
    }

    /// Gives each query's row of `out` the rows of `by_key`, weighted by `table`.
    fn mix_for_queries(&self, table: &[f32], by_key: &[f32], out: &mut [f32]) {
        self.mix((table, [1, LANES]), (by_key, &self.keys), (out, &self.queries), false);
    }

    /// Adds to each key's row of `out` the rows of `by_query`, weighted by `table`.
    fn add_for_keys(&self, table: &[f32], by_query: &[f32], out: &mut [f32]) {
        self.mix((table, [LANES, 1]), (by_query, &self.queries), (out, &self.keys), true);
    }

    fn mix(
        &self,
        (left, left_steps): (&[f32], [usize; 2]),
        (source, from): (&[f32], &Range<usize>),
        (out, to): (&mut [f32], &Range<usize>),
        adds: bool,
    ) {
        let product = Product {
            left,
            left_steps,
            right: &source[self.start(from)..],
            right_step: self.width,
            out: &mut out[self.start(to)..],
            out_step: self.width,
            rows: to.len(),
            columns: self.columns.len(),
            depth: from.len(),
            units: [&[]; 2],
            finish: Finish { adds, rectifies: false },
        };
        product.of_floats();
    }
}

#[inline(always)]
fn softmax(table: &mut [Lanes], scale: f32) {
    let (mut top, mut total) = ([f32::MIN; LANES], [0.0; LANES]);
    for row in &*table {
        update(&mut top, [row], |top, [score]| larger(top, score));
    }
    for row in &mut *table {
        update(row, [&top], |score, [top]| exp((score - top) * scale));
        update(&mut total, [row], |total, [share]| total + share);
    }
    update(&mut total, [], |total, []| total.recip());
    for row in table {
        update(row, [&total], |share, [inverse]| share * inverse);
    }
}

/// Turns the slopes of the `shares` into those of the scores.
#[inline(always)]
fn through_softmax(table: &mut [Lanes], shares: &[Lanes], scale: f32) {
    let mut mean = [0.0; LANES];
    for (row, shares) in table.iter().zip(shares) {
        update(&mut mean, [row, shares], |mean, [slope, share]| mean + slope * share);
    }
    for (row, shares) in table.iter_mut().zip(shares) {
        update(row, [shares, &mean], |slope, [share, mean]| (slope - mean) * share * scale);
    }
}
