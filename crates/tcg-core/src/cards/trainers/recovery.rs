//! Items and Supporters that take cards from the discard pile.

use crate::effect::words::*;

const OGERPON_EX: Filter = EX.and(name_has("Ogerpon"));
const WATER_POKEMON: Cards = discard(&pokemon(Water));
const WATER_ENERGY: Cards = discard(&basic_energy(Water));
const TOME: Filter = named("Transformation Tome");

texts! {
    "Night Stretcher" 0xf23f04d6 => effect(&[Take(discard(&POKEMON.or(BASIC_ENERGY)), ONE, To::Hand)]);
    "Energy Retrieval" 0x142e2136 => effect(&[Take(discard(&BASIC_ENERGY), OneTo(2), To::Hand)]);
    "Miracle Headset" 0x4885ddfc => effect(&[Take(discard(&SUPPORTER), OneTo(2), To::Hand)]);
    "Lana's Aid" 0x48e7a42b => effect(&[Take(discard(&NO_RULE_BOX.or(BASIC_ENERGY)), OneTo(3), To::Hand)]);
    "Tarragon" 0x32f02b1c => effect(&[Take(discard(&pokemon(Fighting).or(basic_energy(Fighting))), OneTo(4), To::Hand)]);
    "Sacred Ash" 0x2c177c74 => effect(&[Take(discard(&POKEMON), OneTo(5), To::Deck)]);
    "Energy Recycler" 0xf971a0ab => effect(&[Take(discard(&BASIC_ENERGY), OneTo(5), To::Deck)]);

    "N's PP Up" 0x9affec25 => effect(&[Pick(discard(&BASIC_ENERGY), ONE), AttachToOne(MY_BENCH.that(&NS))]);
    "Wondrous Patch" 0x818467a9 =>
        effect(&[Pick(discard(&basic_energy(Psychic)), ONE), AttachToOne(MY_BENCH.that(&pokemon(Psychic)))]);
    "Rosa's Encouragement" 0x4644a53d => effect(&[Pick(discard(&BASIC_ENERGY), OneTo(2)), AttachToOne(MINE.that(&STAGE_2))])
        .needs(&[More(MY_PRIZES, THEIR_PRIZES)]);
    "Glass Trumpet" 0x9be3ee8c => effect(&[
        Choose(MY_BENCH.that(&pokemon(Colorless)), OneTo(2)),
        ForEach(CHOSEN, &[Pick(discard(&BASIC_ENERGY), ONE), Attach(Picked, CHOSEN)]),
    ])
    .needs(&[Exists(MINE.that(&TERA)), Has(discard(&BASIC_ENERGY))]);

    "Max Rod" 0x3069068d => effect(&[Take(discard(&POKEMON.or(BASIC_ENERGY)), OneTo(5), To::Hand)]);
    "Great Haul Net" 0x2531ce64 => effect(&[
        IfElse(Has(WATER_ENERGY), &[Take(WATER_POKEMON, UpTo(3), To::Deck)], &[Take(WATER_POKEMON, OneTo(3), To::Deck)]),
        IfElse(Did, &[Take(WATER_ENERGY, UpTo(3), To::Deck)], &[Take(WATER_ENERGY, OneTo(3), To::Deck)]),
    ])
    .needs(&[Has(Or(&WATER_POKEMON, &WATER_ENERGY))]).regardless();
    "Philippe" 0x1b2fe872 => effect(&[Pick(discard(&basic_energy(Metal)), OneTo(2)), AttachToOne(MINE.that(&pokemon(Metal)))]);
    "Reboot Pod" 0x1266c6a5 => effect(&[ForEach(MINE.that(&FUTURE), &[Pick(discard(&BASIC_ENERGY), ONE), Attach(Picked, CHOSEN)])]).needs(&[Exists(MINE.that(&FUTURE)), Has(discard(&BASIC_ENERGY))]);
    "Ogre's Mask" 0xef0ae705 => effect(&[Pick(discard(&OGERPON_EX), ONE), Choose(MINE.that(&OGERPON_EX), ONE), Transform(CHOSEN, To::Discard)]);
    "Transformation Tome" 0x2774f8c7 => effect(&[Move(FirstOf(&hand(&TOME)), To::Resolving), Pick(discard(&BASIC), ONE), Choose(MINE.that(&BASIC), ONE), Transform(CHOSEN, To::Discard)]).needs(&[Has(hand(&TOME)), Has(discard(&BASIC)), Exists(MINE.that(&BASIC))]);
}
