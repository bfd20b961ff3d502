//! The lists that training draws from a field: as they are, changed, or random.

use std::collections::HashMap;

use anyhow::Result;
use rand::Rng;
use tcg_core::{DECK_SIZE, Deck};
use tcg_decks::{Entrant, Field};
use tcg_game::Seed;
use tcg_learn::Variety;
use tcg_rollout::Weighted;

pub struct Lists {
    field: Weighted<Deck>,
    variety: Variety,
}

impl Lists {
    pub fn new(field: &[Entrant], variety: Variety) -> Result<Lists> {
        Ok(Lists { field: Weighted::new(field.iter().map(|it| (it.deck, it.share)))?, variety })
    }

    /// A list of the field, drawn by its share.
    pub fn plain(&self, seed: Seed) -> Deck {
        *self.field.draw(seed)
    }

    pub fn varied(&self, seed: Seed) -> Deck {
        self.vary(self.plain(seed.child(0)), seed.child(1))
    }

    /// The list that a generalist plays against `met`.
    pub fn to_meet(&self, met: Deck, seed: Seed) -> Deck {
        if seed.rng().random_bool(self.variety.mirrors) { met } else { self.varied(seed) }
    }

    /// A random list, a changed `deck`, or `deck` itself, as often as the recipe says.
    pub fn vary(&self, deck: Deck, seed: Seed) -> Deck {
        let mut rng = seed.rng();
        if rng.random_bool(self.variety.random) {
            tcg_decks::random(&[], &mut rng)
        } else if rng.random_bool(self.variety.mutated) {
            let changes = rng.random_range(1..=self.variety.changes);
            (0..changes).fold(deck, |deck, _| self.change(deck, &mut rng))
        } else {
            deck
        }
    }

    /// Replaces one card, if that is legal, by another copy of one of its own or by one of the field.
    fn change(&self, deck: Deck, rng: &mut impl Rng) -> Deck {
        let donor = if rng.random() { deck } else { self.plain(Seed(rng.random())) };
        let mut cards = *deck.cards();
        cards[rng.random_range(0..DECK_SIZE)] = donor.cards()[rng.random_range(0..DECK_SIZE)];
        Deck::new(&cards).unwrap_or(deck)
    }
}

/// Spreads this part of the field's shares evenly over its archetypes, whose lists split theirs as
/// they did before.
pub fn balance(field: &Field, part: f64) -> Vec<Entrant> {
    let mut entrants = field.entrants().to_vec();
    let archetypes = tcg_meta::archetypes_of(&Vec::from_iter(entrants.iter().map(|it| it.deck)));
    let mut totals = HashMap::<_, f64>::new();
    entrants
        .iter()
        .zip(&archetypes)
        .for_each(|(it, of)| *totals.entry(of).or_default() += it.share);
    let even = entrants.iter().map(|it| it.share).sum::<f64>() / totals.len() as f64;
    for (entrant, archetype) in entrants.iter_mut().zip(&archetypes) {
        entrant.share *= 1.0 - part + part * even / totals[archetype];
    }
    entrants
}

#[cfg(test)]
mod tests {
    use super::*;

    const VARIETY: Variety = Variety {
        generalist: true,
        mirrors: 0.25,
        balanced: 0.0,
        mutated: 0.5,
        changes: 8,
        random: 0.1,
    };

    #[test]
    fn an_archetype_with_many_lists_is_met_no_more_often() {
        let entrant = |(name, share): (&str, f64)| Entrant {
            name: name.into(),
            share,
            deck: tcg_decks::load(name).unwrap(),
        };
        let lists = [("dragapult", 60.0), ("dragapult", 20.0), ("lucario", 20.0)].map(entrant);
        let field = Field::new(lists.into()).unwrap();
        let total: f64 = field.entrants().iter().map(|it| it.share).sum();
        let shares = |part| {
            Vec::from_iter(balance(&field, part).iter().map(|it| (100.0 * it.share / total) as f32))
        };
        assert_eq!(shares(0.0), [60.0, 20.0, 20.0]);
        assert_eq!(shares(0.5), [48.75, 16.25, 35.0]);
        assert_eq!(shares(1.0), [37.5, 12.5, 50.0]);
    }

    #[test]
    fn a_generalist_plays_mirrors_as_often_as_the_recipe_says() {
        let field = Field::builtin().unwrap();
        let (met, others) = field.entrants().split_first().unwrap();
        let lists = Lists::new(others, VARIETY).unwrap();
        let mirrors = (0..2000).filter(|&seed| lists.to_meet(met.deck, Seed(seed)) == met.deck);
        assert!((440..560).contains(&mirrors.count()));
    }

    #[test]
    fn lists_are_changed_and_replaced_as_often_as_the_recipe_says() {
        let field = Field::builtin().unwrap();
        let (lists, deck) =
            (Lists::new(field.entrants(), VARIETY).unwrap(), field.entrants()[0].deck);
        let mut counts = [0; 3];
        for seed in 0..2000 {
            let mut new = lists.vary(deck, Seed(seed)).cards().to_vec();
            for card in deck.cards() {
                new.iter().position(|it| it == card).map(|at| new.swap_remove(at));
            }
            counts[usize::from(!new.is_empty()) + usize::from(new.len() > 8)] += 1;
        }
        // Of 900 lists to change, some draw only illegal changes, or the card that was there.
        assert!((700..950).contains(&counts[1]) && (160..240).contains(&counts[2]), "{counts:?}");
    }
}
