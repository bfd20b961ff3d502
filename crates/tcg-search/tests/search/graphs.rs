//! Chance, loops, forced moves and horizons, each on a game of a few positions.

use std::sync::Arc;

use rand::Rng;
use tcg_game::{Batch, Chance, Encode, Game, Outcome, Schema, Seat, Seed, Status, toy};
use tcg_search::{Horizon, Judge, Leaf, Reply, Sampling, Search, SearchError, Settings};

use crate::run;
use Spot::{Lost, Luck, Mine, Theirs, Won};

/// A position with the positions that follow it. A decision has a value for its mover.
#[derive(Clone, Copy)]
enum Spot {
    Mine(f32, &'static [u8]),
    Theirs(f32, &'static [u8]),
    Luck(&'static [u8]),
    Won,
    Lost,
}

#[derive(Clone, Copy)]
struct Graph {
    spots: &'static [Spot],
    at: u8,
}

impl Graph {
    fn spot(&self) -> Spot {
        self.spots[usize::from(self.at)]
    }

    fn next(&self) -> &[u8] {
        if let Mine(_, next) | Theirs(_, next) | Luck(next) = self.spot() { next } else { &[] }
    }
}

impl Game for Graph {
    type Setup = &'static [Spot];
    type Action = u8;
    type View<'a> = u8;

    fn new(spots: &Self::Setup) -> Self {
        Graph { spots, at: 0 }
    }

    fn status(&self) -> Status {
        match self.spot() {
            Mine(..) => Status::Act(Seat::Zero),
            Theirs(..) => Status::Act(Seat::One),
            Luck(next) => Status::Chance(Chance { among: (1 << next.len()) - 1 }),
            Won => Status::Over(Outcome::Win(Seat::Zero)),
            Lost => Status::Over(Outcome::Win(Seat::One)),
        }
    }

    fn actions(&self, out: &mut Vec<u8>) {
        self.next().clone_into(out);
    }

    fn apply(&mut self, to: u8) {
        self.at = to;
    }

    fn resolve(&mut self, outcome: u8) {
        self.at = self.next()[usize::from(outcome)];
    }

    fn view(&self, _: Seat) -> u8 {
        self.at
    }

    fn redeal(&mut self, _: Seat, _: &mut impl Rng) {}

    fn fingerprint(at: u8) -> Option<u64> {
        Some(tcg_game::fingerprint(at))
    }
}

struct Unused(toy::Encoder);

impl Encode<Graph> for Unused {
    fn schema(&self) -> &Schema {
        self.0.schema()
    }

    fn encode(&self, _: u8, _: &[u8], _: &mut Batch) {
        panic!("a game with fingerprints needs no encoding");
    }

    fn potential(&self, _: u8) -> f32 {
        0.0
    }

    fn is_pass(&self, _: u8) -> bool {
        false
    }
}

/// Gives each position its value, prefers the first option, and notes all that it is asked.
#[derive(Default)]
struct Noting {
    asked: Vec<u8>,
    batch: Vec<Graph>,
}

impl Judge<Graph> for Noting {
    fn ask(&mut self, leaf: Leaf<'_, Graph>) {
        self.asked.push(leaf.game.at);
        self.batch.push(*leaf.game);
    }

    fn answer(&mut self, reply: &mut Reply<'_>) -> Result<(), SearchError> {
        self.batch.drain(..).try_for_each(|game| {
            let (Mine(value, next) | Theirs(value, next)) = game.spot() else { unreachable!() };
            reply(&Vec::from_iter((0..next.len()).map(|it| f32::from(it == 0))), value)
        })
    }
}

/// The finished search, and the positions that it had scored.
fn search(spots: &'static [Spot], settings: Settings, seed: u64) -> (Search<Graph>, Vec<u8>) {
    let mut search = Search::new(Arc::new(Unused(toy::Encoder::default())), settings, Seed(seed));
    let mut judge = Noting::default();
    run(&mut search, &Graph::new(&spots), 1000, &mut judge);
    (search, judge.asked)
}

#[test]
fn a_lucky_win_is_not_taken_for_a_forced_one() {
    let odds = &[Mine(0.0, &[1, 2]), Luck(&[3, 4, 4, 4]), Luck(&[3, 3, 3, 4]), Won, Lost];
    for seed in 0..50 {
        for (sampling, error) in [(Sampling::Fresh, 0.1), (Sampling::Widening, 0.5)] {
            let (search, _) = search(odds, Settings { sampling, ..Settings::default() }, seed);
            assert!(search.best() == 1 && (search.value() - 0.5).abs() < error, "seed {seed}");
        }
    }
}

#[test]
fn forced_decisions_are_not_scored_and_a_position_is_scored_once() {
    let spots =
        &[Mine(0.0, &[1, 2]), Theirs(0.0, &[3]), Mine(0.0, &[3]), Mine(0.0, &[5, 4]), Won, Lost];
    let (found, asked) = search(spots, Settings::default(), 0);
    assert!(asked == [0, 3] && found.value() > 0.95);
    let (found, asked) = search(&[Mine(0.0, &[1]), Won], Settings::default(), 0);
    assert!(asked.is_empty() && found.best() == 0 && found.simulations() == 0);
}

#[test]
fn stalling_loses_and_a_loop_of_both_seats_is_a_draw() {
    let value = |spots| search(spots, Settings::default(), 0).0.choices().next().unwrap().value;
    assert_eq!(value(&[Mine(0.9, &[0, 1]), Luck(&[2, 3]), Won, Lost]), Some(-1.0));
    let repeated = value(&[Mine(0.9, &[1, 3]), Theirs(0.9, &[0, 2]), Won, Lost]);
    assert!(repeated.unwrap().abs() < 0.05, "{repeated:?}");
}

#[test]
fn up_to_the_next_turn_only_the_searchers_own_values_count() {
    // The opponent's values favour the first option, and so does the end of the game.
    let spots = &[
        Mine(0.0, &[1, 2]),
        Theirs(-0.9, &[3, 5]),
        Theirs(0.9, &[4, 6]),
        Mine(-0.25, &[5, 6]),
        Mine(0.5, &[6, 6]),
        Won,
        Lost,
    ];
    assert_eq!(search(spots, Settings::default(), 0).0.best(), 0);
    let settings = Settings { horizon: Horizon::NextTurn, ..Settings::default() };
    let (found, _) = search(spots, settings, 0);
    let values = Vec::from_iter(found.choices().map(|choice| choice.value));
    assert_eq!((found.best(), values), (1, vec![Some(-0.25), Some(0.5)]));

    let endless = &[Mine(0.0, &[2, 1]), Theirs(0.0, &[1, 2]), Lost];
    assert_eq!(search(endless, settings, 0).0.best(), 1);
}
