//! `tcg replays show`.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use tcg_web::{Line, LineKind, Transcript};

use crate::output::{Output, printable};

/// A longer name is cut short in the margin.
const NAME_WIDTH: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// A Kaggle episode or a saved game (plain, gzip or zstd)
    file: PathBuf,
    /// Only this game of a match, from 1
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
}

#[derive(Serialize)]
struct Report {
    games: Vec<Numbered>,
}

#[derive(Serialize)]
struct Numbered {
    game: u32,
    #[serde(flatten)]
    transcript: Transcript,
}

pub fn run(Args { file, game }: Args, output: &Output) -> Result<()> {
    ensure!(!file.is_dir(), "{} is a folder: give one episode or saved game", file.display());
    let transcripts = tcg_web::transcripts(&file.as_path().into())?;
    let count = transcripts.len();
    let games = (1..).zip(transcripts).map(|(game, transcript)| Numbered { game, transcript });
    let games = Vec::from_iter(games.filter(|it| game.is_none_or(|game| game == it.game)));
    ensure!(!games.is_empty(), "the last game of {} is game {count}", file.display());
    output.report(&Report { games })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Numbered { game, transcript: Transcript { names, lines, note, .. } } in &self.games {
            let names = names.each_ref().map(|name| printable(name));
            let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
            let width = width.min(NAME_WIDTH);
            writeln!(f, "Game {game}: {} (0) against {} (1)", names[0], names[1])?;
            for Line { seat, kind, text } in lines {
                let (number, name) = seat.map_or((' ', ""), |it| (['0', '1'][it], &names[it]));
                match kind {
                    LineKind::Turn => writeln!(f, "\n{text}: {name}")?,
                    LineKind::Effect => writeln!(f, "  {number} {name:width$.width$}    {text}")?,
                    _ => writeln!(f, "  {number} {name:width$.width$}  {text}")?,
                }
            }
            note.iter().try_for_each(|note| writeln!(f, "{}", printable(note)))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
