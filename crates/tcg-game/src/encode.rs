use serde::{Deserialize, Serialize};

use crate::{Batch, Game};

/// Turns one seat's view of a game into a network's input.
pub trait Encode<G: Game>: Send + Sync + 'static {
    /// The names and sizes of all that [`Encode::encode`] writes.
    fn schema(&self) -> &Schema;

    /// Appends one position: its live tokens, then one row for each of `actions`, in order.
    fn encode(&self, view: G::View<'_>, actions: &[G::Action], batch: &mut Batch);

    /// The viewer's lead on the game's own score, from -1 to 1, for reward shaping.
    fn potential(&self, view: G::View<'_>) -> f32;

    /// Whether `action` gives up the rest of a turn. A rising share reveals a collapsed policy.
    fn is_pass(&self, action: G::Action) -> bool;
}

/// A network's inputs by name, so that stored weights can follow them when they change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schema {
    /// The game and the version of its rules.
    pub game: String,
    /// The most tokens that a position can have.
    pub max_tokens: usize,
    /// The objects of a position.
    pub tokens: RowSchema,
    /// The legal options.
    pub options: RowSchema,
    /// The things, such as cards, that rows hold by id.
    pub items: ItemTable,
}

/// The layout of token rows or option rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowSchema {
    /// The types of row; a row's kind indexes this.
    pub kinds: Vec<Kind>,
    /// The numbers that each row has.
    pub numbers: Vec<Feature>,
}

/// A type of row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    /// Unique within its [`RowSchema`].
    pub name: String,
    /// The weight of one copy of an item in such a row: small for large piles.
    pub item_weight: f32,
}

/// A small integer input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    /// Unique within its list.
    pub name: String,
    /// The network reads the integer times this, which is about 1 for a large value.
    pub scale: f32,
}

/// Fixed facts about each item. A network adds them, projected, to the item's learned vector.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemTable {
    /// A unique name for each item id.
    pub names: Vec<String>,
    /// The columns of `values`.
    pub features: Vec<Feature>,
    /// One row for each item, end to end.
    pub values: Vec<i8>,
}
