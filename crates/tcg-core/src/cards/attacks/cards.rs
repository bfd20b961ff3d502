//! Attacks that draw, search, discard or copy.

use crate::effect::words::*;

const BENCHED_NS: Mons = MY_BENCH.that(&NS);
const ACTIVE_TERA: Mons = THEIR_ACTIVE.that(&TERA);

texts! {
    "Collect" 0x648de438 => effect(&[draw(1)]);
    "Double Draw" 0x55ab8ac4 => effect(&[draw(2)]);
    "Burst Roar" 0x84251c87 => effect(&[Move(MY_HAND, To::Discard), draw(6)]);
    "Flower Shower" 0x9c44b156 => effect(&[draw(3), Draw(Opponent, N(3))]);
    "Corkscrew Dive" 0xa709189f => effect(&[If(More(N(6), Count(MY_HAND)), &[May(&[fill_hand(6)])])]);

    "Find a Friend" 0x6ebc3c8c => effect(&[fetch(&POKEMON, 1)]);
    "Call Sign" 0xa87ddc58 => effect(&[fetch(&POKEMON, 3)]);
    "Deceit" 0x0da463ce => effect(&[fetch(&SUPPORTER, 1)]);
    "Traverse Time" 0x49d56c3b => effect(&[fetch(&pokemon(Grass).or(STADIUM), 3)]);
    "Colorful Catch" 0xe830df24 => effect(&[
        Pick(deck(&BASIC_ENERGY), UpTo(1)),
        Repeat(N(2), &[If(Did, &[PickMore(OfAnotherType(&deck(&BASIC_ENERGY)), UpTo(1))])]),
        Move(Picked, To::HandShown),
        Shuffle,
    ])
    .regardless();
    "Dangle Tail" 0xbab5272a => effect(&[Take(discard(&POKEMON), ONE, To::Hand)]);

    "Land Collapse" 0x396f7228 => effect(&[Mill(Opponent, Plus(&N(1), &Provided(&PlayedSupporter(&ANCIENT), 3)))]);
    "Hacking" 0x028297d0 => effect(&[discard_from_hand(1), If(Did, &[Opposing(&[discard_from_hand(1)])])]);
    "Brighten and Burn" 0x8ef763ff => effect(&[
        Look(1),
        Take(looked_at(&ANY), UpTo(1), To::Discard),
        Move(looked_at(&ANY), To::DeckTop),
    ]);

    "Night Joker" 0x354ec9a4 => Rule::copies(BENCHED_NS, &[PickAttack(BENCHED_NS), If(Did, &[UseAttack])]);
    "Gemstone Mimicry" 0xb949aa76 => Rule::copies(ACTIVE_TERA, &[PickAttack(ACTIVE_TERA), If(Did, &[UseAttack])]);
    "Seek Inspiration" 0x8b8c54ef =>
        effect(&[Mill(Me, N(1)), If(Has(Among(&Picked, &NO_RULE_BOX)), &[PickAttackOfCard, If(Did, &[UseAttack])])]);
}
