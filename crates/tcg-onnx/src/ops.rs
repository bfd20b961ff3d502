//! The network's operations as nodes of a graph.
//!
//! Rows lie end to end, as in a batch. For attention and pooling the graph lays them out as a grid
//! of `[positions, longest]` cells, which it works out from each position's number of rows.

use tcg_game::{Feature, RowSchema};
use tcg_net::{Grouping, Linear, NORM_EPSILON, Ops, RowSet, Slot, Stored};

use crate::{
    feed::{self, ITEMS, POINTERS, RowNames},
    graph::{Graph, Value},
    proto::{Attribute, Dimension, GraphProto, ValueInfo},
};

/// Low enough that a softmax or a maximum ignores it.
const FAR_BELOW: f32 = -1e9;

/// The whole network, with its weights.
pub fn graph(stored: &Stored) -> GraphProto {
    let writer = Writer { graph: Graph::default(), stored };
    let out = stored.net.forward(&writer);
    let [positions, options] = ["positions", "options"].map(Dimension::dynamic);
    let (info, three) = (ValueInfo::new::<f32>, Dimension::fixed(3));
    let chances = writer.graph.op("Softmax", &[out.outcomes]);
    let outputs = vec![
        (out.logits, info("logits", &[&options], "A softmax over a position's is its policy")),
        (out.values, info("values", &[&positions], "The expected return, from -1 to 1")),
        (chances, info("chances", &[&positions, &three], "Of a loss, a draw and a win")),
    ];
    writer.graph.finish(feed::declare(stored.net.schema()), outputs)
}

struct Writer<'a> {
    graph: Graph,
    stored: &'a Stored,
}

/// Where a set of rows lies in its grid.
struct Grid<'a> {
    graph: &'a Graph,
    counts: Value,
}

impl Grid<'_> {
    fn longest(&self) -> Value {
        self.graph.op_with("ReduceMax", &[self.counts], &[Attribute::int("keepdims", 0)])
    }

    /// Each position's first row.
    fn starts(&self) -> Value {
        let g = self.graph;
        g.op_with("CumSum", &[self.counts, g.scalar(0_i64)], &[Attribute::int("exclusive", 1)])
    }

    fn places(&self) -> Value {
        let g = self.graph;
        g.op("Range", &[g.scalar(0_i64), self.longest(), g.scalar(1_i64)])
    }

    /// Whether each cell holds a row, as `[positions, 1, longest]`.
    fn live(&self) -> Value {
        let g = self.graph;
        g.op("Less", &[self.places(), g.unsqueeze(self.counts, &[1, 2])])
    }

    /// The row in each cell, or the first row where there is none, in the same shape.
    fn rows(&self) -> Value {
        let g = self.graph;
        let rows = g.op("Add", &[g.unsqueeze(self.starts(), &[1, 2]), self.places()]);
        g.op("Where", &[self.live(), rows, g.scalar(0_i64)])
    }

    /// Each row's cell, as a column.
    fn cells(&self) -> Value {
        let g = self.graph;
        g.reshape(g.op("NonZero", &[g.reshape(self.live(), &[-1])]), &[-1, 1])
    }

    /// Each row's position, as a column.
    fn owners(&self) -> Value {
        self.graph.op("Div", &[self.cells(), self.longest()])
    }

    /// From `[rows, heads * size]` to `[positions, heads, longest, size]`, in one copy.
    fn spread(&self, x: Value, heads: usize, size: i64) -> Value {
        let g = self.graph;
        let firsts = g.op("Mul", &[self.rows(), g.scalar(heads as i64)]);
        let pieces = g.op("Add", &[firsts, g.constant(&[heads, 1], &indexes(heads))]);
        g.op("Gather", &[g.reshape(x, &[-1, size]), pieces])
    }

    /// The inverse of [`Grid::spread`].
    fn collect(&self, x: Value, heads: usize, size: i64) -> Value {
        let g = self.graph;
        let skipped = g.op("Mul", &[self.owners(), g.scalar(heads as i64 - 1)]);
        let lines = g.op("Add", &[skipped, g.vector(&indexes(heads))]);
        let pieces = g.op("Add", &[g.op("Mul", &[lines, self.longest()]), self.cells()]);
        g.reshape(g.op("Gather", &[g.reshape(x, &[-1, size]), pieces]), &[-1, heads as i64 * size])
    }
}

