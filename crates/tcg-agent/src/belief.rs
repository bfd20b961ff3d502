//! Guesses the opposing list from the cards that it has shown.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use tcg_core::{CardId, CardKind, DECK_SIZE, Deck, EnergyType, State, Tags};
use tcg_game::{Game, Seat};

/// The lists that a belief draws.
const GUESSES: usize = 16;
/// Each shown card that a known list lacks makes it this much less likely.
const MISS: f64 = 0.05;
/// A list that lacks more than this share of the shown Pokémon is another archetype.
const FOREIGN: f64 = 1.0 / 3.0;
const COPY_LIMIT: usize = 4;
/// What a list of an unknown archetype is filled up to.
const COPIES_OF_A_POKEMON: usize = 3;
const ENERGY_CARDS: usize = 12;

/// Lists that the rival may be playing. Each holds every card that it has shown.
#[derive(Clone, Debug)]
pub struct Belief {
    lists: Vec<[CardId; DECK_SIZE]>,
}

impl Belief {
    /// Draws from the `known` lists by how well they fit, and amends them to hold the `shown`
    /// cards. For an archetype that none fits, it keeps only their Trainers, and adds the shown
    /// Pokémon's lines and Energy.
    pub fn new(known: &[Deck], shown: &[CardId], rng: &mut impl Rng) -> Belief {
        let shown = &shown[..shown.len().min(DECK_SIZE)];
        let fits: Vec<_> = known.iter().map(|deck| Fit::of(deck, shown)).collect();
        let fewest = fits.iter().map(|fit| fit.misses.len()).min().unwrap_or(0);
        let guess = |_| {
            let fit =
                fits.choose_weighted(rng, |fit| MISS.powi((fit.misses.len() - fewest) as i32));
            complete(shown, fit.ok(), rng)
        };
        Belief { lists: (0..GUESSES).map(guess).collect() }
    }

    /// The guesses, each as likely as the next.
    pub fn lists(&self) -> &[[CardId; DECK_SIZE]] {
        &self.lists
    }

    /// Deals all that `viewer`, the seat to act, cannot see, with the rival playing one guess.
    pub fn deal(&self, state: &mut State, viewer: Seat, rng: &mut impl Rng) {
        state.suppose_list(viewer, &self.lists[rng.random_range(0..GUESSES)]);
        state.redeal(viewer, rng);
    }
}

/// A known list against the shown cards.
struct Fit {
    unshown: Vec<CardId>,
    misses: Vec<CardId>,
}

impl Fit {
    fn of(deck: &Deck, shown: &[CardId]) -> Fit {
        let mut fit = Fit { unshown: deck.cards().to_vec(), misses: Vec::new() };
        for &card in shown {
            match fit.unshown.iter().position(|&other| other == card) {
                Some(at) => drop(fit.unshown.swap_remove(at)),
                None => fit.misses.push(card),
            }
        }
        fit
    }
}

fn is_pokemon(card: &CardId) -> bool {
    card.printed().kind == CardKind::Pokemon
}

fn is_energy(card: &CardId) -> bool {
    matches!(card.printed().kind, CardKind::BasicEnergy | CardKind::SpecialEnergy)
}

fn complete(shown: &[CardId], fit: Option<&Fit>, rng: &mut impl Rng) -> [CardId; DECK_SIZE] {
    let pokemon = |cards: &[CardId]| cards.iter().filter(|card| is_pokemon(card)).count() as f64;
    let mut rest = fit.map_or(Vec::new(), |fit| fit.unshown.clone());
    rest.shuffle(rng);
    let mut list = shown.to_vec();
    if fit.is_none_or(|fit| pokemon(&fit.misses) > FOREIGN * pokemon(shown)) {
        rest.retain(|card| !is_pokemon(card) && !is_energy(card));
        add_lines(&mut list, rng);
        let energy = list.iter().filter(|card| is_energy(card)).count();
        add_energy(&mut list, ENERGY_CARDS.saturating_sub(energy), rng);
    }
    rest.into_iter().for_each(|card| add(&mut list, card, COPY_LIMIT));
    add_energy(&mut list, DECK_SIZE, rng);
    std::array::from_fn(|at| list[at])
}

/// Adds a card, unless the list is full, has `most` of its name, or would have two ACE SPECs.
fn add(list: &mut Vec<CardId>, card: CardId, most: usize) {
    let (printed, others) = (card.printed(), || list.iter().map(|other| other.printed()));
    let barred = list.len() >= DECK_SIZE
        || (printed.kind != CardKind::BasicEnergy
            && others().filter(|other| other.name_key == printed.name_key).count() >= most)
        || (printed.tags.has(Tags::ACE_SPEC) && others().any(|it| it.tags.has(Tags::ACE_SPEC)));
    list.extend((!barred).then_some(card));
}

