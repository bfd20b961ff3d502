//! Items and Supporters that act on Pokémon in play.

use crate::effect::words::*;

texts! {
    "Switch" 0x85790620 => effect(&[SwitchIn(MY_BENCH)]);
    "Surfer" 0x614526ac => effect(&[SwitchIn(MY_BENCH), fill_hand(5)]);
    "Boss's Orders" 0x0a6c9d2d => effect(&[SwitchIn(THEIR_BENCH)]);
    "Pokémon Catcher" 0x74338836 => effect(&[Flip(1), If(HEADS, &[SwitchIn(THEIR_BENCH)])]).needs(&[Exists(THEIR_BENCH)]);
    "Prime Catcher" 0x71ec7185 => effect(&[SwitchIn(THEIR_BENCH), SwitchIn(MY_BENCH)]);
    "Lisia's Appeal" 0xcf9680c0 => effect(&[SwitchIn(THEIR_BENCH.that(&BASIC)), Inflict(THEIR_ACTIVE, Confused)]);
    "Team Rocket's Giovanni" 0xd34af03d => effect(&[SwitchIn(MY_BENCH.that(&ROCKET_POKEMON)), SwitchIn(THEIR_BENCH)])
        .needs(&[Exists(MY_ACTIVE.that(&ROCKET_POKEMON))]);

    "Rare Candy" 0x552d652a => effect(&[SkipStage]);
    "Strange Timepiece" 0x246a050d => effect(&[
        Choose(MINE.that(&pokemon(Psychic)).with(&[Evolved]), ONE),
        Devolve(CHOSEN),
        If(Exists(CHOSEN.with(&[Evolved])), &[Ask(Purpose::Devolve), If(Did, &[Devolve(CHOSEN)])]),
    ]);

    "Crushing Hammer" 0x0c07d757 => effect(&[Flip(1), If(HEADS, &[Spend(Attached(&THEIRS, &ENERGY), N(1), To::Discard)])])
        .needs(&[Has(Attached(&THEIRS, &ENERGY))]);
    "Enhanced Hammer" 0x40817b93 => effect(&[Spend(Attached(&THEIRS, &SPECIAL_ENERGY), N(1), To::Discard)]);
    "Tool Scrapper" 0x8a016be7 => effect(&[Take(Attached(&EVERYONE, &TOOL), OneTo(2), To::Discard)]);
    "Energy Switch" 0xc250ea7e => effect(&[Pick(Attached(&MINE, &BASIC_ENERGY), ONE), AttachToOne(MINE.with(&[NotHoldingPicked]))])
        .needs(&[Exists(MY_BENCH)]);
    "N's Plan" 0x021197fc => effect(&[
        Pick(Attached(&MY_BENCH, &ENERGY), ONE),
        PickMore(Attached(&MY_BENCH, &ENERGY), UpTo(1)),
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
    "Premium Power Pro" 0xc71db2d3 => effect(&[Decree(MINE.that(&pokemon(Fighting)), &Deals(30, &ANY), ThisTurn)]);
    "Black Belt's Training" 0x7c7fc19f => effect(&[Decree(MINE, &Deals(40, &EX), ThisTurn)]);
    "Kieran" 0x08f7e83e => effect(&[
        If(Exists(MY_BENCH), &[Ask(Purpose::FirstEffect)]),
        IfElse(Did, &[SwitchIn(MY_BENCH)], &[Decree(MINE, &Deals(30, &EX), ThisTurn)]),
    ]);
    "Briar" 0x14342938 =>
        effect(&[Decree(THEIR_ACTIVE, &Bounty(1, &TERA), ThisTurn)]).needs(&[Equal(THEIR_PRIZES, N(2))]);
    "Acerola's Mischief" 0x9edb1168 =>
        effect(&[Choose(MINE, ONE), Mark(CHOSEN, &Shield(Attacks, &EVERYONE.that(&EX)), TheirNextTurn)])
            .needs(&[AtLeast(N(2), THEIR_PRIZES)]);
}
