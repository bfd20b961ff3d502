//! `tcg train`. Its options exist in every build; what it does needs the `train` feature.

#[cfg(feature = "train")]
pub mod launch;
#[cfg(feature = "train")]
mod lists;
#[cfg(feature = "train")]
mod memory;
#[cfg(feature = "train")]
mod oracle;
#[cfg(feature = "train")]
mod players;
#[cfg(feature = "train")]
pub mod pokemon;
#[cfg(feature = "train")]
pub mod progress;
#[cfg(feature = "train")]
mod ranks;
mod replays;
#[cfg(feature = "train")]
mod report;
#[cfg(feature = "train")]
mod task;

use std::path::PathBuf;
use std::time::Duration;

#[cfg(feature = "train")]
pub use launch::run;

use crate::device::Device;
use crate::games::GameArgs;
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Whom to play [default: the recipe's, which is self unless it is classic or exploiter]
    #[arg(long, value_enum)]
    opponents: Option<Whom>,
    /// In a league, the policy for this deck of the field, in place of the start; may be repeated
    #[arg(long, value_name = "NAME=PLAYER", conflicts_with = "against")]
    pilot: Vec<String>,
    /// Train against this player alone, and report how beatable it is
    #[arg(long, value_name = "PLAYER")]
    against: Option<PathBuf>,
    /// The length of this call, cloning included [default: 5, or no limit with --moves]
    #[arg(long, value_parser = minutes, allow_negative_numbers = true)]
    minutes: Option<Duration>,
    /// Stop when the whole run has trained on this many moves
    #[arg(long)]
    moves: Option<u64>,
    /// The run folder; the same command resumes the run in it [default: runs/DECK or runs/splendor]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    learning: Learning,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Whom {
    /// One network has both seats, and learns from both
    #[value(name = "self")]
    Itself,
    /// Also its clone, its snapshots and a pilot for each deck, and most often those that beat it
    League,
    /// Only the player that --against names
    Target,
}

/// The options that `train` shares with `league`.
#[derive(clap::Args)]
pub struct Learning {
    /// The decks to be met: a field file, a folder of lists, or one deck for a single matchup
    /// [default: the built-in decks, by their shares of the ladder]
    #[arg(long, visible_alias = "opponent-deck")]
    pub field: Option<PathBuf>,
    /// default, refine, classic, steady, generalist, exploiter, search, bench or a TOML file
    /// [default: exploiter with --against, search for Splendor, default for a run that clones
    /// first, and otherwise refine]
    #[arg(long)]
    recipe: Option<PathBuf>,
    /// The network [default: that of --from; from scratch, tiny on a CPU and small on a GPU]
    #[arg(long, value_parser = ["tiny", "small", "large"])]
    net: Option<String>,
    /// default, a run folder or a policy file to go on from, or scratch to clone first
    /// [default: the policy of --against, or default, or scratch for a --net of another size]
    #[arg(long, value_name = "PLAYER")]
    from: Option<PathBuf>,
    /// The root of every random choice
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the network runs
    #[arg(long, value_enum, default_value_t = Device::Auto)]
    device: Device,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    replays: replays::Args,
}

#[cfg(not(feature = "train"))]
pub fn run(_: Args, _: &crate::output::Output) -> anyhow::Result<()> {
    anyhow::bail!(crate::device::NO_TORCH)
}

pub fn minutes(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|it: f64| Duration::try_from_secs_f64(it * 60.0).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number above zero, such as 20 or 0.5")
}
