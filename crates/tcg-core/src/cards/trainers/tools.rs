//! Pokémon Tools.

use crate::effect::words::*;

texts! {
    "Hero's Cape" 0x6ff9c0a6 => Rule::always(THIS, Hp(100));
    "Cynthia's Power Weight" 0x6d7b155a => Rule::always(THIS.that(&CYNTHIAS), Hp(70));
    "Maximum Belt" 0x0a27b775 => Rule::always(THIS, Deals(50, &EX));
    "Brave Bangle" 0x8860deb7 => Rule::always(THIS.that(&NO_RULE_BOX), Deals(30, &EX));
    "Sacred Charm" 0x2c7e03e1 => Rule::always(THIS, Resists(30, &EVERYONE.with(&[HasAbility])));
    "Air Balloon" 0xc354f6ce => Rule::always(THIS, RetreatCost(-2));
    "Gravity Gemstone" 0x501cfb66 => Rule::always(BOTH_ACTIVE, RetreatCost(1)).needs(&[Exists(THIS_ACTIVE)]);
    "Counter Gain" 0x1c541bf8 => Rule::always(THIS, AttackCost(N(-1))).needs(&[More(MY_PRIZES, THEIR_PRIZES)]);

    "Lucky Helmet" 0x76339644 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[draw(2)]);
    "Punk Helmet" 0x6822bad0 => Rule::on(DamagedByAttack, THIS_ACTIVE.that(&pokemon(Darkness)), &[Counters(SUBJECT, N(4))]);
    "Deluxe Bomb" 0x49d51710 =>
        Rule::on(DamagedByAttack, THIS_ACTIVE, &[Counters(SUBJECT, N(12)), If(Did, &[Move(ThisCard, To::Discard)])]);
    "Handheld Fan" 0x52040a10 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[
        Pick(Attached(&SUBJECT, &ENERGY), ONE),
        AttachToOne(THEIR_BENCH.with(&[NotSubject])),
    ])
    .needs(&[Exists(THEIR_BENCH.with(&[NotSubject]))]);
}
