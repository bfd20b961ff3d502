use std::fmt;

use serde::Serialize;
use tcg_arena::Plan;
use tcg_kaggle::Status;
use tcg_stats::{Estimate, Paired, Score, Verdict};

use super::saving::Saved;
use super::tally::{Causes, Forfeits, Tally};
use crate::output::printable;
use crate::thinking::Account;

/// A score with the figures that follow from it.
#[derive(Serialize)]
pub struct Scored {
    #[serde(flatten)]
    pub games: Score,
    #[serde(flatten)]
    pub estimate: Estimate,
}

#[derive(Serialize)]
pub struct Report {
    player: String,
    opponent: String,
    #[serde(flatten)]
    scored: Scored,
    verdict: Verdict,
    best_of: u32,
    sequential: bool,
    /// The games of the series, if there were series.
    single_games: Option<Scored>,
    going_first: Scored,
    going_second: Scored,
    losses_by_cause: Option<Causes>,
    wins_by_cause: Option<Causes>,
    stalls: u32,
    forfeits: Vec<Forfeits>,
    saved: Option<Saved>,
    engine_version: u32,
    simulator_build: Option<&'static str>,
    accounts: [Option<Status>; 2],
}

impl From<Score> for Scored {
    fn from(games: Score) -> Self {
        Scored { games, estimate: games.estimate() }
    }
}

impl From<Paired> for Scored {
    fn from(results: Paired) -> Self {
        Scored { games: results.score(), estimate: results.estimate() }
    }
}

impl Report {
    pub fn new(
        [player, opponent]: [String; 2],
        plan: &Plan,
        results: Paired,
        tally: Tally,
        saved: Option<Saved>,
        is_official: bool,
    ) -> Report {
        let estimate = plan.estimate(results);
        Report {
            player,
            opponent,
            scored: Scored { games: results.score(), estimate },
            verdict: estimate.verdict(),
            best_of: plan.best_of,
            sequential: plan.sequential.is_some(),
            single_games: (plan.best_of > 1).then(|| tally.games.into()),
            going_first: tally.going_first.into(),
            going_second: tally.going_second.into(),
            losses_by_cause: tally.causes.map(|[own, _]| own),
            wins_by_cause: tally.causes.map(|[_, opponents]| opponents),
            stalls: tally.unfinished.stalls,
            forfeits: tally.forfeits.into_values().collect(),
            saved,
            engine_version: tcg_core::ENGINE_VERSION,
            simulator_build: is_official.then_some(tcg_kaggle::SIMULATOR_BUILD),
            accounts: tally.accounts,
        }
    }
}

impl fmt::Display for Scored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Score { wins, losses, draws, .. } = self.games;
        if self.games.games() == 0 {
            return f.write_str("no result");
        }
        write!(f, "{}, {wins} won, {losses} lost", self.estimate)?;
        if draws > 0 { write!(f, ", {draws} drawn") } else { Ok(()) }
    }
}

impl fmt::Display for Causes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            (self.prizes, "Prizes"),
            (self.no_pokemon, "no Pokémon"),
            (self.deck_out, "deck-out"),
            (self.missed_win.unwrap_or(0), "missed forced win"),
            (self.other, "other"),
        ];
        let met = counts.into_iter().filter(|&(count, _)| count > 0);
        let met = Vec::from_iter(met.map(|(count, cause)| format!("{cause} {count}")));
        f.write_str(&if met.is_empty() { "none".into() } else { met.join(", ") })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Report { player, opponent, scored, verdict, .. } = self;
        let series =
            if self.best_of > 1 { format!(", best of {}", self.best_of) } else { "".into() };
        writeln!(f, "{player} against {opponent}{series}: {scored}: {verdict}")?;
        let mut line = |label: &str, text: &dyn fmt::Display| writeln!(f, "  {label:14}{text}");
        if let Some(games) = &self.single_games {
            line("Single games:", games)?;
        }
        line("Going first:", &self.going_first)?;
        line("Going second:", &self.going_second)?;
        if let Some((losses, wins)) = self.losses_by_cause.zip(self.wins_by_cause) {
            line("Lost by:", &losses)?;
            line("Won by:", &wins)?;
        }
        if self.stalls > 0 {
            line("Stalled:", &format_args!("{}, counted for neither", self.stalls))?;
        }
        for Forfeits { player, kind, games, example } in &self.forfeits {
            let example = printable(example);
            let text =
                format_args!("{games} by {player}, counted for neither, after {kind}: {example}");
            line("Forfeited:", &text)?;
        }
        if let Some(Saved { games, folder }) = &self.saved {
            line("Saved:", &format_args!("{games} in {}", folder.display()))?;
        }
        for (name, account) in [player, opponent].iter().zip(&self.accounts) {
            let Some(Status { failure, report }) = account else { continue };
            writeln!(f, "{name}: {}", Account(report))?;
            if let Some(failure) = failure {
                writeln!(f, "{name} was played by a stand-in: {failure:?}")?;
            }
        }
        Ok(())
    }
}
