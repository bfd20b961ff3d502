//! `tcg export`.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use tcg_game::{Encode, Schema};
use tcg_onnx::Model;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A run folder or a policy file, of either game
    player: PathBuf,
    /// The file to write
    #[arg(long, value_name = "FILE.onnx")]
    out: PathBuf,
}

#[derive(Serialize)]
struct Report {
    path: String,
    bytes: usize,
    game: String,
}

pub fn run(Args { player, out }: Args, output: &Output) -> Result<()> {
    ensure!(
        player.exists(),
        "`{}` has no weights to export: give a run folder or a policy file",
        player.display()
    );
    // This also keeps a slip from replacing the policy itself.
    ensure!(
        out.extension().is_some_and(|it| it.eq_ignore_ascii_case("onnx")),
        "--out must end in .onnx, and {} does not",
        out.display()
    );
    let schema = schema_of(&player)?;
    let model = Model::open(&player, &schema)?;
    model.save(&out)?;
    let (path, bytes) = (out.display().to_string(), model.bytes().len());
    output.report(&Report { path, bytes, game: schema.game })
}

fn schema_of(player: &Path) -> Result<Schema> {
    let game = Model::game(player)?;
    let known =
        [tcg_features::Encoder::new().schema().clone(), splendor::Encoder::new().schema().clone()];
    match known.into_iter().find(|schema| tcg_net::same_game(&schema.game, &game)) {
        Some(schema) => Ok(schema),
        None => bail!("{} plays {game}, which this release lacks", player.display()),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Wrote {} ({:.1} MB, {})", self.path, self.bytes as f64 / 1e6, self.game)
    }
}