/// Gives each Pokémon a Stage below and above it, where there is one, and some more copies.
fn add_lines(list: &mut Vec<CardId>, rng: &mut impl Rng) {
    if !list.iter().any(is_pokemon) {
        let basics: Vec<_> = CardId::all().filter(|it| it.printed().is_basic_pokemon()).collect();
        basics.choose(rng).into_iter().for_each(|&card| add(list, card, COPY_LIMIT));
    }
    for at in 0.. {
        let Some(&card) = list.get(at) else { break };
        let below: &dyn Fn(&CardId) -> bool = &|&other| card.evolves_from(other);
        for related in [below, &|other| other.evolves_from(card)] {
            if is_pokemon(&card) && !list.iter().any(related) {
                let relatives: Vec<_> = CardId::all().filter(related).collect();
                relatives.choose(rng).into_iter().for_each(|&it| add(list, it, COPY_LIMIT));
            }
        }
    }
    let pokemon: Vec<_> = list.iter().copied().filter(is_pokemon).collect();
    for card in pokemon.repeat(COPIES_OF_A_POKEMON - 1) {
        add(list, card, COPIES_OF_A_POKEMON);
    }
}

/// Adds Basic Energy, in the proportions of the list's own and of its attacks' costs.
fn add_energy(list: &mut Vec<CardId>, cards: usize, rng: &mut impl Rng) {
    let basic = |energy: EnergyType| {
        CardId::new(energy as u32).filter(|card| card.printed().kind == CardKind::BasicEnergy)
    };
    let costs =
        list.iter().flat_map(|card| card.printed().attacks).flat_map(|it| it.printed().cost);
    let held = list.iter().copied().filter(|card| card.printed().kind == CardKind::BasicEnergy);
    let wanted: Vec<_> = costs.filter_map(|&energy| basic(energy)).chain(held).collect();
    for _ in 0..cards {
        let card = wanted.choose(rng).copied().or(basic(EnergyType::Grass));
        add(list, card.unwrap_or_default(), COPY_LIMIT);
    }
}

#[cfg(test)]
mod tests {
    use tcg_game::{BySeat, Seed, Stop, Table};

    use super::*;

    fn known() -> Vec<Deck> {
        tcg_decks::builtin().unwrap().into_iter().map(|(_, deck)| deck).collect()
    }

    #[test]
    fn a_known_list_is_recognised_from_a_third_of_its_cards() {
        let mut rng = Seed(1).rng();
        for deck in known() {
            let shown = Vec::from_iter(deck.cards().choose_multiple(&mut rng, 20).copied());
            for list in Belief::new(&known(), &shown, &mut rng).lists() {
                assert_eq!(Deck::new(list), Ok(deck));
            }
        }
    }

    #[test]
    fn any_other_deck_gets_legal_lists_that_hold_all_that_it_showed() {
        let (mut rng, known) = (Seed(2).rng(), known());
        for count in (0..=DECK_SIZE).step_by(3) {
            let deck = tcg_decks::random(&[], &mut rng);
            let shown = Vec::from_iter(deck.cards().choose_multiple(&mut rng, count).copied());
            for known in [&known[..], &[]] {
                for list in Belief::new(known, &shown, &mut rng).lists() {
                    assert_eq!(Fit::of(&Deck::new(list).unwrap(), &shown).misses, []);
                }
            }
        }
    }

    #[test]
    fn a_deal_from_a_wrong_guess_keeps_the_options_and_plays_to_the_end() {
        let (mut rng, known) = (Seed(3).rng(), known());
        let belief = Belief::new(&known, &[], &mut rng);
        for game in 0..200 {
            let decks = BySeat::from_fn(|_| tcg_decks::random(&[], &mut rng));
            let mut table = Table::<State>::new(&decks, Seed(game));
            for decision in 0.. {
                let Stop::Decide(seat) = table.stop() else { break };
                if decision == game % 40 {
                    let mut state = *table.game();
                    belief.deal(&mut state, seat, &mut rng);
                    assert_eq!(state.broken_invariant(), None);
                    let dealt = Table::resume(state, Seed(game));
                    assert_eq!(dealt.actions(), table.actions());
                    table = dealt;
                }
                table.play(rng.random_range(0..table.actions().len()));
            }
        }
    }
}
