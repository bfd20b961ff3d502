//! Groups lists by the Pokémon that they are built around, and names each group.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use foldhash::HashMap;
use tcg_core::{CardId, CardKind, Deck, Tags};

/// The cosine of two [`Profile`]s from which their lists are one archetype.
const ALIKE: f32 = 0.75;
/// Lists unlike all of this many commoner ones are left in one group, which bounds the work.
const MOST_ARCHETYPES: usize = 500;
/// A second Pokémon is named if it weighs this much of the first.
const NAMED_BESIDE: f32 = 0.8;
const MOST_NAMED: usize = 3;
const OTHER: &str = "Other";

/// The archetypes of some lists, by falling share.
pub struct Grouping {
    pub names: Vec<String>,
    /// Each list's archetype.
    pub of_list: Vec<usize>,
    /// The group of the lists that fit nowhere.
    pub other: Option<usize>,
    /// The lists, commonest first.
    pub by_plays: Vec<usize>,
    pub classifier: Classifier,
}

/// Places further lists among the archetypes.
#[derive(Clone, Debug, PartialEq)]
pub struct Classifier {
    founders: Founders,
    /// Each founder's archetype.
    rank: Vec<usize>,
}

impl Classifier {
    pub fn archetype_of(&self, list: &[u32]) -> Option<usize> {
        self.founders.most_like(&profile(list)).map(|founder| self.rank[founder])
    }
}

/// How much each Pokémon name matters to a list, scaled to length 1.
type Profile = Vec<(CardId, f32)>;

/// The name of each deck's archetype, when they are grouped as if each had played one game.
pub fn archetypes_of(decks: &[Deck]) -> Vec<String> {
    let lists: Vec<_> =
        decks.iter().map(|it| it.cards().map(|card| card.number().into())).collect();
    let lists: Vec<_> = lists.iter().map(|list| &list[..]).collect();
    let Grouping { names, of_list, .. } = group(&lists, &vec![1; lists.len()]);
    of_list.into_iter().map(|archetype| names[archetype].clone()).collect()
}

/// Takes lists from the commonest down, and lets each one found an archetype if it is like no
/// earlier founder. Every list then joins the founder that it is most like.
pub fn group(lists: &[&[u32]], plays: &[u32]) -> Grouping {
    let profiles: Vec<_> = lists.iter().map(|list| profile(list)).collect();
    let mut by_plays: Vec<_> = (0..lists.len()).collect();
    by_plays.sort_unstable_by_key(|&list| (Reverse(plays[list]), lists[list]));

    let mut founders = Founders::default();
    for profile in by_plays.iter().map(|&list| &profiles[list]) {
        let has_room = founders.count < MOST_ARCHETYPES;
        if has_room && !profile.is_empty() && founders.most_like(profile).is_none() {
            founders.add(profile);
        }
    }
    let leftover = founders.count;
    let joined: Vec<_> =
        profiles.iter().map(|it| founders.most_like(it).unwrap_or(leftover)).collect();

    let mut groups = vec![(0, BTreeMap::new()); leftover + 1];
    for &list in &by_plays {
        let (games, weights) = &mut groups[joined[list]];
        *games += plays[list];
        for &(name, weight) in &profiles[list] {
            *weights.entry(name).or_default() += weight * plays[list] as f32;
        }
    }
    let mut ranked: Vec<_> = (0..groups.len()).filter(|&group| groups[group].0 > 0).collect();
    ranked.sort_by_key(|&group| (group == leftover, Reverse(groups[group].0)));
    let (mut rank, mut taken, mut names) = (vec![0; groups.len()], BTreeSet::new(), Vec::new());
    for &group in &ranked {
        rank[group] = names.len();
        names.push(if group == leftover {
            OTHER.into()
        } else {
            name(&groups[group].1, &mut taken)
        });
    }
    let other = ranked.iter().position(|&group| group == leftover);
    let of_list = joined.into_iter().map(|group| rank[group]).collect();
    Grouping { names, of_list, other, by_plays, classifier: Classifier { founders, rank } }
}

/// A Pokémon weighs its copies, times 2 or 3 if the list evolves into it, and half as much again if
/// it is an ex. Each evolved copy explains two of the Pokémon under it, which then weigh nothing.
fn profile(list: &[u32]) -> Profile {
    let mut copies = BTreeMap::<CardId, f32>::new();
    for printed in list.iter().filter_map(|&id| CardId::new(id)).map(CardId::printed) {
        if let (CardKind::Pokemon, Some(name)) =
            (printed.kind, CardId::new(printed.name_key.into()))
        {
            *copies.entry(name).or_default() += 1.0;
        }
    }
    let mut unexplained = copies.clone();
    for (&name, count) in &copies {
        for lower in line_under(name) {
            unexplained.entry(lower).and_modify(|left| *left -= 2.0 * count);
        }
    }
    unexplained.retain(|_, count| *count > 0.0);
    let weight = |name: CardId| {
        let evolves = line_under(name).any(|lower| copies.contains_key(&lower));
        let stage = if evolves { line_under(name).count() } else { 0 };
        (1.0 + stage as f32) * if name.printed().tags.has(Tags::EX) { 1.5 } else { 1.0 }
    };
    let mut profile: Profile =
        unexplained.into_iter().map(|(name, count)| (name, count * weight(name))).collect();
    let length = profile.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
    profile.iter_mut().for_each(|(_, weight)| *weight /= length);
    profile
}

/// The names that a Pokémon evolves from, downwards.
fn line_under(name: CardId) -> impl Iterator<Item = CardId> {
    let under = |name: &CardId| CardId::new(name.printed().evolves_from.into());
    successors(under(&name), under).take(2)
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Founders {
    count: usize,
    /// For each name, the founders that have it and its weight there.
    holders: HashMap<CardId, Vec<(usize, f32)>>,
}

impl Founders {
    fn add(&mut self, profile: &Profile) {
        for &(name, weight) in profile {
            self.holders.entry(name).or_default().push((self.count, weight));
        }
        self.count += 1;
    }

    fn most_like(&self, profile: &Profile) -> Option<usize> {
        let mut cosines = vec![0.0; self.count];
        for (name, weight) in profile {
            for &(founder, theirs) in self.holders.get(name).into_iter().flatten() {
                cosines[founder] += weight * theirs;
            }
        }
        let alike = (0..self.count).filter(|&founder| cosines[founder] >= ALIKE);
        alike.min_by(|&a, &b| cosines[b].total_cmp(&cosines[a]))
    }
}

/// The weightiest Pokémon, with as many more as make the name differ from those `taken`.
fn name(weights: &BTreeMap<CardId, f32>, taken: &mut BTreeSet<String>) -> String {
    let mut main: Vec<_> = weights.iter().map(|(name, &weight)| (name.printed(), weight)).collect();
    main.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.hp.cmp(&a.0.hp)));
    main.truncate(MOST_NAMED);
    let names: Vec<_> = main.iter().map(|(pokemon, _)| pokemon.name).collect();
    let shortest = 1 + usize::from(main.get(1).is_some_and(|it| it.1 >= NAMED_BESIDE * main[0].1));
    let longer = (shortest..=names.len()).map(|count| names[..count].join(" / "));
    let numbered = (2..).map(|number| format!("{} ({number})", names[..shortest].join(" / ")));
    longer.chain(numbered).find(|name| taken.insert(name.clone())).unwrap_or_default()
}
