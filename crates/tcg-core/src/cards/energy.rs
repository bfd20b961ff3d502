//! Special Energy. A card provides one unit of its printed type unless a rule says otherwise.

use crate::effect::words::*;

texts! {
    "Boomerang Energy" 0xa54485f6 => Rule::on(DiscardedByOwnAttack, THIS, &[Attach(ThisCard, THIS)]);
    "Neo Upper Energy" 0x835e67ba => Rule::always(THIS.that(&STAGE_2), Provides(ThisCard, Rainbow, 2));
    "Mist Energy" 0xbfd94ae6 => Rule::always(THIS, Shield(AttackEffects, &EVERYONE));
    "Legacy Energy" 0xe96382c4 => Rule::on(StruckDown, THIS, &[RaiseBounty(THIS, -1)]).limit(OncePerGame);
    "Enriching Energy" 0x615388b2 => Rule::on(AttachedFromHand, THIS, &[draw(4)]);
    "Spiky Energy" 0x43723942 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Counters(SUBJECT, N(2))]);
    "Team Rocket's Energy" 0x9a65e16d =>
        Rule::always(THIS, Provides(ThisCard, TeamRocket, 2)),
        Rule::fact(When::OnlyOn(&ROCKET_POKEMON));
    "Prism Energy" 0xa122b135 => Rule::always(THIS.that(&BASIC), Provides(ThisCard, Rainbow, 1));
    "Ignition Energy" 0xf9008813 =>
        Rule::always(THIS.that(&EVOLUTION), Provides(ThisCard, Colorless, 3)),
        Rule::on(TurnHasEnded, THIS, &[Move(ThisCard, To::Discard)]);
    "Grow Grass Energy" 0x1ba57606 => Rule::always(THIS.that(&pokemon(Grass)), Hp(N(20)));
    "Telepath Psychic Energy" 0x22a798ca => Rule::on(AttachedFromHand, THIS, &[Search(&BASIC.and(pokemon(Psychic)), UpTo(2), To::Bench)])
        .needs(&[Exists(THIS.that(&pokemon(Psychic)))]);
    "Rock Fighting Energy" 0xb79db5b3 => Rule::always(THIS.that(&pokemon(Fighting)), Shield(AttackEffects, &EVERYONE));

    "Bubbly {W} Energy" 0x0692574a => Rule::always(THIS.that(&pokemon(Water)), Immune);
    "Magnetic {M} Energy" 0x19751fab => Rule::always(THIS.that(&pokemon(Metal)), FreeRetreat);
    "Voltaic {L} Energy" 0x0441bfb0 => Rule::always(THIS.that(&pokemon(Lightning)), Deals(N(20), &ANY));
    "Shadowy {D} Energy" 0x6054cd12 => Rule::always(THIS_BENCHED.that(&pokemon(Darkness)), Shield(AttackDamage, &EVERYONE));
    "Nitro {R} Energy" 0x2c831f8a => Rule::on(DiscardedByOwnAttack, THIS.that(&pokemon(Fire)), &[Move(ThisCard, To::Hand)]);
}
