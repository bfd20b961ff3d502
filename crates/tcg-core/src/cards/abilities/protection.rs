//! Abilities that raise HP, or that reduce or prevent harm.

use crate::effect::words::*;

texts! {
    "Vibrant Dance" 0x4aae999c => Rule::always(MINE, Hp(N(40))).limit(DoesNotStack);
    "Tyrannically Gutsy" 0xd4e5e1be => Rule::always(THIS.with(&[Holds(&SPECIAL_ENERGY)]), Hp(N(150)));
    "Craftsmanship" 0x242736fb => Rule::always(THIS, Hp(Per(40, &EnergyOn(THIS, Fighting))));
    "Exoskeleton" 0x62e4a0dc => Rule::always(THIS, Tough(20));
    "Mud Coat" 0x27b5a5c7 => Rule::always(THIS, Tough(30));
    "Thick Fat" 0xc2346a3b => Rule::always(THIS, Resists(30, &EVERYONE.that(&pokemon(Fire).or(pokemon(Water)))));
    "Gear Coating" 0x224666aa => Rule::always(MINE.with(&[Powered(Metal, 1)]), Tough(20));
    "Tundra Wall" 0xe3eda49c => Rule::always(MINE.with(&[Powered(Water, 1)]), Resists(50, &EVERYONE)).limit(DoesNotStack);
    "Stone Palace" 0x37c673c6 => Rule::always(MINE.that(&STEVENS), Resists(30, &EVERYONE)).needs(&[Exists(THIS_BENCHED)]).limit(DoesNotStack);
    "Curly Wall" 0xe8c383ec => Rule::always(MINE.that(&BASIC.and(pokemon(Colorless))), Resists(60, &EVERYONE)).needs(&[Exists(MINE.that(&named("Bouffalant")).with(&[Other]))]).limit(DoesNotStack);
    "Intimidating Fang" 0xf8338bf3 => Rule::always(THEIR_ACTIVE, Weakened(30)).needs(&[Exists(THIS_ACTIVE)]);
    "Gloomy Garbage" 0x6f6d27dc => Rule::always(THEIR_ACTIVE.with(&[Holds(&TOOL)]), Weakened(20));
    "Ancient Bulwark" 0xa75b9e40 => Rule::always(MINE, Shield(AttackDamage, &EVERYONE.with(&[Unless(&Powered(Colorless, 3))]))).needs(&[Exists(THIS_BENCHED)]);
    "Storehouse Hideaway" 0x43b4f553 => Rule::always(THIS_BENCHED, Shield(Attacks, &EVERYONE));
    "Armor Tail" 0xdad88b3d => Rule::always(THIS, Shield(AttackDamage, &EVERYONE.that(&BASIC.and(EX))));
    "Mighty Shell" 0xf7b60f28 => Rule::always(THIS, Shield(Attacks, &EVERYONE.with(&[Holds(&SPECIAL_ENERGY)])));
    "Sparkling Scales" 0x6fe04d23 => Rule::always(THIS, Shield(Attacks, &EVERYONE.that(&TERA)));
    "Impervious Shell" 0x262e34eb => Rule::always(THIS, Shrugs(200, i16::MAX));
    "Luminous Wing" 0x5203801e => Rule::always(THIS, Shield(Abilities, &EVERYONE));
    "Hide 'n' Sneak" 0xffc23089 => Rule::always(THIS, Shield(AttackEffects, &EVERYONE)), Rule::always(THIS, Shield(Abilities, &EVERYONE));
    "Snow Camouflage" 0x661b891e => Rule::always(THIS, Shield(Items, &EVERYONE)), Rule::always(THIS, Shield(Supporters, &EVERYONE));
    "Insomnia" 0x5dc6529f => Rule::always(THIS, ImmuneTo(Asleep));
    "Smooth Coat" 0x3990fb1b => Rule::on(AboutToBeDamaged, THIS, &[Flip(1), If(Not(&HEADS), &[Suffer(Incoming)])]);
    "Adrena-Pheromone" 0x5ab307e7 => Rule::on(AboutToBeDamaged, THIS.with(&[Powered(Darkness, 1)]), &[Flip(1), If(Not(&HEADS), &[Suffer(Incoming)])]);
    "Resolute Heart" 0x5420c40b => Rule::on(AboutToFall, THIS.with(&[Unless(&Damaged)]), &[Endure]).needs(&[Exists(THIS.with(&[HpLeftAtMost(0)]))]);
    "Tenacious Body" 0x9dee0365 => Rule::on(AboutToFall, THIS, &[Flip(1), If(HEADS, &[Endure])]);
    "Shadowy Concealment" 0x008c7767 => Rule::on(StruckDown, MINE.that(&pokemon(Darkness)), &[RaiseBounty(CHOSEN, -1)])
        .given(&[AttackedBy(&EX)])
        .limit(DoesNotStack);
    "Fragile Husk" 0xff20dcd0 => Rule::always(THIS, Bounty(i8::MIN, &EX));
    "Oh No You Don't" 0x8d292b33 => Rule::on(StruckDown, THIS, &[RaiseBounty(THIS, -1)]).needs(&[Exists(MINE.that(&named("Pecharunt ex")))]);
    "Infinite Shadow" 0x8a38de19 => Rule::always(THIS, FallsToHand);
}
