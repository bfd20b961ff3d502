//! `tcg deck swap`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use tcg_arena::Plan;
use tcg_game::Seed;
use tcg_lab::Variant;
use tcg_meta::{percent, table};
use tcg_rollout::{Deal, Score};

use super::trial::{Finding, TrialArgs, cards};
use crate::arena::Scored;
use crate::output::{Output, printable};
use crate::stopping::Stopping;
use crate::venue::{endings, progress_bar};

const MOST_ROWS: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name or a deck list file
    deck: PathBuf,
    /// The changed list, in place of --remove and --add
    #[arg(required_unless_present_any = ["remove", "add"], conflicts_with_all = ["remove", "add"])]
    changed: Option<PathBuf>,
    /// Cards to take out, such as "2 Ultra Ball"; may be repeated
    #[arg(long, value_name = "CARDS")]
    remove: Vec<String>,
    /// Cards to put in; may be repeated
    #[arg(long, value_name = "CARDS")]
    add: Vec<String>,
    /// Games for each list. Both get the same opponents, seats and shuffles
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    stopping: Stopping,
    #[command(flatten)]
    trial: TrialArgs,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    finding: Finding,
    /// The commonest first.
    matchups: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    deck: String,
    share: f64,
    before: Scored,
    after: Scored,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let deck = super::load(&args.deck)?.deck;
    let original = Variant::from(deck);
    let changed = match &args.changed {
        Some(changed) => original.changed_to(&super::load(changed)?.deck)?,
        None => original.swap(&cards(&args.remove, &deck)?, &cards(&args.add, &deck)?)?,
    };
    let trial = args.trial.open()?;
    let plan = Plan {
        games: args.games,
        best_of: 1,
        seed: Seed(args.trial.seed),
        threads: args.trial.threads.count(),
        sequential: args.stopping.sequential(),
    };
    let hosts = |list: usize, deals: &[Deal]| {
        trial.play(deals.iter().map(|&deal| (deal, [original, changed][list]))).map(endings)
    };
    let (field, bar) = (trial.field.entrants(), progress_bar(2 * u64::from(args.games))?);
    let mut scores = vec![[Score::default(); 2]; field.len()];
    let comparison = plan.compare(trial.batch(), hosts, |both| {
        let scores = &mut scores[trial.opponent(Deal::nth(plan.seed, both[0].number))];
        *scores = [0, 1].map(|list| scores[list] + both[list].ending().score());
        bar.inc(2);
    })?;
    drop(bar);

    let row = |(it, [before, after]): (&tcg_decks::Entrant, [Score; 2])| Row {
        deck: it.name.clone(),
        share: it.share,
        before: before.into(),
        after: after.into(),
    };
    let mut matchups = Vec::from_iter(field.iter().zip(scores).map(row));
    matchups.retain(|row| row.after.games.games() > 0);
    matchups.sort_by(|a, b| b.share.total_cmp(&a.share));
    output
        .report(&Report { finding: trial.finding([&deck, &changed.deck()], comparison), matchups })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.finding)?;
        if self.matchups.len() < 2 {
            return Ok(());
        }
        let row = |Row { deck, share, before, after }: &Row| {
            let rates = [*share, before.estimate.score, after.estimate.score].map(percent);
            [&[printable(deck)][..], &rates, &[after.games.games().to_string()]].concat()
        };
        let titles = ["Against", "Share", "Before", "After", "Games"].map(String::from);
        table(f, titles.into(), self.matchups.iter().take(MOST_ROWS).map(row))
    }
}
