//! Abilities that an event sets off.

use crate::effect::words::*;

const fn when_played(ops: &'static [Op]) -> Rule {
    Rule::on(PlayedFromHand, THIS, ops).optional()
}

const fn when_moved(event: crate::effect::Event, mons: Mons, ops: &'static [Op]) -> Rule {
    Rule::on(event, mons, ops).optional().limit(OncePerTurn)
}

texts! {
    "Psychic Draw" 0xa1b1c731 => when_played(&[draw(2)]);
    "Psychic Draw" 0x31df3fa0 => when_played(&[draw(3)]);
    "Last-Ditch Catch" 0x785da6eb => when_played(&[fetch(&SUPPORTER, 1)]).limit(OncePerName);
    "Jewel Seeker" 0x4273e7fa => when_played(&[fetch(&TRAINER, 2)]).needs(&[Exists(MINE.that(&TERA))]);
    "Heave-Ho Catcher" 0xeac40b40 => when_played(&[SwitchIn(THEIR_BENCH)]);
    "Prison Panic" 0x409d67a7 => when_played(&[Inflict(THEIR_ACTIVE, Confused)]);
    "Assemble Alloy" 0xcad51a93 =>
        when_played(&[Pick(discard(&basic_energy(Metal)), OneTo(2)), Distribute(MINE.that(&pokemon(Metal)))]);
    "Punk Up" 0xbd43365f =>
        when_played(&[Pick(deck(&basic_energy(Darkness)), UpTo(5)), Distribute(MINE.that(&MARNIES)), Shuffle]);

    "Freezing Shroud" 0x926a0261 =>
        Rule::on(Checkup, THIS, &[Counters(EVERYONE.that(&POKEMON.without(named("Froslass"))).with(&[HasAbility]), N(1))]);
    "Wonder Kiss" 0x81187844 => Rule::on(KnockedOut, THEIR_ACTIVE, &[Flip(1), If(HEADS, &[RaiseBounty(THEIR_ACTIVE, 1)])]).limit(DoesNotStack);

    "Haphazard Hammer" 0xe0745196 => when_played(&[Flip(1), If(HEADS, &[Spend(THEIR_ACTIVE_ENERGY, N(1), To::Discard)])]).regardless();
    "Enriching Melody" 0xa4333ccd => when_played(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, EVERYTHING)]).regardless();
    "Time to Chow Down" 0xa16a2c7c => when_played(&[ForEach(MINE.that(&EVOLUTION).with(&[Damaged]), &[Heal(CHOSEN, EVERYTHING), Move(Attached(&CHOSEN, &ENERGY), To::Discard)])]);
    "Wafting Heal" 0x19b9b5be => when_played(&[Heal(MY_ACTIVE.that(&pokemon(Grass)), EVERYTHING), Move(Attached(&MY_ACTIVE, &ENERGY), To::Discard)]);
    "Energized Steps" 0xcb53a2c9 => when_played(&[Look(4), Pick(looked_at(&BASIC_ENERGY), ANY_NUMBER), Distribute(MINE), SHUFFLE_BACK]);
    "Cast-Off Shell" 0x298dd4e2 => when_played(&[Search(&named("Shedinja"), UpTo(1), To::Bench)]);
    "Multiplying Cocoon" 0xb79c6c21 => when_played(&[Search(&named("Silcoon").or(named("Cascoon")), UpTo(1), To::Bench)]);
    "Sandy Flapping" 0xaecf6bd1 => when_played(&[Mill(Opponent, N(2))]), Rule::on(StruckDown, THIS.with(&[StruckActive]), &[Mill(Opponent, N(2))]).optional();
    "Battle-Hardened" 0xa2d91829 => when_played(&[Pick(hand(&basic_energy(Fighting)), OneTo(2)), Attach(Picked, THIS)]);
    "Spike-Clad" 0x56d49168 => when_played(&[Pick(discard(&named("Spiky Energy")), OneTo(2)), Attach(Picked, THIS)]);
    "Impromptu Carrier" 0x2592d93e => when_played(&[Pick(deck(&TOOL), UpTo(1)), Attach(Picked, THIS), Shuffle]);
    "Snow Sink" 0x82103337 => when_played(&[DISCARD_STADIUM]).needs(&[Has(Stadium)]);
    "Sudden Shearing" 0x366d7d34 => when_played(&[Mill(Opponent, N(1))]).regardless();
    "Dig Dig Dig" 0xb6ba159a => when_played(&[Search(&basic_energy(Fighting), UpTo(3), To::Discard)]);
    "Rapid Vernier" 0xa0099ba3 => when_played(&[MakeActive(THIS), Pick(Attached(&MY_OTHERS, &ENERGY), ANY_NUMBER), Attach(Picked, THIS)]);
    "Sneaky Bite" 0x8b376482 => when_played(&[Choose(THEIRS, ONE), Counters(CHOSEN, N(2))]);
    "Biting Spree" 0xd92bf5a9 => when_played(&[Choose(THEIRS, Exactly(2)), Counters(CHOSEN, N(2))]);
    "Inviting Wink" 0x2109f0a9 => when_played(&[LOOK_AT_THEIR_HAND, Take(their_shown(&BASIC), ANY_NUMBER, To::Bench), RETURN_THEIR_HAND]).regardless();
    "Greedy Order" 0xed48879a => when_played(&[Take(discard(&named("Arven's Sandwich")), OneTo(2), To::Hand)]);
    "Defiant Horn" 0x1b969c76 => when_played(&[SwitchIn(THEIR_BENCH)]);
    "Zero to Hero" 0x395579f7 => when_moved(MovedToBench, THIS, &[Pick(deck(&named("Palafin ex")), UpTo(1)), Transform(THIS, To::Deck), Shuffle]);
    "Fall Back to Reload" 0xc0ac512d => when_moved(MovedToBench, THIS, &[Pick(hand(&basic_energy(Water)), OneTo(2)), Attach(Picked, THIS)]);
    "Metal Road" 0xc32d67f8 => when_moved(MovedToActive, THIS, &[Pick(Providing(&MY_OTHERS, Metal), OneTo(u8::MAX)), Attach(Picked, THIS)]).regardless();
    "Buzzing Boost" 0x79353d89 => when_moved(MovedToActive, THIS, &[Pick(deck(&basic_energy(Grass)), UpTo(3)), Attach(Picked, THIS), Shuffle]);
    "Lustrous Assist" 0xbffd068b => when_moved(MovedToActive, MINE.that(&named("Mega Latias ex")), &[Pick(Attached(&MY_BENCH, &ENERGY), ANY_NUMBER), Attach(Picked, MY_ACTIVE)]).regardless();
    "Swirling Prose" 0xeea61192 => Rule::on(MovedToBench, THEIRS, &[Inflict(THEIR_ACTIVE, Confused)]).given(&[Exists(THIS_ACTIVE)]);
    "Holes" 0x2923bbac => Rule::on(MovedToBench, THEIRS, &[Counters(SUBJECT, N(2))]);
    "Darkest Impulse" 0xbc7496cf => Rule::on(PlayedFromHand, THEIRS.that(&EVOLUTION).with(&[Evolved]), &[Counters(SUBJECT, N(4))]).limit(DoesNotStack);
    "Auto Heal" 0xe6dfcf2d => Rule::on(EnergyFromHand, MINE, &[Heal(SUBJECT, N(90))]).given(&[Exists(THIS_ACTIVE)]);
    "Sand Stream" 0xb647143e => Rule::on(Checkup, THIS_ACTIVE, &[Counters(THEIRS.that(&BASIC), N(2))]);
    "Startling Drop" 0xad76ec9a => Rule::on(Milled, THIS, &[Mill(Opponent, N(8))]);
}
