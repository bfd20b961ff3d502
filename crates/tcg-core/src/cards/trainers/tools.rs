//! Pokémon Tools.

use crate::effect::words::*;

texts! {
    "Hero's Cape" 0x6ff9c0a6 => Rule::always(THIS, Hp(N(100)));
    "Cynthia's Power Weight" 0x6d7b155a => Rule::always(THIS.that(&CYNTHIAS), Hp(N(70)));
    "Maximum Belt" 0x0a27b775 => Rule::always(THIS, Deals(N(50), &EX));
    "Brave Bangle" 0x8860deb7 => Rule::always(THIS.that(&NO_RULE_BOX), Deals(N(30), &EX));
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

    "Binding Mochi" 0x032c8de4 => Rule::always(THIS.with(&[Is(Poisoned)]), Deals(N(40), &ANY));
    "Light Ball" 0x8295fa0b => Rule::always(THIS.that(&named("Pikachu ex")), Deals(N(50), &EX));
    "Hop's Choice Band" 0x2aba0291 => Rule::always(THIS.that(&HOPS), AttackCost(N(-1))), Rule::always(THIS.that(&HOPS), Deals(N(30), &ANY));
    "Sparkling Crystal" 0x369a1e19 => Rule::always(THIS.that(&TERA), AnyEnergyLess);
    "Core Memory" 0x811c4cff => Rule::always(THIS.that(&named("Mega Zygarde ex")), LendsAttacks);
    "Backtrack Badge" 0xf68796cd => Rule::always(THIS.that(&pokemon(Colorless)), MayFlipAgain).limit(OncePerName);
    "Rescue Board" 0xcc14140e => Rule::always(THIS, RetreatCost(-1)), Rule::always(THIS.with(&[HpLeftAtMost(30)]), FreeRetreat);
    "Thick Scale" 0xcd231cf6 => Rule::always(THIS.that(&pokemon(Dragon)), Resists(50, &EVERYONE.that(&pokemon(Grass).or(pokemon(Fire)).or(pokemon(Water)).or(pokemon(Lightning)))));
    "Haban Berry" 0xef4e60a9 => Rule::always(THIS, Resists(60, &EVERYONE.that(&pokemon(Dragon)))), Rule::on(Softened, THIS, &[Move(ThisCard, To::Discard)]).given(&[Exists(SUBJECT.that(&pokemon(Dragon)))]);
    "Payapa Berry" 0x54b4bf93 => Rule::always(THIS, Resists(60, &EVERYONE.that(&pokemon(Psychic)))), Rule::on(Softened, THIS, &[Move(ThisCard, To::Discard)]).given(&[Exists(SUBJECT.that(&pokemon(Psychic)))]);
    "Lillie's Pearl" 0x78b8ffab => Rule::on(StruckDown, THIS, &[RaiseBounty(THIS.that(&LILLIES), -1)]);
    "Survival Brace" 0xeedb8256 => Rule::on(AboutToFall, THIS.with(&[Unless(&Damaged)]), &[Endure, Move(ThisCard, To::Discard)]).needs(&[Exists(THIS.with(&[HpLeftAtMost(0)]))]);
    "Team Rocket's Hypnotizer" 0xb7841f60 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Inflict(SUBJECT, Asleep)]).needs(&[Exists(THIS.that(&ROCKET_POKEMON))]);
    "Tremendous Bomb" 0xd321b727 => Rule::on(DamagedByAttack, THIS_ACTIVE.that(&POKEMON.without(MEGA)), &[Counters(SUBJECT, N(12)), Move(ThisCard, To::Discard)]).given(&[AtLeast(Incoming, N(24)), Exists(SUBJECT.that(&MEGA))]);
    "Amulet of Hope" 0x319a31bf => Rule::on(StruckDown, THIS, &[Search(&ANY, OneTo(3), To::Hand)]);
    "Heavy Baton" 0xf5ed33de => Rule::on(StruckDown, THIS.with(&[StruckActive]), &[Pick(Attached(&THIS, &BASIC_ENERGY), OneTo(3)), Distribute(MY_BENCH)]).given(&[Equal(RetreatCostOf(THIS), N(4))]);
    "Powerglass" 0x780b7fe7 => Rule::on(TurnEnds, THIS, &[Pick(discard(&BASIC_ENERGY), UpTo(1)), Attach(Picked, THIS)])
        .needs(&[Exists(THIS_ACTIVE)]);
}
