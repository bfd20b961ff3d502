//! `train --replays`, and the options that choose its teachers.

#[cfg(feature = "train")]
mod reading;

use std::path::PathBuf;

use clap::ValueEnum;
#[cfg(feature = "train")]
pub use reading::Report;
use tcg_ladder::{Date, Teachers};

use crate::replays::{day, positive};

#[derive(clap::Args)]
#[group(id = "replay_options")]
#[command(next_help_heading = "Learning from episodes")]
pub struct Args {
    /// Clone these in place of the scripted player: imported sets, episodes, folders or zips
    #[arg(id = "replays", long = "replays", value_name = "PATH", num_args = 1..)]
    pub paths: Vec<PathBuf>,
    /// Only episodes whose agents were both rated this high
    #[arg(long, requires = "replays", value_name = "RATING", value_parser = positive)]
    min_rating: Option<f32>,
    /// Only episodes of this day or later
    #[arg(long, requires = "replays", value_name = "YYYY-MM-DD", value_parser = day)]
    since: Option<Date>,
    /// Only episodes of this day or earlier
    #[arg(long, requires = "replays", value_name = "YYYY-MM-DD", value_parser = day)]
    until: Option<Date>,
    /// Only episodes of this version of the simulator's engine
    #[arg(long, requires = "replays", value_name = "N")]
    engine_version: Option<u32>,
    /// Only this team's seats; may be repeated
    #[arg(long, requires = "replays", value_name = "NAME")]
    team: Vec<String>,
    /// Only seats with a list like this one; may be repeated
    #[arg(long, requires = "replays", value_name = "DECK")]
    teacher_deck: Vec<PathBuf>,
    /// The cards, of 60, that such a list must share
    #[arg(long, requires = "teacher_deck", value_name = "N")]
    #[arg(default_value_t = Teachers::default().shared_cards as u8)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=60))]
    shared_cards: u8,
    /// Only seats with this result by play
    #[arg(long, requires = "replays", value_enum)]
    result: Option<SeatResult>,
    /// How many times as much a winner's choices count
    #[arg(long, requires = "replays", value_name = "WEIGHT", value_parser = positive)]
    #[arg(default_value_t = Teachers::default().winner_weight)]
    winner_weight: f32,
    /// The age at which an episode counts half as much as the newest
    #[arg(long, requires = "replays", value_name = "DAYS", value_parser = positive)]
    #[arg(default_value_t = Teachers::default().half_life)]
    half_life: f32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum SeatResult {
    Won,
    Lost,
}
