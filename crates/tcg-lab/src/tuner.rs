//! The search for good swaps: a survey, a race for each swap, and a test on fresh seeds.
//!
//! Hundreds of swaps are possible and most are worth under a point, so trying each is hopeless.
//! The survey plays lists with several random swaps at once, and each game then says something of
//! every card that it changed. Only the best-looking removals and additions go on to the races.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use tcg_arena::{Comparison, Ending, Plan};
use tcg_core::{CardId, Deck};
use tcg_game::Seed;
use tcg_rollout::Deal;
use tcg_stats::Score;

use crate::Variant;

// Shares of the games. The rest is for the test.
const SURVEY: f64 = 0.4;
const RACES: f64 = 0.35;
const SURVEYED_SWAPS: usize = 3;
/// The lists of the survey that share a deal, whose luck then cancels.
const GROUP: u32 = 8;
/// A race is among this many removals, each with this many additions.
const SHORTLIST: usize = 3;
/// A card's record in the survey starts with this many average games, against flukes.
const PRIOR_GAMES: f64 = 50.0;

/// A search for a better list.
pub struct Tuner<'a> {
    /// The list to start from.
    pub deck: Deck,
    /// The cards that may lose a copy.
    pub removable: &'a [CardId],
    /// Those that may gain one.
    pub addable: &'a [CardId],
    /// The most cards to change.
    pub swaps: u32,
    /// About how many games to play in all.
    pub games: u32,
    /// Decides every game.
    pub seed: Seed,
    /// How many batches are played at once.
    pub threads: usize,
    /// The games in a batch.
    pub batch: u32,
}

/// The list that a search ended on. It is only known to be better if its test says so.
pub struct Tuned {
    /// The list.
    pub deck: Deck,
    /// Against the original, in games that had no part in choosing it.
    pub test: Comparison,
}

/// A card out, and a card in.
type Swap = (CardId, CardId);

/// How the lists that changed one card did beside their groups.
#[derive(Default)]
struct Effect {
    games: f64,
    lead: f64,
}

/// Cards, the most promising first.
struct Survey {
    removals: Vec<CardId>,
    additions: Vec<CardId>,
}

