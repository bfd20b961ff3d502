//! Where each named tensor lies in a network's flat vector of weights.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};
use tcg_game::{Feature, RowSchema, Schema};

/// One matrix of a network, stored row after row.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Its name in a file.
    pub name: String,
    /// Its place in the flat vector.
    pub range: Range<usize>,
    pub(crate) shape: [Extent; 2],
    /// The standard deviation of its first values.
    pub(crate) spread: f32,
}

impl Parameter {
    /// Its rows and columns.
    pub fn sides(&self) -> [usize; 2] {
        self.shape.map(|side| side.len)
    }
}

/// One dimension of a [`Parameter`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub len: usize,
    /// Set where the dimension is one equal span for each name of a list in the schema.
    pub axis: Option<Axis>,
}

impl From<usize> for Extent {
    fn from(len: usize) -> Self {
        Extent { len, axis: None }
    }
}

/// A list of names in a schema, which may grow or be reordered between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Axis {
    Items,
    ItemFeatures,
    TokenKinds,
    /// A token's numbers, then its kind as one-hot columns.
    TokenColumns,
    OptionColumns,
}

pub(crate) type Names = BTreeMap<Axis, Vec<String>>;

/// An index into [`Net::parameters`](crate::Net::parameters).
#[derive(Clone, Copy, Debug)]
pub struct Slot(pub usize);

/// Every parameter of a network, in order.
#[derive(Debug)]
pub(crate) struct Layout {
    pub names: Names,
    pub parameters: Vec<Parameter>,
}

impl Layout {
    pub fn new(schema: &Schema) -> Self {
        let names = |features: &[Feature]| -> Vec<String> {
            features.iter().map(|feature| feature.name.clone()).collect()
        };
        let kinds = |rows: &RowSchema| -> Vec<String> {
            rows.kinds.iter().map(|kind| format!("kind:{}", kind.name)).collect()
        };
        let columns = |rows: &RowSchema| [names(&rows.numbers), kinds(rows)].concat();
        let names = Names::from([
            (Axis::Items, schema.items.names.clone()),
            (Axis::ItemFeatures, names(&schema.items.features)),
            (Axis::TokenKinds, kinds(&schema.tokens)),
            (Axis::TokenColumns, columns(&schema.tokens)),
            (Axis::OptionColumns, columns(&schema.options)),
        ]);
        Layout { names, parameters: Vec::new() }
    }

    /// The number of weights.
    pub fn len(&self) -> usize {
        self.parameters.last().map_or(0, |last| last.range.end)
    }

    /// A dimension with `span` entries for each name of `axis`.
    pub fn along(&self, axis: Axis, span: usize) -> Extent {
        Extent { len: self.names[&axis].len() * span, axis: Some(axis) }
    }

    pub fn add(&mut self, name: String, shape: [Extent; 2], spread: f32) -> Slot {
        let range = self.len()..self.len() + shape[0].len * shape[1].len;
        self.parameters.push(Parameter { name, range, shape, spread });
        Slot(self.parameters.len() - 1)
    }
}
