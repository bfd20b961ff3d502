//! Deck strength with the pilot's skill held equal.
//!
//! Each pairing of a team with an archetype, an *entry*, has a level, and the difference of two
//! levels is the log-odds of a win. A team's entries differ by the strengths of their decks, give
//! or take how well it knows each. So a team with one deck measures its opponents and no more.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;
use tcg_stats::Z_95;
use tcg_stats::regression::{Combination, Contest, Model, chance, combine};

use crate::archetypes::Grouping;
use crate::games::Game;

// Standard deviations, in log-odds. Only the first is meant to bind; the others keep unbeaten
// teams and rare decks finite.
/// How much better or worse a team plays one deck than its others.
const FAMILIARITY: f64 = 0.15;
/// Narrower, and pairing by rating would pull strengths together; wider, and a team with few games
/// would push them apart.
const TEAM_LEVEL: f64 = 2.5;
const DECK_STRENGTH: f64 = 1.5;

/// Each interval takes a pass of its own, so only this many archetypes get a strength.
const MOST_RATED: usize = 64;

/// How an archetype does against the average deck, between pilots of equal skill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Strength {
    /// Its chance of winning.
    pub win_rate: f64,
    /// The bottom of the 95% interval.
    pub low: f64,
    /// Its top.
    pub high: f64,
    /// The teams that played both this archetype and another, on whom the estimate rests.
    pub teams: usize,
}

pub(crate) struct Estimates {
    /// For each archetype.
    pub strengths: Vec<Option<Strength>>,
    /// For each team: its level with an average deck, in log-odds, and its archetypes.
    pub teams: Vec<(f64, Vec<usize>)>,
}

/// A team's archetypes, each with the parameter of its level.
type Entries = BTreeMap<usize, usize>;

/// The parameters are the archetypes' strengths, then the teams' skills, then the entries' levels.
pub(crate) fn estimate(
    games: &[Game],
    teams: usize,
    grouping: &Grouping,
    shares: &[f64],
) -> Estimates {
    let archetypes = shares.len();
    let (entries, mut model) = observe(games, teams, grouping);
    // The group of leftovers is no deck, so playing it compares nothing.
    let decks: Vec<Vec<usize>> = (entries.iter())
        .map(|entries| entries.keys().copied().filter(|&it| Some(it) != grouping.other).collect())
        .collect();
    for (team, (entries, decks)) in entries.iter().zip(&decks).enumerate() {
        let each = 1.0 / entries.len() as f64;
        model.believe(entries.values().map(|&level| (level, each)), TEAM_LEVEL);
        for (archetype, &level) in entries {
            if !decks.contains(archetype) {
                model.believe([(level, 1.0)], TEAM_LEVEL);
            } else if decks.len() > 1 {
                let parts = [(level, 1.0), (*archetype, -1.0), (archetypes + team, -1.0)];
                model.believe(parts, FAMILIARITY);
            }
        }
    }
    (0..archetypes).for_each(|archetype| model.believe([(archetype, 1.0)], DECK_STRENGTH));
    let values = model.fit();

    let rated = comparable(&decks, shares);
    let rated_share: f64 = rated.iter().map(|&it| shares[it]).sum();
    let less_average: Combination =
        rated.iter().map(|&it| (it, -shares[it] / rated_share)).collect();
    let edges: Vec<_> =
        rated.iter().map(|&it| [&less_average[..], &[(it, 1.0)]].concat()).collect();
    let (mut strengths, mut edge_of) = (vec![None; archetypes], vec![0.0; archetypes]);
    for ((&archetype, edge), variance) in
        rated.iter().zip(&edges).zip(model.variances(&values, &edges))
    {
        let (edge, reach) = (combine(edge, &values), Z_95 * variance.max(0.0).sqrt());
        edge_of[archetype] = edge;
        strengths[archetype] = Some(Strength {
            win_rate: chance(edge),
            low: chance(edge - reach),
            high: chance(edge + reach),
            teams: decks.iter().filter(|it| it.len() > 1 && it.contains(&archetype)).count(),
        });
    }
    let team = |entries: &Entries| {
        let skills = entries.iter().map(|(&archetype, &level)| values[level] - edge_of[archetype]);
        (skills.sum::<f64>() / entries.len() as f64, entries.keys().copied().collect())
    };
    Estimates { strengths, teams: entries.iter().map(team).collect() }
}

/// Each team's entries, and a model of the games between entries.
fn observe(games: &[Game], teams: usize, grouping: &Grouping) -> (Vec<Entries>, Model) {
    let (mut entries, mut parameters) = (vec![Entries::new(); teams], grouping.names.len() + teams);
    let mut totals = HashMap::<[u32; 2], (f32, f32)>::default();
    for game in games {
        let Some(teams) = game.teams else { continue };
        let levels = [0, 1].map(|side| {
            let archetype = grouping.of_list[game.lists[side] as usize];
            let level = *entries[teams[side] as usize].entry(archetype).or_insert(parameters);
            parameters = parameters.max(level + 1);
            level as u32
        });
        if levels[0] != levels[1] {
            let first = usize::from(levels[1] < levels[0]);
            let (games, points) = totals.entry([levels[first], levels[1 - first]]).or_default();
            *games += 1.0;
            *points += game.score(first).rate() as f32;
        }
    }
    let mut contests: Vec<_> = totals
        .into_iter()
        .map(|(sides, (games, points))| Contest { sides, games, points })
        .collect();
    contests.sort_unstable_by_key(|contest| contest.sides);
    (entries, Model::new(parameters, contests))
}

/// The archetypes that chains of teams link, in the set of two or more with the greatest share.
fn comparable(decks_of_teams: &[Vec<usize>], shares: &[f64]) -> Vec<usize> {
    let mut set_of: Vec<_> = (0..shares.len()).collect();
    for pair in decks_of_teams.iter().flat_map(|decks| decks.windows(2)) {
        let (kept, merged) = (set_of[pair[0]], set_of[pair[1]]);
        if kept != merged {
            set_of.iter_mut().filter(|set| **set == merged).for_each(|set| *set = kept);
        }
    }
    let members = |set| (0..shares.len()).filter(|&it| set_of[it] == set).collect::<Vec<_>>();
    let share = |members: &Vec<usize>| members.iter().map(|&it| shares[it]).sum::<f64>();
    let sets = (0..shares.len()).map(members).filter(|members| members.len() > 1);
    let mut greatest = sets.max_by(|a, b| share(a).total_cmp(&share(b))).unwrap_or_default();
    greatest.truncate(MOST_RATED);
    greatest
}
