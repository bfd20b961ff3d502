//! The report that `replays verify` and `parity` share.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use tcg_cabt::{Agreement, FollowError, Verdict};

use crate::output::Output;
use crate::parity::coverage;

/// A short run leaves hundreds; `--json` has them all.
const GAPS_LISTED: usize = 30;

#[derive(Default, Serialize)]
pub struct Tally {
    games: usize,
    matched: usize,
    /// Games with a card that the engine does not play.
    unsupported: usize,
    /// Steps on which the engines agreed.
    steps: usize,
    #[serde(flatten)]
    tracking: Agreement,
    /// Files that held no game, by reason.
    skipped: BTreeMap<&'static str, usize>,
    differences: Vec<String>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coverage: Option<coverage::Report>,
}

impl Tally {
    pub fn of(verdicts: impl IntoIterator<Item = (String, Verdict, Agreement)>) -> Tally {
        let mut tally = Tally::default();
        for (name, verdict, tracking) in verdicts {
            tally.tracking += tracking;
            tally.games += usize::from(!matches!(verdict, Verdict::Skipped(_)));
            match verdict {
                Verdict::Matched(steps) => {
                    tally.matched += 1;
                    tally.steps += steps;
                }
                Verdict::Failed(FollowError::Differs(difference)) => {
                    tally.steps += difference.step.saturating_sub(1);
                    tally.differences.push(format!("{name}: {difference}"));
                }
                Verdict::Failed(cause) => {
                    tally.unsupported += 1;
                    tally.notes.push(format!("{name}: {cause}"));
                }
                Verdict::Skipped(skip) => {
                    *tally.skipped.entry(skip.reason()).or_default() += 1;
                    tally.notes.push(format!("{name} {skip}"));
                }
            }
        }
        tally
    }

    pub fn with_coverage(self, coverage: Option<coverage::Report>) -> Tally {
        Tally { coverage, ..self }
    }

    /// Prints the report. It is a failure if any game differs, or if none could be compared.
    pub fn report(&self, output: &Output) -> Result<()> {
        output.report(self)?;
        let differing = self.differences.len();
        ensure!(
            differing == 0,
            "{differing} of {} games differ from the official simulator",
            self.games
        );
        ensure!(self.matched > 0, "no game could be compared");
        Ok(())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for line in self.notes.iter().chain(&self.differences) {
            writeln!(f, "{line}")?;
        }
        if let Some(coverage::Report { cases, shown, gaps }) = &self.coverage {
            gaps.iter().take(GAPS_LISTED).try_for_each(|gap| writeln!(f, "not shown: {gap}"))?;
            writeln!(
                f,
                "{shown} of {cases} rules and conditions shown in {} games or more",
                coverage::ENOUGH_GAMES
            )?;
        }
        if let Agreement { decisions: decisions @ 1.., same_encoding } = self.tracking {
            // Rounded down, so that 100% means all.
            let share = (10_000 * same_encoding / decisions) as f64 / 100.0;
            writeln!(
                f,
                "{same_encoding} of {decisions} decisions ({share:.2}%) encode the same from one seat's observations"
            )?;
        }
        let Tally { games, matched, unsupported, steps, .. } = self;
        let (differing, skipped) = (self.differences.len(), self.skipped.values().sum::<usize>());
        write!(
            f,
            "{games} games: {matched} matched, {differing} differ, {unsupported} unsupported; {steps} steps agreed"
        )?;
        if skipped > 0 { write!(f, "; {skipped} files skipped") } else { Ok(()) }
    }
}
