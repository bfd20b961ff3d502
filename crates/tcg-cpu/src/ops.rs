//! The network's operations, each with its derivative.

use std::rc::Rc;

use tcg_game::{Batch, Feature, NO_TOKEN, RowSchema, Rows};
use tcg_net::{Grouping, Linear, NORM_EPSILON, Ops, RowSet, Slot, UsedItems};

use crate::{
    Network,
    attention::Attention,
    buffer::Buffer,
    lanes::{larger, mean, update, vectorised},
    linear,
    product::Finish,
    tape::{Matrix, Tape},
};

/// One set of weights and one batch.
pub(crate) struct Pass<'a> {
    network: &'a Network,
    batch: &'a Batch,
    pub tape: Tape<'a>,
    items: UsedItems,
}

/// A row of a source, and how many times it is added to a row of a result.
struct Link {
    from: usize,
    to: usize,
    weight: f32,
}

impl<'a> Pass<'a> {
    pub fn new(network: &'a Network, batch: &'a Batch, tape: Tape<'a>) -> Self {
        Pass { network, batch, tape, items: UsedItems::of(batch, network.net.schema()) }
    }

    fn rows(&self, rows: RowSet) -> (&'a Rows, &'a RowSchema) {
        let schema = self.network.net.schema();
        match rows {
            RowSet::Tokens => (&self.batch.tokens, &schema.tokens),
            RowSet::Options => (&self.batch.options, &schema.options),
        }
    }

    fn layer(&self, x: &Matrix, layer: Linear, onto: Option<Matrix>, rectifies: bool) -> Matrix {
        let (network, x, base) = (self.network, x.clone(), onto.as_ref().map(|it| it.node));
        let (format, [columns, _]) = (network.format, network.parameter(layer.weight).sides());
        let len = x.rows() * columns;
        let fresh = if layer.bias.is_some() { Buffer::zeros } else { Buffer::stale };
        let mut out = onto.map_or_else(|| fresh(len), Matrix::into_values);
        if let Some(bias) = layer.bias {
            add_rows(network.values(bias), &mut out, columns, all_from_first(x.rows()));
        }
        let finish = Finish { adds: base.is_some() || layer.bias.is_some(), rectifies };
        linear::multiply(format, &x.values, network.forwards(layer.weight), &mut out, finish);

        let out = Rc::new(out);
        let rectified = rectifies.then(|| out.clone());
        self.tape.record(out, columns, move |mut slope, slopes| {
            rectified.inspect(|out| through_relu(&mut slope, out));
            let range = |slot| network.parameter(slot).range.clone();
            let of_weight = &mut slopes.gradient[range(layer.weight)];
            linear::add_outer_products(
                format,
                (&slope, columns),
                (&x.values, x.columns),
                of_weight,
            );
            if let Some(bias) = layer.bias {
                let links = all_from_first(x.rows()).map(|link| link.reversed());
                add_rows(&slope, &mut slopes.gradient[range(bias)], columns, links);
            }
            slopes.write(x.node, |of_x, is_first| {
                let finish = Finish { adds: !is_first, rectifies: false };
                linear::multiply(format, &slope, network.backwards(layer.weight), of_x, finish);
            });
            base.into_iter().zip([slope]).for_each(|(base, slope)| slopes.add(base, slope));
        })
    }

    /// A matrix of so many `rows`, each a weighted sum of rows of `source`.
    fn gather(&self, source: &Matrix, rows: usize, links: Vec<Link>) -> Matrix {
        let (node, columns, mut out) =
            (source.node, source.columns, Buffer::zeros(rows * source.columns));
        add_rows(&source.values, &mut out, columns, links.iter().map(|it| Link { ..*it }));
        self.tape.record(out, columns, move |slope, slopes| {
            let links = links.iter().map(Link::reversed);
            slopes.add_into(node, |of_source| add_rows(&slope, of_source, columns, links));
        })
    }
}

