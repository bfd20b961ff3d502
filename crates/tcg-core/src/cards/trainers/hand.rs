//! Items and Supporters that draw, or that disrupt a hand.

use crate::effect::words::*;

const RETURN_BOTH_HANDS: Op = Do(&[Move(MY_HAND, To::Deck), Move(THEIR_HAND, To::Deck)]);
const DRAW_BY_COIN: Op = Do(&[Flip(1), IfElse(HEADS, &[draw(6)], &[draw(3)])]);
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
        LOOK_AT_THEIR_HAND,
        Take(their_shown(&ITEM), OneTo(2), To::Discard),
        RETURN_THEIR_HAND,
    ])
    .needs(&[Has(THEIR_HAND)]);

    "Awakening Drum" 0xdbbc28d9 => effect(&[Draw(Me, Headcount(MINE.that(&ANCIENT)))]).regardless().needs(&[Exists(MINE.that(&ANCIENT))]);
    "Billy & O'Nare" 0x20077d34 => effect(&[draw(2), If(AtLeast(Count(MY_HAND), N(10)), &[draw(2)])]);
    "Emcee's Hype" 0x5f0d52e5 => effect(&[draw(2), If(AtLeast(N(3), THEIR_PRIZES), &[draw(2)])]);
    "Amarys" 0xaa1633ea => effect(&[draw(4), Mark(MY_ACTIVE, &Reacts(TurnEnds, &[If(All(&[AtLeast(Count(MY_HAND), N(5)), Has(discard(&named("Amarys")))]), &[Move(MY_HAND, To::Discard)])]), ThisTurn)]);
    "Lacey" 0x534c0cd6 => effect(&[Move(MY_HAND, To::Deck), Draw(Me, Plus(&N(4), &Provided(&AtLeast(N(3), THEIR_PRIZES), 4)))]).needs(&[Either(&[Has(MY_DECK), Has(MY_HAND)])]);
    "Kofu" 0x1eedc424 => effect(&[draw(4)]).cost(&[Take(MY_HAND, Exactly(2), To::DeckBottom)]).regardless();
    "Gwynn" 0x06978d74 => effect(&[Take(hand(&NO_RULE_BOX), OneTo(2), To::Discard), Draw(Me, Per(3, &Count(Picked)))]);
    "Naveen" 0x663cabff => effect(&[Take(MY_HAND, LeavingAtMost(4), To::Discard), fill_hand(5)]).regardless().needs(&[Has(MY_DECK)]);
    "Emma" 0xc11e92e3 => effect(&[Show(THEIR_HAND), Draw(Me, Count(In(Opponent, Zone::Hand, &POKEMON)))]).needs(&[Has(THEIR_HAND)]);
    "Lucian" 0xbf0b3dd5 => effect(&[Move(MY_HAND, To::DeckBottom), Move(THEIR_HAND, To::DeckBottom), DRAW_BY_COIN, Opposing(&[DRAW_BY_COIN])]).needs(&[Either(&[Has(MY_HAND), Has(THEIR_HAND)])]);
    "Meddling Memo" 0x9d890c14 => effect(&[Let(Count(THEIR_HAND)), Move(THEIR_HAND, To::DeckBottom), Draw(Opponent, Number)]).needs(&[Has(THEIR_HAND)]);
    "Special Red Card" 0xf8335fde => effect(&[Move(THEIR_HAND, To::DeckBottom), Draw(Opponent, N(3))]).needs(&[Has(THEIR_HAND), AtLeast(N(3), THEIR_PRIZES)]);
    "Energy Swatter" 0x696e2782 => effect(&[LOOK_AT_THEIR_HAND, Take(their_shown(&ENERGY), ONE, To::DeckBottom), RETURN_THEIR_HAND]).needs(&[Has(THEIR_HAND)]);
    "Team Rocket's Bother-Bot" 0xaf3862dc => effect(&[PeekAtPrize(Sight::FaceUp), Hold, ShowAtRandom, If(All(&[Did, Has(Held)]), &[May(&[Move(Picked, To::FaceUpPrize), Move(Held, To::Hand)])])]).needs(&[Either(&[Has(FaceDown(Opponent)), Has(THEIR_HAND)])]);
    "Accompanying Flute" 0x76fe0fdc => effect(&[LookAtTheirs(5), Take(their_shown(&BASIC), ANY_NUMBER, To::Bench), SHUFFLE_THEIRS_BACK]).needs(&[BenchRoom(Opponent)]);
}
