//! Which of one side's cards went where, worked out from two views of it.

use tcg_core::{CardId, PokemonView, View, Zone};
use tcg_game::Seat;

use super::{name, names};

/// The zones, as a log tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Hand,
    Looking,
    Deck,
    Prizes,
    /// With a Trainer card whose effect is running.
    Discard,
    Play,
}

const PLACES: [Place; 6] =
    [Place::Hand, Place::Looking, Place::Deck, Place::Prizes, Place::Discard, Place::Play];

/// One side's cards by place. A pile that is not wholly open is all `UNKNOWN`, since learning or
/// forgetting a card in it moves nothing.
pub(super) struct Piles {
    cards: [Vec<CardId>; PLACES.len()],
    /// What is known of the hand, even if that is not all.
    shown: Vec<CardId>,
}

pub(super) fn cards_of(pokemon: PokemonView) -> impl Iterator<Item = CardId> {
    let under = [Zone::Beneath, Zone::Energy, Zone::Tool].into_iter();
    [pokemon.card()].into_iter().chain(under.flat_map(move |zone| pokemon.cards(zone)))
}

/// The cards of `all` that are left when each of `some` takes one copy away.
pub(super) fn without(
    all: impl IntoIterator<Item = CardId>,
    some: impl IntoIterator<Item = CardId>,
) -> Vec<CardId> {
    let mut left = Vec::from_iter(all);
    for card in some {
        if let Some(at) = left.iter().position(|&other| other == card) {
            left.remove(at);
        }
    }
    left
}

impl Piles {
    pub fn new(view: View, seat: Seat) -> Piles {
        let open = |zone| view.cards(seat, zone);
        let closed = |zone| vec![CardId::UNKNOWN; view.count(seat, zone).into()];
        let stadium = view.stadium().filter(|&(owner, _)| owner == seat).map(|(_, card)| card);
        let cards = PLACES.map(|place| match place {
            Place::Hand if view.seat() == seat => open(Zone::Hand).collect(),
            Place::Hand => closed(Zone::Hand),
            Place::Looking => {
                let unknown = closed(Zone::Looking).into_iter().skip(open(Zone::Looking).count());
                open(Zone::Looking).chain(unknown).collect()
            }
            Place::Deck => closed(Zone::Deck),
            Place::Prizes => closed(Zone::Prizes),
            Place::Discard => open(Zone::Discard).chain(open(Zone::Resolving)).collect(),
            Place::Play => view.lineup(seat).flat_map(cards_of).chain(stadium).collect(),
        });
        Piles { cards, shown: open(Zone::Hand).collect() }
    }

    pub fn count(&self, place: Place, card: CardId) -> usize {
        self.cards[place as usize].iter().filter(|&&other| other == card).count()
    }

    /// Makes a move that the log has told in other words.
    pub fn shift(&mut self, card: CardId, from: Place, to: Place) {
        let pile = &mut self.cards[from as usize];
        let find = |wanted| pile.iter().position(|&other| other == wanted);
        if let Some(at) = find(card).or_else(|| find(CardId::UNKNOWN)) {
            pile.remove(at);
            self.cards[to as usize].push(card);
        }
    }

    /// Pairs each card that a place gained with one that another lost: like with like, and then
    /// with the unknown ones.
    pub fn moves_to(&self, later: &Piles) -> Vec<(Place, Place, CardId)> {
        let beyond = |more: &Piles, less: &Piles| -> Vec<(Place, CardId)> {
            let extra = |it: Place| {
                let [more, less] = [more, less].map(|piles| piles.cards[it as usize].clone());
                without(more, less).into_iter().map(move |card| (it, card))
            };
            PLACES.into_iter().flat_map(extra).collect()
        };
        let (mut lost, mut gained) = (beyond(self, later), beyond(later, self));
        let mut revealed = without(later.shown.clone(), self.shown.clone());
        let mut moves = Vec::new();
        let is_known = |card| card != CardId::UNKNOWN;
        type Placed = (Place, CardId);
        let rounds: [&dyn Fn(Placed, Placed) -> bool; 4] = [
            &|old, new| old.1 == new.1 && is_known(old.1),
            &|old, new| old.0 == new.0 && is_known(old.1) != is_known(new.1),
            &|old, new| is_known(old.1) != is_known(new.1),
            &|old, new| old.1 == new.1,
        ];
        for fits in rounds {
            gained.retain(|&(to, new)| {
                let Some(at) = lost.iter().position(|&old| fits(old, (to, new))) else {
                    return true;
                };
                let (from, old) = lost.remove(at);
                let mut card = old.max(new);
                if to == Place::Hand && !is_known(card) {
                    card = revealed.pop().unwrap_or(card);
                }
                moves.extend((from != to).then_some((from, to, card)));
                false
            });
        }
        moves
    }
}

/// How some cards went.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Route {
    pub from: Place,
    pub to: Place,
    /// Tells the top of the deck from a search.
    pub is_draw: bool,
    /// The Pokémon that they were attached to.
    pub holder: Option<CardId>,
}

impl Route {
    /// What comes into play is told Pokémon by Pokémon instead.
    pub fn describe(self, cards: &[CardId]) -> Option<String> {
        let cards = names(cards.iter().copied());
        let source = match self.from {
            Place::Hand => " from the hand",
            Place::Looking => "",
            Place::Deck => " from the deck",
            Place::Prizes => " from the Prize cards",
            Place::Discard => " from the discard pile",
            Place::Play => &format!(" from {}", self.holder.map_or("play", name)),
        };
        Some(match (self.from, self.to) {
            (_, Place::Play) => return None,
            (Place::Deck, Place::Hand) if self.is_draw => format!("Drew {cards}"),
            (Place::Hand, Place::Discard) => format!("Discarded {cards}"),
            (_, Place::Discard) => format!("Discarded {cards}{source}"),
            (_, Place::Hand) => format!("Took {cards}{source}"),
            (_, Place::Looking) => format!("Looked at {cards}{source}"),
            (_, Place::Deck) => format!("Returned {cards}{source} to the deck"),
            (_, Place::Prizes) => format!("Set {cards} aside as Prizes"),
        })
    }
}
