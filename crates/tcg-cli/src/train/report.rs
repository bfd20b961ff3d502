//! What `tcg train` prints at its end.

use std::fmt;

use indicatif::HumanCount;
use serde::Serialize;
use tcg_learn::{Request, Results, Validation};

use super::replays::Report as Replays;
use crate::arena::Scored;

#[derive(Serialize)]
pub struct Report {
    moves: u64,
    moves_per_s: f64,
    device: &'static str,
    policy: String,
    start: String,
    replays: Option<Replays>,
    cloning: Option<Validation>,
    against_start: Option<Scored>,
    against_scripted: Option<Scored>,
}

impl Report {
    pub fn new(report: tcg_learn::Report, request: &Request, replays: Option<Replays>) -> Self {
        let Results { moves, moves_per_s, cloning, against_start, against_teacher } =
            report.results;
        Report {
            moves,
            moves_per_s,
            device: request.backend.device_name(),
            policy: report.policy.display().to_string(),
            start: report.start.display().to_string(),
            replays,
            cloning,
            against_start: against_start.map(Scored::from),
            against_scripted: against_teacher.map(Scored::from),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Report { moves, moves_per_s, device, policy, .. } = self;
        if let Some(cloning) = &self.cloning {
            write!(f, "Cloning:           {cloning}\n{}", cloning.table())?;
        }
        let moves = HumanCount(*moves);
        writeln!(f, "Self-play:         {moves} moves, {moves_per_s:.0} a second on {device}")?;
        for (label, scored) in [
            ("Against its start:", &self.against_start),
            ("Against scripted:", &self.against_scripted),
        ] {
            match scored {
                Some(scored) => writeln!(f, "{label:18} {}", scored.games)?,
                None => writeln!(f, "{label:18} not measured")?,
            }
        }
        writeln!(f, "Policy:            {policy}")
    }
}
