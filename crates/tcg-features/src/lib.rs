//! Turns one seat's view of a Pokémon game into a network's input.
//!
//! ```
//! use tcg_core::State;
//! use tcg_features::Encoder;
//! use tcg_game::{Batch, BySeat, Encode, Game, Seat, Seed, Table};
//!
//! let deck = tcg_decks::load("dragapult")?;
//! let table = Table::<State>::new(&BySeat([deck, deck]), Seed(7));
//!
//! let encoder = Encoder::new();
//! let mut batch = Batch::new(encoder.schema());
//! encoder.encode(table.game().view(Seat::Zero), table.actions(), &mut batch);
//! assert_eq!(batch.options.of(0).len(), table.actions().len());
//! # Ok::<(), tcg_decks::LoadError>(())
//! ```

mod afterstate;
mod card;
mod items;
mod menu;
mod observe;
mod option;
mod pokemon;
mod readiness;
mod schema;
mod summary;
mod threat;

use std::sync::{Arc, LazyLock};

pub use card::effects;
pub use items::own_cards;
use tcg_core::{Action, ENGINE_VERSION, State, View, Zone};
use tcg_game::{Batch, Encode, RowSchema, Schema};

/// Both Active Spots, 16 Bench places, and one token of each other kind.
const MAX_TOKENS: usize = 25;
const PRIZES: f32 = 6.0;

/// The encoder of [`State`]s.
pub struct Encoder {
    schema: Schema,
}

impl Encoder {
    /// Builds the schema, reading every card's features from its effect data.
    pub fn new() -> Encoder {
        let schema = Schema {
            game: format!("pokemon-tcg/engine-{ENGINE_VERSION}"),
            max_tokens: MAX_TOKENS,
            tokens: RowSchema { kinds: schema::TokenKind::all(), numbers: schema::Fact::all() },
            options: RowSchema { kinds: schema::OptionKind::all(), numbers: schema::Detail::all() },
            items: items::table(),
        };
        Encoder { schema }
    }

    /// The one that a whole program can use, built when it is first wanted.
    pub fn shared() -> &'static Arc<Encoder> {
        static SHARED: LazyLock<Arc<Encoder>> = LazyLock::new(Arc::default);
        &SHARED
    }
}

impl Default for Encoder {
    fn default() -> Encoder {
        Encoder::new()
    }
}

impl Encode<State> for Encoder {
    fn schema(&self) -> &Schema {
        &self.schema
    }

    fn encode(&self, view: View<'_>, actions: &[Action], batch: &mut Batch) {
        let scene = observe::write_tokens(view, &mut batch.tokens);
        option::write_options(view, &scene, actions, batch);
        menu::summarise(batch);
        batch.end_position();
    }

    fn potential(&self, view: View<'_>) -> f32 {
        let left = |seat| f32::from(view.count(seat, Zone::Prizes));
        // One side is dealt its Prize cards before the other, which is no lead.
        if view.turn().number == 0 {
            0.0
        } else {
            (left(view.seat().other()) - left(view.seat())) / PRIZES
        }
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::EndTurn
    }
}
