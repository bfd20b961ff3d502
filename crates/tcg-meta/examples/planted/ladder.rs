//! A simulated ladder with planted skills and deck strengths, where strong pilots favour a weak deck.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_distr::StandardNormal;
use tcg_game::{GameRng, Seed};
use tcg_meta::{Archetype, Date, Games, Meta, Record, Winner};
use tcg_stats::regression::chance;

/// Built-in decks and their strengths in log-odds. The better a pilot, the likelier the first.
pub const DECKS: [(&str, f64); 6] = [
    ("dragapult", -0.5),
    ("alakazam", -0.2),
    ("lucario", 0.0),
    ("grimmsnarl", 0.1),
    ("garchomp", 0.3),
    ("lopunny", 0.5),
];

pub struct Ladder {
    pub teams: usize,
    pub games: usize,
    /// The share of teams that play a second deck.
    pub switching: f64,
    /// A team meets the nearest in level of this many random entries, so 1 pairs at random.
    pub matchmaking: usize,
}

struct Entry {
    team: String,
    deck: usize,
    level: f64,
}

pub fn ids(deck: &str) -> [u32; 60] {
    tcg_decks::load(deck).expect("it is built in").cards().map(|card| card.number().into())
}

impl Ladder {
    pub fn play(&self, seed: Seed) -> Games {
        let (mut rng, lists) = (seed.rng(), DECKS.map(|(name, _)| ids(name)));
        let entries: Vec<_> =
            (0..self.teams).flat_map(|team| self.entries(team, &mut rng)).collect();
        let mut games = Games::default();
        for game in 0..self.games {
            let mut draw = || &entries[rng.random_range(0..entries.len())];
            let first = draw();
            let gap = |it: &Entry| (it.level - first.level).abs();
            let others = (0..self.matchmaking).map(|_| draw());
            let second = others.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(first);
            let won = rng.random_bool(chance(first.level - second.level));
            games.add(Record {
                decks: [&lists[first.deck], &lists[second.deck]],
                teams: Some([&first.team, &second.team]),
                winner: if won { Winner::First } else { Winner::Second },
                date: Date::from_ymd_opt(2026, 8, 1 + (10 * game / self.games) as u32),
                rating: Some((1000.0 + 87.0 * (first.level + second.level)) as f32),
            });
        }
        games
    }

    fn entries(&self, team: usize, rng: &mut GameRng) -> Vec<Entry> {
        let skill = 0.8 * rng.sample::<f64, _>(StandardNormal);
        let taste = |&deck: &usize| (-3.0 * skill * DECKS[deck].1).exp();
        let count = 1 + usize::from(rng.random_bool(self.switching));
        let all: Vec<_> = (0..DECKS.len()).collect();
        let decks = all.choose_multiple_weighted(rng, count, taste).expect("tastes are positive");
        let entry = |&deck: &usize| {
            let familiarity = 0.1 * rng.sample::<f64, _>(StandardNormal);
            Entry { team: format!("team {team}"), deck, level: skill + DECKS[deck].1 + familiarity }
        };
        decks.map(entry).collect()
    }
}

/// Each of [`DECKS`] as it was found, with its true chance against the average deck.
pub fn truths(meta: &Meta) -> [(&Archetype, f64); 6] {
    let found = DECKS.map(|(name, strength)| {
        let archetype = meta.archetypes.iter().find(|it| it.commonest.ids == ids(name));
        (archetype.expect("every deck was played"), strength)
    });
    let average: f64 = found.iter().map(|(archetype, strength)| archetype.share * strength).sum();
    found.map(|(archetype, strength)| (archetype, chance(strength - average)))
}
