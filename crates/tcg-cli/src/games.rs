//! The `--game` option.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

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
