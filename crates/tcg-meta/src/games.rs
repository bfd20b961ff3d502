use std::borrow::Borrow;
use std::hash::Hash;

use foldhash::HashMap;
use tcg_stats::Score;

use crate::Date;

/// One game that was played to its end.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// Each side's card ids, in any order. They need not make a deck that the engine plays.
    pub decks: [&'a [u32]; 2],
    /// Who piloted each deck. A game without them does not count towards deck strength.
    pub teams: Option<[&'a str; 2]>,
    /// How it ended.
    pub winner: Winner,
    /// The day on which it was played.
    pub date: Option<Date>,
    /// The mean rating of the two sides.
    pub rating: Option<f32>,
}

/// The side that won a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    /// The side at index 0.
    First,
    /// The side at index 1.
    Second,
    /// A draw.
    Neither,
}

/// Records, kept at a few dozen bytes each.
#[derive(Debug, Default)]
pub struct Games {
    pub(crate) games: Vec<Game>,
    lists: HashMap<Vec<u32>, u32>,
    teams: HashMap<String, u32>,
}

/// A record whose lists and teams are numbered.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Game {
    pub lists: [u32; 2],
    pub teams: Option<[u32; 2]>,
    pub winner: Winner,
    pub date: Option<Date>,
    pub rating: Option<f32>,
}

impl Games {
    /// Adds one game.
    pub fn add(&mut self, Record { decks, teams, winner, date, rating }: Record<'_>) {
        let lists = decks.map(|cards| {
            let mut cards = cards.to_vec();
            cards.sort_unstable();
            number(&mut self.lists, &cards[..])
        });
        let teams = teams.map(|teams| teams.map(|name| number(&mut self.teams, name)));
        let rating = rating.filter(|rating| rating.is_finite());
        self.games.push(Game { lists, teams, winner, date, rating });
    }

    /// The distinct lists, by number.
    pub(crate) fn lists(&self) -> Vec<&[u32]> {
        by_number(&self.lists)
    }

    /// The teams' names, by number.
    pub(crate) fn teams(&self) -> Vec<&str> {
        by_number(&self.teams)
    }
}

impl Game {
    /// This game alone, for one side.
    pub fn score(&self, side: usize) -> Score {
        let none = Score::default();
        match (self.winner, side) {
            (Winner::Neither, _) => Score { draws: 1, ..none },
            (Winner::First, 0) | (Winner::Second, 1) => Score { wins: 1, ..none },
            _ => Score { losses: 1, ..none },
        }
    }
}

fn number<T>(numbers: &mut HashMap<T::Owned, u32>, value: &T) -> u32
where
    T: ?Sized + ToOwned<Owned: Hash + Eq> + Hash + Eq,
{
    numbers.get(value).copied().unwrap_or_else(|| {
        let next = numbers.len() as u32;
        numbers.insert(value.to_owned(), next);
        next
    })
}

fn by_number<T: ?Sized>(numbers: &HashMap<impl Borrow<T>, u32>) -> Vec<&T> {
    let mut entries: Vec<_> = numbers.iter().collect();
    entries.sort_unstable_by_key(|&(_, number)| number);
    entries.into_iter().map(|(value, _)| value.borrow()).collect()
}
