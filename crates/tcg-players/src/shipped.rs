//! The policies of `default`. `docs/default.md` is their model card.

use std::sync::{Arc, LazyLock};

use tcg_core::{CardId, Deck};
use tcg_game::{Batch, Encode, Evaluate, EvaluateError, Evaluation, Schema};
use tcg_net::{ModelError, Stored};

use crate::Playable;

/// A specialist plays a deck if its own list holds this share of the deck's distinct cards.
/// Ladder lists of its archetype have 0.69 or more, and nearly all others under 0.57.
const LEAST_FIT: f32 = 0.65;

/// A policy file that is built into the program.
#[derive(Clone, Copy)]
pub struct Shipped {
    /// A specialist has the name of its built-in deck.
    pub name: &'static str,
    /// The file.
    pub bytes: &'static [u8],
}

macro_rules! shipped {
    ($($name:literal),+) => {
        [$(Shipped {
            name: $name,
            bytes: include_bytes!(concat!("../policies/", $name, ".safetensors")),
        }),+]
    };
}

pub(crate) static POKEMON: [Shipped; 3] = shipped!("generalist", "dragapult", "hydrapple");
pub(crate) static SPLENDOR: [Shipped; 1] = shipped!("splendor");

impl Shipped {
    /// The specialist that fits a Pokémon deck, or else the generalist.
    pub fn for_deck(deck: &Deck) -> Shipped {
        POKEMON[index_for(deck.cards().iter().copied())]
    }

    /// Its weights, laid out for `schema`.
    pub fn read(self, schema: &Schema) -> Result<Stored, ModelError> {
        Stored::decode(self.bytes, schema)
            .map_err(|reason| ModelError::Unusable { path: self.name.into(), reason })
    }
}

/// The place in [`POKEMON`] of the policy for a deck that holds these cards.
pub(crate) fn index_for(cards: impl Iterator<Item = CardId>) -> usize {
    static LISTS: LazyLock<Vec<(usize, Deck)>> = LazyLock::new(|| {
        let list = |at: usize| Some((at, tcg_decks::load(POKEMON[at].name).ok()?));
        (1..POKEMON.len()).filter_map(list).collect()
    });
    let mut cards = Vec::from_iter(cards);
    cards.sort_unstable();
    cards.dedup();
    let fits = |(_, list): &&(usize, Deck)| {
        let shared = cards.iter().filter(|card| list.cards().binary_search(card).is_ok());
        shared.count() as f32 >= LEAST_FIT * cards.len() as f32
    };
    LISTS.iter().find(fits).map_or(0, |&(at, _)| at)
}

/// Hands each position to the policy for the deck of the seat to act. A position holds that seat's
/// cards, so no match, search or page need tell it whose they are.
pub(crate) struct Panel<G: Playable> {
    members: Vec<Arc<dyn Evaluate>>,
    encoder: Arc<dyn Encode<G>>,
}

impl<G: Playable> Panel<G> {
    /// `members` are in the order of [`Playable::SHIPPED`].
    pub fn new(members: Vec<Arc<dyn Evaluate>>) -> Self {
        Panel { members, encoder: G::encoder() }
    }
}

impl<G: Playable> Evaluate for Panel<G> {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        let mut shares = vec![Vec::new(); self.members.len()];
        (0..batch.len()).for_each(|at| shares[G::shipped_for(batch, at)].push(at));
        if let Some(only) = shares.iter().position(|share| share.len() == batch.len()) {
            return self.members[only].evaluate(batch);
        }
        let mut all = Evaluation {
            logits: vec![0.0; batch.pointers.len()],
            values: vec![0.0; batch.len()],
            chances: vec![[0.0; 3]; batch.len()],
        };
        for (member, positions) in self.members.iter().zip(shares).filter(|it| !it.1.is_empty()) {
            let mut own = Batch::new(self.encoder.schema());
            positions.iter().for_each(|&at| own.push_from(batch, at));
            let Evaluation { logits, values, chances } = member.evaluate(&own)?;
            for (from, to) in positions.into_iter().enumerate() {
                all.logits[batch.options.of(to)].copy_from_slice(&logits[own.options.of(from)]);
                (all.values[to], all.chances[to]) = (values[from], chances[from]);
            }
        }
        Ok(all)
    }
}
