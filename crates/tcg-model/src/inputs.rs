//! A [`Batch`] as tensors. Rows stay end to end, so that linear layers pay for live rows only.

use tcg_game::{Batch, Feature, NO_TOKEN, RowSchema, Rows, Schema};
use tcg_net::{Grouping, UsedItems};
use tch::Tensor;

use crate::Backend;

/// Rounds a count up, by at most a sixteenth once it is large. Matrix libraries plan a kernel for
/// every shape that they meet, and libtorch keeps freed memory by size, so shapes must be few.
fn bucket(count: usize) -> usize {
    count.max(1).next_multiple_of((count.next_power_of_two() / 32).max(16))
}

/// Everything that the network reads.
pub(crate) struct Inputs<'a> {
    pub batch: &'a Batch,
    pub backend: Backend,
    /// The number of positions, padding included.
    positions: usize,
    /// The ids of the items that this batch uses.
    pub items: Tensor,
    /// Their fixed features.
    pub item_features: Numbers,
    pub tokens: RowInputs,
    pub options: RowInputs,
    /// Each option's position.
    pub option_owners: Tensor,
    /// Each option's source and target token. One past the last token stands for none.
    pub pointers: Tensor,
    /// The tokens of a line of attention, at most.
    line_length: usize,
    /// The positions that share each line of attention.
    lines: Vec<Vec<usize>>,
}

/// A matrix of small integers, and what to multiply each column by.
pub(crate) struct Numbers {
    pub values: Tensor,
    pub scales: Tensor,
}

pub(crate) struct RowInputs {
    /// Each row's numbers, then its kind, one-hot.
    pub numbers: Numbers,
    /// Every bag's entries, as indexes into [`Inputs::items`].
    pub bag_items: Tensor,
    pub bag_weights: Tensor,
    pub bag_starts: Tensor,
}

/// Rows laid out in equal lines for attention, several positions to a line.
pub(crate) struct Grid {
    /// The position in each cell, or -1, as `[lines, length]`.
    pub owners: Tensor,
    /// The row in each cell.
    rows: Tensor,
    /// The cell of each row.
    cells: Tensor,
}

/// A partition of the tokens for pooling.
pub(crate) struct Groups {
    /// Each token's group. Padding is one past the last.
    pub of_token: Tensor,
    /// The number of tokens in each group, or 1 where it is empty, as a column.
    pub sizes: Tensor,
}

impl<'a> Inputs<'a> {
    pub fn new(batch: &'a Batch, schema: &Schema, backend: Backend) -> Self {
        let (table, width) = (&schema.items, schema.items.features.len());
        let used = UsedItems::of(batch, schema);
        let mut items = Vec::from_iter(used.ids.iter().map(|&id| id as i64));
        let rows = used.ids.iter().flat_map(|id| &table.values[id * width..][..width]);
        let mut features = Vec::from_iter(rows.copied());
        items.resize(bucket(items.len()), 0);
        features.resize(items.len() * width, 0);

        let (no_token, options) = (bucket(batch.tokens.kinds.len()), bucket(batch.pointers.len()));
        let (mut owners, mut pointers) = (vec![0; options], vec![[no_token as i64; 2]; options]);
        for position in 0..batch.len() {
            let first = batch.tokens.of(position).start;
            let row = |to| if to == NO_TOKEN { no_token } else { first + usize::from(to) } as i64;
            for option in batch.options.of(position) {
                owners[option] = position as i64;
                pointers[option] = batch.pointers[option].map(row);
            }
        }

        let line_length = schema.max_tokens.next_multiple_of(32);
        Inputs {
            batch,
            backend,
            positions: bucket(batch.len()),
            item_features: Numbers::new(&features, items.len(), &table.features, 0, backend),
            items: backend.upload(&items),
            tokens: RowInputs::new(&batch.tokens, &schema.tokens, &used, backend),
            options: RowInputs::new(&batch.options, &schema.options, &used, backend),
            option_owners: backend.upload(&owners),
            pointers: backend.upload(pointers.as_flattened()),
            line_length,
            lines: pack(&batch.tokens, line_length),
        }
    }

    pub fn token_grid(&self) -> Grid {
        self.grid(&self.batch.tokens, self.line_length)
    }

    /// The options, each on the line of its position's tokens.
    pub fn option_grid(&self) -> Grid {
        let options = &self.batch.options;
        let length = |line: &Vec<usize>| line.iter().map(|&at| options.of(at).len()).sum();
        self.grid(options, bucket(self.lines.iter().map(length).max().unwrap_or(0)))
    }

