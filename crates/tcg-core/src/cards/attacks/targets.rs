//! Attacks that harm other Pokémon, or place counters.

use crate::effect::words::*;

texts! {
    "Take Down" 0x5f9608a9 => effect(&[damage(THIS, 10)]);
    "Wood Hammer" 0xee732c0f => effect(&[damage(THIS, 30)]);
    "Wood Hammer" 0x93dbd94d => effect(&[damage(THIS, 50)]);
    "Wild Press" 0x8c77ced3 => effect(&[damage(THIS, 70)]);

    "Shadow Bullet" 0xe47accd1 => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 30)]);
    "Jetting Blow" 0x47f05ffb => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 50)]);
    "Cruel Arrow" 0xd55ea80d => effect(&[Choose(THEIRS, ONE), damage(CHOSEN, 100)]);
    "Trifrost" 0x143a6ea3 =>
        effect(&[Choose(THEIRS, Exactly(3)), damage(CHOSEN, 110), Move(Attached(&THIS, &ENERGY), To::Discard)]);
    "Oil Salvo" 0xff109f1e => effect(&[Repeat(N(6), &[Choose(THEIRS, ONE), Aim(CHOSEN)]), Volley(20, WEAKNESS_AND_RESISTANCE)]);
    "Torrential Pump" 0xf5bceed3 => effect(&[If(Exists(THEIR_BENCH), &[
        May(&[Spend(Attached(&THIS, &ENERGY), N(3), To::Deck), Choose(THEIR_BENCH, ONE), damage(CHOSEN, 120)]),
    ])]);

    "Phantom Dive" 0x9c91fe54 => effect(&[Repeat(N(6), &[Choose(THEIR_BENCH, ONE), Counters(CHOSEN, N(1))])]);
    "Sneaky Placement" 0x10ac4c5b => effect(&[Choose(THEIRS, ONE), Counters(CHOSEN, N(1))]);
    "Sneaky Placement" 0x6ef7b031 => effect(&[Choose(THEIRS, ONE), Counters(CHOSEN, N(2))]);
    "Powerful Hand" 0x02fca30c => effect(&[Counters(THEIR_ACTIVE, Per(2, &Count(MY_HAND)))]);
    "Rocket Mirror" 0x533bdf33 => effect(&[
        Choose(MY_BENCH.that(&ROCKET_POKEMON).with(&[Damaged]), ONE),
        Let(CountersOn(CHOSEN)),
        LiftCounters(CHOSEN, Number),
        Counters(THEIR_ACTIVE, Number),
    ]);
    "Destined Fight" 0xa7ffc9eb => effect(&[KnockOut(BOTH_ACTIVE)]);
}
