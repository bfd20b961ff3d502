//! Games on our own engines.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use splendor::Splendor;
use tcg_arena::Ending;
use tcg_core::State;
use tcg_game::{BySeat, Encode, Game, Seat};
use tcg_lab::{Shuffles, Variant};
use tcg_players::{Brain, Playable, split_search};
use tcg_review::Cause;
use tcg_rollout::{Deadline, Deal, Finished, GAMES_PER_BATCH, Sides, Thinking};

use super::{Decks, Played, Record, Venue};
use crate::device::Device;

/// Games with search are slow, so smaller batches keep more cores busy in a short match.
const SEARCHED_GAMES_PER_BATCH: u32 = 10;

pub struct Engine<G: Playable> {
    players: Vec<(Brain<G>, Option<Thinking>)>,
    encoder: Arc<dyn Encode<G>>,
}

/// How a game is set up, and what is told of it afterwards.
trait Hosted: Playable {
    fn play(sides: &Sides<Self>, games: &[(Deal, Decks)]) -> Result<Vec<Played>>;
}

impl<G: Playable> Engine<G> {
    pub fn open(players: &[&Path], device: Device) -> Result<Self> {
        let encoder = G::encoder();
        let load = |player: &&Path| {
            let (player, thinking) = split_search::<G>(player)?;
            Ok((device.load(player)?, thinking))
        };
        Ok(Engine { players: players.iter().map(load).collect::<Result<_>>()?, encoder })
    }
}

impl<G: Hosted> Venue for Engine<G> {
    fn batch(&self, players: [usize; 2]) -> u32 {
        let searches = players.iter().any(|&player| self.players[player].1.is_some());
        if searches { SEARCHED_GAMES_PER_BATCH } else { GAMES_PER_BATCH }
    }

    fn play(&self, players: [usize; 2], games: &[(Deal, Decks)]) -> Result<Vec<Played>> {
        let sides = Sides {
            players: players.map(|player| (&self.players[player].0).into()),
            thinking: players.map(|player| self.players[player].1),
            encoder: self.encoder.clone(),
        };
        G::play(&sides, games)
    }
}

impl Hosted for State {
    fn play(sides: &Sides<State>, games: &[(Deal, Decks)]) -> Result<Vec<Played>> {
        let by_seat = |&(deal, [own, other]): &(Deal, Decks)| {
            let decks = [own?, other?];
            Some((deal, BySeat::from_fn(|seat| decks[deal.side(seat)])))
        };
        let games: Vec<_> = games.iter().map(by_seat).collect::<Option<_>>().context("no deck")?;
        let lists = |decks: &BySeat<Variant>| BySeat::from_fn(|seat| decks[seat].deck());
        let dealt = (games.iter())
            .map(|(deal, decks)| (*deal, lists(decks), Shuffles::new(deal.chance_seed(), decks)));
        let told = |(game, (_, decks)): (Finished<State>, &(Deal, _))| {
            let played = played(&game, game.end.view(Seat::Zero).turn().first);
            let record = Record::Engine { decks: lists(decks).into(), steps: game.steps };
            Played { cause: Cause::of(&game.end), record, ..played }
        };
        Ok(sides.play(dealt, &Deadline::default())?.into_iter().zip(&games).map(told).collect())
    }
}

impl Hosted for Splendor {
    fn play(sides: &Sides<Splendor>, games: &[(Deal, Decks)]) -> Result<Vec<Played>> {
        let dealt = games.iter().map(|&(deal, _)| (deal, (), deal.chance_seed().rng()));
        let games = sides.play(dealt, &Deadline::default())?;
        Ok(games.iter().map(|game| played(game, Some(Seat::Zero))).collect())
    }
}

fn played<G: Game>(game: &Finished<G>, first: Option<Seat>) -> Played {
    Played {
        deal: game.deal,
        ending: Ending::of(game.score()),
        went_first: first.map(|seat| game.deal.side(seat) == 0),
        cause: None,
        record: Record::None,
    }
}
