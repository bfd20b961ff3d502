//! The one definition of the network.

use std::sync::Arc;

use rand::Rng;
use tcg_game::{Schema, Seed};
use tch::{Kind, Tensor};

use crate::{
    ModelError, Parameter, Scorer, Settings,
    inputs::{Groups, Inputs, Numbers, RowInputs},
    layers::{Attention, Block, FeedForward, Linear, Weights, norm},
    parameters::{Axis, Layout, Slot},
};

/// A network's definition for one schema. Its weights are kept apart, as one flat vector.
#[derive(Debug)]
pub struct Net {
    settings: Settings,
    schema: Schema,
    pub(crate) layout: Layout,
    item_ids: Slot,
    item_features: Linear,
    token_numbers: Linear,
    blocks: Vec<Block>,
    option_numbers: Linear,
    option_items: Linear,
    objects: Linear,
    head: Head,
    logit: Linear,
    value: Linear,
    outcome: Linear,
}

#[derive(Debug)]
enum Head {
    Pooled { pool: Linear, blocks: Vec<FeedForward>, state: Linear, option: Linear, hidden: Linear },
    Attending { blocks: Vec<Block> },
}

/// What the network says of a batch, in fp32.
pub struct Output {
    /// One for each option.
    pub logits: Tensor,
    /// Each position's expected return, from -1 to 1.
    pub values: Tensor,
    /// Each position's logits for a loss, a draw and a win.
    pub outcomes: Tensor,
}

impl Net {
    /// Lays out a network.
    pub fn new(settings: Settings, schema: &Schema) -> Result<Arc<Self>, ModelError> {
        settings.check()?;
        let Settings { width, heads, blocks, scorer } = settings;
        let mut layout = Layout::new(schema);
        let out = &mut layout;
        let stack = |out: &mut Layout, name, count| -> Vec<Block> {
            (0..count).map(|at| Block::new(out, &format!("{name}.{at}"), width, heads)).collect()
        };
        // Inputs are mostly zeros, hence the gain.
        let embedding =
            |out: &mut Layout, name, axis, to| Linear::new(out, name, out.along(axis, 1), to, 2.0);
        let (head, option_width, state_width, scored_width) = match scorer {
            Scorer::Pooled { state, blocks, option } => {
                let pooled = out.along(Axis::TokenKinds, 2 * width);
                let head = Head::Pooled {
                    pool: Linear::new(out, "pool", pooled, state, 1.0),
                    blocks: (0..blocks)
                        .map(|at| FeedForward::new(out, &format!("state.{at}"), state))
                        .collect(),
                    state: Linear::biased(out, "score.state", state, state, 0.5),
                    option: Linear::new(out, "score.option", 2 * option, state, 1.4),
                    hidden: Linear::biased(out, "score.hidden", state, state / 2, 1.4),
                };
                (head, option, state, state / 2)
            }
            Scorer::Attending { blocks } => {
                (Head::Attending { blocks: stack(out, "cross", blocks) }, width, width, width)
            }
        };
        Ok(Arc::new(Net {
            item_ids: out.add("item.ids".into(), [out.along(Axis::Items, 1), width.into()], 0.05),
            item_features: embedding(out, "item.features", Axis::ItemFeatures, width),
            token_numbers: embedding(out, "token.numbers", Axis::TokenColumns, width),
            blocks: stack(out, "board", blocks),
            option_numbers: embedding(out, "option.numbers", Axis::OptionColumns, option_width),
            option_items: Linear::new(out, "option.items", width, option_width, 1.0),
            objects: Linear::new(out, "option.objects", 2 * width, option_width, 0.7),
            logit: Linear::new(out, "logit", scored_width, 1, 0.1),
            value: Linear::biased(out, "value", state_width, 1, 0.1),
            outcome: Linear::biased(out, "outcome", state_width, 3, 0.1),
            head,
            settings,
            schema: schema.clone(),
            layout,
        }))
    }

    /// Its shape.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The inputs that it reads.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// Its matrices, in the order of the flat vector.
    pub fn parameters(&self) -> &[Parameter] {
        &self.layout.parameters
    }

