//! `tcg arena`.

mod report;
mod saving;
mod tally;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tcg_arena::{Ending, Plan};
use tcg_game::Seed;
use tcg_kaggle::Agent;
use tcg_lab::Variant;
use tcg_rollout::{Deal, Weighted};

use crate::deck;
use crate::games::{Chosen, GameArgs};
use crate::output::Output;
use crate::stopping::{Stopping, best_of};
use crate::threads::Threads;
use crate::venue::{Decks, Played, Record, VenueArgs, progress_bar};
use report::Report;
pub use report::Scored;
use saving::SaveArgs;
use tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    /// Whom the score is for: default, scripted, random, a run folder, a policy or ONNX file, or a
    /// Kaggle agent's folder or .tar.gz, whose code will be run.
    /// PLAYER+search adds search, and PLAYER+search=N sets its simulations
    player: PathBuf,
    /// The same choices
    opponent: PathBuf,
    #[command(flatten)]
    game: GameArgs,
    /// The opponent's deck, a field file or folder to draw it from, or `random` [default: the same]
    #[arg(long, value_name = "DECK")]
    opponent_deck: Option<PathBuf>,
    /// Games to play, in pairs that share a seed and swap seats
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Play series of up to this many games, as Kaggle does with 3; --games then counts series
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = best_of)]
    best_of: u32,
    #[command(flatten)]
    stopping: Stopping,
    /// Decides every game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Do not search the player's losses for forced wins that it missed
    #[arg(long)]
    no_missed_wins: bool,
    #[command(flatten)]
    saving: SaveArgs,
    #[command(flatten)]
    venue: VenueArgs,
    #[command(flatten)]
    threads: Threads,
}

/// A game, with what was found in going over it.
struct Reviewed {
    played: Played,
    missed_win: Option<usize>,
}

/// Where the decks come from.
enum Pairing {
    None,
    Drawn(Variant, Weighted<Variant>),
    AgainstRandom(Variant),
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let players = [&*args.player, &*args.opponent];
    let (names, pairing) = (players.map(|it| it.display().to_string()), Pairing::new(&args)?);
    let is_official = args.venue.is_official(&players);
    let finds_missed_wins = args.game.is_pokemon() && !is_official && !args.no_missed_wins;
    let venue = args.venue.open(args.game.name(), &players, args.saving.is_wanted())?;
    let mut saver = args.saving.open(args.game.is_pokemon(), finds_missed_wins)?;

    let host = |deals: &[Deal]| -> Result<_> {
        let games = Vec::from_iter(deals.iter().map(|&deal| (deal, pairing.decks(deal))));
        let games = venue.play([0, 1], &games)?.into_iter();
        Ok(games.map(|it| (it.ending, Reviewed::new(it, finds_missed_wins))).collect())
    };
    let plan = Plan {
        games: args.games,
        best_of: args.best_of,
        seed: Seed(args.seed),
        threads: args.threads.count(),
        sequential: args.stopping.sequential(),
    };
    let mut tally = Tally::new(args.game.is_pokemon(), finds_missed_wins);
    let bar = progress_bar(args.games.into())?;
    let results = plan.measure(venue.batch([0, 1]), host, |series| {
        tally.add(&series, &names);
        bar.inc(1);
        saver.as_mut().map_or(Ok(()), |saver| saver.add(series, &names))
    })?;
    drop(bar);
    let saved = saver.map(|saver| saver.finish());
    output.report(&Report::new(names, &plan, results, tally, saved, is_official))
}

impl Reviewed {
    fn new(played: Played, finds_missed_wins: bool) -> Reviewed {
        let missed_win = match &played.record {
            Record::Engine { decks, steps }
                if finds_missed_wins && played.ending == Ending::Lost =>
            {
                tcg_review::missed_win(decks, steps, played.deal.seat(0))
            }
            _ => None,
        };
        Reviewed { played, missed_win }
    }
}

impl Pairing {
    fn new(args: &Args) -> Result<Pairing> {
        let opponent_deck = args.opponent_deck.as_deref();
        let opponent_is_agent = Agent::is_at(&args.opponent);
        ensure!(
            !opponent_is_agent || opponent_deck.is_none(),
            "{} plays its own deck, so --opponent-deck cannot apply",
            args.opponent.display()
        );
        if opponent_is_agent && Agent::is_at(&args.player) {
            return Ok(Pairing::None);
        }
        let chosen = args.game.chosen(&[("--opponent-deck", opponent_deck.is_some())])?;
        let Chosen::Pokemon { deck } = chosen else { return Ok(Pairing::None) };
        let own = Variant::from(deck::load(deck)?.deck);
        Ok(match opponent_deck {
            None => Pairing::Drawn(own, Weighted::one(own)),
            Some(deck) if deck == Path::new("random") => Pairing::AgainstRandom(own),
            Some(decks) => {
                let field = deck::load_field(decks)?;
                let decks = field.entrants().iter().map(|it| (it.deck.into(), it.share));
                Pairing::Drawn(own, Weighted::new(decks)?)
            }
        })
    }

    fn decks(&self, deal: Deal) -> Decks {
        match self {
            Pairing::None => [None; 2],
            Pairing::Drawn(own, others) => [*own, *others.draw(deal.setup_seed())].map(Some),
            Pairing::AgainstRandom(own) => {
                [*own, tcg_decks::random(&[], &mut deal.setup_seed().rng()).into()].map(Some)
            }
        }
    }
}
