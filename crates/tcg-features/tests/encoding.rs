//! The encoding hides what it must, and tells apart what differs.

use std::collections::HashSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tcg_core::{Action, AttackId, CardId, Deck, Layout, PokemonLayout, SideLayout, Spot, State};
use tcg_features::Encoder;
use tcg_game::conformance::check_random_game;
use tcg_game::{Batch, BySeat, Encode, Feature, Game, NO_TOKEN, Rows, Seat, Seed, Stop, Table};

static ENCODER: LazyLock<Encoder> = LazyLock::new(Encoder::new);
static DECKS: LazyLock<Vec<(String, Deck)>> = LazyLock::new(|| tcg_decks::builtin().unwrap());

const FIRE: u32 = 2;
const PSYCHIC: u32 = 5;
const DREEPY: u32 = 119;
const DRAGAPULT: u32 = 121;
const FEZANDIPITI: u32 = 140;
const BUDEW: u32 = 235;
const LUCARIO: u32 = 678;
const HEROS_CAPE: u32 = 1159;
const PHANTOM_DIVE: u32 = 154;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(1_000) })]

    #[test]
    fn redealing_all_that_is_hidden_changes_no_byte(a in 0..8_usize, b in 0..8_usize, random: bool, seed: u64) {
        let deck = |index: usize| if random { tcg_decks::random(&[], &mut Seed(seed).child(index as u64).rng()) } else { DECKS[index].1 };
        check_random_game::<State>(&BySeat([deck(a), deck(b)]), &*ENCODER, Seed(seed));
    }
}

fn encode(state: &State, seat: Seat) -> (Vec<Action>, Batch) {
    let (mut actions, mut batch) = (Vec::new(), Batch::new(ENCODER.schema()));
    state.actions(&mut actions);
    ENCODER.encode(state.view(seat), &actions, &mut batch);
    (actions, batch)
}

fn contents(rows: &Rows, row: usize) -> (u8, &[i8], &[u16]) {
    (
        rows.kinds[row],
        &rows.numbers[row * rows.width..][..rows.width],
        &rows.items[rows.items_of(row..row + 1)],
    )
}

fn number(rows: &Rows, columns: &[Feature], row: usize, name: &str) -> i8 {
    contents(rows, row).1[columns.iter().position(|column| column.name == name).expect(name)]
}

#[test]
fn a_redeal_really_moves_hidden_cards() {
    let mut table = Table::<State>::new(&BySeat([DECKS[0].1, DECKS[1].1]), Seed(3));
    (0..20).for_each(|_| _ = table.play(0));
    let Stop::Decide(seat) = table.stop() else { panic!("the game ended early") };
    let mut redealt = *table.game();
    redealt.redeal(seat, &mut Seed(4).rng());
    let their_encoding = |state: &State| {
        let mut batch = Batch::new(ENCODER.schema());
        ENCODER.encode(state.view(seat.other()), &[], &mut batch);
        batch
    };
    assert_ne!(their_encoding(table.game()), their_encoding(&redealt));
}

#[test]
fn options_that_differ_encode_differently_and_name_their_card() {
    for game in 0..64 {
        let mut table =
            Table::<State>::new(&BySeat([DECKS[game % 8].1, DECKS[game / 8].1]), Seed(game as u64));
        for step in 0.. {
            let Stop::Decide(seat) = table.stop() else { break };
            let (actions, batch) = encode(table.game(), seat);
            let mut rows = HashSet::new();
            for (row, action) in actions.iter().enumerate() {
                assert!(
                    rows.insert((contents(&batch.options, row), batch.pointers[row])),
                    "{action:?} looks like another"
                );
                assert!(action.spot().is_none() || batch.pointers[row][1] != NO_TOKEN);
                if let Some(card) = action.card() {
                    let item = contents(&batch.options, row).2[0];
                    assert_eq!(
                        ENCODER.schema().items.names[usize::from(item)],
                        format!("card {}", card.number())
                    );
                }
            }
            table.play(Seed(game as u64).child(step).0 as usize % actions.len());
        }
    }
}

fn position(sides: [&[(&[u32], u8)]; 2]) -> State {
    holding(&[], sides)
}

/// Both sides have this hand.
fn holding(hand: &[u32], sides: [&[(&[u32], u8)]; 2]) -> State {
    let side = |pokemon: &[(&[u32], u8)]| {
        let ids = |numbers: &[u32]| {
            numbers.iter().filter_map(|&number| CardId::new(number)).collect::<Vec<_>>()
        };
        let in_play: usize = pokemon.iter().map(|(cards, _)| cards.len()).sum();
        SideLayout {
            pokemon: pokemon
                .iter()
                .map(|&(cards, counters)| PokemonLayout { cards: ids(cards), counters })
                .collect(),
            prizes: ids(&[PSYCHIC; 6]),
            deck: ids(&vec![PSYCHIC; 54 - in_play - hand.len()]),
            hand: ids(hand),
            ..SideLayout::default()
        }
    };
    State::try_from(&Layout { turn: 5, player: Seat::Zero, sides: BySeat(sides.map(side)) })
        .unwrap()
}

