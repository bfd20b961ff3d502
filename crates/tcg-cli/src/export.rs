//! `tcg export`.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use splendor::Splendor;
use tcg_core::State;
use tcg_game::Schema;
use tcg_onnx::Model;
use tcg_players::{Playable, Shipped};

use crate::deck;
use crate::games::{Chosen, GameArgs};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A run folder or a policy file of either game, or default. That is the generalist, unless
    /// --deck has a specialist or --game is splendor
    player: PathBuf,
    #[command(flatten)]
    game: GameArgs,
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

pub fn run(Args { player, game, out }: Args, output: &Output) -> Result<()> {
    let is_default = player == Path::new("default");
    ensure!(
        is_default || player.exists(),
        "`{}` has no weights to export: give default, a run folder or a policy file",
        player.display()
    );
    // This also keeps a slip from replacing the policy itself.
    ensure!(
        out.extension().is_some_and(|it| it.eq_ignore_ascii_case("onnx")),
        "--out must end in .onnx, and {} does not",
        out.display()
    );
    let (model, schema) = if is_default {
        let (shipped, schema) = shipped(&game)?;
        (Model::export(&shipped.read(&schema)?)?, schema)
    } else {
        let schema = schema_of(&player)?;
        (Model::open(&player, &schema)?, schema)
    };
    model.save(&out)?;
    let (path, bytes) = (out.display().to_string(), model.bytes().len());
    output.report(&Report { path, bytes, game: schema.game })
}

fn shipped(args: &GameArgs) -> Result<(Shipped, Schema)> {
    Ok(match args.deck() {
        None if args.is_pokemon() => (State::SHIPPED[0], schema::<State>()),
        _ => match args.chosen(&[])? {
            Chosen::Pokemon { deck } => {
                (Shipped::for_deck(&deck::load(deck)?.deck), schema::<State>())
            }
            Chosen::Splendor => (Splendor::SHIPPED[0], schema::<Splendor>()),
        },
    })
}

fn schema<G: Playable>() -> Schema {
    G::encoder().schema().clone()
}

fn schema_of(player: &Path) -> Result<Schema> {
    let game = Model::game(player)?;
    let known = [schema::<State>(), schema::<Splendor>()];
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
