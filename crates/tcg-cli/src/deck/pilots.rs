//! The options that say what a deck is tried against, and who plays.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tcg_decks::Field;

#[derive(clap::Args)]
pub struct Pilots {
    /// The opposing deck, field file or folder [default: the built-in decks, with their ladder shares]
    #[arg(long)]
    pub field: Option<PathBuf>,
    /// Who plays your deck
    #[arg(long, default_value = "default")]
    pub player: PathBuf,
    /// Who plays the field's decks [default: --player]
    #[arg(long, value_name = "PLAYER")]
    opponent: Option<PathBuf>,
}

impl Pilots {
    pub fn opponent(&self) -> &Path {
        self.opponent.as_deref().unwrap_or(&self.player)
    }

    pub fn load_field(&self) -> Result<Field> {
        self.field.as_deref().map_or_else(|| Ok(Field::builtin()?), super::load_field)
    }
}