#[test]
fn tokens_show_owner_damage_and_present_hp() {
    let state = position([
        &[(&[DRAGAPULT, HEROS_CAPE], 0), (&[DREEPY], 0), (&[DREEPY], 1)],
        &[(&[BUDEW], 0), (&[DREEPY], 0)],
    ]);
    let (_, batch) = encode(&state, Seat::Zero);
    let tokens: HashSet<_> = batch.tokens.of(0).map(|row| contents(&batch.tokens, row)).collect();
    assert_eq!(tokens.len(), batch.tokens.of(0).len());
    assert_eq!(number(&batch.tokens, &ENCODER.schema().tokens.numbers, 1, "MaxHp"), 42);
}

#[test]
fn options_show_their_damage_knock_outs_and_prizes() {
    let mut state = position([
        &[(&[DRAGAPULT, FIRE, PSYCHIC], 0)],
        &[(&[DRAGAPULT], 15), (&[BUDEW], 2), (&[DREEPY], 0)],
    ]);
    let changes = |state: &State, action: Action| {
        let (actions, batch) = encode(state, Seat::Zero);
        let row = actions.iter().position(|&offered| offered == action).unwrap();
        ["TheirHpChange", "TheirKnockOuts", "PrizesTaken"]
            .map(|name| number(&batch.options, &ENCODER.schema().options.numbers, row, name))
    };
    let dive = Action::Attack(AttackId::new(PHANTOM_DIVE).unwrap());
    assert_eq!(changes(&state, dive), [-17, 1, 2]);
    assert_eq!(changes(&state, Action::EndTurn), [0, 0, 0]);
    state.play(dive).unwrap();
    assert_eq!(changes(&state, Action::Pokemon(Spot::bench(Seat::One, 0))), [-1, 1, 1]);
    assert_eq!(changes(&state, Action::Pokemon(Spot::bench(Seat::One, 1))), [-1, 0, 0]);
}

#[test]
fn an_energy_shows_who_lacks_its_type_and_the_turn_what_is_on_offer() {
    let state =
        holding(&[FIRE, PSYCHIC], [&[(&[DRAGAPULT, FIRE], 0), (&[DREEPY], 0)], &[(&[BUDEW], 0)]]);
    let ((actions, batch), schema) = (encode(&state, Seat::Zero), ENCODER.schema());
    let attaching = |energy| {
        let action = Action::Attach(CardId::new(energy).unwrap(), Spot::active(Seat::Zero));
        let row = actions.iter().position(|&offered| offered == action).unwrap();
        ["WantedBy", "WantedByActive", "TargetSpareChange"]
            .map(|name| number(&batch.options, &schema.options.numbers, row, name))
    };
    assert_eq!([attaching(PSYCHIC), attaching(FIRE)], [[2, 1, 0], [1, 0, 1]]);
    let fact = |token, name| number(&batch.tokens, &schema.tokens.numbers, token, name);
    assert_eq!(["CanAttach", "CanEvolve", "MostPrizesTaken"].map(|name| fact(0, name)), [1, 0, 1]);
    assert_eq!([fact(1, "PrizesInReach"), fact(3, "PrizesInReach")], [0, 1]);
}

#[test]
fn a_benched_attacker_threatens_each_pokemon_by_its_own_weakness() {
    // With one Energy, Mega Lucario ex does 130, which Fezandipiti ex takes twice.
    let mine: &[(&[u32], _)] = &[(&[FEZANDIPITI], 0), (&[DRAGAPULT], 14), (&[DRAGAPULT], 19)];
    let state = holding(&[FEZANDIPITI], [mine, &[(&[BUDEW], 0), (&[LUCARIO], 0)]]);
    let ((actions, batch), schema) = (encode(&state, Seat::Zero), ENCODER.schema());
    let danger = |token| {
        ["Threat", "PrizesThreatened", "NearlyThreatened"]
            .map(|name| number(&batch.tokens, &schema.tokens.numbers, token, name))
    };
    assert_eq!([1, 2, 3].map(danger), [[26, 2, 12], [13, 0, 7], [13, 2, 12]]);
    let benching = actions.iter().position(|it| matches!(it, Action::Play(_))).unwrap();
    assert_eq!(number(&batch.options, &schema.options.numbers, benching, "CardThreatened"), 2);
}

#[test]
fn an_option_shows_that_it_gives_up_the_turns_attachment() {
    let state = holding(&[FIRE], [&[(&[DREEPY], 0)], &[(&[BUDEW], 0)]]);
    let (actions, batch) = encode(&state, Seat::Zero);
    let change = |action| {
        let row = actions.iter().position(|&offered| offered == action).unwrap();
        number(&batch.options, &ENCODER.schema().options.numbers, row, "AttachmentChange")
    };
    let attach = Action::Attach(CardId::new(FIRE).unwrap(), Spot::active(Seat::Zero));
    assert_eq!([attach, Action::EndTurn].map(change), [0, -1]);
}

#[test]
fn a_card_is_described_by_its_effects() {
    let items = &ENCODER.schema().items;
    let value = |item: &str, feature: &str| {
        let row = items.names.iter().position(|name| name == item).unwrap();
        items.values[row * items.features.len()
            + items.features.iter().position(|column| column.name == feature).unwrap()]
    };
    assert_eq!(
        ["Searches", "DiscardsFromHand", "FindsPokemon", "FindsEnergy"]
            .map(|name| value("card 1121", name)),
        [1, 2, 1, 0]
    );
    assert_eq!(["Damage", "PlacesCounters"].map(|name| value("attack 154", name)), [20, 6]);
    assert_eq!(items.names.iter().collect::<HashSet<_>>().len(), items.names.len());
}
