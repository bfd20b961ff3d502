//! `tcg arena` on the official simulator.

mod tally;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use tcg_core::{Action, Deck, State, View};
use tcg_game::{BySeat, Encode, GameRng, Player, Seat, Seed};
use tcg_kaggle::{Agent, Entrant, Referee};
use tcg_rollout::Weighted;
use tcg_session::{Mind, Settings};

use super::{Args, pairings, progress_bar};
use crate::deck;
use crate::games::Chosen;
use crate::output::Output;
use crate::players::{Loaded, Named, split_search};
use crate::thinking::ThinkingArgs;
use tally::Tally;

#[derive(clap::Args)]
pub struct OfficialArgs {
    /// Play on the official simulator, as a match with a Kaggle agent always does
    #[arg(long)]
    official: bool,
    /// Write each official game into this folder, as a Kaggle episode
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    thinking: ThinkingArgs,
}

enum Side {
    Ours(Mind, Settings),
    Agent(Agent),
}

/// A built-in player, in the form that a session holds.
struct Shared(&'static dyn Player<State>);

impl Player<State> for Shared {
    fn choose(&self, view: View<'_>, actions: &[Action], rng: &mut GameRng) -> usize {
        self.0.choose(view, actions, rng)
    }
}

/// Where our players' decks come from.
enum Decks {
    Pairings(Weighted<BySeat<BySeat<Deck>>>),
    AgainstRandom(Deck),
}

/// Whether the match is for the official simulator.
pub fn is_wanted(args: &Args) -> Result<bool> {
    let OfficialArgs { official, save, thinking } = &args.official;
    let is_wanted = *official || Agent::is_at(&args.player) || Agent::is_at(&args.opponent);
    for (option, is_given) in [
        ("--save", save.is_some()),
        ("--think-seconds", thinking.think_seconds.is_some()),
        ("--no-prover", thinking.no_prover),
    ] {
        ensure!(is_wanted || !is_given, "{option} needs --official");
    }
    ensure!(!is_wanted || args.game.is_pokemon(), "the official simulator plays only Pokémon");
    Ok(is_wanted)
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let OfficialArgs { save, thinking, .. } = &args.official;
    let decks = Decks::new(args)?;
    let sides = [Side::new(&args.player, args)?, Side::new(&args.opponent, args)?];
    let names = [&args.player, &args.opponent].map(|it| it.display().to_string());
    let mut referee = Referee::new()?.keeping_episodes(save.is_some());
    if let Some(clock) = thinking.think_seconds {
        referee = referee.with_agents_clock(clock);
    }
    if let Some(folder) = save {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    // The simulator takes no seed, so the same command plays new games, which need new names.
    let began = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis();

    let (tally, bar) = (Mutex::new(Tally::new(names.clone())), progress_bar(args.games)?);
    let play = |game: u32| -> Result<()> {
        // Each side's seat is also each seat's side.
        let seats = if game.is_multiple_of(2) { [0, 1] } else { [1, 0] };
        let pair = Seed(args.seed).child((game / 2).into());
        let dealt = decks.as_ref().map(|decks| decks.deal(pair));
        let entrant = |side: usize| match (&sides[side], dealt) {
            (Side::Agent(agent), _) => Ok(Entrant::Agent(agent)),
            (Side::Ours(mind, settings), Some(decks)) => {
                let seed = pair.child((game % 2).into()).child(side as u64);
                let settings = Settings { seed, ..*settings };
                Ok(Entrant::Ours { deck: decks[side], mind: mind.clone(), settings })
            }
            (Side::Ours(..), None) => bail!("{} needs a deck", names[side]),
        };
        let mut played = referee.play([&entrant(seats[0])?, &entrant(seats[1])?])?;
        if let Some((episode, folder)) = played.episode.take().zip(save.as_ref()) {
            episode.save(folder, &format!("{began}-{game:05}"), seats.map(|side| &*names[side]))?;
        }
        tally.lock().unwrap_or_else(PoisonError::into_inner).add(played, seats);
        bar.inc(1);
        Ok(())
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.count()).build()?;
    let outcome =
        pool.install(|| (0..args.games).into_par_iter().with_max_len(1).try_for_each(play));
    bar.finish_and_clear();
    outcome?;
    output.report(&tally.into_inner().unwrap_or_else(PoisonError::into_inner).report())
}

impl Side {
    fn new(player: &Path, args: &Args) -> Result<Side> {
        if Agent::is_at(player) {
            eprintln!("note: {} runs its own code, and plays its own deck", player.display());
            return Ok(Side::Agent(Agent::open(player)?));
        }
        let (player, search) = split_search::<State>(player)?;
        let schema = tcg_session::encoder().schema();
        let mind = match Named::<State>::new(player)?.load(schema, args.device)? {
            Loaded::Rules(player) => Mind::Rules(Arc::new(Shared(player))),
            Loaded::Network(network) => Mind::Network(network.into()),
        };
        Ok(Side::Ours(mind, args.official.thinking.settings(search)))
    }
}

impl Decks {
    /// None are needed between two Kaggle agents.
    fn new(args: &Args) -> Result<Option<Decks>> {
        let opponent_is_agent = Agent::is_at(&args.opponent);
        ensure!(
            !opponent_is_agent || args.opponent_deck.is_none(),
            "{} plays its own deck, so --opponent-deck cannot apply",
            args.opponent.display()
        );
        if opponent_is_agent && Agent::is_at(&args.player) {
            return Ok(None);
        }
        let Chosen::Pokemon { deck } = args.game.chosen(&[])? else { return Ok(None) };
        Ok(Some(if args.opponent_deck.as_deref() == Some("random".as_ref()) {
            Decks::AgainstRandom(deck::load(deck)?.deck)
        } else {
            Decks::Pairings(pairings(args, deck)?)
        }))
    }

    /// The player's deck, then the opponent's.
    fn deal(&self, pair: Seed) -> [Deck; 2] {
        match self {
            Decks::Pairings(pairings) => pairings.draw(pair)[Seat::Zero].0,
            Decks::AgainstRandom(own) => [*own, tcg_decks::random(&[], &mut pair.rng())],
        }
    }
}
