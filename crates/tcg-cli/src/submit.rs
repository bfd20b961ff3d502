//! `tcg submit` and `tcg rehearse`.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use tcg_core::State;
use tcg_game::Encode;
use tcg_kaggle::{Packed, Rehearsal, Submission};
use tcg_onnx::Model;
use tcg_players::{Named, Shipped, split_search};

use crate::deck;
use crate::output::Output;
use crate::thinking::{Account, ThinkingArgs};

/// A policy's search, unless the player names its own. Kaggle's clock would otherwise go unused.
const SIMULATIONS: u32 = 32;

#[derive(clap::Args)]
pub struct Args {
    /// default, a run folder, a policy file, an ONNX file, scripted or random.
    /// PLAYER+search=N searches with N simulations a decision [default for a policy: 32]
    player: PathBuf,
    /// A built-in name or a deck list file
    #[arg(long)]
    deck: PathBuf,
    #[command(flatten)]
    thinking: ThinkingArgs,
    /// Take the policy's best option, without search
    #[arg(long)]
    no_search: bool,
    /// The archive to write, once it has passed its rehearsal
    #[arg(long, value_name = "FILE.tar.gz", default_value = "submission.tar.gz")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct RehearseArgs {
    /// Anyone's submission. Its code will be run
    #[arg(value_name = "FILE.tar.gz")]
    archive: PathBuf,
}

#[derive(Serialize)]
struct Report {
    path: String,
    bytes: u64,
    rehearsal: Rehearsal,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let Args { player, deck, thinking, no_search, out } = args;
    // This also keeps a slip from replacing the policy or the deck.
    ensure!(
        out.to_string_lossy().ends_with(".tar.gz"),
        "--out must end in .tar.gz, and {} does not",
        out.display()
    );
    let deck = deck::load(&deck)?.deck;
    let (player, search) = split_search::<State>(&player)?;
    ensure!(!no_search || search.is_none(), "give either +search or --no-search, and not both");
    let schema = tcg_session::encoder().schema();
    let player = match Named::<State>::new(player)? {
        Named::Default => Packed::Policy(Model::export(&Shipped::for_deck(&deck).read(schema)?)?),
        Named::Weights(path) => Packed::Policy(Model::open(path, schema)?),
        Named::Rules(_) if player == "random" => Packed::Random,
        Named::Rules(_) if player == "scripted" => Packed::Scripted,
        Named::Rules(_) => bail!("`{}` cannot be submitted", player.display()),
    };
    let mut settings = thinking.settings(search);
    if matches!(player, Packed::Policy(_)) && !no_search {
        settings.search.get_or_insert(SIMULATIONS);
    }
    let archive = Submission { player, settings, deck, library: &library()? }.archive()?;

    // A failed rehearsal leaves neither a bad archive nor a gap where a good one was.
    let unwritable = || format!("cannot write {}", out.display());
    let partial = Partial(out.with_added_extension("partial"));
    fs::write(&partial.0, archive).with_context(unwritable)?;
    let report = Report { path: out.display().to_string(), ..Report::rehearse(&partial.0)? };
    fs::rename(&partial.0, &out).with_context(unwritable)?;
    output.report(&report)
}

pub fn rehearse(args: RehearseArgs, output: &Output) -> Result<()> {
    output.report(&Report::rehearse(&args.archive)?)
}

/// Cargo puts `tcg-ffi`'s library beside the program.
fn library() -> Result<PathBuf> {
    let name = format!("libtcg_ffi{}", env::consts::DLL_SUFFIX);
    let library = env::current_exe()?.with_file_name(name);
    ensure!(
        library.is_file(),
        "{} has not been built; run this command through `cargo xtask`",
        library.display()
    );
    Ok(library)
}

/// A file that is removed unless it has been renamed.
struct Partial(PathBuf);

impl Drop for Partial {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

impl Report {
    fn rehearse(archive: &Path) -> Result<Report> {
        eprintln!("Rehearsing under Kaggle's loader: best of three, against itself");
        let rehearsal = tcg_kaggle::rehearse(archive)?;
        let (path, bytes) = (archive.display().to_string(), fs::metadata(archive)?.len());
        Ok(Report { path, bytes, rehearsal })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Rehearsal { games, calls, seconds, load_seconds, slowest_seconds, .. } = self.rehearsal;
        let [size, memory] =
            [self.bytes, self.rehearsal.memory_bytes].map(|bytes| bytes as f64 / 1_048_576.0);
        writeln!(f, "{} ({size:.1} MiB) passed its rehearsal of {games} games", self.path)?;
        writeln!(
            f,
            "time     {seconds:.1} s for {calls} calls; loading {load_seconds:.2} s, \
             the slowest answer {slowest_seconds:.3} s"
        )?;
        writeln!(f, "memory   {memory:.0} MiB at most, for both seats and Kaggle's environment")?;
        self.rehearsal.report.iter().try_for_each(|it| writeln!(f, "answers  {}", Account(it)))
    }
}
