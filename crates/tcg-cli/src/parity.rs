//! `tcg parity`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tcg_cabt::{Recording, Simulator, Verdict, parity_game};
use tcg_core::Deck;
use tcg_game::Seed;

use crate::output::Output;
use crate::tally::Tally;

/// The ladder lists are not ours to ship, so they are looked for beside the checkout.
const FIELD_FOLDER: &str = "../shared/decks/field";

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// `meta` (the built-in decks), `field` (../shared/decks/field), a folder of lists, or one DECK
    #[arg(long, default_value = "meta")]
    decks: PathBuf,
    /// Fixes the pairings; the official simulator's shuffles take no seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Save each game that differs in this folder
    #[arg(long)]
    save: Option<PathBuf>,
    /// Save the games that match too
    #[arg(long, requires = "save")]
    save_all: bool,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let decks = decks(&args.decks)?;
    let simulator = Simulator::load()?;
    let progress = ProgressBar::new(args.games);
    let play = |number| -> Result<_> {
        let (game, verdict) = parity_game(&simulator, &decks, Seed(args.seed).child(number))?;
        progress.inc(1);
        let wanted = args.save_all || !matches!(verdict, Verdict::Matched(_));
        match &args.save {
            Some(folder) if wanted => Ok((save(&game, folder)?.display().to_string(), verdict)),
            _ => Ok((format!("game {number}"), verdict)),
        }
    };
    let verdicts: Vec<_> = (1..=args.games).into_par_iter().map(play).collect::<Result<_>>()?;
    progress.finish_and_clear();
    Tally::of(verdicts).report(output)
}

fn decks(choice: &Path) -> Result<Vec<Deck>> {
    let named = match choice.to_str() {
        Some("meta") => tcg_decks::builtin()?,
        Some("field") => tcg_decks::load_folder(FIELD_FOLDER)?,
        _ if choice.is_dir() => tcg_decks::load_folder(choice)?,
        _ => return Ok(vec![crate::deck::load(choice)?.deck]),
    };
    Ok(named.into_iter().map(|(_, deck)| deck).collect())
}

/// The name comes from the game's shuffle, so no other game is overwritten.
fn save(game: &Recording, folder: &Path) -> Result<PathBuf> {
    let path = folder.join(format!("{}.json.zst", game.fingerprint()));
    fs::create_dir_all(folder)
        .and_then(|()| game.save(&path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
