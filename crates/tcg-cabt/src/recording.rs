use std::fs;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::protocol::{Frame, Select};

/// The version of the saved form. Older versions must stay readable.
pub(crate) const FORMAT: u32 = 1;

/// Saved games are small, written once and kept, so they get zstd's best ordinary level.
const COMPRESSION_LEVEL: i32 = 19;

/// One game of the official simulator, with nothing hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// The simulator's engine version, 1 or 2.
    pub engine_version: u32,
    /// The release of `kaggle-environments` that played it, if known.
    pub build: Option<String>,
    /// Each seat's card ids, in the submitted order, which fixes the serials.
    pub decks: [Vec<u32>; 2],
    /// The first prompt, then one frame for each accepted answer.
    pub frames: Vec<Frame>,
    /// The seat that lost the game by an illegal answer, an exception or the clock.
    pub forfeited_by: Option<usize>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This seat won by the rules.
    WonBy(usize),
    /// A draw by the rules.
    Draw,
    /// This seat's agent failed. The other seat did not win by play.
    ForfeitedBy(usize),
    /// The game was cut off by a step limit.
    Unfinished,
}

impl Recording {
    /// How the game ended, as its last frame shows it.
    pub fn ending(&self) -> Ending {
        match self.frames.last().map(|frame| frame.current.result) {
            Some(0) => Ending::WonBy(0),
            Some(1) => Ending::WonBy(1),
            Some(2) => Ending::Draw,
            _ => self.forfeited_by.map_or(Ending::Unfinished, Ending::ForfeitedBy),
        }
    }

    /// Every prompt that was answered: the seat, the prompt and the answer, which may be empty.
    pub fn decisions(&self) -> impl Iterator<Item = (usize, &Select, &[usize])> {
        self.frames.array_windows().filter_map(|[asked, next]| {
            Some((asked.current.your_index, &asked.select, next.selected.as_deref()?))
        })
    }

    /// Writes the game as `.json.zst`, which [`Episode::read`](crate::Episode::read) opens.
    /// The file holds card numbers, but no names or sentences.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        self.save_observed(path, &[])
    }

    /// As [`Recording::save`], with the JSON that the seat to answer observed at each prompt.
    pub fn save_observed(&self, path: &Path, observations: &[String]) -> io::Result<()> {
        #[derive(Serialize)]
        struct Saved<'a> {
            tcg_recording: u32,
            game: &'a Recording,
            observations: Vec<&'a RawValue>,
        }
        let observations = observations.iter().map(|json| serde_json::from_str(json));
        let observations = observations.collect::<Result<_, _>>()?;
        let json = serde_json::to_vec(&Saved { tcg_recording: FORMAT, game: self, observations })?;
        fs::write(path, zstd::bulk::compress(&json, COMPRESSION_LEVEL)?)
    }

    /// A name that copies of this game share and other games do not: part of its first shuffle.
    pub fn fingerprint(&self) -> String {
        let players = self.frames.iter().take(1).flat_map(|frame| &frame.current.players);
        let cards = players.flat_map(|player| player.deck.iter().take(8));
        cards.map(|card| format!("{:02x}", card.serial)).collect()
    }
}
