//! Abilities that are chosen from the main menu.

use crate::effect::words::*;

texts! {
    "Run Away Draw" 0x2c3a028a => Rule::activated(&[draw(3), If(Did, &[Remove(THIS, To::Deck)])]);
    "Run Errand" 0x1d2ddd4f => Rule::activated(&[draw(2)]).needs(&[Exists(THIS_ACTIVE)]).limit(OncePerName);
    "Flip the Script" 0x7b858291 => Rule::activated(&[draw(3)]).needs(&[LostLastTurn(&ANY)]).limit(OncePerName);
    "Alluring Light" 0xa61efd26 => Rule::activated(&[draw(1), Draw(Opponent, N(1))])
        .regardless()
        .needs(&[Either(&[Has(MY_DECK), Has(THEIR_DECK)])]);
    "Trade" 0xbae0cf42 => Rule::activated(&[draw(2)]).cost(&[discard_from_hand(1)]);
    "Reconstitute" 0x6c61107e => Rule::activated(&[draw(1)]).cost(&[discard_from_hand(2)]);
    "Lunar Cycle" 0x7619bc09 => Rule::activated(&[draw(3)])
        .cost(&[Take(hand(&basic_energy(Fighting)), ONE, To::Discard)])
        .regardless()
        .needs(&[Exists(MINE.that(&named("Solrock")))])
        .limit(OncePerName);

    "Recon Directive" 0xa1c8efc5 =>
        Rule::activated(&[Look(2), Take(looked_at(&ANY), ONE, To::Hand), Move(looked_at(&ANY), To::DeckBottom)]);
    "Attract Customers" 0x5e0fb823 => Rule::activated(&[Look(6), Keep(&SUPPORTER, UpTo(1))]).needs(&[Exists(THIS_ACTIVE)]);
    "Boom Boom Groove" 0xd517ae63 => Rule::activated(&[Search(&ANY, ONE, To::Hand)])
        .needs(&[Exists(MY_ACTIVE.that(&with_ability("Festival Lead")).with(&[HasAbility]))]);
    "Fan Call" 0x58bbd0fa =>
        Rule::activated(&[fetch(&pokemon(Colorless).and(hp_at_most(100)), 3)]).needs(&[MyFirstTurn]).limit(OncePerName);
    "Champion's Call" 0x072c07f6 => Rule::activated(&[fetch(&CYNTHIAS, 1)]);
    "Metallic Signal" 0x973bf0eb => Rule::activated(&[fetch(&EVOLUTION.and(pokemon(Metal)), 2)]);

    "Teal Dance" 0xd6b2a2c4 => Rule::activated(&[Pick(hand(&basic_energy(Grass)), ONE), Attach(Picked, THIS), draw(1)]);
    "Ripening Charge" 0x22e9045b =>
        Rule::activated(&[Pick(hand(&basic_energy(Grass)), ONE), AttachToOne(MINE), Heal(CHOSEN, N(30))]);
    "Stone Arms" 0x3640525e =>
        Rule::activated(&[Pick(hand(&basic_energy(Fighting)), ONE), AttachToOne(MINE.that(&pokemon(Fighting)))]);
    "Charging Up" 0xe37a82eb => Rule::activated(&[Pick(discard(&BASIC_ENERGY), ONE), Attach(Picked, THIS)]);
    "Sinister Surge" 0x3856cd6b => Rule::activated(&[
        Pick(deck(&basic_energy(Darkness)), UpTo(1)),
        AttachToOne(MY_BENCH.that(&pokemon(Darkness))),
        Shuffle,
        Counters(CHOSEN, N(2)),
    ]);
    "Metal Maker" 0x269e4c8e => Rule::activated(&[
        Look(4),
        Pick(looked_at(&basic_energy(Metal)), ANY_NUMBER),
        Distribute(MINE),
        Move(looked_at(&ANY), To::DeckBottom),
    ]);
    "Solar Transfer" 0x3531231b =>
        Rule::activated(&[Pick(Attached(&MINE, &basic_energy(Grass)), ONE), AttachToOne(MINE.with(&[NotHoldingPicked]))])
            .needs(&[Exists(MY_BENCH)])
            .limit(Unlimited);

    "Teleporter" 0x4beb34cb => Rule::activated(&[Remove(THIS, To::Deck)]).needs(&[Exists(THIS_ACTIVE)]);
    "Cursed Blast" 0x05f9a530 => Rule::activated(&[KnockOut(THIS), Choose(THEIRS, ONE), Counters(CHOSEN, N(5))]);
    "Cursed Blast" 0x32983f79 => Rule::activated(&[KnockOut(THIS), Choose(THEIRS, ONE), Counters(CHOSEN, N(13))]);
    "Adrena-Brain" 0x19c12248 => Rule::activated(&[
        Choose(MINE.with(&[Damaged]), ONE),
        PickNumber(1, AtMost(3, &CountersOn(CHOSEN))),
        LiftCounters(CHOSEN, Number),
        Choose(THEIRS, ONE),
        Counters(CHOSEN, Number),
    ])
    .needs(&[Exists(THIS.with(&[Powered(Darkness, 1)]))]);
}
