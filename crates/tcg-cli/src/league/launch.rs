//! From the command line to a league's turns, and what it prints at its end.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;
use serde::Serialize;
use tcg_core::State;
use tcg_decks::{Entrant, Field};
use tcg_learn::{Entry, League, Member, Opponents, Plan, Request};

use super::Args;
use crate::arena::Scored;
use crate::deck;
use crate::output::Output;
use crate::train::launch::{launch, stop_at_ctrl_c};
use crate::train::pokemon;
use crate::train::progress::Progress;

/// A deck's folder has at most this many characters of its name.
const LONGEST_NAME: usize = 40;

pub fn run(args: Args, output: &Output) -> Result<()> {
    launch(output, || start(args, output))
}

fn start(args: Args, output: &Output) -> Result<()> {
    let recipe = args.learning.recipe(args.learning.usual_ppo())?.against(Opponents::League);
    let variety = recipe.variety();
    ensure!(!variety.generalist, "a league has no generalist: `train` one, and give it as --from");
    let (decks, field) = decks_and_field(&args)?;
    let (mut names, replays) = (HashSet::new(), OnceLock::new());
    let member = |Entrant { name, deck, .. }: &Entrant| {
        let seats = (0..).zip(field.entrants()).filter(|(_, it)| it.deck == *deck);
        Ok(Member {
            name: folder_name(name, &mut names),
            task: pokemon::task(&args.learning, Some(*deck), &field, variety, &replays)?,
            seats: seats.map(|(seat, _)| seat).collect(),
        })
    };
    let members = decks.iter().map(member).collect::<Result<Vec<_>>>()?;

    let request = args.learning.request::<State>(recipe, args.out.clone())?;
    let (deadline, leads) = (request.deadline.clone(), request.team.leads());
    stop_at_ctrl_c(&deadline)?;
    let time = args.minutes.or(args.moves.is_none().then_some(Request::USUAL_TIME));
    let plan = Plan { rounds: args.rounds, time, moves: args.moves };
    let mut league = League::open(&members, request)?;
    while let Some(turn) = league.next_turn(plan)? {
        match (turn.round, &members[turn.member].name) {
            _ if !leads => {}
            (0, name) => eprintln!("Preparing {name}"),
            (round, name) => eprintln!("Round {round} of {}: {name}", plan.rounds),
        }
        let progress = Progress::new(&turn.request)?;
        let played = league.play(turn, &|event| progress.show(event));
        progress.clear();
        played?;
    }

    if !leads {
        return Ok(());
    }
    let last_turn = |member: &Member<_>| league.turns().iter().rfind(|it| it.member == member.name);
    let decks = members.iter().filter_map(last_turn).map(|turn| Row::new(turn, &args.out));
    output.report(&Report { decks: decks.collect() })?;
    ensure!(!deadline.is_interrupted(), "interrupted; the same command resumes the league");
    Ok(())
}

/// Decks that are their own field keep their shares of the ladder if all are built in.
fn decks_and_field(args: &Args) -> Result<(Vec<Entrant>, Field)> {
    let (builtin, mut decks) = (Field::builtin()?, Vec::new());
    for path in &args.decks {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        decks.push(Entrant { name, share: 1.0, deck: deck::load(path)?.deck });
    }
    let on_ladder =
        |own: &Entrant| builtin.entrants().iter().find(|it| it.deck == own.deck).cloned();
    let field = match &args.learning.field {
        Some(path) => deck::load_field(path)?,
        None if decks.is_empty() => builtin,
        None => {
            let weighed = decks.iter().map(on_ladder).collect::<Option<_>>();
            Field::new(weighed.unwrap_or_else(|| decks.clone())).context("the field is empty")?
        }
    };
    Ok((if decks.is_empty() { field.entrants().into() } else { decks }, field))
}

/// A name that is safe as a folder's, and not yet `taken`.
fn folder_name(name: &str, taken: &mut HashSet<String>) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined = Vec::from_iter(words).join("-").to_lowercase();
    let stem = if joined.is_empty() {
        "deck".into()
    } else {
        String::from_iter(joined.chars().take(LONGEST_NAME))
    };
    let mut name = stem.clone();
    for number in 2.. {
        if taken.insert(name.clone()) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    name
}

#[derive(Serialize)]
struct Report {
    decks: Vec<Row>,
}

/// A deck, as its last finished turn left it.
#[derive(Serialize)]
struct Row {
    name: String,
    rounds: usize,
    moves: u64,
    policy: String,
    start: String,
    against_start: Option<Scored>,
    against_scripted: Option<Scored>,
}

impl Row {
    fn new(turn: &Entry, league: &Path) -> Row {
        let (run, text) = (league.join(&turn.member), |path: PathBuf| path.display().to_string());
        Row {
            name: turn.member.clone(),
            rounds: turn.round,
            moves: turn.moves,
            start: text(run.join("start.safetensors")),
            policy: text(run),
            against_start: turn.against_start.map(Scored::from),
            against_scripted: turn.against_teacher.map(Scored::from),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Row { moves, policy, against_start, against_scripted, .. } in &self.decks {
            writeln!(f, "{policy}: {} moves", HumanCount(*moves))?;
            for (whom, scored) in [("its start:", against_start), ("scripted:", against_scripted)] {
                if let Some(scored) = scored {
                    writeln!(f, "  against {whom:10} {}", scored.games)?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decks_name_cannot_leave_the_league_or_take_anothers_folder() {
        let (names, mut taken) =
            (["N's Zoroark", "../n s/zoroark", "..", "league.json"], HashSet::new());
        let folders = names.map(|name| folder_name(name, &mut taken));
        assert_eq!(folders, ["n-s-zoroark", "n-s-zoroark-2", "deck", "league-json"]);
    }
}
