//! Attacks that draw, search, discard or copy.

use crate::effect::words::*;

const BENCHED_NS: Mons = MY_BENCH.that(&NS);
const ACTIVE_TERA: Mons = THEIR_ACTIVE.that(&TERA);

texts! {
    "Collect" 0x648de438 => effect(&[draw(1)]);
    "Double Draw" 0x55ab8ac4 => effect(&[draw(2)]);
    "Burst Roar" 0x84251c87 => effect(&[Move(MY_HAND, To::Discard), draw(6)]).needs(&[Either(&[Has(MY_DECK), Has(MY_HAND)])]);
    "Flower Shower" 0x9c44b156 => effect(&[draw(3), Draw(Opponent, N(3))]);
    "Corkscrew Dive" 0xa709189f => effect(&[If(More(N(6), Count(MY_HAND)), &[May(&[fill_hand(6)])])]);

    "Find a Friend" 0x6ebc3c8c => effect(&[fetch(&POKEMON, 1)]);
    "Call Sign" 0xa87ddc58 => effect(&[fetch(&POKEMON, 3)]);
    "Deceit" 0x0da463ce => effect(&[fetch(&SUPPORTER, 1)]);
    "Traverse Time" 0x49d56c3b => effect(&[fetch(&pokemon(Grass).or(STADIUM), 3)]);
    "Colorful Catch" 0xe830df24 => effect(&[
        Do(&pick_distinct_energy(3)),
        Move(Picked, To::HandShown),
        Shuffle,
    ])
    .regardless();
    "Dangle Tail" 0xbab5272a => effect(&[Take(discard(&POKEMON), ONE, To::Hand)]);

    "Land Collapse" 0x396f7228 => effect(&[Mill(Opponent, Plus(&N(1), &Provided(&PlayedSupporter(&ANCIENT), 3)))]);
    "Hacking" 0x028297d0 => effect(&[discard_from_hand(1), Opposing(&[discard_from_hand(1)])]);
    "Brighten and Burn" 0x8ef763ff => effect(&[
        Look(1),
        Take(looked_at(&ANY), UpTo(1), To::Discard),
        Move(looked_at(&ANY), To::DeckTop),
    ]);

    "Night Joker" 0x354ec9a4 => Rule::copies(BENCHED_NS, &[PickAttack(BENCHED_NS), If(Did, &[UseAttack])]);
    "Gemstone Mimicry" 0xb949aa76 => Rule::copies(ACTIVE_TERA, &[PickAttack(ACTIVE_TERA), If(Did, &[UseAttack])]);
    "Seek Inspiration" 0x8b8c54ef =>
        effect(&[Mill(Me, N(1)), If(Has(Among(&Picked, &NO_RULE_BOX)), &[PickAttackOf(Picked, ONE), UseAttack])]);

    "Add On" 0x61523285 => effect(&[draw(3)]);
    "Add On" 0xf1c0f65e => effect(&[draw(4)]);
    "Stock Up on Feathers" 0x50d3df26 => effect(&[fill_hand(7)]);
    "Psyspeed" 0xf6c97c4e => effect(&[If(More(N(5), Count(MY_HAND)), &[May(&[fill_hand(5)])])]);
    "Spin and Draw" 0x44cd66f8 => effect(&[Move(MY_HAND, To::Deck), draw(6)]);
    "Fast Flight" 0xc0ba2819 => effect(&[Move(MY_HAND, To::Discard), draw(5)]).even_on_the_first_turn();
    "All-You-Can-Yeet" 0xe972e06a => effect(&[Take(MY_HAND, ANY_NUMBER, To::Discard)]).regardless();
    "Quick Gift" 0x07743909 => effect(&[Search(&ANY, ONE, To::Hand)]).even_on_the_first_turn();
    "Nasty Plot" 0x7fa2f6d5 => effect(&[Search(&ANY, UpTo(2), To::Hand)]);
    "Nab 'n' Dash" 0x029201ef => effect(&[Let(Headcount(MY_BENCH)), Search(&ANY, UpToThatMany, To::Hand)]).needs(&[Exists(MY_BENCH)]);
    "Shinobi Blade" 0x2178a96a => effect(&[If(Has(MY_DECK), &[May(&[Search(&ANY, ONE, To::Hand)])])]);
    "Command the Grass" 0x6cec1544 => effect(&[May(&[Search(&ANY, UpTo(3), To::Hand)])]);
    "Time Manipulation" 0x3ca90625 => effect(&[Pick(MY_DECK, Exactly(2)), Shuffle, Move(Picked, To::DeckTop)]);
    "Knickknack Carrying" 0x7f1812ec => effect(&[fetch(&TOOL, 1)]);
    "Turf Maker" 0x64c3401f => effect(&[fetch(&STADIUM, 1)]);
    "Lucky Find" 0x5be4e2bd => effect(&[fetch(&ITEM, 1)]);
    "Mountain Stroll" 0x14eb53e0 => effect(&[fetch(&BASIC_ENERGY, 2)]);
    "Chirp" 0xf1465aac => effect(&[fetch(&resisting(Fighting), 2)]);
    "Trials and Trip-ulations" 0xc2cfa84e => effect(&[fetch(&named("Transformation Tome"), 2)]).needs(&[Unspent(&named("Transformation Tome"))]);
    "Dream Calling" 0x5bb9aa90 => effect(&[fetch(&named("Fennel"), 4)]);
    "Summon Lightning" 0x65d92b6f => effect(&[fetch(&pokemon(Lightning), 2)]);
    "Invite Evil" 0xc73722da => effect(&[fetch(&pokemon(Darkness), 3)]);
    "Swim Together" 0xa831362e => effect(&[fetch(&MISTYS, 3)]);
    "Licking Catch" 0x700d42cf => effect(&[fetch(&pokemon(Fire).or(basic_energy(Fire)), 3)]);
    "Fruity Aroma" 0x342997d7 => effect(&[Look(6), Keep(&POKEMON, ANY_NUMBER)]);
    "Electromagnetic Sonar" 0x79c55155 => effect(&[Take(discard(&TRAINER), ONE, To::Hand)]);
    "Recovery Net" 0x2a811f95 => effect(&[Take(discard(&POKEMON), UpTo(2), To::Hand)]);
    "Entangling Whip" 0xe9404eaa => effect(&[Mill(Me, N(3))]);
    "Dragon Pulse" 0xe6e5a6b4 => effect(&[Mill(Me, N(1))]);
    "Foul Play" 0x5a4b90d4 => Rule::copies(THEIR_ACTIVE, &[PickAttack(THEIR_ACTIVE), If(Did, &[UseAttack])]);
    "Skill Thief" 0xddcbff94 => Rule::copies(THEIRS, &[PickAttack(THEIRS), If(Did, &[UseAttack])]).needs(&[Not(&Has(MY_HAND))]);
    "Haughty Order" 0xfb02ff64 => effect(&[LookAtTheirs(10), Hold, SHUFFLE_THEIRS_BACK, Show(Held), PickAttackOf(Among(&Held, &POKEMON), UpTo(1)), If(Did, &[UseAttack])]);
    "Supernatural Shapeshifter" 0x7627e3d2 => effect(&[Mill(Me, N(1)), If(Has(Among(&Picked, &SUPPORTER)), &[UseSupporter])]);
}
