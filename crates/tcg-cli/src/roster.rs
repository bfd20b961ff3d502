//! Entries, each a player with a deck, and matches among them whose results are kept.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tcg_arena::{Entry, Identity, Ledger, Matchups, Tournament};
use tcg_core::{CardId, Deck};
use tcg_game::Seed;
use tcg_kaggle::Agent;
use tcg_lab::Variant;
use tcg_rollout::Deal;

use crate::games::GameName;
use crate::stopping::best_of;
use crate::threads::Threads;
use crate::venue::{VenueArgs, endings, player_identity, progress_bar};

#[derive(clap::Args)]
pub struct RosterArgs {
    /// Games between each two entries. Those that are already in --results are not played again
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// Play series of up to this many games, as Kaggle does with 3; --games then counts series
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = best_of)]
    pub best_of: u32,
    /// Decides every game
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The file in which results accumulate
    #[arg(long, value_name = "FILE", default_value = "runs/results.jsonl")]
    pub results: PathBuf,
    #[command(flatten)]
    venue: VenueArgs,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Default)]
pub struct Roster {
    players: Vec<(PathBuf, Identity)>,
    entries: Vec<Entry>,
    /// Each entry's player and deck.
    parts: Vec<(usize, Option<Variant>)>,
}

/// Splits `PLAYER@DECK`. A file or folder keeps its whole name.
pub fn split_entry(entry: &Path) -> Option<(&Path, &Path)> {
    let (player, deck) = entry.to_str().filter(|_| !entry.exists())?.rsplit_once('@')?;
    Some((player.as_ref(), deck.as_ref()))
}

impl Roster {
    /// The number of this entry, which is that of any earlier one that plays alike.
    pub fn enter(&mut self, name: String, player: &Path, deck: Option<Deck>) -> Result<usize> {
        let (entry, parts) = self.describe(name, player, deck)?;
        Ok(self.find(entry.identity).unwrap_or_else(|| self.push(entry, parts)))
    }

    /// Adds an entry that plays games of its own, even if an earlier one is the same.
    pub fn enter_apart(&mut self, name: String, player: &Path, deck: Option<Deck>) -> Result<()> {
        let (mut entry, parts) = self.describe(name, player, deck)?;
        while self.find(entry.identity).is_some() {
            entry.identity = entry.identity.and("again");
        }
        self.push(entry, parts);
        Ok(())
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn play(
        &self,
        args: &RosterArgs,
        game: GameName,
        pairings: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Matchups> {
        let players = Vec::from_iter(self.players.iter().map(|(player, _)| &**player));
        let venue = args.venue.open(game, &players, false)?;
        for (player, identity) in &self.players {
            let is_same = player_identity(player)? == *identity;
            ensure!(is_same, "{} changed while it was being loaded; try again", player.display());
        }
        let mut ledger = Ledger::open(&args.results)?;
        if let lines @ 1.. = ledger.damaged_lines() {
            eprintln!("note: {}: damaged lines skipped: {lines}", args.results.display());
        }
        let tournament = Tournament {
            entries: &self.entries,
            venue: args.venue.identity(game, &players)?,
            games: args.games,
            best_of: args.best_of,
            seed: Seed(args.seed),
            threads: args.threads.count(),
        };
        let players = |sides: [usize; 2]| sides.map(|entry| self.parts[entry].0);
        let host = |sides: [usize; 2], deals: &[Deal]| {
            let decks = sides.map(|entry| self.parts[entry].1);
            let games = Vec::from_iter(deals.iter().map(|&deal| (deal, decks)));
            venue.play(players(sides), &games).map(endings)
        };
        let bar = progress_bar(0)?;
        let progress = |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        tournament.play(pairings, &mut ledger, |sides| venue.batch(players(sides)), host, progress)
    }

    fn describe(
        &mut self,
        name: String,
        path: &Path,
        deck: Option<Deck>,
    ) -> Result<(Entry, (usize, Option<Variant>))> {
        let player = self.players.iter().position(|(known, _)| known == path);
        let player = player.unwrap_or(self.players.len());
        if player == self.players.len() {
            self.players.push((path.into(), player_identity(path)?));
        }
        let deck = deck.filter(|_| !Agent::is_at(path));
        let cards = deck.iter().flat_map(|deck| deck.cards().map(CardId::number));
        let identity = self.players[player].1.and(Vec::from_iter(cards.flat_map(u16::to_le_bytes)));
        Ok((Entry { name, identity }, (player, deck.map(Variant::from))))
    }

    fn find(&self, identity: Identity) -> Option<usize> {
        self.entries.iter().position(|entry| entry.identity == identity)
    }

    fn push(&mut self, entry: Entry, parts: (usize, Option<Variant>)) -> usize {
        self.entries.push(entry);
        self.parts.push(parts);
        self.entries.len() - 1
    }
}
