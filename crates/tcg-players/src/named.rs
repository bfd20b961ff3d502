use std::{path::Path, sync::Arc};

use tcg_cpu::Format;
use tcg_game::{Evaluate, Player, RandomPlayer};
use tcg_net::{Stored, policy_file};
use tcg_onnx::{Model, Runner};
use tcg_rollout::Thinking;
use tcg_search::{Brain, Budget};

use crate::{Playable, PlayerError, shipped::Panel};

/// The simulations of a plain `+search`.
pub const USUAL_SIMULATIONS: u32 = 200;

/// What a player's name stands for.
pub enum Named<'a, G: Playable> {
    /// `scripted` or `random`.
    Rules(&'static dyn Player<G>),
    /// `default`: the policies of [`Playable::SHIPPED`].
    Default,
    /// A run folder, a policy file or an ONNX file.
    Weights(&'a Path),
}

/// Splits `PLAYER+search` or `PLAYER+search=N`. A file or folder keeps its whole name.
pub fn split_search<G: Playable>(player: &Path) -> Result<(&Path, Option<Thinking>), PlayerError> {
    let split =
        player.to_str().filter(|_| !player.exists()).and_then(|it| it.rsplit_once("+search"));
    let Some((name, rest)) = split else { return Ok((player, None)) };
    let simulations = match rest.strip_prefix('=') {
        Some(number) => (number.parse().ok())
            .filter(|it| (1..=Budget::MOST_SIMULATIONS).contains(it))
            .ok_or_else(|| PlayerError::Simulations(number.into()))?,
        None if rest.is_empty() => USUAL_SIMULATIONS,
        None => return Ok((player, None)),
    };
    Ok((Path::new(name), Some(Thinking { settings: G::search(), simulations })))
}

impl<'a, G: Playable> Named<'a, G> {
    /// A built-in name wins over a file of that name.
    pub fn new(player: &'a Path) -> Result<Self, PlayerError> {
        match player.to_str() {
            Some("default") => Ok(Named::Default),
            Some("random") => Ok(Named::Rules(&RandomPlayer)),
            Some("scripted") => Ok(Named::Rules(G::SCRIPTED)),
            _ if player.exists() => Ok(Named::Weights(player)),
            _ => Err(PlayerError::Unknown(player.into())),
        }
    }

    /// For the CPU, in fp32: a precision chosen by timing could differ between two matches.
    pub fn load(self) -> Result<Brain<G>, PlayerError> {
        self.load_on(|stored| Arc::new(stored.policy(Format::FP32)))
    }

    /// Has `place` put any weights where they are to run. An ONNX file has a runtime of its own.
    pub fn load_on(
        self,
        place: impl Fn(&Stored) -> Arc<dyn Evaluate>,
    ) -> Result<Brain<G>, PlayerError> {
        let encoder = G::encoder();
        let schema = encoder.schema();
        Ok(Brain::Network(match self {
            Named::Rules(player) => return Ok(Brain::Rules(player)),
            Named::Default => {
                let members = G::SHIPPED.iter().map(|it| it.read(schema).map(|it| place(&it)));
                Arc::new(Panel::<G>::new(members.collect::<Result<_, _>>()?))
            }
            Named::Weights(path) if Model::is_at(path) => Arc::new(Runner::open(path, schema)?),
            Named::Weights(path) => place(&Stored::load(&policy_file(path), schema)?),
        }))
    }
}