impl Ops for Pass<'_> {
    type Matrix = Matrix;

    fn linear(&self, x: &Matrix, layer: Linear) -> Matrix {
        self.layer(x, layer, None, false)
    }

    fn linear_relu(&self, x: &Matrix, layer: Linear) -> Matrix {
        self.layer(x, layer, None, true)
    }

    fn linear_onto(&self, x: &Matrix, layer: Linear, base: Matrix) -> Matrix {
        self.layer(x, layer, Some(base), false)
    }

    fn add(&self, x: Matrix, y: &Matrix) -> Matrix {
        let (nodes, mut out) = ([x.node, y.node], x.into_values());
        vectorised!(update(&mut out, [&y.values], |x, [y]| x + y));
        self.tape.record(out, y.columns, move |slope, slopes| {
            slopes.add(nodes[0], slope.clone());
            slopes.add(nodes[1], slope);
        })
    }

    fn relu(&self, x: Matrix) -> Matrix {
        let (node, columns, mut out) = (x.node, x.columns, x.into_values());
        vectorised!(update(&mut out, [], |x, []| larger(0.0, x)));
        let out = Rc::new(out);
        self.tape.record(out.clone(), columns, move |mut slope, slopes| {
            through_relu(&mut slope, &out);
            slopes.add(node, slope);
        })
    }

    fn tanh(&self, x: Matrix) -> Matrix {
        let (node, columns, mut out) = (x.node, x.columns, x.into_values());
        update(&mut out, [], |x, []| x.tanh());
        let out = Rc::new(out);
        self.tape.record(out.clone(), columns, move |mut slope, slopes| {
            update(&mut slope, [&out], |slope, [y]| slope * (1.0 - y * y));
            slopes.add(node, slope);
        })
    }

    fn norm(&self, x: &Matrix) -> Matrix {
        let (node, columns) = (x.node, x.columns);
        let (mut out, mut gains) = (Buffer::stale(x.values.len()), Buffer::stale(x.rows()));
        // A pass for each step, so that one row's sum need not wait for another's.
        vectorised! {
            for (row, out) in x.values.chunks_exact(columns).zip(out.chunks_exact_mut(columns)) {
                let centre = mean(row, row, |x, _| x);
                update(out, [row], |_, [x]| x - centre);
            }
            for (row, variance) in out.chunks_exact(columns).zip(&mut *gains) {
                *variance = mean(row, row, |x, _| x * x);
            }
            update(&mut gains, [], |variance, []| (variance + NORM_EPSILON).sqrt().recip());
            for (row, &gain) in out.chunks_exact_mut(columns).zip(&*gains) {
                update(row, [], |x, []| x * gain);
            }
        }
        let out = Rc::new(out);
        self.tape.record(out.clone(), columns, move |mut slope, slopes| {
            vectorised! {
                let rows = slope.chunks_exact_mut(columns).zip(out.chunks_exact(columns));
                for ((slope, out), &gain) in rows.zip(&*gains) {
                    let (shift, along) = (mean(slope, out, |s, _| s), mean(slope, out, |s, y| s * y));
                    update(slope, [out], |slope, [y]| (slope - shift - y * along) * gain);
                }
            }
            slopes.add(node, slope);
        })
    }

    fn join(&self, left: Matrix, right: Matrix) -> Matrix {
        let columns = left.columns + right.columns;
        let parts = [(left.node, 0..left.columns), (right.node, left.columns..columns)];
        let mut out = Buffer::stale(left.rows() * columns);
        for (part, (_, span)) in [left, right].iter().zip(&parts) {
            let rows = out.chunks_exact_mut(columns).zip(part.values.chunks_exact(span.len()));
            rows.for_each(|(out, row)| out[span.clone()].copy_from_slice(row));
        }
        self.tape.record(out, columns, move |slope, slopes| {
            for (node, span) in parts {
                let mut part = Buffer::stale(slope.len() / columns * span.len());
                let rows = part.chunks_exact_mut(span.len()).zip(slope.chunks_exact(columns));
                rows.for_each(|(part, row)| part.copy_from_slice(&row[span.clone()]));
                slopes.add(node, part);
            }
        })
    }

    fn reshape(&self, x: Matrix, width: usize) -> Matrix {
        Matrix { columns: width, ..x }
    }

    fn items(&self, ids: Slot, features: Slot) -> Matrix {
        let (network, table) = (self.network, &self.network.net.schema().items);
        let ([_, width], count) = (network.parameter(ids).sides(), table.features.len());
        let links =
            self.items.ids.iter().enumerate().map(|(to, &from)| Link { from, to, weight: 1.0 });
        let (links, mut learned) =
            (Vec::from_iter(links), Buffer::zeros(self.items.ids.len() * width));
        add_rows(network.values(ids), &mut learned, width, links.iter().map(|it| Link { ..*it }));
        let learned = self.tape.record(learned, width, move |slope, slopes| {
            let of_ids = &mut slopes.gradient[network.parameter(ids).range.clone()];
            add_rows(&slope, of_ids, width, links.iter().map(Link::reversed));
        });
        if count == 0 {
            return learned;
        }
        let rows = self.items.ids.iter().map(|id| &table.values[id * count..][..count]);
        let fixed = Matrix::constant(scaled(rows, &table.features, count), count);
        self.linear_onto(&fixed, features.into(), learned)
    }

    fn bags(&self, rows: RowSet, items: &Matrix) -> Matrix {
        let (rows, schema) = self.rows(rows);
        let mut links = Vec::with_capacity(rows.items.len());
        for (to, &kind) in rows.kinds.iter().enumerate() {
            links.extend(rows.items_of(to..to + 1).map(|at| Link {
                from: self.items.place(rows.items[at]),
                to,
                weight: f32::from(rows.copies[at]) * schema.kinds[usize::from(kind)].item_weight,
            }));
        }
        self.gather(items, rows.kinds.len(), links)
    }

    fn numbers(&self, rows: RowSet, weight: Slot) -> Matrix {
        let (rows, schema) = self.rows(rows);
        let columns = rows.width + schema.kinds.len();
        let numbers =
            (0..rows.kinds.len()).map(|at| &rows.numbers[at * rows.width..][..rows.width]);
        let mut values = scaled(numbers, &schema.numbers, columns);
        for (row, &kind) in values.chunks_exact_mut(columns).zip(&rows.kinds) {
            row[rows.width + usize::from(kind)] = 1.0;
        }
        self.linear(&Matrix::constant(values, columns), weight.into())
    }

    fn attend(&self, rows: RowSet, inputs: [Matrix; 3]) -> Matrix {
        let (width, heads) = (inputs[0].columns, self.network.net.settings().heads);
        let attention =
            Attention { queries: self.rows(rows).0, keys: &self.batch.tokens, width, heads };
        let (out, shares) = attention.forward(inputs.each_ref().map(|it| &it.values[..]));
        self.tape.record(out, width, move |slope, slopes| {
            let found =
                attention.backward(inputs.each_ref().map(|it| &it.values[..]), &shares, &slope);
            inputs.iter().zip(found).for_each(|(input, slope)| slopes.add(input.node, slope));
        })
    }

    fn pointed_at(&self, tokens: &Matrix) -> Matrix {
        let (batch, mut links) = (self.batch, Vec::new());
        for position in 0..batch.len() {
            let (first, options) = (batch.tokens.of(position).start, batch.options.of(position));
            let pointers = (2 * options.start..).zip(batch.pointers[options].as_flattened());
            for (to, &token) in pointers.filter(|(_, token)| **token != NO_TOKEN) {
                links.push(Link { from: first + usize::from(token), to, weight: 1.0 });
            }
        }
        self.gather(tokens, 2 * batch.pointers.len(), links)
    }

    fn mean(&self, tokens: &Matrix, grouping: Grouping) -> Matrix {
        let (groups, sizes) = grouping.assign(self.batch, self.network.net.schema());
        let link = |(from, to): (usize, usize)| Link { from, to, weight: sizes[to].recip() };
        self.gather(tokens, sizes.len(), groups.into_iter().enumerate().map(link).collect())
    }

    fn max(&self, tokens: &Matrix, grouping: Grouping) -> Matrix {
        let ((groups, sizes), tokens, columns) = (
            grouping.assign(self.batch, self.network.net.schema()),
            tokens.clone(),
            tokens.columns,
        );
        let mut out = Buffer::stale(sizes.len() * columns);
        vectorised! {
            for (top, &size) in out.chunks_exact_mut(columns).zip(&sizes) {
                update(top, [], |_, []| if size > 0.0 { f32::MIN } else { 0.0 });
            }
            for (row, group) in tokens.values.chunks_exact(columns).zip(&groups) {
                update(&mut out[group * columns..][..columns], [row], |top, [x]| larger(top, x));
            }
        }
        let out = Rc::new(out);
        self.tape.record(out.clone(), columns, move |mut slope, slopes| {
            slopes.add_into(tokens.node, |sums| {
                let rows = tokens.values.chunks_exact(columns).zip(sums.chunks_exact_mut(columns));
                // Of equal tokens, the first takes it all.
                vectorised! {
                    for ((row, sum), group) in rows.zip(groups) {
                        let span = group * columns..(group + 1) * columns;
                        let (top, left) = (&out[span.clone()], &mut slope[span]);
                        update(sum, [row, top, left], |sum, [x, top, left]| {
                            sum + if x == top { left } else { 0.0 }
                        });
                        update(left, [row, top], |left, [x, top]| if x == top { 0.0 } else { left });
                    }
                }
            });
        })
    }

    fn for_each_option(&self, positions: &Matrix) -> Matrix {
        let links =
            |from| self.batch.options.of(from).map(move |to| Link { from, to, weight: 1.0 });
        let links = (0..self.batch.len()).flat_map(links).collect();
        self.gather(positions, self.batch.pointers.len(), links)
    }

    fn flatten(&self, column: Matrix) -> Matrix {
        column
    }
}

