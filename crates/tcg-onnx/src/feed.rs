//! The graph's inputs: how they are declared, and how a batch fills them.

use std::ops::Range;

use ort::{session::SessionInputValue, value::TensorRef};
use tcg_game::{Batch, NO_TOKEN, RowSchema, Rows, Schema};
use tcg_net::RowSet;

use crate::proto::{Dimension, ValueInfo};

pub const ITEMS: &str = "items";
pub const POINTERS: &str = "option_pointers";

/// The names of the inputs that tokens and options both have.
pub struct RowNames {
    pub counts: &'static str,
    pub kinds: &'static str,
    pub numbers: &'static str,
    pub copies: &'static str,
}

impl RowNames {
    pub fn of(rows: RowSet) -> Self {
        let [counts, kinds, numbers, copies] = match rows {
            RowSet::Tokens => ["token_counts", "token_kinds", "token_numbers", "token_copies"],
            RowSet::Options => ["option_counts", "option_kinds", "option_numbers", "option_copies"],
        };
        RowNames { counts, kinds, numbers, copies }
    }
}

pub fn row_schema(schema: &Schema, rows: RowSet) -> &RowSchema {
    match rows {
        RowSet::Tokens => &schema.tokens,
        RowSet::Options => &schema.options,
    }
}

pub fn declare(schema: &Schema) -> Vec<ValueInfo> {
    let [positions, tokens, options, items] =
        ["positions", "tokens", "options", "items"].map(Dimension::dynamic);
    let mut inputs = vec![ValueInfo::new::<i64>(ITEMS, &[&items], "The ids of the items in use")];
    for (set, rows) in [(RowSet::Tokens, &tokens), (RowSet::Options, &options)] {
        let RowNames { counts, kinds, numbers, copies } = RowNames::of(set);
        let width = Dimension::fixed(row_schema(schema, set).numbers.len());
        inputs.extend([
            ValueInfo::new::<i64>(counts, &[&positions], "Each position's rows, at least one"),
            ValueInfo::new::<i64>(kinds, &[rows], "Each row's kind"),
            ValueInfo::new::<i8>(numbers, &[rows, &width], "Each row's numbers, not scaled"),
            ValueInfo::new::<u8>(copies, &[rows, &items], "Each row's copies of each of `items`"),
        ]);
    }
    let meaning = "Source and target among the position's own tokens, or -1";
    inputs.push(ValueInfo::new::<i64>(POINTERS, &[&options, &Dimension::fixed(2)], meaning));
    inputs
}

/// Some of a batch's positions, as the graph reads them.
pub struct Feed<'a> {
    items: Vec<i64>,
    tokens: RowFeed<'a>,
    options: RowFeed<'a>,
    pointers: Vec<i64>,
}

struct RowFeed<'a> {
    counts: Vec<i64>,
    kinds: Vec<i64>,
    numbers: &'a [i8],
    width: usize,
    copies: Vec<u8>,
}

impl<'a> Feed<'a> {
    pub fn new(batch: &'a Batch, positions: Range<usize>) -> Self {
        let ids = |rows: &'a Rows| &rows.items[rows.items_of(span(rows, &positions))];
        let held = || ids(&batch.tokens).iter().chain(ids(&batch.options)).map(|&id| id.into());
        // Item 0 is always listed, so that the list is never empty.
        let (mut items, mut columns) = (vec![0], vec![0; held().max().unwrap_or(0_usize) + 1]);
        for id in held() {
            if id != 0 && columns[id] == 0 {
                columns[id] = items.len();
                items.push(id as i64);
            }
        }
        let pointers = batch.pointers[span(&batch.options, &positions)].as_flattened().iter();
        Feed {
            tokens: RowFeed::new(&batch.tokens, &positions, &columns, items.len()),
            options: RowFeed::new(&batch.options, &positions, &columns, items.len()),
            pointers: pointers.map(|&to| if to == NO_TOKEN { -1 } else { to.into() }).collect(),
            items,
        }
    }

    pub fn tensors(&self) -> ort::Result<Vec<(&'static str, SessionInputValue<'_>)>> {
        let items = self.items.len();
        let mut inputs = vec![
            (ITEMS, view(&[items], &self.items)?),
            (POINTERS, view(&[self.pointers.len() / 2, 2], &self.pointers)?),
        ];
        for (set, feed) in [(RowSet::Tokens, &self.tokens), (RowSet::Options, &self.options)] {
            let (names, rows) = (RowNames::of(set), feed.kinds.len());
            inputs.extend([
                (names.counts, view(&[feed.counts.len()], &feed.counts)?),
                (names.kinds, view(&[rows], &feed.kinds)?),
                (names.numbers, view(&[rows, feed.width], feed.numbers)?),
                (names.copies, view(&[rows, items], &feed.copies)?),
            ]);
        }
        Ok(inputs)
    }
}

impl<'a> RowFeed<'a> {
    /// `columns` gives each item id its place among the `items` that are listed.
    fn new(rows: &'a Rows, positions: &Range<usize>, columns: &[usize], items: usize) -> Self {
        let span = span(rows, positions);
        let mut copies = vec![0_u8; span.len() * items];
        for (row, out) in span.clone().zip(copies.chunks_mut(items)) {
            for entry in rows.items_of(row..row + 1) {
                let count = &mut out[columns[usize::from(rows.items[entry])]];
                *count = count.saturating_add(rows.copies[entry]);
            }
        }
        RowFeed {
            counts: positions.clone().map(|position| rows.of(position).len() as i64).collect(),
            kinds: rows.kinds[span.clone()].iter().map(|&kind| kind.into()).collect(),
            numbers: &rows.numbers[span.start * rows.width..span.end * rows.width],
            width: rows.width,
            copies,
        }
    }
}

/// The rows of a run of positions.
fn span(rows: &Rows, positions: &Range<usize>) -> Range<usize> {
    rows.position_starts[positions.start] as usize..rows.position_starts[positions.end] as usize
}

fn view<'a, T>(shape: &[usize], values: &'a [T]) -> ort::Result<SessionInputValue<'a>>
where
    T: ort::value::PrimitiveTensorElementType + std::fmt::Debug + Clone + 'static,
{
    Ok(TensorRef::from_array_view((shape.to_vec(), values))?.into())
}
