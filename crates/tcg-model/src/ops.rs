//! The network's operations on libtorch's tensors.

use std::cell::OnceCell;

use tcg_net::{Grouping, Linear, NORM_EPSILON, Net, Ops, RowSet, Slot};
use tch::{Kind, Tensor};

use crate::inputs::{Grid, Groups, Inputs, Numbers, RowInputs};

/// One set of weights and one batch.
pub(crate) struct Tensors<'a> {
    net: &'a Net,
    /// Views into the flat vector, so that the gradient comes back as one flat vector too.
    weights: Vec<Tensor>,
    kind: Kind,
    inputs: Inputs<'a>,
    /// By [`RowSet`]. Every block shares them, and only some networks need that of the options.
    grids: [OnceCell<Grid>; 2],
    masks: [OnceCell<Tensor>; 2],
    /// By [`Grouping`].
    groups: [OnceCell<Groups>; 2],
}

impl<'a> Tensors<'a> {
    pub fn new(net: &'a Net, flat: &Tensor, inputs: Inputs<'a>) -> Self {
        let sizes: Vec<i64> = net.parameters().iter().map(|at| at.range.len() as i64).collect();
        let parts = flat.split_with_sizes(sizes, 0).into_iter().zip(net.parameters());
        let weights = parts.map(|(part, at)| part.view(at.sides().map(|it| it as i64))).collect();
        let (grids, masks, groups) = Default::default();
        Tensors { net, weights, kind: flat.kind(), inputs, grids, masks, groups }
    }

    fn rows(&self, rows: RowSet) -> &RowInputs {
        match rows {
            RowSet::Tokens => &self.inputs.tokens,
            RowSet::Options => &self.inputs.options,
        }
    }

    fn grid(&self, rows: RowSet) -> &Grid {
        self.grids[rows as usize].get_or_init(|| match rows {
            RowSet::Tokens => self.inputs.token_grid(),
            RowSet::Options => self.inputs.option_grid(),
        })
    }

    /// Added to attention's scores, to keep apart the positions that share a line.
    fn mask(&self, rows: RowSet) -> &Tensor {
        self.masks[rows as usize].get_or_init(|| {
            let [queries, keys] = [rows, RowSet::Tokens].map(|rows| &self.grid(rows).owners);
            queries.unsqueeze(2).ne_tensor(&keys.unsqueeze(1)).unsqueeze(1).to_kind(self.kind)
                * -1e9
        })
    }

    fn groups(&self, grouping: Grouping) -> &Groups {
        self.groups[grouping as usize]
            .get_or_init(|| self.inputs.groups(grouping, self.net.schema()))
    }
}

impl Ops for Tensors<'_> {
    type Matrix = Tensor;

    /// Computes in the precision of `x`.
    fn linear(&self, x: &Tensor, layer: Linear) -> Tensor {
        let parameter = |slot: Slot| self.weights[slot.0].to_kind(x.kind());
        x.linear(&parameter(layer.weight), layer.bias.map(parameter))
    }

    fn add(&self, x: Tensor, y: &Tensor) -> Tensor {
        x + y
    }

    fn relu(&self, mut x: Tensor) -> Tensor {
        x.relu_()
    }

    fn tanh(&self, x: Tensor) -> Tensor {
        x.tanh()
    }

    fn norm(&self, x: &Tensor) -> Tensor {
        x.layer_norm::<Tensor>(&x.size()[1..], None, None, NORM_EPSILON.into(), false)
    }

    fn join(&self, left: Tensor, right: Tensor) -> Tensor {
        Tensor::cat(&[left, right], 1)
    }

    fn reshape(&self, x: Tensor, width: usize) -> Tensor {
        x.view([-1, width as i64])
    }

    /// In fp32, as bags are summed: a common item's gradient adds up thousands of terms.
    fn items(&self, ids: Slot, features: Slot) -> Tensor {
        let learned = self.weights[ids.0].index_select(0, &self.inputs.items);
        (learned + project(&self.inputs.item_features, &self.weights[features.0]))
            .to_kind(Kind::Float)
    }

    fn bags(&self, rows: RowSet, items: &Tensor) -> Tensor {
        const SUM: i64 = 0;
        let RowInputs { bag_items, bag_starts, bag_weights, .. } = self.rows(rows);
        let weights = Some(bag_weights);
        let (sums, ..) =
            Tensor::embedding_bag(items, bag_items, bag_starts, false, SUM, false, weights, false);
        sums.to_kind(self.kind)
    }

    fn numbers(&self, rows: RowSet, weight: Slot) -> Tensor {
        project(&self.rows(rows).numbers, &self.weights[weight.0])
    }

    fn attend(&self, rows: RowSet, [query, key, value]: [Tensor; 3]) -> Tensor {
        let heads = self.net.settings().heads as i64;
        let query = self.grid(rows).spread(&query, heads);
        let [key, value] = [key, value].map(|x| self.grid(RowSet::Tokens).spread(&x, heads));
        let attention = self.inputs.backend.attention();
        self.grid(rows).collect(&attention.apply([&query, &key, &value], self.mask(rows)))
    }

    fn pointed_at(&self, tokens: &Tensor) -> Tensor {
        tokens.constant_pad_nd([0, 0, 0, 1]).index_select(0, &self.inputs.pointers)
    }

    fn mean(&self, tokens: &Tensor, grouping: Grouping) -> Tensor {
        let groups = self.groups(grouping);
        pool(tokens, groups, "sum") / &groups.sizes
    }

    fn max(&self, tokens: &Tensor, grouping: Grouping) -> Tensor {
        pool(tokens, self.groups(grouping), "amax")
    }

    fn for_each_option(&self, positions: &Tensor) -> Tensor {
        positions.index_select(0, &self.inputs.option_owners)
    }

    fn live_options(&self, options: Tensor) -> Tensor {
        options.narrow(0, 0, self.inputs.batch.pointers.len() as i64).to_kind(Kind::Float)
    }

    fn live_positions(&self, positions: Tensor) -> Tensor {
        positions.narrow(0, 0, self.inputs.batch.len() as i64).to_kind(Kind::Float)
    }

    fn flatten(&self, column: Tensor) -> Tensor {
        column.view(-1)
    }
}

/// Scaling the weights, and not the numbers, spares a pass over the rows.
fn project(numbers: &Numbers, weight: &Tensor) -> Tensor {
    numbers.values.linear::<Tensor>(&(weight * &numbers.scales), None)
}

/// Reduces the tokens of each group. An empty group gives zeros.
fn pool(tokens: &Tensor, groups: &Groups, reduction: &str) -> Tensor {
    let count = groups.sizes.size()[0];
    let zeros = tokens.new_zeros([count + 1, tokens.size()[1]], (tokens.kind(), tokens.device()));
    let index = groups.of_token.unsqueeze(1).expand_as(tokens);
    zeros
        .internal_scatter_reduce(0, &index, tokens, reduction, reduction == "sum")
        .narrow(0, 0, count)
}
