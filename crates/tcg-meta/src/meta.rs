use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use tcg_core::{CardId, Deck};
use tcg_decks::{Entrant, Field};
use tcg_stats::Score;
use tcg_stats::regression::chance;

use crate::archetypes::{Classifier, Grouping, group};
use crate::games::Game;
use crate::matchups::cycles;
use crate::shares::{banding, slices};
use crate::strength::estimate;
use crate::{Band, Cycle, Date, Games, Matchup, Results, Slice, Strength};

/// The version of this report's JSON.
const FORMAT: u32 = 1;

/// All that some games show of the field. It displays as tables, and serialises as JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Meta {
    format: u32,
    /// How many games it rests on.
    pub games: usize,
    /// By falling share.
    pub archetypes: Vec<Archetype>,
    /// Shares on each day, of the games that have a date.
    pub days: Vec<Slice<Date>>,
    /// Shares in each band, of the games that have a rating.
    pub ratings: Vec<Slice<Band>>,
    /// Every two archetypes that met, once for each side.
    pub matchups: Vec<Matchup>,
    /// Rings in the matchup table.
    pub cycles: Vec<Cycle>,
    /// By falling number of games.
    pub teams: Vec<Team>,
    #[serde(skip)]
    classifier: Classifier,
}

/// Lists that are built around the same Pokémon.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Archetype {
    /// Its main Pokémon.
    pub name: String,
    /// Its share of the decks played.
    pub share: f64,
    /// Its raw results, which mix the deck with its pilots.
    #[serde(flatten)]
    pub results: Results,
    /// Absent unless teams that changed decks link it to the main archetypes.
    pub strength: Option<Strength>,
    /// How many distinct lists it has.
    pub lists: usize,
    /// The list that played the most games.
    pub commonest: List,
    /// The commonest list that the engine can play.
    #[serde(skip)]
    pub playable: Option<Deck>,
}

/// An exact list.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct List {
    /// Its card ids, ascending.
    pub ids: Vec<u32>,
    /// The games that it played.
    pub games: u32,
    /// Why the engine cannot play it.
    pub fault: Option<String>,
}

/// A pilot.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Team {
    /// As the records give it.
    pub name: String,
    /// Its raw results.
    #[serde(flatten)]
    pub results: Results,
    /// Its chance of beating the average team, with decks held equal.
    pub skill: f64,
    /// What it played, as indexes into [`Meta::archetypes`].
    pub archetypes: Vec<usize>,
}

impl Meta {
    /// Works everything out, in time roughly in proportion to the games.
    pub fn of(records: &Games) -> Meta {
        let (games, lists, names) = (&records.games, records.lists(), records.teams());
        let of_lists = tally(games, lists.len(), |game| Some(game.lists));
        let plays: Vec<_> = of_lists.iter().map(|score| score.games()).collect();
        let grouping = group(&lists, &plays);
        let sides = |game: &Game| game.lists.map(|list| grouping.of_list[list as usize]);

        let mut archetypes = describe(&grouping, &lists, &of_lists, games.len());
        let shares: Vec<_> = archetypes.iter().map(|archetype| archetype.share).collect();
        let estimates = estimate(games, names.len(), &grouping, &shares);
        for (archetype, strength) in archetypes.iter_mut().zip(estimates.strengths) {
            archetype.strength = strength;
        }
        let of_teams = tally(games, names.len(), |game| game.teams);
        let mut teams: Vec<_> = (names.into_iter().zip(of_teams).zip(estimates.teams))
            .map(|((name, score), (level, archetypes))| Team {
                name: name.into(),
                results: score.into(),
                skill: chance(level),
                archetypes,
            })
            .collect();
        teams.sort_by(|a, b| {
            (Reverse(a.results.games), &a.name).cmp(&(Reverse(b.results.games), &b.name))
        });

        let band = banding(games.iter().filter_map(|game| game.rating));
        let dated = games.iter().filter_map(|game| Some((game.date?, sides(game))));
        let rated = games.iter().filter_map(|game| Some((band(game.rating?), sides(game))));
        let matchups = matchups(games, sides);
        Meta {
            format: FORMAT,
            games: games.len(),
            days: slices(archetypes.len(), dated),
            ratings: slices(archetypes.len(), rated),
            cycles: cycles(archetypes.len(), &matchups),
            archetypes,
            matchups,
            teams,
            classifier: grouping.classifier,
        }
    }

