//! The results of official games. Forfeits count for neither player, and are listed apart.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use tcg_kaggle::{Ending, FaultKind, Played, Status};
use tcg_rollout::Score;

use crate::arena;
use crate::thinking::Account;

/// Arrays are by side: the player, then the opponent.
pub struct Tally {
    names: [String; 2],
    score: Score,
    forfeits: BTreeMap<(usize, FaultKind), Forfeits>,
    accounts: [Option<Status>; 2],
}

#[derive(Serialize)]
struct Forfeits {
    player: String,
    kind: FaultKind,
    games: u32,
    example: String,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    result: arena::Report,
    simulator_build: &'static str,
    forfeits: Vec<Forfeits>,
    accounts: [Option<Status>; 2],
}

impl Tally {
    pub fn new(names: [String; 2]) -> Tally {
        Tally { names, score: Score::default(), forfeits: BTreeMap::new(), accounts: [None, None] }
    }

    /// `sides` is by seat.
    pub fn add(&mut self, played: Played, sides: [usize; 2]) {
        match played.ending {
            Ending::WonBy(seat) if sides[seat] == 0 => self.score.wins += 1,
            Ending::WonBy(_) => self.score.losses += 1,
            Ending::Draw => self.score.draws += 1,
            Ending::Unfinished => self.score.errors += 1,
            Ending::ForfeitedBy(seat, fault) => {
                let (player, kind) = (self.names[sides[seat]].clone(), fault.kind);
                let first = Forfeits { player, kind, games: 0, example: fault.detail };
                self.forfeits.entry((sides[seat], kind)).or_insert(first).games += 1;
                self.score.errors += 1;
            }
        }
        for (side, status) in sides.into_iter().zip(played.statuses) {
            if let Some(Status { failure, report }) = status {
                let total = self.accounts[side].get_or_insert_default();
                total.report += report;
                total.failure = total.failure.take().or(failure);
            }
        }
    }

    pub fn report(self) -> Report {
        let [player, opponent] = self.names;
        Report {
            result: arena::Report { player, opponent, scored: self.score.into() },
            simulator_build: tcg_kaggle::SIMULATOR_BUILD,
            forfeits: self.forfeits.into_values().collect(),
            accounts: self.accounts,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.result)?;
        for Forfeits { player, kind, games, example } in &self.forfeits {
            // The text is the agent's, and must not drive the terminal.
            let example = example.replace(char::is_control, " ");
            writeln!(f, "{player} forfeited {games} of the unfinished by {kind}: {example}")?;
        }
        for (name, account) in
            [&self.result.player, &self.result.opponent].iter().zip(&self.accounts)
        {
            let Some(Status { failure, report }) = account else { continue };
            writeln!(f, "{name}: {}", Account(report))?;
            if let Some(failure) = failure {
                writeln!(f, "{name} was played by a stand-in: {failure:?}")?;
            }
        }
        Ok(())
    }
}
