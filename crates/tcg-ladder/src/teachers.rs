//! Chooses which seats of which games to imitate, and how much each counts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use tcg_core::{Action, Deck, Purpose, State, View};
use tcg_game::{BySeat, Course, Game, Lesson, Seat, Seed, held_out};

use crate::tape::{Decision, Tape};
use crate::{Date, Ending, Match};

/// Whom to learn from. A seat teaches if it passes every test; the default takes all.
#[derive(Clone, Debug, PartialEq)]
pub struct Teachers {
    /// The least rating of both agents of an episode.
    pub min_rating: Option<f32>,
    /// The first day.
    pub since: Option<Date>,
    /// The last day.
    pub until: Option<Date>,
    /// The simulator's engine version.
    pub engine_version: Option<u32>,
    /// If there are any, the seat's team is one of these, in any case.
    pub teams: Vec<String>,
    /// If there are any, the seat's list shares `shared_cards` with one of these.
    pub decks: Vec<Deck>,
    /// Out of 60.
    pub shared_cards: usize,
    /// Whether the seat won the game by play (`true`), or lost it by play.
    pub won: Option<bool>,
    /// How many times as much the choices of a game's winner count.
    pub winner_weight: f32,
    /// The days over which an episode's weight halves. An undated one counts as new.
    pub half_life: f32,
}

impl Default for Teachers {
    fn default() -> Teachers {
        Teachers {
            min_rating: None,
            since: None,
            until: None,
            engine_version: None,
            teams: Vec::new(),
            decks: Vec::new(),
            shared_cards: 50,
            won: None,
            winner_weight: 2.0,
            half_life: 14.0,
        }
    }
}

/// The chosen seats' decisions, as a [`Course`]. The episodes to hold out come first.
pub struct Lessons {
    episodes: Vec<Taught>,
    /// With one result alone, outcomes would teach that every game is won.
    teaches_outcomes: bool,
    /// What brings the mean weight to 1.
    scale: f32,
    /// The seats that do not teach, one for each game, by the first test that they failed.
    pub left_out: BTreeMap<&'static str, usize>,
}

struct Taught {
    id: String,
    decks: BySeat<Deck>,
    games: Vec<TaughtGame>,
}

struct TaughtGame {
    tape: Tape,
    ending: Ending,
    /// `None` for a seat that does not teach.
    weights: BySeat<Option<f32>>,
}

impl Teachers {
    /// Tests every seat, and replays the chosen games to see that the rules still play them.
    pub fn choose(&self, mut matches: Vec<Match>) -> Lessons {
        // Kaggle's episode numbers rise with time. Without dates, any fixed shuffle will do.
        matches.sort_by_cached_key(|played| {
            let shuffled = || played.id.bytes().map(u64::from).fold(Seed(0), Seed::child).0;
            let number = played.date.and_then(|_| played.id.parse().ok());
            Reverse((played.date, number.unwrap_or_else(shuffled)))
        });
        let mut left_out = BTreeMap::new();
        let mut count = |reason, seats| *left_out.entry(reason).or_default() += seats;
        let (mut chosen, mut newest) = (Vec::new(), None);
        for played in matches {
            let mut games = Vec::new();
            for (ending, tape) in played.tapes() {
                let weights = BySeat::from_fn(|seat| match self.objection(&played, ending, seat) {
                    Some(reason) => {
                        count(reason, 1);
                        None
                    }
                    None => Some(self.weight(&played, ending, seat, &mut newest)),
                });
                let game = TaughtGame { tape: tape.clone(), ending, weights };
                games.extend(game.lessons().next().is_some().then_some(game));
            }
            chosen.extend((!games.is_empty()).then_some((played, games)));
        }

        let check = |(played, games): (Match, Vec<TaughtGame>)| match played.setup() {
            Some(decks) if !played.is_stale() => Ok(Taught { id: played.id, decks, games }),
            _ => Err(games.iter().flat_map(TaughtGame::lessons).count()),
        };
        let checked: Vec<_> = chosen.into_par_iter().map(check).collect();
        let sound =
            |checked: Result<_, _>| checked.map_err(|seats| count(Lessons::STALE, seats)).ok();
        let episodes = Vec::from_iter(checked.into_iter().filter_map(sound));

        let seats = episodes.iter().flat_map(|it| &it.games).flat_map(TaughtGame::lessons);
        let (lessons, weight) = seats.fold((0.0, 0.0), |sums, (lessons, weight)| {
            (sums.0 + lessons as f64, sums.1 + lessons as f64 * f64::from(weight))
        });
        let scale = (lessons / weight) as f32;
        Lessons { episodes, teaches_outcomes: self.won.is_none(), scale, left_out }
    }

