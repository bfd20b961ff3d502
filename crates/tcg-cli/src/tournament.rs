//! `tcg tournament`.

mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tcg_decks::Entrant;
use tcg_kaggle::Agent;

use crate::deck;
use crate::games::GameName;
use crate::output::Output;
use crate::roster::{Roster, RosterArgs, split_entry};
use report::Report;

/// At the usual length of a match, this many entries are 18 million games.
const MOST_ENTRIES: usize = 300;

#[derive(clap::Args)]
pub struct Args {
    /// A PLAYER, as for `arena`, or PLAYER@DECK. A field file or folder enters each of its decks
    #[arg(required = true, value_name = "ENTRY")]
    entries: Vec<PathBuf>,
    /// The game
    #[arg(long, value_enum, default_value_t = GameName::Pokemon)]
    game: GameName,
    /// A deck, field file or folder for the players that name none; may be repeated
    #[arg(long = "deck", value_name = "DECK")]
    decks: Vec<PathBuf>,
    /// The games that each entry plays on the simulated ladder
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    ladder_games: u32,
    #[command(flatten)]
    roster: RosterArgs,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let (mut roster, common) = (Roster::default(), load_decks(&args.decks)?);
    for entry in &args.entries {
        let (player, decks) = match split_entry(entry) {
            Some((player, decks)) => (player, Some(load_decks(&[decks])?)),
            None => (&**entry, None),
        };
        let name = player.display();
        if matches!(args.game, GameName::Splendor) {
            ensure!(decks.is_none() && common.is_empty(), "decks are not for --game splendor");
            roster.enter_apart(name.to_string(), player, None)?;
        } else if Agent::is_at(player) {
            ensure!(decks.is_none(), "{name} plays its own deck, so it cannot be given one");
            roster.enter_apart(name.to_string(), player, None)?;
        } else {
            let decks = decks.as_ref().unwrap_or(&common);
            ensure!(!decks.is_empty(), "{name} needs a deck: give {name}@DECK, or --deck DECK");
            ensure!(
                roster.entries().len() + decks.len() <= MOST_ENTRIES,
                "a tournament takes up to {MOST_ENTRIES} entries; `deck rank` suits a large field"
            );
            for Entrant { name: deck_name, deck, .. } in decks {
                roster.enter_apart(format!("{name}@{deck_name}"), player, Some(*deck))?;
            }
        }
    }
    let entries = roster.entries().len();
    ensure!(entries >= 2, "a tournament needs two entries or more");
    let pairings = (0..entries).flat_map(|first| (0..first).map(move |second| [first, second]));
    let matchups = roster.play(&args.roster, args.game, pairings)?;
    let report = Report::new(roster.entries(), &matchups, &args);
    output.report(&report)?;
    if !args.roster.results.is_file() {
        // Such as /dev/null, to keep nothing.
        return Ok(());
    }
    let path = args.roster.results.with_extension("tournament.json");
    let written = tcg_net::replace_file(&path, &serde_json::to_vec(&report)?);
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn load_decks(fields: &[impl AsRef<Path>]) -> Result<Vec<Entrant>> {
    let load = |field: &_| Ok(deck::load_field(AsRef::as_ref(field))?.entrants().to_vec());
    Ok(fields.iter().map(load).collect::<Result<Vec<_>>>()?.concat())
}
