//! `tcg deck convert`.

use std::fmt;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Serialize;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name or a deck list file
    deck: PathBuf,
    /// The form to write [default: csv if --out ends in .csv, and otherwise live]
    #[arg(long, value_enum)]
    to: Option<Form>,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "out")]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// Pokémon TCG Live text
    Live,
    /// Kaggle's deck.csv, one id on each line
    Csv,
}

#[derive(Serialize)]
struct Report {
    text: String,
    path: Option<PathBuf>,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let deck = super::load(&args.deck)?.deck;
    let extension = args.out.as_deref().and_then(Path::extension);
    let implied = extension.filter(|end| end.eq_ignore_ascii_case("csv")).map(|_| Form::Csv);
    let text = match args.to.or(implied).unwrap_or(Form::Live) {
        Form::Live => tcg_decks::to_live(&deck),
        Form::Csv => tcg_decks::to_csv(&deck),
    };
    if let Some(path) = &args.out {
        let file = if args.force { File::create(path) } else { File::create_new(path) };
        if file.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists) {
            bail!("{} exists; give --force to replace it", path.display());
        }
        (file.and_then(|mut file| file.write_all(text.as_bytes())))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    output.report(&Report { text, path: args.out })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.path {
            Some(path) => write!(f, "Wrote {}", path.display()),
            None => f.write_str(&self.text),
        }
    }
}
