//! A view as at most 25 tokens, and a row for each option.

mod columns;
mod items;
mod option;
mod tokens;

use tcg_game::{Batch, Encode, Kind, RowSchema, Schema};

use crate::state::{MARKET, NOBLES_DEALT, RESERVE_LIMIT};
use crate::{Action, GOAL, Splendor, View};

/// The game, the bank and the two players, then the cards and nobles.
const MAX_TOKENS: usize = 4 + MARKET + NOBLES_DEALT + 2 * RESERVE_LIMIT;

/// Turns a [`View`] into a network's input.
#[derive(Clone, Debug)]
pub struct Encoder(Schema);

impl Encoder {
    /// Builds the schema; an encoder holds nothing else.
    pub fn new() -> Self {
        let kinds = |kinds: &[(&str, f32)]| {
            kinds
                .iter()
                .map(|&(name, item_weight)| Kind { name: name.into(), item_weight })
                .collect()
        };
        Encoder(Schema {
            game: "splendor".into(),
            max_tokens: MAX_TOKENS,
            tokens: RowSchema {
                kinds: kinds(tokens::TokenKind::ALL),
                numbers: tokens::Numbers::features(),
            },
            options: RowSchema {
                kinds: kinds(option::OptionKind::ALL),
                numbers: option::Numbers::features(),
            },
            items: items::table(),
        })
    }
}

impl Default for Encoder {
    fn default() -> Self {
        Encoder::new()
    }
}

impl Encode<Splendor> for Encoder {
    fn schema(&self) -> &Schema {
        &self.0
    }

    fn encode(&self, view: View<'_>, actions: &[Action], batch: &mut Batch) {
        let places = tokens::push_all(view, &mut batch.tokens);
        option::push_all(view, actions, &places, batch);
        batch.end_position();
    }

    fn potential(&self, view: View<'_>) -> f32 {
        let lead = f32::from(view.mine().points) - f32::from(view.theirs().points);
        (lead / f32::from(GOAL)).clamp(-1.0, 1.0)
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::Pass
    }
}