impl Writer<'_> {
    fn width(&self) -> usize {
        self.stored.net.settings().width
    }

    fn schema(&self, rows: RowSet) -> &RowSchema {
        feed::row_schema(self.stored.net.schema(), rows)
    }

    fn grid(&self, rows: RowSet) -> Grid<'_> {
        Grid { graph: &self.graph, counts: self.graph.input(RowNames::of(rows).counts) }
    }

    fn kinds(&self, rows: RowSet) -> Value {
        self.graph.input(RowNames::of(rows).kinds)
    }

    fn weight(&self, slot: Slot) -> Value {
        let parameter = &self.stored.net.parameters()[slot.0];
        let values = &self.stored.weights[parameter.range.clone()];
        self.graph.named(&parameter.name, &parameter.sides(), values)
    }

    fn multiply(&self, x: Value, weight: Value, bias: Option<Value>) -> Value {
        let inputs = Vec::from_iter([x, weight].into_iter().chain(bias));
        self.graph.op_with("Gemm", &inputs, &[Attribute::int("transB", 1)])
    }

    /// `x` through `weight`, with its first columns scaled. A runtime scales the weights once.
    fn project(&self, x: Value, weight: Slot, scaled: &[Feature], columns: usize) -> Value {
        let mut scales: Vec<f32> = scaled.iter().map(|feature| feature.scale).collect();
        scales.resize(columns, 1.0);
        let weight = self.graph.op("Mul", &[self.weight(weight), self.graph.vector(&scales)]);
        self.multiply(x, weight, None)
    }

    /// `tokens` with one more row, which the index -1 then picks.
    fn with_filler(&self, tokens: Value, filler: f32) -> Value {
        let row = self.graph.constant(&[1, self.width()], &vec![filler; self.width()]);
        self.graph.concat([tokens, row], 0)
    }

    /// Whether each cell is in each group, as `[positions, groups, longest]`.
    fn members(&self, grouping: Grouping) -> Value {
        let (g, grid) = (&self.graph, self.grid(RowSet::Tokens));
        if grouping == Grouping::Together {
            return grid.live();
        }
        let count = self.schema(RowSet::Tokens).kinds.len();
        let kinds = g.op("Gather", &[self.kinds(RowSet::Tokens), grid.rows()]);
        let kinds = g.op("Where", &[grid.live(), kinds, g.scalar(-1_i64)]);
        g.op("Equal", &[kinds, g.constant(&[count, 1], &indexes(count))])
    }

    /// The number of tokens in each group, as `[positions, groups, 1]`.
    fn sizes(&self, grouping: Grouping) -> Value {
        let g = &self.graph;
        g.op("ReduceSum", &[g.float(self.members(grouping)), g.vector(&[2_i64])])
    }
}

