//! Where games between `PLAYER`s are held: on our engine, or on the official simulator.

mod engine;
mod identity;
mod official;

use std::path::Path;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use splendor::Splendor;
use tcg_arena::{Ending, Identity};
use tcg_core::{Action, Deck, State};
use tcg_game::BySeat;
use tcg_kaggle::Agent;
use tcg_lab::Variant;
use tcg_review::Cause;
use tcg_rollout::{Deal, Step};

use crate::device::Device;
use crate::games::GameName;
use crate::thinking::ThinkingArgs;
use engine::Engine;
pub use identity::of_player as player_identity;
use official::Official;

#[derive(clap::Args)]
pub struct VenueArgs {
    /// Where networks run
    #[arg(long, value_enum, default_value_t = Device::Cpu)]
    device: Device,
    /// Play on the official simulator, as games with a Kaggle agent always are
    #[arg(long)]
    official: bool,
    #[command(flatten)]
    thinking: ThinkingArgs,
}

/// Holds games among some players, who are numbered in the order given. Arrays are by side.
pub trait Venue: Sync {
    /// How many games these players should be given at once.
    fn batch(&self, players: [usize; 2]) -> u32;

    fn play(&self, players: [usize; 2], games: &[(Deal, Decks)]) -> Result<Vec<Played>>;
}

/// Each side's deck. Splendor has none, and a Kaggle agent brings its own.
pub type Decks = [Option<Variant>; 2];

/// A game, as the first side saw it.
pub struct Played {
    pub deal: Deal,
    pub ending: Ending,
    pub went_first: Option<bool>,
    /// Why it was lost, by either side.
    pub cause: Option<Cause>,
    pub record: Record,
}

/// What is kept of a game's course.
pub enum Record {
    None,
    Engine { decks: Box<BySeat<Deck>>, steps: Vec<Step<Action>> },
    Official(Box<tcg_kaggle::Played>),
}

impl VenueArgs {
    pub fn is_official(&self, players: &[&Path]) -> bool {
        self.official || players.iter().any(|player| Agent::is_at(player))
    }

    /// Loads the players. An official game has its episode only if `keeps_episodes`.
    pub fn open(
        &self,
        game: GameName,
        players: &[&Path],
        keeps_episodes: bool,
    ) -> Result<Box<dyn Venue>> {
        if self.is_official(players) {
            ensure!(matches!(game, GameName::Pokemon), "the official simulator plays only Pokémon");
            return Ok(Box::new(Official::open(self, players, keeps_episodes)?));
        }
        ensure!(self.thinking.think_seconds.is_none(), "--think-seconds needs --official");
        ensure!(!self.thinking.no_prover, "--no-prover needs --official");
        Ok(match game {
            GameName::Pokemon => Box::new(Engine::<State>::open(players, self.device)?),
            GameName::Splendor => Box::new(Engine::<Splendor>::open(players, self.device)?),
        })
    }

    /// All that results depend on, other than the players and their decks.
    pub fn identity(&self, game: GameName, players: &[&Path]) -> Result<Identity> {
        let ThinkingArgs { think_seconds, no_prover } = self.thinking;
        let switches =
            [game as u8, self.device as u8, self.is_official(players).into(), no_prover.into()];
        let clock = think_seconds.unwrap_or_default().as_nanos();
        Ok(identity::of_program()?.and(switches).and(clock.to_le_bytes()))
    }
}

/// The games' endings alone.
pub fn endings(games: Vec<Played>) -> Vec<(Ending, ())> {
    games.into_iter().map(|game| (game.ending, ())).collect()
}

pub fn progress_bar(games: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style).with_finish(indicatif::ProgressFinish::AndClear))
}