impl Tuner<'_> {
    /// Searches, with `host` playing each deal with the given list. `None` if no swap won a race.
    pub fn run<E: Send>(
        &self,
        host: impl Fn(&[(Deal, Variant)]) -> Result<Vec<Ending>, E> + Sync,
    ) -> Result<Option<Tuned>, E> {
        let original = Variant::from(self.deck);
        let survey = self.survey(&host)?;
        let (mut best, mut made) = (original, Vec::new());
        for race in 0..self.swaps {
            // A card that has been added is not removed again, nor the reverse.
            let is_new = |&(out, new): &Swap| {
                out != new && made.iter().all(|&(removed, added)| out != added && new != removed)
            };
            let mut runners = vec![(None, best)];
            runners.extend(survey.shortlist(|swap| {
                let swapped = || best.swap(&[swap.0], &[swap.1]).ok();
                Some((Some(swap), is_new(&swap).then(swapped)??))
            }));
            let seed = self.seed.child(1).child(race.into());
            let (Some(swap), winner) = self.race(runners, seed, &host)? else { break };
            made.push(swap);
            best = winner;
        }
        if made.is_empty() {
            return Ok(None);
        }
        let plan = self.plan((1.0 - SURVEY - RACES) / 2.0, self.seed.child(2));
        let hosts = |at: usize, deals: &[Deal]| play(deals, [original, best][at], &host);
        Ok(Some(Tuned { deck: best.deck(), test: plan.compare(self.batch, hosts, |_| ())? }))
    }

    fn survey<E: Send>(
        &self,
        host: &(impl Fn(&[(Deal, Variant)]) -> Result<Vec<Ending>, E> + Sync),
    ) -> Result<Survey, E> {
        // Each deal's ending is its group's, and its detail is every swap with its list's lead.
        let groups = |deals: &[Deal]| {
            let group = |&deal| (0..GROUP).map(move |member| (deal, self.mutant(deal, member)));
            let (games, swaps): (Vec<_>, Vec<_>) =
                deals.iter().flat_map(group).map(|(deal, it)| ((deal, it.0), it.1)).unzip();
            let (endings, size) = (host(&games)?, GROUP as usize);
            Ok(endings.chunks(size).zip(swaps.chunks(size)).map(leads).collect())
        };
        let [mut removed, mut added] = [self.removable, self.addable]
            .map(|cards| BTreeMap::from_iter(cards.iter().map(|&card| (card, Effect::default()))));
        let plan = self.plan(SURVEY / f64::from(GROUP), self.seed.child(0));
        plan.measure(self.batch / GROUP, groups, |series| {
            for ((out, new), lead) in series.games.into_iter().flat_map(|(_, leads)| leads) {
                removed.entry(out).or_default().add(lead);
                added.entry(new).or_default().add(lead);
            }
            Ok(())
        })?;
        Ok(Survey { removals: ranked(removed), additions: ranked(added) })
    }

    /// The deck with random legal swaps, and those swaps.
    fn mutant(&self, deal: Deal, member: u32) -> (Variant, Vec<Swap>) {
        let mut rng = deal.choice_seed().child(!u64::from(member)).rng();
        let (mut variant, mut swaps) = (Variant::from(self.deck), Vec::new());
        for _ in 0..4 * SURVEYED_SWAPS {
            let swap = self.removable.choose(&mut rng).zip(self.addable.choose(&mut rng));
            if let Some((&out, &new)) = swap
                && swaps.len() < SURVEYED_SWAPS
                && out != new
                && let Ok(swapped) = variant.swap(&[out], &[new])
            {
                variant = swapped;
                swaps.push((out, new));
            }
        }
        (variant, swaps)
    }

    /// Plays all on the same deals and drops the worse half, until one is left. The first wins ties.
    fn race<E: Send>(
        &self,
        runners: Vec<(Option<Swap>, Variant)>,
        seed: Seed,
        host: &(impl Fn(&[(Deal, Variant)]) -> Result<Vec<Ending>, E> + Sync),
    ) -> Result<(Option<Swap>, Variant), E> {
        let rounds = runners.len().next_power_of_two().ilog2();
        let mut runners = Vec::from_iter(runners.into_iter().map(|it| (it, Score::default())));
        for round in 0..rounds {
            let share = RACES / f64::from(self.swaps) / f64::from(rounds) / runners.len() as f64;
            let plan = self.plan(share, seed.child(round.into()));
            let hosts = |at: usize, deals: &[Deal]| play(deals, runners[at].0.1, host);
            let results = plan.measure_each(self.batch, runners.len(), hosts)?;
            runners.iter_mut().zip(results).for_each(|(it, more)| it.1 = it.1 + more.score());
            runners.sort_by(|a, b| b.1.rate().total_cmp(&a.1.rate()));
            runners.truncate(runners.len().div_ceil(2));
        }
        Ok(runners[0].0)
    }

    fn plan(&self, share: f64, seed: Seed) -> Plan {
        let games = ((share * f64::from(self.games)) as u32 / 2).max(1) * 2;
        Plan { games, best_of: 1, seed, threads: self.threads, sequential: None }
    }
}

impl Survey {
    /// What `try_swap` makes of the best swaps that it accepts.
    fn shortlist<T>(&self, try_swap: impl Fn(Swap) -> Option<T>) -> Vec<T> {
        let with = |&out: &CardId| {
            let swaps = self.additions.iter().filter_map(|&new| try_swap((out, new)));
            Some(Vec::from_iter(swaps.take(SHORTLIST))).filter(|swaps| !swaps.is_empty())
        };
        self.removals.iter().filter_map(with).take(SHORTLIST).flatten().collect()
    }
}

impl Effect {
    fn add(&mut self, lead: f64) {
        self.games += 1.0;
        self.lead += lead;
    }

    fn mean(&self) -> f64 {
        self.lead / (self.games + PRIOR_GAMES)
    }
}

fn ranked(effects: BTreeMap<CardId, Effect>) -> Vec<CardId> {
    let mut cards = Vec::from_iter(effects);
    cards.sort_by(|a, b| b.1.mean().total_cmp(&a.1.mean()));
    cards.into_iter().map(|(card, _)| card).collect()
}

fn leads((endings, swaps): (&[Ending], &[Vec<Swap>])) -> (Ending, Vec<(Swap, f64)>) {
    let group: Score = endings.iter().map(|ending| ending.score()).sum();
    let finished = endings.iter().zip(swaps).filter(|(ending, _)| ending.score().games() > 0);
    let leads = finished.flat_map(|(ending, swaps)| {
        swaps.iter().map(move |&swap| (swap, ending.score().rate() - group.rate()))
    });
    (Ending::of(group), leads.collect())
}

fn play<E>(
    deals: &[Deal],
    list: Variant,
    host: impl Fn(&[(Deal, Variant)]) -> Result<Vec<Ending>, E>,
) -> Result<Vec<(Ending, ())>, E> {
    let endings = host(&Vec::from_iter(deals.iter().map(|&deal| (deal, list))))?;
    Ok(endings.into_iter().map(|ending| (ending, ())).collect())
}
