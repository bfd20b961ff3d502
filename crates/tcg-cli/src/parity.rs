//! `tcg parity`.

mod aim;
pub mod coverage;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use tcg_cabt::{ParityGame, Recording, Simulator, Texts, Verdict, parity_game};
use tcg_core::{CardId, Deck};
use tcg_game::Seed;

use crate::output::Output;
use crate::tally::Tally;
use aim::Aim;
use coverage::Counts;

/// Random decks aim afresh, at what is still lacking, after this many games.
const ROUND: u64 = 500;
/// The ladder lists are not ours to ship, so they are looked for beside the checkout.
const FIELD_FOLDER: &str = "../shared/decks/field";

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// `meta` (built in), `field` (../shared/decks/field), `random`, a folder of lists, or one DECK
    #[arg(long, default_value = "meta")]
    decks: PathBuf,
    /// With random decks: build each around one of these cards, given by id
    #[arg(long, value_delimiter = ',', value_parser = card)]
    cards: Vec<CardId>,
    /// Fixes the pairings; the official simulator's shuffles take no seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Save each game that differs, or that a seat could not track exactly, in this folder
    #[arg(long)]
    save: Option<PathBuf>,
    /// Save the games that match too
    #[arg(long, requires = "save")]
    save_all: bool,
}

fn card(number: &str) -> Result<CardId, String> {
    number
        .parse()
        .ok()
        .and_then(CardId::new)
        .ok_or_else(|| "no card has that id; `cards NAME` finds one".into())
}

enum Decks {
    Lists(Vec<Deck>),
    Random(Aim),
}

impl Decks {
    fn new(choice: &Path) -> Result<Decks> {
        let named = match choice.to_str() {
            Some("random") => return Ok(Decks::Random(Aim::new(&Texts::load()?))),
            Some("meta") => tcg_decks::builtin()?,
            Some("field") => tcg_decks::load_folder(FIELD_FOLDER)?,
            _ if choice.is_dir() => tcg_decks::load_folder(choice)?,
            _ => return Ok(Decks::Lists(vec![crate::deck::load(choice)?.deck])),
        };
        Ok(Decks::Lists(named.into_iter().map(|(_, deck)| deck).collect()))
    }

    /// With targets, both decks are built around the same one, so that each brings out the other's.
    fn pair(&self, targets: &[CardId], rng: &mut impl Rng) -> [Deck; 2] {
        let target = targets.choose(rng).copied();
        [(); 2].map(|()| match (self, target) {
            (Decks::Lists(lists), _) => lists[rng.random_range(0..lists.len())],
            (Decks::Random(aim), Some(card)) => aim.deck(card, rng),
            (Decks::Random(_), None) => tcg_decks::random(&[], rng),
        })
    }
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let (decks, simulator) = (Decks::new(&args.decks)?, Simulator::load()?);
    let random = matches!(decks, Decks::Random(_));
    ensure!(random || args.cards.is_empty(), "--cards needs --decks random");
    let encoder = tcg_features::Encoder::new();
    let progress = ProgressBar::new(args.games);
    let (mut verdicts, mut counts) = (Vec::new(), Counts::new());
    for first in (1..=args.games).step_by(ROUND as usize) {
        let lacking = counts.lacking_cards();
        let play = |number: u64| -> Result<_> {
            let seed = Seed(args.seed).child(number);
            // Half of the games stay unaimed, for the meetings of cards that nobody thought of.
            let targets = if !args.cards.is_empty() {
                &args.cards[..]
            } else if number.is_multiple_of(2) {
                &lacking[..]
            } else {
                &[]
            };
            let pair = decks.pair(targets, &mut seed.child(0).rng());
            let ParityGame { recording, observations, verdict, tracking, coverage } =
                parity_game(&simulator, pair, &encoder, seed)?;
            let differs = !matches!(verdict, Verdict::Matched(_))
                || tracking.same_encoding < tracking.decisions;
            progress.inc(1);
            let name = match &args.save {
                Some(folder) if args.save_all || differs => {
                    save(&recording, &observations, folder)?.display().to_string()
                }
                _ => format!("game {number}"),
            };
            Ok((name, verdict, tracking, coverage))
        };
        let round: Vec<_> = (first..=args.games.min(first + ROUND - 1))
            .into_par_iter()
            .map(play)
            .collect::<Result<_>>()?;
        for (name, verdict, tracking, coverage) in round {
            if matches!(verdict, Verdict::Matched(_)) {
                counts.add(&coverage);
            }
            verdicts.push((name, verdict, tracking));
        }
    }
    progress.finish_and_clear();
    Tally::of(verdicts).with_coverage(random.then(|| counts.report())).report(output)
}

/// The name comes from the game's shuffle, so no other game is overwritten.
fn save(game: &Recording, observations: &[String], folder: &Path) -> Result<PathBuf> {
    let path = folder.join(format!("{}.json.zst", game.fingerprint()));
    fs::create_dir_all(folder)
        .and_then(|()| game.save_observed(&path, observations))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
