//! The one definition of the network.

use std::sync::Arc;

use rand::Rng;
use tcg_game::{Schema, Seed};

use crate::{
    Grouping, ModelError, Ops, Parameter, RowSet, Scorer, Settings,
    layers::{Block, FeedForward, Linear},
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
#[derive(Default)]
pub struct Output<T> {
    /// One for each option.
    pub logits: T,
    /// Each position's expected return, from -1 to 1.
    pub values: T,
    /// Each position's logits for a loss, a draw and a win.
    pub outcomes: T,
}

impl<T> Output<T> {
    /// Borrows each part.
    pub fn each_ref(&self) -> Output<&T> {
        Output { logits: &self.logits, values: &self.values, outcomes: &self.outcomes }
    }

    /// Converts each part.
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Output<U> {
        let [logits, values, outcomes] = [self.logits, self.values, self.outcomes].map(convert);
        Output { logits, values, outcomes }
    }
}

impl Net {
    /// Lays out a network.
    pub fn new(settings: Settings, schema: &Schema) -> Result<Arc<Self>, ModelError> {
        settings.check()?;
        let Settings { width, blocks, scorer, .. } = settings;
        let mut layout = Layout::new(schema);
        let out = &mut layout;
        let stack = |out: &mut Layout, name, count| -> Vec<Block> {
            (0..count).map(|at| Block::new(out, &format!("{name}.{at}"), width)).collect()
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

    /// The length of the flat vector.
    pub fn weight_count(&self) -> usize {
        self.layout.len()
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

    /// Scores the batch that `ops` holds.
    pub fn forward<O: Ops>(&self, ops: &O) -> Output<O::Matrix> {
        let width = self.settings.width;
        let items = ops.items(self.item_ids, self.item_features.weight);

        let tokens = ops.numbers(RowSet::Tokens, self.token_numbers.weight);
        let tokens = ops.add(tokens, &ops.bags(RowSet::Tokens, &items));
        let attend = |x, block: &Block| block.forward(ops, x, None);
        let board = ops.norm(&self.blocks.iter().fold(tokens, attend));

        let options = ops.numbers(RowSet::Options, self.option_numbers.weight);
        let held = ops.bags(RowSet::Options, &items);
        let options = ops.linear_onto(&held, self.option_items, options);
        let objects = ops.reshape(ops.pointed_at(&board), 2 * width);

        let (state, scored) = match &self.head {
            Head::Pooled { pool, blocks, state: from_state, option, hidden } => {
                let by_kind = Grouping::ByKind;
                let pooled = ops.join(ops.mean(&board, by_kind), ops.max(&board, by_kind));
                let pooled = ops.reshape(pooled, self.schema.tokens.kinds.len() * 2 * width);
                let think = |x, block: &FeedForward| block.forward(ops, x);
                let state = ops.norm(&blocks.iter().fold(ops.linear(&pooled, *pool), think));
                // One layer over state, option and object; the state's part is computed once.
                let shared = ops.for_each_option(&ops.linear(&state, *from_state));
                let own = ops.join(options, ops.linear(&objects, self.objects));
                let joined = ops.relu(ops.linear_onto(&own, *option, shared));
                (state, ops.linear_relu(&joined, *hidden))
            }
            Head::Attending { blocks } => {
                let attend = |x, block: &Block| block.forward(ops, x, Some(&board));
                let options = ops.linear_onto(&objects, self.objects, options);
                let scored = blocks.iter().fold(options, attend);
                (ops.mean(&board, Grouping::Together), ops.norm(&scored))
            }
        };

        let state = ops.live_positions(state);
        Output {
            logits: ops.flatten(ops.linear(&ops.live_options(scored), self.logit)),
            values: ops.tanh(ops.flatten(ops.linear(&state, self.value))),
            outcomes: ops.linear(&state, self.outcome),
        }
    }
}
