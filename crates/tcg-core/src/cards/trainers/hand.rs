//! Items and Supporters that draw, or that disrupt a hand.

use crate::effect::words::*;

const RETURN_BOTH_HANDS: Op = Do(&[Move(MY_HAND, To::Deck), Move(THEIR_HAND, To::Deck)]);
const TRIM_TO_FIVE: Op = Take(MY_HAND, AllBut(5), To::Discard);

texts! {
    "Cheren" 0x61523285 => effect(&[draw(3)]);
    "Carmine" 0x20d7944c => effect(&[Move(MY_HAND, To::Discard), draw(5)])
        .needs(&[Either(&[Has(MY_DECK), Has(MY_HAND)])])
        .even_on_the_first_turn();
    "Lillie's Determination" 0xdefe173a =>
        effect(&[Move(MY_HAND, To::Deck), Draw(Me, Plus(&N(6), &Provided(&Equal(MY_PRIZES, N(6)), 2)))])
            .needs(&[Either(&[Has(MY_DECK), Has(MY_HAND)])]);
    "Morty's Conviction" 0x1c41980b => effect(&[Draw(Me, Headcount(THEIR_BENCH))]).cost(&[discard_from_hand(1)]);
    "Iris's Fighting Spirit" 0xf5485982 => effect(&[fill_hand(6)])
        .cost(&[discard_from_hand(1)])
        .regardless()
        .needs(&[Has(MY_DECK), AtLeast(N(6), Count(MY_HAND))]);
    "Team Rocket's Ariana" 0x691ad9d2 => effect(&[Draw(Me, Minus(
        &Plus(&N(5), &Provided(&Equal(Headcount(MINE), Headcount(MINE.that(&ROCKET_POKEMON))), 3)),
        &Count(MY_HAND),
    ))]);
    "Lt. Surge's Bargain" 0x2b6c1e81 => effect(&[
        Opposing(&[Ask(Purpose::Consent)]),
        IfElse(Did, &[TakePrizes(N(1)), Opposing(&[TakePrizes(N(1))])], &[draw(4)]),
    ]);

    "Judge" 0x9ef2a2aa => effect(&[RETURN_BOTH_HANDS, draw(4), Draw(Opponent, N(4))]);
    "Unfair Stamp" 0x14f4fc51 => effect(&[RETURN_BOTH_HANDS, draw(5), Draw(Opponent, N(2))]).needs(&[LostLastTurn(&ANY)]);
    "Team Rocket's Archer" 0xaaacd221 =>
        effect(&[RETURN_BOTH_HANDS, draw(5), Draw(Opponent, N(3))]).needs(&[LostLastTurn(&ROCKET_POKEMON)]);
    "Harlequin" 0x2c578037 => effect(&[
        RETURN_BOTH_HANDS,
        Flip(1),
        IfElse(HEADS, &[draw(5), Draw(Opponent, N(3))], &[draw(3), Draw(Opponent, N(5))]),
    ]);
    "Xerosic's Machinations" 0x3ee37af0 =>
        effect(&[Opposing(&[Take(MY_HAND, AllBut(3), To::Discard)])]).needs(&[More(Count(THEIR_HAND), N(3))]);
    "Hand Trimmer" 0x2610df35 => effect(&[Opposing(&[TRIM_TO_FIVE]), TRIM_TO_FIVE])
        .needs(&[Either(&[More(Count(THEIR_HAND), N(5)), More(Count(MY_HAND), N(5))])]);
    "Eri" 0xf9953540 => effect(&[
        Move(THEIR_HAND, To::Looking),
        Take(In(Opponent, Zone::Looking, &ITEM), OneTo(2), To::Discard),
        Move(In(Opponent, Zone::Looking, &ANY), To::Hand),
    ])
    .needs(&[Has(THEIR_HAND)]);
}
