//! From shuffled decks to the first turn.

use crate::DECK_SIZE;
use crate::effect::words::*;

const HAND: i16 = 7;
const PRIZES: i16 = 6;

const KEEP: Op = Rules(Step::KeepHand);
/// A hand with a Basic Pokémon must be kept; one with only another starter may be.
const CHECK: Op = IfElse(
    Has(hand(&BASIC)),
    &[KEEP],
    &[If(Has(Starters), &[Ask(Purpose::Mulligan), If(Not(&Did), &[KEEP])])],
);
const REDRAW: Op = Do(&[Move(MY_HAND, To::Deck), draw(HAND)]);
const PLACE_ACTIVE: Op = Take(Starters, ONE, To::Active);
const DEAL_PRIZES: Op = DealPrizes(PRIZES);
const PICK_BENCH: Op = Do(&[Pick(hand(&BASIC), ANY_NUMBER), Hold]);

/// The player who is ready waits, and may then draw a card for each of the other's redraws.
const ONE_PLAYER_REDRAWS: &[Op] = &[
    If(Not(&Ready(Me)), &[Handover]),
    PLACE_ACTIVE,
    DEAL_PRIZES,
    Let(N(0)),
    Opposing(&[
        While(Not(&Ready(Me)), &[REDRAW, Let(Plus(&Number, &N(1))), CHECK]),
        PLACE_ACTIVE,
        DEAL_PRIZES,
    ]),
    PickNumber(0, AtMost(DECK_SIZE as i16 - HAND - PRIZES, &Number)),
    Draw(Me, Number),
    Rules(Step::AsFirstPlayer),
];

pub(super) const SETUP: &[Op] = &[
    Ask(Purpose::GoFirst),
    Rules(Step::SetFirstPlayer),
    Rules(Step::AsFirstPlayer),
    While(
        Not(&Either(&[Ready(Me), Ready(Opponent)])),
        &[REDRAW, Opposing(&[REDRAW]), CHECK, Opposing(&[CHECK])],
    ),
    IfElse(
        All(&[Ready(Me), Ready(Opponent)]),
        &[PLACE_ACTIVE, Opposing(&[PLACE_ACTIVE]), DEAL_PRIZES, Opposing(&[DEAL_PRIZES])],
        ONE_PLAYER_REDRAWS,
    ),
    PICK_BENCH,
    Opposing(&[PICK_BENCH]),
    Move(Held, To::Bench),
];
