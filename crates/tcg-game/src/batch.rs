use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Schema;

/// The tokens of its own position that an option uses: its source, then its target.
pub type Pointers = [u8; 2];

/// Stands in [`Pointers`] where an option has no such token.
pub const NO_TOKEN: u8 = u8::MAX;

/// Encoded positions, end to end and without padding.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Batch {
    /// The live tokens of every position.
    pub tokens: Rows,
    /// The options of every position.
    pub options: Rows,
    /// One entry for each option.
    pub pointers: Vec<Pointers>,
}

impl Batch {
    /// An empty batch for positions of this schema.
    pub fn new(schema: &Schema) -> Self {
        Batch {
            tokens: Rows::new(schema.tokens.numbers.len()),
            options: Rows::new(schema.options.numbers.len()),
            pointers: Vec::new(),
        }
    }

    /// The number of positions.
    pub fn len(&self) -> usize {
        self.tokens.position_starts.len() - 1
    }

    /// Whether there is no position.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Closes the position whose rows were just pushed.
    pub fn end_position(&mut self) {
        self.tokens.end_position();
        self.options.end_position();
    }

    /// Appends a copy of one position of `source`.
    pub fn push_from(&mut self, source: &Batch, position: usize) {
        self.tokens.push_from(&source.tokens, position);
        self.options.push_from(&source.options, position);
        self.pointers.extend_from_slice(&source.pointers[source.options.of(position)]);
    }

    /// Removes every position and keeps the memory.
    pub fn clear(&mut self) {
        self.tokens.clear();
        self.options.clear();
        self.pointers.clear();
    }
}

/// Rows that each have a kind, `width` small numbers and a bag of items.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rows {
    /// Numbers in a row.
    pub width: usize,
    /// Each row's kind.
    pub kinds: Vec<u8>,
    /// Each row's numbers.
    pub numbers: Vec<i8>,
    /// The item ids of every bag.
    pub items: Vec<u16>,
    /// How many copies each entry of `items` stands for.
    pub copies: Vec<u8>,
    /// Where each row's bag starts in `items`.
    pub item_starts: Vec<u32>,
    /// Each position's first row, then the number of rows in closed positions.
    pub position_starts: Vec<u32>,
}

impl Rows {
    fn new(width: usize) -> Self {
        Rows {
            width,
            kinds: Vec::new(),
            numbers: Vec::new(),
            items: Vec::new(),
            copies: Vec::new(),
            item_starts: Vec::new(),
            position_starts: vec![0],
        }
    }

    /// The rows of one position.
    pub fn of(&self, position: usize) -> Range<usize> {
        self.position_starts[position] as usize..self.position_starts[position + 1] as usize
    }

    /// The entries of `items` and `copies` that belong to `rows`.
    pub fn items_of(&self, rows: Range<usize>) -> Range<usize> {
        let start =
            |row: usize| self.item_starts.get(row).map_or(self.items.len(), |&at| at as usize);
        start(rows.start)..start(rows.end)
    }

    /// Starts a row and returns its numbers, all zero.
    #[inline]
    pub fn push_row(&mut self, kind: u8) -> &mut [i8] {
        self.kinds.push(kind);
        self.item_starts.push(self.items.len() as u32);
        let start = self.numbers.len();
        self.numbers.resize(start + self.width, 0);
        &mut self.numbers[start..]
    }

    /// Adds copies of an item to the newest row's bag.
    #[inline]
    pub fn push_item(&mut self, item: u16, copies: u8) {
        self.items.push(item);
        self.copies.push(copies);
    }

    fn end_position(&mut self) {
        self.position_starts.push(self.kinds.len() as u32);
    }

    fn push_from(&mut self, source: &Rows, position: usize) {
        let rows = source.of(position);
        let items = source.items_of(rows.clone());
        let (from, to) = (items.start as u32, self.items.len() as u32);
        self.kinds.extend_from_slice(&source.kinds[rows.clone()]);
        self.numbers
            .extend_from_slice(&source.numbers[rows.start * self.width..rows.end * self.width]);
        self.item_starts.extend(source.item_starts[rows].iter().map(|start| start - from + to));
        self.items.extend_from_slice(&source.items[items.clone()]);
        self.copies.extend_from_slice(&source.copies[items]);
        self.end_position();
    }

    fn clear(&mut self) {
        self.kinds.clear();
        self.numbers.clear();
        self.items.clear();
        self.copies.clear();
        self.item_starts.clear();
        self.position_starts.truncate(1);
    }
}
