//! The `--game` option, and what commands need to know of each game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use splendor::Splendor;
use tcg_core::State;
use tcg_game::{Encode, Game, Player};
use tcg_search::{Horizon, Sampling, Settings};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum GameName {
    Pokemon,
    Splendor,
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game
    #[arg(long, value_enum, default_value_t = GameName::Pokemon)]
    game: GameName,
    /// For Pokémon: a built-in name or a deck list file
    #[arg(long)]
    deck: Option<PathBuf>,
}

/// A game, with what it is played with.
#[derive(Clone, Copy)]
pub enum Chosen<'a> {
    Pokemon { deck: &'a Path },
    Splendor,
}

impl GameArgs {
    pub fn name(&self) -> GameName {
        self.game
    }

    pub fn is_pokemon(&self) -> bool {
        matches!(self.game, GameName::Pokemon)
    }

    #[cfg(feature = "torch")]
    pub fn deck(&self) -> Option<&Path> {
        self.deck.as_deref()
    }

    /// `for_pokemon` names the command's other options that only Pokémon has, each with whether it
    /// was given.
    pub fn chosen(&self, for_pokemon: &[(&str, bool)]) -> Result<Chosen<'_>> {
        let given = for_pokemon.iter().find(|(_, is_given)| *is_given).map(|(option, _)| *option);
        match (self.game, self.deck.as_deref(), given) {
            (GameName::Pokemon, Some(deck), _) => Ok(Chosen::Pokemon { deck }),
            (GameName::Pokemon, None, _) => bail!("give --deck DECK, or --game splendor"),
            (GameName::Splendor, None, None) => Ok(Chosen::Splendor),
            (GameName::Splendor, _, given) => {
                bail!("{} is for Pokémon, not for --game splendor", given.unwrap_or("--deck"))
            }
        }
    }
}

/// A game with the parts that do not depend on the command line.
pub trait Playable: Game {
    /// Whom `scripted` stands for.
    const SCRIPTED: &'static dyn Player<Self>;

    fn encoder() -> Arc<dyn Encode<Self>>;

    fn search() -> Settings;
}

impl Playable for State {
    const SCRIPTED: &'static dyn Player<Self> = &tcg_agent::Scripted;

    fn encoder() -> Arc<dyn Encode<Self>> {
        Arc::new(tcg_features::Encoder::new())
    }

    /// So much is hidden that many deals are worth more than depth.
    fn search() -> Settings {
        Settings { sampling: Sampling::Fresh, horizon: Horizon::NextTurn, ..Settings::default() }
    }
}

impl Playable for Splendor {
    const SCRIPTED: &'static dyn Player<Self> = &splendor::Scripted;

    fn encoder() -> Arc<dyn Encode<Self>> {
        Arc::new(splendor::Encoder::new())
    }

    /// Reasonable moves differ little in value, so the priors get less weight against it.
    fn search() -> Settings {
        Settings { exploration: 0.7, caution: 0.15, ..Settings::default() }
    }
}
