use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ModelError;

/// The shape of a network. Feed-forward layers are four times as wide as their input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The width of a token.
    pub width: usize,
    /// Attention heads.
    pub heads: usize,
    /// Self-attention blocks over the tokens.
    pub blocks: usize,
    /// How options are scored.
    pub scorer: Scorer,
}

/// How a network turns the tokens and an option into a logit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scorer {
    /// Tokens are pooled by kind into a state, and an MLP reads it beside each option.
    Pooled {
        /// The width of the state.
        state: usize,
        /// Residual MLP blocks over the state.
        blocks: usize,
        /// The width of an option, and of the objects that it points at.
        option: usize,
    },
    /// Each option is a token that attends to the board, and not to other options.
    Attending {
        /// Cross-attention blocks.
        blocks: usize,
    },
}

/// The named [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Learns in minutes on two CPU cores.
    Tiny,
    /// Width 128, with a pooled scorer.
    Small,
    /// Width 192, with an attending scorer.
    Large,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Size; 3] = [Size::Tiny, Size::Small, Size::Large];

    /// The name that users know it by.
    pub const fn name(self) -> &'static str {
        match self {
            Size::Tiny => "tiny",
            Size::Small => "small",
            Size::Large => "large",
        }
    }

    /// The shape of this size.
    pub const fn settings(self) -> Settings {
        let (width, heads, blocks, scorer) = match self {
            Size::Tiny => (64, 2, 1, Scorer::Pooled { state: 128, blocks: 1, option: 64 }),
            Size::Small => (128, 4, 2, Scorer::Pooled { state: 256, blocks: 2, option: 96 }),
            Size::Large => (192, 6, 4, Scorer::Attending { blocks: 4 }),
        };
        Settings { width, heads, blocks, scorer }
    }
}

impl Settings {
    /// Settings come from files, so they are bounded before anything is allocated.
    pub(crate) fn check(self) -> Result<(), ModelError> {
        let (widths, blocks) = match self.scorer {
            Scorer::Pooled { state, blocks, option } => ([self.width, state, option], blocks),
            Scorer::Attending { blocks } => ([self.width; 3], blocks),
        };
        if !widths.iter().all(|width| (2..=4096).contains(width)) {
            Err(ModelError::Settings("a width must be from 2 to 4096"))
        } else if !self.width.is_multiple_of(self.heads) {
            Err(ModelError::Settings("the number of heads must divide the width"))
        } else if blocks.max(self.blocks) > 64 {
            Err(ModelError::Settings("there can be at most 64 blocks"))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Size::ALL.into_iter().find(|size| size.settings() == *self) {
            Some(size) => out.write_str(size.name()),
            None => write!(out, "{self:?}"),
        }
    }
}
