//! Abilities that an event sets off.

use crate::effect::words::*;

const fn when_played(ops: &'static [Op]) -> Rule {
    Rule::on(PlayedFromHand, THIS, ops).optional()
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
    "Wonder Kiss" 0x81187844 => Rule::on(KnockedOut, THEIR_ACTIVE, &[Flip(1), If(HEADS, &[RaiseBounty(1)])]).limit(DoesNotStack);
}
