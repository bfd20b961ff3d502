//! Every command's `DECK` arguments.

use std::fmt::Display;
use std::path::Path;

use anyhow::Result;
use tcg_decks::{Field, Parsed};

/// Loads a `DECK` argument, and tells the user what was assumed in reading it.
pub fn load(deck: &Path) -> Result<Parsed> {
    let parsed = tcg_decks::load_with_notes(deck)?;
    tell(deck, &parsed.notes);
    Ok(parsed)
}

/// As [`load`], for an argument that may also be a field file or a folder of lists.
pub fn load_field(decks: &Path) -> Result<Field> {
    let (field, notes) = Field::load(decks)?;
    tell(decks, &notes);
    Ok(field)
}

fn tell(path: &Path, notes: &[impl Display]) {
    for note in notes {
        eprintln!("note: {}: {note}", path.display());
    }
}
