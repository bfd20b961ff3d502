//! Attacks that Bench, evolve, attach, switch or heal.

use crate::effect::words::*;

texts! {
    "Call for Family" 0xf8630227 => effect(&[Search(&BASIC, UpTo(1), To::Bench)]);
    "Call for Family" 0x1c9c8fc3 => effect(&[Search(&BASIC, UpTo(2), To::Bench)]);
    "Quick Sign" 0xef8d7830 => effect(&[Search(&BASIC, UpTo(2), To::Bench)]).even_on_the_first_turn();
    "Geo Gate" 0x8327bc42 => effect(&[Search(&BASIC.and(pokemon(Psychic)), UpTo(3), To::Bench)]);
    "Come and Get You" 0xbf4415cd => effect(&[Take(discard(&named("Duskull")), UpTo(3), To::Bench)]).regardless();
    "Ascension" 0xc23ab8d6 => effect(&[Pick(EvolvingFrom(&MY_DECK, &THIS), UpTo(1)), Evolve(THIS), Shuffle]);

    "Delightful Kiss" 0x9045144e => effect(&[Pick(deck(&basic_energy(Psychic)), UpTo(2)), AttachToOne(MY_BENCH), Shuffle]);
    "Turbo Flare" 0x35141f33 => effect(&[Pick(deck(&BASIC_ENERGY), UpTo(3)), Distribute(MY_BENCH), Shuffle]);
    "Aura Jab" 0x4c84e7d2 =>
        effect(&[Pick(discard(&basic_energy(Fighting)), UpTo(3)), Distribute(MY_BENCH)]);
    "Overflowing Wishes" 0x5c678b5b =>
        effect(&[ForEach(MY_BENCH, &[Pick(deck(&basic_energy(Psychic)), UpTo(1)), Attach(Picked, CHOSEN)]), Shuffle])
            .needs(&[Exists(MY_BENCH)]);

    "Fire Blast" 0x297a750e => effect(&[Spend(Attached(&THIS, &ENERGY), N(1), To::Discard)]);
    "Draconic Buster" 0x4534d944 => effect(&[Move(Attached(&THIS, &ENERGY), To::Discard)]);
    "Whirlpool" 0x8f61acb5 => effect(&[Flip(1), If(HEADS, &[Spend(Attached(&THEIR_ACTIVE, &ENERGY), N(1), To::Discard)])]);

    "Trading Places" 0x8b8ccf71 => effect(&[SwitchIn(MY_BENCH)]);
    "Push Down" 0x42d5e63d => effect(&[If(Exists(THEIR_ACTIVE.with(&[Exposed])), &[Opposing(&[SwitchIn(MY_BENCH)])])]);
    "Tuck Tail" 0xd5af619f => effect(&[Remove(THIS, To::Hand)]);

    "Mini Drain" 0x464e784f => effect(&[Heal(THIS, N(10))]);
    "Jungle Dump" 0x08ff4011 => effect(&[Heal(THIS, N(30))]);
    "Nutrients" 0xca16bf83 => effect(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, N(40))]);
    "Aroma Shot" 0xca61303c => effect(&[Cure(THIS)]);
}
