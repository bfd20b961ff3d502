//! `tcg train`. Its options exist in every build; what it does needs the `torch` feature.

#[cfg(feature = "torch")]
mod launch;
#[cfg(feature = "torch")]
mod pokemon;
#[cfg(feature = "torch")]
mod progress;
mod replays;
#[cfg(feature = "torch")]
mod report;

use std::path::PathBuf;
use std::time::Duration;

#[cfg(feature = "torch")]
pub use launch::run;

use crate::games::GameArgs;
use crate::players::Device;
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// default, classic, bench, search or a TOML file [default: search for Splendor, else default]
    #[arg(long)]
    recipe: Option<PathBuf>,
    /// The network [default: that of --from, or tiny on a CPU and small on a GPU]
    #[arg(long, value_parser = ["tiny", "small", "large"])]
    net: Option<String>,
    /// self: one network plays the deck against each built-in deck, and learns from both seats
    #[arg(long, default_value = "self", value_parser = ["self"])]
    opponents: String,
    /// A run folder or policy file to go on from, or scratch to clone first
    #[arg(long, value_name = "PLAYER", default_value = "scratch")]
    from: PathBuf,
    /// The length of this call, cloning included [default: 5, or no limit with --moves]
    #[arg(long, value_parser = minutes, allow_negative_numbers = true)]
    minutes: Option<Duration>,
    /// Stop when the whole run has trained on this many moves
    #[arg(long)]
    moves: Option<u64>,
    /// The root of every random choice
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the network runs
    #[arg(long, value_enum, default_value_t = Device::Auto)]
    device: Device,
    #[command(flatten)]
    threads: Threads,
    /// The run folder; the same command resumes the run in it [default: runs/DECK or runs/splendor]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    replays: replays::Args,
}

#[cfg(not(feature = "torch"))]
pub fn run(_: Args, _: &crate::output::Output) -> anyhow::Result<()> {
    anyhow::bail!(crate::players::NO_TORCH)
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|it: f64| Duration::try_from_secs_f64(it * 60.0).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number above zero, such as 20 or 0.5")
}
