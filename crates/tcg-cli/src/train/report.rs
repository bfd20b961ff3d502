//! What `tcg train` prints at its end.

use std::fmt;

use indicatif::HumanCount;
use serde::Serialize;
use tcg_learn::{Opponents, Request, Results, Role, Standing, TimeSpent, Validation};

use super::replays::Report as Replays;
use crate::arena::Scored;

/// A table has at most this many opponents; `--json` has them all.
const OPPONENTS_LISTED: usize = 24;

#[derive(Serialize)]
pub struct Report {
    moves: u64,
    moves_per_s: f64,
    device: &'static str,
    ranks: usize,
    time: TimeSpent,
    policy: String,
    start: String,
    kept_start: bool,
    best: Option<String>,
    replays: Option<Replays>,
    cloning: Option<Validation>,
    against_start: Option<Scored>,
    against_scripted: Option<Scored>,
    against_target: Option<Scored>,
    start_against_target: Option<Scored>,
    opponents: Vec<Standing>,
    #[serde(skip)]
    played: Opponents,
}

impl Report {
    pub fn new(report: tcg_learn::Report, request: &Request, replays: Option<Replays>) -> Self {
        let kept_start = report.results.is_worse_than_start();
        let Results {
            moves,
            moves_per_s,
            time,
            cloning,
            against_start,
            against_teacher,
            against_target,
            start_against_target,
        } = report.results;
        Report {
            moves,
            moves_per_s,
            device: request.backend.device_name(),
            ranks: request.team.size(),
            time,
            policy: report.policy.display().to_string(),
            start: report.start.display().to_string(),
            kept_start,
            best: report.best.map(|best| best.display().to_string()),
            replays,
            cloning,
            against_start: against_start.map(Scored::from),
            against_scripted: against_teacher.map(Scored::from),
            against_target: against_target.map(Scored::from),
            start_against_target: start_against_target.map(Scored::from),
            opponents: report.opponents,
            played: request.recipe.opponents(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Report { moves, moves_per_s, device, policy, .. } = self;
        if let Some(cloning) = &self.cloning {
            write!(f, "Cloning:           {cloning}\n{}", cloning.table())?;
        }
        if self.played == Opponents::League {
            Standings(&self.opponents).fmt(f)?;
        }
        let moves = HumanCount(*moves);
        writeln!(f, "Training:          {moves} moves, {moves_per_s:.0} a second on {device}")?;
        if self.time != TimeSpent::default() {
            writeln!(f, "The actors' time:  {}", self.time.actors)?;
            writeln!(f, "The learner's:     {}", self.time.learner)?;
        }
        let matches = if self.played == Opponents::Target {
            [
                ("Before training:", &self.start_against_target),
                ("Against target:", &self.against_target),
            ]
        } else {
            [
                ("Against its start:", &self.against_start),
                ("Against scripted:", &self.against_scripted),
            ]
        };
        for (label, scored) in matches {
            match scored {
                Some(scored) => writeln!(f, "{label:18} {}", scored.games)?,
                None => writeln!(f, "{label:18} not measured")?,
            }
        }
        if let Some(best) = &self.best {
            writeln!(f, "Last promoted:     {best}")?;
        }
        writeln!(f, "Policy:            {policy}")?;
        if self.kept_start {
            let again = "The same command trains them further";
            writeln!(
                f,
                "That is still the start, since the trained weights measured worse. {again}."
            )?;
        }
        Ok(())
    }
}

/// Who is played and how it goes, the most played first.
pub struct Standings<'a>(pub &'a [Standing]);

impl fmt::Display for Standings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = Vec::from_iter(self.0);
        rows.sort_by(|a, b| b.share.total_cmp(&a.share));
        writeln!(f, "  played     won     games  opponent")?;
        for Standing { name, role, share, win_rate, games, unfinished, .. } in
            rows.iter().take(OPPONENTS_LISTED)
        {
            let (share, win_rate) = (100.0 * share, 100.0 * win_rate);
            let kind = if let Role::Seat(_) = role { "the seat of " } else { "" };
            let note =
                if *unfinished > 0 { format!(" ({unfinished} unfinished)") } else { String::new() };
            writeln!(f, "{share:7.1}% {win_rate:6.1}% {games:9}  {kind}{name}{note}")?;
        }
        match rows.len().saturating_sub(OPPONENTS_LISTED) {
            0 => Ok(()),
            more => writeln!(f, "  and {more} more"),
        }
    }
}