    /// The archetype that a deck would have joined, if it is like any.
    pub fn archetype_of(&self, deck: &Deck) -> Option<usize> {
        self.classifier.archetype_of(&deck.cards().map(|card| card.number().into()))
    }

    /// How one archetype fared against another, if they met.
    pub fn matchup(&self, archetype: usize, opponent: usize) -> Option<&Matchup> {
        let sides = |it: &Matchup| (it.archetype, it.opponent);
        self.matchups
            .binary_search_by_key(&(archetype, opponent), sides)
            .ok()
            .map(|at| &self.matchups[at])
    }

    /// Each archetype's commonest playable list, with the archetype's share.
    pub fn field(&self) -> Option<Field> {
        let entrant = |it: &Archetype| {
            Some(Entrant { name: it.name.clone(), share: it.share, deck: it.playable? })
        };
        Field::new(self.archetypes.iter().filter_map(entrant).collect())
    }
}

/// The results of each of `count` things, such as teams, that `sides` finds in games.
fn tally(games: &[Game], count: usize, sides: impl Fn(&Game) -> Option<[u32; 2]>) -> Vec<Score> {
    let mut scores = vec![Score::default(); count];
    for game in games {
        for (side, number) in sides(game).into_iter().flatten().enumerate() {
            let score = &mut scores[number as usize];
            *score = *score + game.score(side);
        }
    }
    scores
}

fn matchups(games: &[Game], sides: impl Fn(&Game) -> [usize; 2]) -> Vec<Matchup> {
    let mut scores = BTreeMap::<_, Score>::new();
    for (game, [first, second]) in games.iter().map(|game| (game, sides(game))) {
        if first != second {
            for (side, pair) in [(first, second), (second, first)].into_iter().enumerate() {
                let score = scores.entry(pair).or_default();
                *score = *score + game.score(side);
            }
        }
    }
    let matchup = |((archetype, opponent), score): (_, Score)| Matchup {
        archetype,
        opponent,
        results: score.into(),
    };
    scores.into_iter().map(matchup).collect()
}

fn describe(
    grouping: &Grouping,
    lists: &[&[u32]],
    scores: &[Score],
    games: usize,
) -> Vec<Archetype> {
    let mut members = vec![Vec::new(); grouping.names.len()];
    grouping.by_plays.iter().for_each(|&list| members[grouping.of_list[list]].push(list));
    let archetype = |(name, members): (&String, Vec<usize>)| {
        let score = members.iter().fold(Score::default(), |sum, &list| sum + scores[list]);
        let ids = lists[members[0]];
        Archetype {
            name: name.clone(),
            share: f64::from(score.games()) / (2 * games) as f64,
            results: score.into(),
            strength: None,
            lists: members.len(),
            commonest: List {
                ids: ids.into(),
                games: scores[members[0]].games(),
                fault: deck(ids).err(),
            },
            playable: members.iter().find_map(|&list| deck(lists[list]).ok()),
        }
    };
    grouping.names.iter().zip(members).map(archetype).collect()
}

fn deck(ids: &[u32]) -> Result<Deck, String> {
    let card = |&id: &u32| CardId::new(id).ok_or_else(|| format!("no card has id {id}"));
    let cards: Vec<_> = ids.iter().map(card).collect::<Result<_, _>>()?;
    Deck::new(&cards).map_err(|error| error.to_string().replace('\n', "; "))
}
