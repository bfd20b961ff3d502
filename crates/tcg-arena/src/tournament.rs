//! Matches among many entries, of which none is played twice.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{ControlFlow, Range};

use tcg_game::Seed;
use tcg_rollout::Deal;
use tcg_stats::Paired;
use xxhash_rust::xxh3::xxh3_128;

use crate::ending::pair_scores;
use crate::series::{self, batches, endings};
use crate::workers::in_order;
use crate::{Ending, Ledger, LedgerError, Unfinished};

/// A hash of all that could change how something plays. It is the same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity(u128);

impl Identity {
    /// This and one more part.
    pub fn and(self, part: impl AsRef<[u8]>) -> Identity {
        Identity(xxh3_128(&[self.0, xxh3_128(part.as_ref())].map(u128::to_le_bytes).concat()))
    }

    fn with(self, other: Identity) -> Identity {
        self.and(other.0.to_le_bytes())
    }
}

/// One of a [`Tournament`]'s entries.
#[derive(Clone, Debug)]
pub struct Entry {
    /// For people to read.
    pub name: String,
    /// What its results are kept under. No two entries may share one.
    pub identity: Identity,
}

/// Entries, and the matches that they play.
pub struct Tournament<'a> {
    /// Who may play.
    pub entries: &'a [Entry],
    /// All else that results depend on, such as the engine.
    pub venue: Identity,
    /// The series in each match.
    pub games: u32,
    /// The most games in each series.
    pub best_of: u32,
    /// With two entries' identities, it decides their games.
    pub seed: Seed,
    /// How many batches are played at once.
    pub threads: usize,
}

/// One entry's results against another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matchup {
    /// All of them.
    pub results: Paired,
    /// Those that count for neither.
    pub unfinished: Unfinished,
}

/// The results of a [`Tournament`].
#[derive(Clone, Debug, Default)]
pub struct Matchups {
    by_pairing: BTreeMap<[usize; 2], Matchup>,
    /// The series that were played now.
    pub played: u64,
    /// Those that the ledger already had.
    pub reused: u64,
}

/// A match, with its entries in the order of their identities.
struct Fixture {
    sides: [usize; 2],
    key: String,
    seed: Seed,
    missing: Range<u32>,
}

impl Tournament<'_> {
    /// Plays whatever `ledger` lacks of these pairings' matches, and keeps each batch as it ends.
    /// `progress` is told how many series are done, and of how many.
    pub fn play<E: From<LedgerError> + Send>(
        &self,
        pairings: impl IntoIterator<Item = [usize; 2]>,
        ledger: &mut Ledger,
        batch: impl Fn([usize; 2]) -> u32 + Sync,
        host: impl Fn([usize; 2], &[Deal]) -> Result<Vec<(Ending, ())>, E> + Sync,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Matchups, E> {
        let ordered = |mut sides: [usize; 2]| {
            sides.sort_by_key(|&entry| self.entries[entry].identity);
            sides
        };
        let pairings = BTreeSet::from_iter(pairings.into_iter().map(ordered));
        let fixtures = Vec::from_iter(pairings.into_iter().map(|it| self.fixture(it, ledger)));
        let missing: u64 = fixtures.iter().map(|it| it.missing.len() as u64).sum();
        let reused = u64::from(self.games) * fixtures.len() as u64 - missing;
        let mut matchups = Matchups { reused, ..Matchups::default() };

        let jobs = fixtures.iter().flat_map(|fixture| {
            batches(fixture.missing.clone(), batch(fixture.sides)).map(move |it| (fixture, it))
        });
        let play = |(fixture, numbers): (_, Range<u32>)| {
            let &Fixture { sides, seed, .. } = fixture;
            let played = series::play(seed, numbers, self.best_of, |deals| host(sides, deals))?;
            Ok::<(&Fixture, _), E>((fixture, endings(&played)))
        };
        progress(0, missing);
        in_order(self.threads, jobs, play, |(fixture, endings)| {
            matchups.played += endings.len() as u64;
            ledger.extend(
                &fixture.key,
                fixture.sides.map(|it| &*self.entries[it].name),
                endings,
            )?;
            progress(matchups.played, missing);
            Ok(ControlFlow::Continue(()))
        })?;

        for Fixture { sides: [first, second], key, .. } in fixtures {
            let endings = || ledger.endings(&key).iter().take(self.games as usize).copied();
            matchups.by_pairing.insert([first, second], Matchup::of(endings()));
            matchups
                .by_pairing
                .insert([second, first], Matchup::of(endings().map(Ending::reversed)));
        }
        Ok(matchups)
    }

    fn fixture(&self, sides: [usize; 2], ledger: &Ledger) -> Fixture {
        let [first, second] = sides.map(|entry| self.entries[entry].identity);
        let pairing = first.with(second).and(self.seed.0.to_le_bytes());
        let key = format!("{:032x}", pairing.with(self.venue).and(self.best_of.to_le_bytes()).0);
        let known = ledger.endings(&key).len().min(self.games as usize) as u32;
        Fixture { sides, key, seed: Seed(pairing.0 as u64), missing: known..self.games }
    }
}

impl Matchup {
    fn of(endings: impl Iterator<Item = Ending>) -> Matchup {
        let (endings, mut unfinished) = (Vec::from_iter(endings), Unfinished::default());
        endings.iter().for_each(|&ending| unfinished.add(ending));
        Matchup { results: pair_scores(&endings).collect(), unfinished }
    }
}

impl Matchups {
    /// An entry's results against an opponent. They are empty if the two were not paired.
    pub fn of(&self, entry: usize, opponent: usize) -> Matchup {
        self.by_pairing.get(&[entry, opponent]).copied().unwrap_or_default()
    }
}
