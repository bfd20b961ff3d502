//! Items that are played as Basic Pokémon. The rule book knows them by their tag.

use crate::effect::words::*;

texts! {
    "Antique Armor Fossil" 0xe952eca9 => Rule::always(MINE, Resists(10, &EVERYONE)).needs(&[Exists(THIS_ACTIVE)]);
    "Antique Cover Fossil" 0x6ca37a04 => Rule::always(THIS, Shield(AttackEffects, &EVERYONE));
    "Antique Jaw Fossil" 0x38b99f11 => Rule::always(THEIR_ACTIVE, Weakened(30)).needs(&[Exists(THIS_ACTIVE)]);
    "Antique Plume Fossil" 0x827a1a28 => Rule::always(THIS_BENCHED, Shield(AttackDamage, &EVERYONE));
    "Antique Root Fossil" 0x512401bf => Rule::always(THEIRS.that(&BASIC), AttackCost(N(1))).needs(&[Exists(THIS_ACTIVE)]);
    "Antique Sail Fossil" 0xff8dc7be => Rule::always(THIS, Shield(Supporters, &EVERYONE));
    "Antique Skull Fossil" 0x2be768a3 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Counters(SUBJECT, N(3))]);
}
