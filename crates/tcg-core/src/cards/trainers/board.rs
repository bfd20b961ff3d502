//! Items and Supporters that act on Pokémon in play.

use crate::effect::words::*;

texts! {
    "Switch" 0x85790620 => effect(&[SwitchIn(MY_BENCH)]);
    "Surfer" 0x614526ac => effect(&[SwitchIn(MY_BENCH), fill_hand(5)]);
    "Boss's Orders" 0x0a6c9d2d => effect(&[SwitchIn(THEIR_BENCH)]);
    "Pokémon Catcher" 0x74338836 => effect(&[Flip(1), If(HEADS, &[SwitchIn(THEIR_BENCH)])]).needs(&[Exists(THEIR_BENCH)]);
    "Prime Catcher" 0x71ec7185 => effect(&[SwitchIn(THEIR_BENCH), If(Did, &[SwitchIn(MY_BENCH)])]);
    "Lisia's Appeal" 0xcf9680c0 => effect(&[SwitchIn(THEIR_BENCH.that(&BASIC)), If(Did, &[Inflict(THEIR_ACTIVE, Confused)])]);
    "Team Rocket's Giovanni" 0xd34af03d => effect(&[SwitchIn(MY_BENCH.that(&ROCKET_POKEMON)), SwitchIn(THEIR_BENCH)])
        .needs(&[Exists(MY_ACTIVE.that(&ROCKET_POKEMON))]);

    "Rare Candy" 0x552d652a => effect(&[SkipStage]);
    "Strange Timepiece" 0x246a050d => effect(&[
        Choose(MINE.that(&pokemon(Psychic)).with(&[Evolved]), ONE),
        Devolve(CHOSEN, To::Hand),
        If(All(&[Did, Exists(CHOSEN.with(&[Evolved]))]), &[Ask(Purpose::Devolve), If(Did, &[Devolve(CHOSEN, To::Hand)])]),
    ]);

    "Crushing Hammer" 0x0c07d757 => effect(&[Flip(1), If(HEADS, &[Spend(Attached(&THEIRS, &ENERGY), N(1), To::Discard)])])
        .needs(&[Has(Attached(&THEIRS, &ENERGY))]);
    "Enhanced Hammer" 0x40817b93 => effect(&[Spend(Attached(&THEIRS, &SPECIAL_ENERGY), N(1), To::Discard)]);
    "Tool Scrapper" 0x8a016be7 => effect(&[Take(Attached(&EVERYONE, &TOOL), OneTo(2), To::Discard)]);
    "Energy Switch" 0xc250ea7e => effect(&[Pick(Attached(&MINE, &BASIC_ENERGY), ONE), AttachToOne(MINE.with(&[NotHoldingPicked]))])
        .needs(&[Exists(MY_BENCH)]);
    "N's Plan" 0x021197fc => effect(&[
        Pick(Attached(&MY_BENCH, &ENERGY), OneTo(1)),
        If(Did, &[PickMore(Attached(&MY_BENCH, &ENERGY), UpTo(1))]),
        Attach(Picked, MY_ACTIVE),
    ]);

    "Cook" 0xb14d8cac => effect(&[Heal(MY_ACTIVE, N(70))]);
    "Fennel" 0x66c14301 => effect(&[Heal(MINE, N(40))]);
    "Jumbo Ice Cream" 0x2d476c8b => effect(&[Heal(MY_ACTIVE.with(&[Powered(Colorless, 3)]), N(80))]);
    "Bianca's Devotion" 0x6fc2dca0 => effect(&[Choose(MINE.with(&[Damaged, HpLeftAtMost(30)]), ONE), Heal(CHOSEN, EVERYTHING)]);
    "Super Potion" 0x92c85009 => effect(&[
        Choose(MINE.with(&[Damaged]), ONE),
        Heal(CHOSEN, N(60)),
        Spend(Attached(&CHOSEN, &ENERGY), N(1), To::Discard),
    ]);
    "Wally's Compassion" 0x1b5452f2 => effect(&[
        Choose(MINE.that(&MEGA).with(&[Damaged]), ONE),
        Heal(CHOSEN, EVERYTHING),
        Move(Attached(&CHOSEN, &ENERGY), To::Hand),
    ]);
    "Lumiose Galette" 0x3d005e83 => effect(&[Heal(MY_ACTIVE, N(20)), RecoverFromOne])
        .regardless()
        .needs(&[Either(&[Exists(MY_ACTIVE.with(&[Damaged])), Exists(MY_ACTIVE.with(&[Afflicted]))])]);

    "Team Rocket's Venture Bomb" 0xe31e78a5 =>
        effect(&[Flip(1), IfElse(HEADS, &[Choose(THEIRS, ONE), Counters(CHOSEN, N(2))], &[Counters(MY_ACTIVE, N(2))])]);
    "Premium Power Pro" 0xc71db2d3 => effect(&[Decree(MINE.that(&pokemon(Fighting)), &Deals(N(30), &ANY), ThisTurn)]);
    "Black Belt's Training" 0x7c7fc19f => effect(&[Decree(MINE, &Deals(N(40), &EX), ThisTurn)]);
    "Kieran" 0x08f7e83e => effect(&[
        If(Exists(MY_BENCH), &[Ask(Purpose::FirstEffect)]),
        IfElse(Did, &[SwitchIn(MY_BENCH)], &[Decree(MINE, &Deals(N(30), &EX), ThisTurn)]),
    ]).regardless();
    "Briar" 0x14342938 =>
        effect(&[Decree(THEIR_ACTIVE, &Bounty(1, &TERA), ThisTurn)]).needs(&[Equal(THEIR_PRIZES, N(2))]);
    "Acerola's Mischief" 0x9edb1168 =>
        effect(&[Choose(MINE, ONE), Mark(CHOSEN, &Shield(Attacks, &EVERYONE.that(&EX)), TheirNextTurn)])
            .needs(&[AtLeast(N(2), THEIR_PRIZES)]);

    "Repel" 0x42d5e63d => effect(&[PUSH_OUT]).regardless().needs(&[Exists(THEIR_BENCH)]);
    "Scramble Switch" 0xfd449f24 => effect(&[SwitchIn(MY_BENCH), Pick(Attached(&SUBJECT, &ENERGY), ANY_NUMBER), Attach(Picked, MY_ACTIVE)]);
    "AZ's Tranquility" 0x2b285bb3 => effect(&[SwitchIn(MY_BENCH), Heal(SUBJECT.that(&EX), N(80))]);
    "Scoop Up Cyclone" 0x297aa9f8 => effect(&[Choose(MINE, ONE), Remove(CHOSEN, To::Hand)]);
    "Potion" 0xf685017c => effect(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, N(30))]);
    "Poké Vital A" 0x325adff3 => effect(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, N(150))]), Rule::fact(When::StaysDiscarded);
    "Jacinthe" 0x03cbab11 => effect(&[Choose(MINE.that(&pokemon(Psychic)).with(&[Damaged]), ONE), Heal(CHOSEN, N(150))]);
    "Dragon Elixir" 0xf765e6e5 => effect(&[Heal(MY_ACTIVE.that(&pokemon(Dragon)), N(60))]);
    "Arven's Sandwich" 0xf8c7d7f2 => effect(&[Heal(MY_ACTIVE, Plus(&N(30), &Provided(&Exists(MY_ACTIVE.that(&name_has("Arven's "))), 70)))]);
    "Dangerous Laser" 0xf498c721 => effect(&[Inflict(THEIR_ACTIVE, Burned), Inflict(THEIR_ACTIVE, Confused)]).needs(&[Not(&Exists(THEIR_ACTIVE.with(&[Is(Burned), Is(Confused)])))]);
    "Dark Bell" 0x8ebcfdfd => effect(&[Inflict(BOTH_ACTIVE.that(&POKEMON.without(pokemon(Darkness))), Confused)]).needs(&[Exists(EVERYONE.that(&POKEMON.without(pokemon(Darkness))).with(&[IsActive, Unless(&Is(Confused))]))]);
    "Chill Teaser Toy" 0x0d9cd4b7 => effect(&[Spend(Attached(&THEIRS, &ENERGY), N(1), To::Hand)]).needs(&[TurnIs(2)]);
    "Rust Syndicate Grunt" 0x12543001 => effect(&[Spend(Attached(&THEIRS, &ENERGY), N(1), To::Discard)]).needs(&[LostLastTurn(&ANY)]);
    "Blowtorch" 0x5638d5ab => effect(&[Take(Or(&Attached(&THEIRS, &TOOL.or(SPECIAL_ENERGY)), &Stadium), ONE, To::Discard)]).cost(&[Take(hand(&basic_energy(Fire)), ONE, To::Discard)]);
    "Megaton Blower" 0xda6e21ef => effect(&[Move(Or(&Attached(&THEIRS, &TOOL.or(SPECIAL_ENERGY)), &Stadium), To::Discard)]).needs(&[Has(Or(&Attached(&THEIRS, &TOOL.or(SPECIAL_ENERGY)), &Stadium))]);
    "Ruffian" 0x500143fb => effect(&[Choose(THEIRS.with(&[Holds(&TOOL.or(SPECIAL_ENERGY))]), ONE), If(Exists(CHOSEN.with(&[Exposed])), &[Take(Attached(&CHOSEN, &TOOL), ONE, To::Discard), Take(Attached(&CHOSEN, &SPECIAL_ENERGY), ONE, To::Discard)])]).regardless().needs(&[Has(Attached(&THEIRS, &TOOL.or(SPECIAL_ENERGY)))]);
    "Iron Defender" 0x0f16a7d4 => effect(&[Decree(MINE.that(&pokemon(Metal)), &Resists(30, &EVERYONE), TheirNextTurn)]);
    "Roxie's Performance" 0xe4cf8947 => effect(&[Decree(THEIRS.with(&[Is(Poisoned)]), &CannotRetreat, TheirNextTurn)]);
    "Gladion's Final Battle" 0x523b5bef => effect(&[Decree(MINE.that(&NO_RULE_BOX), &Deals(N(80), &ANY), ThisTurn)]).needs(&[Not(&Has(MY_HAND))]);
    "Anthea & Concordia" 0xa449dab7 => effect(&[Decree(THEIR_ACTIVE, &Bounty(3, &NS), ThisTurn)]).needs(&[Exists(MINE.that(&named("N's Darmanitan"))), Exists(MINE.that(&named("N's Zoroark ex"))), Exists(MINE.that(&named("N's Vanilluxe"))), Exists(MINE.that(&named("N's Klinklang"))), Exists(MINE.that(&named("N's Reshiram"))), Exists(MINE.that(&named("N's Zekrom")))]);
}
