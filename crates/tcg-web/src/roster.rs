//! The players that the page may name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde_json::{Value, json};
use tcg_game::{Seat, Seed};

use crate::error::{Error, Result};
use crate::library::{Library, POLICY};
use crate::mind::{Hosted, Mind, Players};
use crate::shown::GameName;
use crate::sitting::Party;

/// A request cannot be called off, so it must not think for hours.
const MOST_SIMULATIONS: u32 = 10_000;

/// A player, as the page asks for it.
#[derive(Clone, PartialEq, Deserialize)]
pub(crate) struct Pick {
    player: String,
    /// Its simulations, or 0.
    #[serde(default)]
    search: u32,
}

#[derive(Deserialize)]
pub(crate) struct Lineup {
    opponent: Pick,
    adviser: Pick,
}

pub(crate) struct Roster {
    players: Box<dyn Players>,
    library: Arc<Library>,
    /// Finding a policy's game takes reading all of it.
    games: Mutex<HashMap<PathBuf, GameName>>,
}

impl Roster {
    pub fn new(players: Box<dyn Players>, library: Arc<Library>) -> Roster {
        Roster { players, library, games: Mutex::default() }
    }

    /// Each game's players: the runs and the other policies, and then the built-in ones.
    pub fn list(&self, policies: &[String]) -> Value {
        let of = |game| {
            let own = policies.iter().filter(|name| self.game_of(name) == Some(game));
            Vec::from_iter(own.cloned().chain(self.players.built_in(game)))
        };
        json!({ "pokemon": of(GameName::Pokemon), "splendor": of(GameName::Splendor) })
    }

    fn game_of(&self, name: &str) -> Option<GameName> {
        let file = self.policy(name).ok()?;
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        let game = games.get(&file).copied().or_else(|| self.players.game_of(&file))?;
        games.insert(file, game);
        Some(game)
    }

    fn policy(&self, name: &str) -> Result<PathBuf> {
        let path = self.library.admit(Path::new(name))?;
        if path.is_dir() { self.library.admit(&path.join(POLICY)) } else { Ok(path) }
    }

    pub fn load<G: Hosted>(&self, Pick { player, search }: &Pick) -> Result<Mind<G>> {
        let mut argument = if self.players.built_in(G::NAME).contains(player) {
            player.clone()
        } else {
            self.policy(player)?.to_string_lossy().into_owned()
        };
        match search {
            0 => {}
            1..=MOST_SIMULATIONS => argument += &format!("+search={search}"),
            _ => return Err(Error::refused(format!("{MOST_SIMULATIONS} simulations is the most"))),
        }
        G::load(&*self.players, &argument).map_err(Error::Refused)
    }

    pub fn party<G: Hosted>(&self, lineup: &Lineup, person: Seat, seed: Seed) -> Result<Party<G>> {
        let Lineup { opponent, adviser } = lineup;
        let name = Path::new(&opponent.player).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Party {
            person,
            opponent: self.load(opponent)?,
            opponent_name: format!("{name}{}", if opponent.search > 0 { "+search" } else { "" }),
            adviser: self.load(adviser)?,
            seed,
        })
    }
}
