//! A submission from the inside: what its native library does on Kaggle.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tcg_agent::Scripted;
use tcg_game::{Encode, RandomPlayer};
use tcg_onnx::{Model, Runner, Runtime};
use tcg_session::{Mind, Report, Session, Settings};

pub(crate) const DECK_FILE: &str = "deck.csv";
pub(crate) const MANIFEST_FILE: &str = "tcg.json";
pub(crate) const LIBRARY_FILE: &str = "libtcg.so";
pub(crate) const POLICY_FILE: &str = "policy.onnx";
pub(crate) const RUNTIME_FILE: &str = "libonnxruntime.so";

pub(crate) const FORMAT: u32 = 1;

/// What `main.py` puts before the [`Status`] that it prints after each answer.
const STATUS_PREFIX: &str = "tcg: ";

/// Ties the archive's player to the release and the rules that it was made with.
#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub format: u32,
    pub release: String,
    pub engine_version: u32,
    pub simulator_build: String,
    pub player: PlayerKind,
    pub settings: Settings,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlayerKind {
    Policy,
    Scripted,
    Random,
}

/// How one of our players has fared so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Status {
    /// Why something other than the submitted player is answering.
    pub failure: Option<String>,
    /// Its decisions, fallbacks and time.
    #[serde(default)]
    pub report: Report,
}

/// An unpacked submission, playing one seat of one match.
pub struct Submitted {
    session: Session,
    failure: Option<String>,
}

impl Submitted {
    /// If the player does not load, `scripted` stands in, and [`Submitted::status`] says why.
    pub fn open(folder: &Path) -> Result<Self, tcg_decks::LoadError> {
        let deck = tcg_decks::load(folder.join(DECK_FILE))?;
        let (mind, settings, failure) = match player(folder) {
            Ok((mind, settings)) => (mind, settings, None),
            Err(error) => {
                let cause = error.source().map(|it| format!(": {it}")).unwrap_or_default();
                let stand_in = Mind::Rules(&Scripted);
                (stand_in, Settings::default(), Some(format!("{error}{cause}")))
            }
        };
        Ok(Submitted { session: Session::new(deck, mind, settings), failure })
    }

    /// The deck, or option indexes.
    pub fn answer(&mut self, observation_json: &str) -> Vec<usize> {
        self.session.answer(observation_json)
    }

    /// The match so far.
    pub fn status(&self) -> Status {
        Status { failure: self.failure.clone(), report: self.session.report().clone() }
    }
}

impl Status {
    /// The last one in what an agent has printed.
    pub(crate) fn last_in(printed: &str) -> Option<Status> {
        let json = printed.lines().rev().find_map(|line| line.strip_prefix(STATUS_PREFIX))?;
        serde_json::from_str(json).ok()
    }
}

fn player(folder: &Path) -> Result<(Mind, Settings), Box<dyn Error>> {
    let text = fs::read_to_string(folder.join(MANIFEST_FILE));
    let text = text.map_err(|error| format!("cannot read {MANIFEST_FILE}: {error}"))?;
    let manifest: Manifest = tcg_net::parse_header(&text, FORMAT.into())
        .map_err(|reason| format!("{MANIFEST_FILE} is unusable: {reason}"))?;
    let mind = match manifest.player {
        PlayerKind::Scripted => Mind::Rules(&Scripted),
        PlayerKind::Random => Mind::Rules(&RandomPlayer),
        PlayerKind::Policy => {
            let model = Model::open(&folder.join(POLICY_FILE), tcg_session::encoder().schema())?;
            let runtime = Runtime::load(&folder.join(RUNTIME_FILE))?;
            Mind::Network(Arc::new(Runner::new(runtime, model)?))
        }
    };
    Ok((mind, manifest.settings))
}