impl Link {
    fn reversed(&self) -> Link {
        Link { from: self.to, to: self.from, weight: self.weight }
    }
}

fn all_from_first(rows: usize) -> impl Iterator<Item = Link> {
    (0..rows).map(|to| Link { from: 0, to, weight: 1.0 })
}

fn add_rows(source: &[f32], out: &mut [f32], columns: usize, links: impl Iterator<Item = Link>) {
    vectorised! {
        for Link { from, to, weight } in links {
            let (row, sum) = (&source[from * columns..], &mut out[to * columns..][..columns]);
            update(sum, [row], |sum, [x]| sum + weight * x);
        }
    }
}

fn through_relu(slope: &mut [f32], out: &[f32]) {
    vectorised!(update(slope, [out], |slope, [y]| if y > 0.0 { slope } else { 0.0 }));
}

/// Small integers times their scales, in rows that zeros fill up to `columns`.
fn scaled<'a>(
    rows: impl ExactSizeIterator<Item = &'a [i8]>,
    features: &[Feature],
    columns: usize,
) -> Buffer {
    let scales = Vec::from_iter(features.iter().map(|feature| feature.scale));
    let mut out = Buffer::zeros(rows.len() * columns);
    vectorised! {
        for (out, row) in out.chunks_exact_mut(columns).zip(rows) {
            for ((out, &number), scale) in out.iter_mut().zip(row).zip(&scales) {
                *out = f32::from(number) * scale;
            }
        }
    }
    out
}