    /// The first test that a seat fails.
    fn objection(&self, played: &Match, ending: Ending, seat: Seat) -> Option<&'static str> {
        let dated = self.since.or(self.until).map(|_| played.date);
        let days = self.since.unwrap_or(Date::MIN)..=self.until.unwrap_or(Date::MAX);
        let is_team = |wanted: &String| {
            let same = |team: &str| team.trim().to_lowercase() == wanted.trim().to_lowercase();
            played.teams.as_ref().is_some_and(|teams| same(&teams[seat.index()]))
        };
        let is_deck = |deck| shared_cards(deck, &played.decks[seat.index()]) >= self.shared_cards;
        let winner = |won| Ending::WonBy(if won { seat } else { seat.other() }.index());
        let tests = [
            ("unrated", self.min_rating.is_some() && played.rating.is_none()),
            ("rating", self.min_rating.zip(played.rating).is_some_and(|(min, it)| it.least < min)),
            ("undated", dated == Some(None)),
            ("date", dated.flatten().is_some_and(|date| !days.contains(&date))),
            ("engine_version", self.engine_version.is_some_and(|it| it != played.engine_version)),
            ("team", !self.teams.is_empty() && !self.teams.iter().any(is_team)),
            ("deck", !self.decks.is_empty() && !self.decks.iter().any(is_deck)),
            ("result", self.won.is_some_and(|won| ending != winner(won))),
        ];
        tests.into_iter().find_map(|(reason, fails)| fails.then_some(reason))
    }

    /// The first date that this is given is the `newest`.
    fn weight(&self, played: &Match, ending: Ending, seat: Seat, newest: &mut Option<Date>) -> f32 {
        let age = played.date.map_or(0, |date| (*newest.get_or_insert(date) - date).num_days());
        let merit = if ending == Ending::WonBy(seat.index()) { self.winner_weight } else { 1.0 };
        merit * 0.5_f32.powf(age as f32 / self.half_life)
    }
}

/// Both lists ascend.
fn shared_cards(deck: &Deck, list: &[u32]) -> usize {
    let mut list = list.iter().copied().peekable();
    let is_shared = |&number: &u32| {
        while list.next_if(|&other| other < number).is_some() {}
        list.next_if_eq(&number).is_some()
    };
    deck.cards().iter().map(|card| card.number().into()).filter(is_shared).count()
}

impl TaughtGame {
    /// The number of lessons and their weight, for each seat that has any.
    fn lessons(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        let seats = Seat::BOTH.map(|seat| Some((self.tape.decisions(seat), self.weights[seat]?)));
        seats.into_iter().flatten().filter(|&(lessons, _)| lessons > 0)
    }

    fn reward(&self, seat: Seat) -> Option<f32> {
        match self.ending {
            Ending::WonBy(winner) => Some(if winner == seat.index() { 1.0 } else { -1.0 }),
            Ending::Draw => Some(0.0),
            Ending::ForfeitedBy(_) | Ending::Unfinished => None,
        }
    }
}

impl Lessons {
    /// The key of [`Lessons::left_out`] for games that were imported under other rules.
    pub const STALE: &str = "rules_changed";

    /// The number of games in which a seat teaches.
    pub fn games(&self) -> usize {
        self.episodes.iter().map(|episode| episode.games.len()).sum()
    }

    /// The teachers' decisions that had one option, and so are no lessons.
    pub fn forced(&self) -> usize {
        let forced = |game: &TaughtGame| {
            Seat::BOTH.map(|seat| game.weights[seat].map_or(0, |_| game.tape.forced(seat)))
        };
        self.episodes.iter().flat_map(|episode| &episode.games).flat_map(forced).sum()
    }

    /// The [`Match::id`] of an episode.
    pub fn id(&self, episode: usize) -> &str {
        &self.episodes[episode].id
    }
}

impl Course<State> for Lessons {
    fn episodes(&self) -> usize {
        self.episodes.len()
    }

    fn lessons(&self, episode: usize) -> usize {
        let seats = self.episodes[episode].games.iter().flat_map(TaughtGame::lessons);
        seats.map(|(lessons, _)| lessons).sum()
    }

    fn is_held_out(&self, episode: usize) -> bool {
        episode < held_out(self.episodes.len())
    }

    fn teach(&self, episode: usize, learn: &mut dyn FnMut(Lesson<State>)) {
        let (Taught { decks, games, .. }, mut right) = (&self.episodes[episode], Vec::new());
        for taught in games {
            taught.tape.replay(decks, |decision| {
                let Decision { state: game, seat, options, chosen, .. } = decision;
                let Some(weight) = taught.weights[seat].map(|it| it * self.scale) else { return };
                right_answers(game.view(seat), &decision, &mut right);
                let reward = taught.reward(seat).filter(|_| self.teaches_outcomes);
                learn(Lesson { game, seat, options, chosen, right: &right, reward, weight });
            });
        }
    }
}

/// Any pick still to come is right, unless the order is the point; so is its twin.
fn right_answers(view: View, decision: &Decision, right: &mut Vec<u16>) {
    let ordered = view
        .prompt()
        .is_some_and(|prompt| matches!(prompt.purpose, Purpose::ToDeckTop | Purpose::Order));
    let picks: Vec<Action> = decision.picked().take(if ordered { 1 } else { usize::MAX }).collect();
    let is_right = |&(_, &option): &_| picks.iter().any(|&pick| view.equivalent(option, pick));
    right.clear();
    right.extend((0..).zip(decision.options).filter(is_right).map(|(index, _)| index));
}
