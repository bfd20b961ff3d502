//! Attacks whose text changes the damage to the opposing Active Pokémon.

use crate::effect::words::*;

texts! {
    "Comet Punch" 0xdafcddac => effect(&[Flip(4), hit_plus(Per(30, &Number))]);
    "Triple Stab" 0x2e1a6717 => effect(&[Flip(3), hit_plus(Per(10, &Number))]);
    "Tumbling Attack" 0x7d855c43 => effect(&[Flip(1), hit_plus(Provided(&HEADS, 20))]);
    "Rapid-Fire Combo" 0xb251873b => effect(&[FlipUntilTails, hit_plus(Per(50, &Number))]);

    "Wicked Impact" 0xa25b22a7 => effect(&[hit_plus(Provided(&PlayedSupporter(&ROCKET_SUPPORTER), 100))]);
    "Coordinated Strike" 0x1c44de67 => effect(&[hit_plus(Provided(&Exists(MY_BENCH.that(&named("Illumise"))), 60))]);
    "Shining Blaze" 0x4cd9e2cf => effect(&[hit_plus(Provided(&Exists(MY_BENCH.that(&TERA)), 100))]);
    "Dark Frost" 0x9d6eaa6a => effect(&[hit_plus(Provided(&Has(Attached(&THIS, &named("Team Rocket's Energy"))), 60))]);
    "Fighting Wings" 0xab1160d0 => effect(&[hit_plus(Provided(&Exists(THEIR_ACTIVE.that(&EX)), 90))]);
    "Hungry Jaws" 0xa888dfd9 => effect(&[hit_plus(Provided(&Exists(THIS.with(&[Damaged])), 150))]);
    "Gale Thrust" 0x6248e8fa => effect(&[hit_plus(Provided(&Exists(THIS.with(&[JustPromoted])), 170))]);
    "Assault Landing" 0x2c5231ff => effect(&[If(Has(Stadium), &[HIT])]);
    "Cosmic Beam" 0xa14ecc3d =>
        effect(&[If(Exists(MY_BENCH.that(&named("Lunatone"))), &[Hit(N(0), WEAKNESS_AND_RESISTANCE)])]);
    "Gutsy Swing" 0x13c33d4f => Rule::always(THIS.with(&[Afflicted]), CostBecomes(attack_of("Conkeldurr", "Gutsy Swing"), &[]));

    "Psychic" 0x40b0afd6 => effect(&[hit_plus(Per(30, &EnergyOn(THEIR_ACTIVE, Colorless)))]);
    "Myriad Leaf Shower" 0xcc0fa61d => effect(&[hit_plus(Per(30, &EnergyOn(BOTH_ACTIVE, Colorless)))]);
    "Syrup Storm" 0x254828ca => effect(&[hit_plus(Per(30, &EnergyOn(MINE, Grass)))]);
    "Mega Symphonia" 0xb1378ed8 => effect(&[hit_plus(Per(50, &EnergyOn(MINE, Psychic)))]);
    "Do the Wave" 0xc28ed120 => effect(&[hit_plus(Per(20, &Headcount(MY_BENCH)))]);
    "Linked Lightning" 0x47144439 => effect(&[hit_plus(Per(20, &Headcount(MY_BENCH)))]);
    "Full Moon Rondo" 0xdc97ef1a => effect(&[hit_plus(Per(20, &Plus(&Headcount(MY_BENCH), &Headcount(THEIR_BENCH))))]);
    "Tenacious Tail" 0xb44ca0c2 => effect(&[hit_plus(Per(60, &Headcount(THEIRS.that(&EX))))]);
    "Rocket Rush" 0x94d691fe => effect(&[hit_plus(Per(30, &Headcount(MINE.that(&ROCKET_POKEMON))))]);
    "Coordinated Throwing" 0xa0ec469c => effect(&[hit_plus(Per(20, &Headcount(MINE.that(&BASIC))))]);
    "Mind Ruler" 0x9d3f22c6 => effect(&[hit_plus(Per(30, &Count(THEIR_HAND)))]);
    "Resentful Refrain" 0x7f3d7938 => effect(&[hit_plus(Per(50, &Count(THEIR_HAND)))]);
    "R Command" 0xae4f3bbd => effect(&[hit_plus(Per(20, &Count(discard(&ROCKET_SUPPORTER))))]);
    "Raging Hammer" 0x6292feff => effect(&[hit_plus(Per(10, &CountersOn(THIS)))]);
    "Powerful Rage" 0x3ec9c5ab => effect(&[hit_plus(Per(20, &CountersOn(THIS)))]);
    "Raging Curse" 0x80398fdc =>
        effect(&[Hit(Per(10, &CountersOn(MY_BENCH.that(&CYNTHIAS))), Ignoring { weakness: true, ..NOTHING })]);

    "Bellowing Thunder" 0x7475517e =>
        effect(&[Take(Attached(&MINE, &BASIC_ENERGY), ANY_NUMBER, To::Discard), hit_plus(Per(70, &Count(Picked)))]);
    "Erasure Ball" 0x6df67642 =>
        effect(&[Take(Attached(&MY_BENCH, &ENERGY), UpTo(2), To::Discard), hit_plus(Per(60, &Count(Picked)))]);
    "Rocket Feathers" 0x88aa4b97 =>
        effect(&[Take(hand(&ROCKET_SUPPORTER), ANY_NUMBER, To::Discard), hit_plus(Per(60, &Count(Picked)))]);
    "Chrono Burst" 0xaaafdfc0 => effect(&[May(&[Move(OWN_ENERGY, To::Deck)]), hit_plus(Provided(&Did, 80))]);

    "Rock Hurl" 0xfc54706b => effect(&[Hit(N(0), Ignoring { resistance: true, ..NOTHING })]);
    "Shred" 0xab79d09b => effect(&[Hit(N(0), Ignoring { effects: true, ..NOTHING })]);
    "Demolish" 0xe470109e => effect(&[Hit(N(0), Ignoring { effects: true, ..WEAKNESS_AND_RESISTANCE })]);
}