    /// Untrained weights.
    pub fn random_weights(&self, seed: Seed) -> Vec<f32> {
        let (mut rng, mut weights) = (seed.rng(), Vec::new());
        for parameter in self.parameters() {
            let bound = parameter.spread * 3_f32.sqrt();
            weights.resize_with(parameter.range.end, || bound * rng.random_range(-1.0..1.0));
        }
        weights
    }

    pub(crate) fn forward(&self, flat: &Tensor, inputs: &Inputs) -> Output {
        let (w, kind) = (&self.split(flat), flat.kind());
        let read = |layer: &Linear, x: &Numbers| layer.scaled(w, &x.values, &x.scales);

        // Bags are summed in fp32: a common item's gradient adds up thousands of terms.
        let items = w[self.item_ids].index_select(0, &inputs.items);
        let items = (items + read(&self.item_features, &inputs.item_features)).to_kind(Kind::Float);
        let bags = |rows: &RowInputs| sum_bags(&items, rows).to_kind(kind);

        let token_grid = inputs.token_grid();
        let among_tokens = Attention::new(&token_grid, &token_grid, kind);
        let tokens = read(&self.token_numbers, &inputs.tokens.numbers) + bags(&inputs.tokens);
        let attend = |x, block: &Block| block.forward(w, &x, None, &among_tokens);
        let board = norm(&self.blocks.iter().fold(tokens, attend));

        let options = read(&self.option_numbers, &inputs.options.numbers)
            + self.option_items.forward(w, &bags(&inputs.options));
        let pointed = board.constant_pad_nd([0, 0, 0, 1]).index_select(0, &inputs.pointers);
        let objects = self.objects.forward(w, &pointed.view([options.size()[0], -1]));

        let (state, scored) = match &self.head {
            Head::Pooled { pool, blocks, state: from_state, option, hidden } => {
                let groups = inputs.groups(self.schema.tokens.kinds.len());
                let pooled = Tensor::cat(&[mean(&board, &groups), max(&board, &groups)], 1);
                let state = pool.forward(w, &pooled.view([inputs.positions as i64, -1]));
                let state = norm(&blocks.iter().fold(state, |x, block| block.forward(w, &x)));
                // One layer over state, option and object; the state's part is computed once.
                let mut joined =
                    from_state.forward(w, &state).index_select(0, &inputs.option_owners)
                        + option.forward(w, &Tensor::cat(&[options, objects], 1));
                (state, hidden.forward(w, &joined.relu_()).relu_())
            }
            Head::Attending { blocks } => {
                let option_grid = inputs.option_grid();
                let to_board = Attention::new(&option_grid, &token_grid, kind);
                let attend = |x, block: &Block| block.forward(w, &x, Some(&board), &to_board);
                let scored = norm(&blocks.iter().fold(options + objects, attend));
                (mean(&board, &inputs.groups(1)), scored)
            }
        };

        let live = |x: Tensor, rows: usize| x.narrow(0, 0, rows as i64).to_kind(Kind::Float);
        let state = live(state, inputs.batch.len());
        Output {
            logits: self.logit.forward(w, &live(scored, inputs.batch.pointers.len())).view(-1),
            values: self.value.forward(w, &state).view(-1).tanh(),
            outcomes: self.outcome.forward(w, &state),
        }
    }

    /// Views into `flat`, so that the gradient comes back as one flat vector too.
    fn split(&self, flat: &Tensor) -> Weights {
        let sizes: Vec<i64> = self.parameters().iter().map(|at| at.range.len() as i64).collect();
        let parts = flat.split_with_sizes(sizes, 0).into_iter().zip(self.parameters());
        Weights(parts.map(|(part, at)| part.view(at.shape.map(|side| side.len as i64))).collect())
    }
}

fn sum_bags(items: &Tensor, rows: &RowInputs) -> Tensor {
    const SUM: i64 = 0;
    let RowInputs { bag_items, bag_starts, bag_weights, .. } = rows;
    Tensor::embedding_bag(items, bag_items, bag_starts, false, SUM, false, Some(bag_weights), false)
        .0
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

fn mean(tokens: &Tensor, groups: &Groups) -> Tensor {
    pool(tokens, groups, "sum") / &groups.sizes
}

fn max(tokens: &Tensor, groups: &Groups) -> Tensor {
    pool(tokens, groups, "amax")
}