impl Ops for Writer<'_> {
    type Matrix = Value;

    fn linear(&self, x: &Value, layer: Linear) -> Value {
        self.multiply(*x, self.weight(layer.weight), layer.bias.map(|bias| self.weight(bias)))
    }

    fn add(&self, x: Value, y: &Value) -> Value {
        self.graph.op("Add", &[x, *y])
    }

    fn relu(&self, x: Value) -> Value {
        self.graph.op("Relu", &[x])
    }

    fn tanh(&self, x: Value) -> Value {
        self.graph.op("Tanh", &[x])
    }

    /// With one channel this is layer normalisation, and seven times as fast on ONNX Runtime.
    fn norm(&self, x: &Value) -> Value {
        let g = &self.graph;
        let inputs = [g.unsqueeze(*x, &[1]), g.vector(&[1_f32]), g.vector(&[0_f32])];
        let epsilon = Attribute::float("epsilon", NORM_EPSILON);
        let normed = g.op_with("InstanceNormalization", &inputs, &[epsilon]);
        g.op("Squeeze", &[normed, g.vector(&[1_i64])])
    }

    fn join(&self, left: Value, right: Value) -> Value {
        self.graph.concat([left, right], 1)
    }

    fn reshape(&self, x: Value, width: usize) -> Value {
        self.graph.reshape(x, &[-1, width as i64])
    }

    /// The table of all items depends on no input, so a runtime computes it once.
    fn items(&self, ids: Slot, weight: Slot) -> Value {
        let (g, table) = (&self.graph, &self.stored.net.schema().items);
        let shape = [table.names.len(), table.features.len()];
        let features = g.float(g.named("item.features", &shape, &table.values));
        let projected = self.project(features, weight, &table.features, shape[1]);
        let all = self.add(projected, &self.weight(ids));
        g.op("Gather", &[all, g.input(ITEMS)])
    }

    /// A dense product, since a batch holds few distinct items.
    fn bags(&self, rows: RowSet, items: &Value) -> Value {
        let g = &self.graph;
        let weights = Vec::from_iter(self.schema(rows).kinds.iter().map(|kind| kind.item_weight));
        let weights =
            g.op("Gather", &[g.constant(&[weights.len(), 1], &weights), self.kinds(rows)]);
        let copies = g.float(g.input(RowNames::of(rows).copies));
        g.op("Mul", &[g.op("MatMul", &[copies, *items]), weights])
    }

    fn numbers(&self, rows: RowSet, weight: Slot) -> Value {
        let (g, RowSchema { kinds, numbers }) = (&self.graph, self.schema(rows));
        let count = kinds.len();
        let identity = Vec::from_iter((0..count * count).map(|at| i8::from(at % (count + 1) == 0)));
        let one_hot = g.op("Gather", &[g.constant(&[count; 2], &identity), self.kinds(rows)]);
        let columns = g.float(self.join(g.input(RowNames::of(rows).numbers), one_hot));
        self.project(columns, weight, numbers, numbers.len() + count)
    }

    fn attend(&self, rows: RowSet, [query, key, value]: [Value; 3]) -> Value {
        let (g, queries, keys) = (&self.graph, self.grid(rows), self.grid(RowSet::Tokens));
        let heads = self.stored.net.settings().heads;
        let size = (self.width() / heads) as i64;
        let [key, value] = [key, value].map(|x| keys.spread(x, heads, size));
        let key = g.op_with("Transpose", &[key], &[Attribute::ints("perm", &[0, 1, 3, 2])]);
        let scores = g.op("MatMul", &[queries.spread(query, heads, size), key]);
        let scores = g.op("Mul", &[scores, g.scalar((size as f32).sqrt().recip())]);
        let mask = g.op("Where", &[keys.live(), g.scalar(0_f32), g.scalar(FAR_BELOW)]);
        let shares = g.op("Softmax", &[g.op("Add", &[scores, g.unsqueeze(mask, &[1])])]);
        queries.collect(g.op("MatMul", &[shares, value]), heads, size)
    }

    fn pointed_at(&self, tokens: &Value) -> Value {
        let (g, pointers) = (&self.graph, self.graph.input(POINTERS));
        let owners = self.grid(RowSet::Options).owners();
        let starts = g.op("Gather", &[self.grid(RowSet::Tokens).starts(), owners]);
        let none = g.op("Less", &[pointers, g.scalar(0_i64)]);
        let rows = g.op("Where", &[none, pointers, g.op("Add", &[pointers, starts])]);
        g.op("Gather", &[self.with_filler(*tokens, 0.0), rows])
    }

    fn mean(&self, tokens: &Value, grouping: Grouping) -> Value {
        let g = &self.graph;
        let rows = g.reshape(self.grid(RowSet::Tokens).rows(), &[0, -1]);
        let sizes = g.op("Max", &[self.sizes(grouping), g.scalar(1_f32)]);
        let shares = g.op("Div", &[g.float(self.members(grouping)), sizes]);
        self.reshape(g.op("MatMul", &[shares, g.op("Gather", &[*tokens, rows])]), self.width())
    }

    fn max(&self, tokens: &Value, grouping: Grouping) -> Value {
        let (g, rows) = (&self.graph, self.grid(RowSet::Tokens).rows());
        let rows = g.op("Where", &[self.members(grouping), rows, g.scalar(-1_i64)]);
        let groups = g.op("Gather", &[self.with_filler(*tokens, FAR_BELOW), rows]);
        let along_cells = [Attribute::ints("axes", &[2]), Attribute::int("keepdims", 0)];
        let largest = g.op_with("ReduceMax", &[groups], &along_cells);
        let occupied = g.op("Min", &[self.sizes(grouping), g.scalar(1_f32)]);
        self.reshape(g.op("Mul", &[largest, occupied]), self.width())
    }

    fn for_each_option(&self, positions: &Value) -> Value {
        let owners = self.flatten(self.grid(RowSet::Options).owners());
        self.graph.op("Gather", &[*positions, owners])
    }

    fn flatten(&self, column: Value) -> Value {
        self.graph.reshape(column, &[-1])
    }
}

fn indexes(count: usize) -> Vec<i64> {
    (0..count as i64).collect()
}