    fn grid(&self, source: &Rows, length: usize) -> Grid {
        let size = bucket(self.lines.len()) * length;
        let (mut owners, mut rows) = (vec![-1; size], vec![0; size]);
        let mut cells = vec![0; bucket(source.kinds.len())];
        for (index, line) in self.lines.iter().enumerate() {
            let members = line.iter().flat_map(|&at| source.of(at).map(move |row| (at, row)));
            for (cell, (position, row)) in (index * length..).zip(members) {
                (owners[cell], rows[cell], cells[row]) = (position as i32, row as i64, cell as i64);
            }
        }
        Grid {
            owners: self.backend.upload(&owners).view([-1, length as i64]),
            rows: self.backend.upload(&rows),
            cells: self.backend.upload(&cells),
        }
    }

    pub fn groups(&self, grouping: Grouping, schema: &Schema) -> Groups {
        let (groups, mut sizes) = grouping.assign(self.batch, schema);
        sizes.resize(self.positions * grouping.per_position(schema), 0.0);
        let mut of_token = Vec::from_iter(groups.iter().map(|&group| group as i64));
        of_token.resize(bucket(groups.len()), sizes.len() as i64);
        let sizes = self.backend.upload(&sizes).clamp_min(1).to_kind(self.backend.kind());
        Groups { of_token: self.backend.upload(&of_token), sizes: sizes.unsqueeze(1) }
    }
}

/// Fills lines one at a time, always with the longest position that still fits.
fn pack(tokens: &Rows, length: usize) -> Vec<Vec<usize>> {
    let mut by_length = vec![Vec::new(); length + 1];
    for position in 0..tokens.position_starts.len() - 1 {
        by_length[tokens.of(position).len()].push(position);
    }
    let mut lines = Vec::new();
    loop {
        let (mut line, mut room) = (Vec::new(), length);
        while let Some(position) = by_length[..=room].iter_mut().rev().find_map(Vec::pop) {
            room -= tokens.of(position).len();
            line.push(position);
        }
        if line.is_empty() {
            return lines;
        }
        lines.push(line);
    }
}

impl Numbers {
    fn new(values: &[i8], rows: usize, named: &[Feature], flags: usize, backend: Backend) -> Self {
        let mut scales: Vec<f32> = named.iter().map(|feature| feature.scale).collect();
        scales.resize(named.len() + flags, 1.0);
        let shape = [rows as i64, scales.len() as i64];
        Numbers {
            values: backend.upload(values).view(shape).to_kind(backend.kind()),
            scales: backend.upload(&scales).to_kind(backend.kind()),
        }
    }
}

impl RowInputs {
    fn new(rows: &Rows, schema: &RowSchema, used: &UsedItems, backend: Backend) -> Self {
        let (count, width) = (bucket(rows.kinds.len()), rows.width + schema.kinds.len());
        let (mut numbers, mut weights) = (vec![0; count * width], Vec::new());
        for (row, (&kind, out)) in rows.kinds.iter().zip(numbers.chunks_mut(width)).enumerate() {
            out[..rows.width].copy_from_slice(&rows.numbers[row * rows.width..][..rows.width]);
            out[rows.width + usize::from(kind)] = 1;
            let weight = schema.kinds[usize::from(kind)].item_weight;
            let copies = &rows.copies[rows.items_of(row..row + 1)];
            weights.extend(copies.iter().map(|&copies| f32::from(copies) * weight));
        }
        let items: Vec<i64> = rows.items.iter().map(|&id| used.place(id) as i64).collect();
        let mut starts: Vec<i64> = rows.item_starts.iter().map(|&start| start.into()).collect();
        starts.resize(count, items.len() as i64);
        RowInputs {
            numbers: Numbers::new(&numbers, count, &schema.numbers, schema.kinds.len(), backend),
            bag_items: backend.upload(&items),
            bag_weights: backend.upload(&weights),
            bag_starts: backend.upload(&starts),
        }
    }
}

impl Grid {
    /// From `[rows, width]` to `[lines, heads, length, width / heads]`.
    pub fn spread(&self, x: &Tensor, heads: i64) -> Tensor {
        let shape = [self.owners.size(), vec![heads, -1]].concat();
        x.index_select(0, &self.rows).view(&shape[..]).transpose(1, 2).contiguous()
    }

    /// The inverse of [`Grid::spread`].
    pub fn collect(&self, x: &Tensor) -> Tensor {
        x.transpose(1, 2).flatten(2, 3).flatten(0, 1).index_select(0, &self.cells)
    }
}
