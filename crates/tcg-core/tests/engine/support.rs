//! Builds positions in a few words, and plays them with scripted chance.

use tcg_core::{
    Action, AttackId, CardId, DECK_SIZE, Deck, Layout, PokemonLayout, SideLayout, Spot, State, Zone,
};
use tcg_game::{BySeat, Game, Seat, Status, settle};

pub const ME: Seat = Seat::Zero;
pub const THEM: Seat = Seat::One;
pub const FIRE: &str = "Basic {R} Energy";
pub const PSYCHIC: &str = "Basic {P} Energy";
pub const DRAGAPULT: &[&str] = &["Dreepy", "Drakloak", "Dragapult ex", FIRE, PSYCHIC];

/// The first implemented card with this name.
pub fn card(name: &str) -> CardId {
    CardId::all().find(|card| card.printed().name == name && card.is_implemented()).expect(name)
}

pub fn cards(names: &[&str]) -> Vec<CardId> {
    names.iter().map(|name| card(name)).collect()
}

pub fn attack(name: &str) -> Action {
    Action::Attack(AttackId::all().find(|attack| attack.printed().name == name).expect(name))
}

pub fn their_bench(index: u8) -> Action {
    Action::Pokemon(Spot::bench(THEM, index))
}

/// These cards, and Psychic Energy up to 60.
pub fn deck(counts: &[(usize, &str)]) -> Deck {
    let mut list: Vec<_> =
        counts.iter().flat_map(|&(count, name)| vec![card(name); count]).collect();
    list.resize(DECK_SIZE, card(PSYCHIC));
    Deck::new(&list).unwrap()
}

pub fn side(pokemon: &[&[&str]], hand: &[&str]) -> SideLayout {
    SideLayout {
        pokemon: pokemon
            .iter()
            .map(|names| PokemonLayout { cards: cards(names), counters: 0 })
            .collect(),
        hand: cards(hand),
        prizes: vec![card(PSYCHIC); 6],
        ..SideLayout::default()
    }
}

pub fn size(side: &SideLayout) -> usize {
    let in_play: usize = side.pokemon.iter().map(|pokemon| pokemon.cards.len()).sum();
    in_play
        + side.hand.len()
        + side.deck.len()
        + side.prizes.len()
        + side.discard.len()
        + side.stadium.iter().len()
}

/// My third turn. Each deck is filled up with Psychic Energy.
pub fn position(mine: SideLayout, theirs: SideLayout) -> State {
    let sides = BySeat([mine, theirs].map(|mut side| {
        side.deck.extend(vec![card(PSYCHIC); DECK_SIZE - size(&side)]);
        side
    }));
    State::try_from(&Layout { turn: 5, player: ME, sides }).unwrap()
}

/// Plays the actions. Chance takes its first outcome, so every coin is tails.
pub fn play(state: &mut State, actions: &[Action]) {
    for &action in actions {
        state
            .play(action)
            .unwrap_or_else(|error| panic!("{error}; the options are {:?}", options(state)));
        settle(state, |request| request.among.trailing_zeros() as u8);
        assert_eq!(state.broken_invariant(), None);
    }
}

pub fn options(state: &State) -> Vec<Action> {
    let mut actions = Vec::new();
    state.actions(&mut actions);
    assert_eq!(actions.is_empty(), !matches!(state.status(), Status::Act(_)));
    actions
}

pub fn count(state: &State, seat: Seat, zone: Zone) -> u8 {
    state.view(ME).count(seat, zone)
}

pub fn hp(state: &State, spot: Spot) -> i16 {
    state.view(ME).pokemon(spot).unwrap().hp()
}
