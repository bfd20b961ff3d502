//! Attacks on the opponent's hand, deck or Prize cards, or on the Stadium.

use crate::effect::words::*;

texts! {
    "Stomp Off" 0xef856b7d => effect(&[Mill(Opponent, N(1))]);
    "Stomp Off" 0xe46d4626 => effect(&[Mill(Opponent, N(2))]);
    "Crashing Headbutt" 0x5b76090f => effect(&[Mill(Opponent, N(3))]);
    "Twister Spewing" 0x7d9318ea => effect(&[If(PlayedSupporter(&named("Tarragon")), &[Mill(Opponent, N(3))])]);
    "Psych Out" 0x4b8a73e8 => effect(&[TakeAtRandom(N(1), To::Discard)]);
    "Outlaw Leg" 0xb0d3e152 => effect(&[TakeAtRandom(N(1), To::Discard), Mill(Opponent, N(1))]);
    "Hand Trim" 0x1b8a096a => effect(&[TakeAtRandom(Minus(&Count(THEIR_HAND), &N(5)), To::Discard)]);
    "Astonish" 0x3d9276a0 => effect(&[TakeAtRandom(N(1), To::Deck)]);
    "Astonish" 0x6523e909 => effect(&[TakeAtRandom(N(1), To::Deck)]);
    "Tighten Up" 0xe4d15682 => effect(&[Opposing(&[discard_from_hand(1)])]);
    "Tighten Up" 0x11626a40 => effect(&[Opposing(&[discard_from_hand(2)])]);
    "Cursed Words" 0x3c03f09c => effect(&[Opposing(&[Take(MY_HAND, Exactly(3), To::Deck)])]).needs(&[Has(THEIR_HAND)]);
    "Silent Wing" 0xcfb3ce1c => effect(&[Show(THEIR_HAND)]);
    "Crushing Pulse" 0xcbe92b9d => effect(&[Show(THEIR_HAND), Move(In(Opponent, Zone::Hand, &ITEM.or(TOOL)), To::Discard)]);
    "Thieving Swipe" 0x43657444 => effect(&[LOOK_AT_THEIR_HAND, Take(their_shown(&ANY), ONE, To::DeckBottom), RETURN_THEIR_HAND]);
    "Claw of Darkness" 0xe57993bb => effect(&[LOOK_AT_THEIR_HAND, Take(their_shown(&ANY), ONE, To::Discard), RETURN_THEIR_HAND]);
    "Disruptive Radar" 0x9e931aeb => effect(&[LookAtTheirs(5), Take(their_shown(&ANY), Exactly(5), To::DeckTop)]).regardless()
        // The simulator checks the wrong deck for one of the two Pokémon that have this text.
        .needs(&[Either(&[
            All(&[Exists(THIS.that(&ROCKET_POKEMON)), Has(MY_DECK)]),
            All(&[Not(&Exists(THIS.that(&ROCKET_POKEMON))), Has(THEIR_DECK)]),
        ])]);
    "Searching Eyes" 0x2293f28a => effect(&[PeekAtPrize(Sight::Private)]).needs(&[Has(FaceDown(Opponent))]);
    "Trimming Mower" 0x25a23c10 => effect(&[DISCARD_STADIUM]);
}
