//! `--save`, and the choice of games for it.

use std::fs;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde::Serialize;
use tcg_arena::{Ending, Series};
use tcg_game::Seat;
use tcg_review::{Cause, EXTENSION, SavedGame};

use super::Reviewed;
use crate::venue::Record;

#[derive(clap::Args)]
pub struct SaveArgs {
    /// Write games into this folder; those of the official simulator are Kaggle episodes
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Save only games of these kinds, for the player
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', requires = "save")]
    save_only: Vec<Kind>,
    /// Save no more games than this
    #[arg(long, value_name = "N", requires = "save")]
    save_most: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Won,
    Lost,
    Drawn,
    Stalled,
    /// By either side
    Forfeited,
    /// Lost on Prizes
    Prizes,
    /// Lost with no Pokémon in play
    NoPokemon,
    /// Lost with no card to draw
    DeckOut,
    /// Lost after missing a forced win
    MissedWin,
}

pub struct Saver<'a> {
    args: &'a SaveArgs,
    /// Keeps the names of two matches apart.
    began: u128,
    saved: Saved,
}

#[derive(Serialize)]
pub struct Saved {
    pub folder: PathBuf,
    pub games: u32,
}

impl SaveArgs {
    pub fn is_wanted(&self) -> bool {
        self.save.is_some()
    }

    pub fn open(&self, is_pokemon: bool, finds_missed_wins: bool) -> Result<Option<Saver<'_>>> {
        let Some(folder) = self.save.clone() else { return Ok(None) };
        ensure!(is_pokemon, "--save is for Pokémon, not for --game splendor");
        ensure!(
            finds_missed_wins || !self.save_only.contains(&Kind::MissedWin),
            "missed wins are not looked for on the official simulator, or with --no-missed-wins"
        );
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let began = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis();
        Ok(Some(Saver { args: self, began, saved: Saved { folder, games: 0 } }))
    }
}

impl Saver<'_> {
    pub fn add(&mut self, series: Series<Reviewed>, names: &[String; 2]) -> Result<()> {
        let SaveArgs { save_only, save_most, .. } = self.args;
        for (round, (_, game)) in (1..).zip(series.games) {
            let kinds = Kind::of(&game);
            let is_chosen = save_only.is_empty() || kinds.iter().any(|it| save_only.contains(it));
            if is_chosen && save_most.is_none_or(|most| self.saved.games < most) {
                let kind = kinds[1].to_possible_value().unwrap_or_default();
                let id = format!("{}-{:05}-{round}-{}", self.began, series.number, kind.get_name());
                self.write(game, &id, names)?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Saved {
        self.saved
    }

    fn write(&mut self, game: Reviewed, id: &str, names: &[String; 2]) -> Result<()> {
        let (Reviewed { played, missed_win }, folder) = (game, &self.saved.folder);
        let players = Seat::BOTH.map(|seat| &*names[played.deal.side(seat)]);
        match played.record {
            Record::Engine { decks, steps } => {
                let game = SavedGame { missed_win, ..SavedGame::record(&decks, &steps, players) };
                game.write(&folder.join(format!("{id}.{EXTENSION}")))?;
            }
            Record::Official(played) => {
                played.episode.context("no episode was kept")?.save(folder, id, players)?;
            }
            Record::None => return Ok(()),
        }
        self.saved.games += 1;
        Ok(())
    }
}

impl Kind {
    /// A game's broad kind, then its narrowest.
    fn of(Reviewed { played, missed_win }: &Reviewed) -> [Kind; 2] {
        let loss = match played.cause {
            _ if missed_win.is_some() => Kind::MissedWin,
            Some(Cause::Prizes) => Kind::Prizes,
            Some(Cause::NoPokemon) => Kind::NoPokemon,
            Some(Cause::DeckOut) => Kind::DeckOut,
            Some(Cause::Other) | None => Kind::Lost,
        };
        match played.ending {
            Ending::Lost => [Kind::Lost, loss],
            Ending::Won => [Kind::Won; 2],
            Ending::Drawn => [Kind::Drawn; 2],
            Ending::Stalled => [Kind::Stalled; 2],
            Ending::Forfeited | Ending::OpponentForfeited => [Kind::Forfeited; 2],
        }
    }
}
