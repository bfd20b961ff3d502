//! Abilities that forbid something, or make it dearer.

use crate::effect::words::*;

texts! {
    "Midnight Fluttering" 0x4ae35c1a => Rule::always(THEIR_ACTIVE.that(&POKEMON.without(with_ability("Midnight Fluttering"))), NoAbilities).needs(&[Exists(THIS_ACTIVE)]);
    "Initialization" 0xc6f34bbe => Rule::always(EVERYONE.that(&EX.without(FUTURE)), NoAbilities).needs(&[Exists(THIS_ACTIVE)]);
    "Sticky Bind" 0x4a1e4d08 => Rule::always(BOTH_BENCHES.that(&STAGE_2), NoAbilities).needs(&[Exists(THIS_BENCHED)]);
    "Daunting Gaze" 0x4dc3bf13 => Rule::always(THEIRS, CannotPlay(&ITEM)).needs(&[Exists(THIS_ACTIVE)]);
    "Oceanic Curse" 0xdaf94b43 => Rule::always(THEIRS, CannotPlay(&ITEM.or(TOOL))).needs(&[Exists(THIS_ACTIVE)]);
    "Potent Glare" 0xf1b223e0 => Rule::always(THEIRS, CannotPlay(&PRINTED_ABILITY.and(POKEMON).without(ROCKET_POKEMON))).needs(&[Exists(THIS_ACTIVE)]);
    "Watchful Eye" 0x92108542 => Rule::always(EVERYONE, CountersStay);
    "Mentally Calm" 0xc5c9515d => Rule::always(THEIRS, CannotReturnToHand);
    "Binding Flame" 0x9cb9d681 => Rule::always(THEIR_ACTIVE, RetreatCost(1));
    "Slimy Sliding" 0x7145de7e => Rule::always(THEIR_ACTIVE, RetreatNeedsHeads);
    "Born to Slack" 0x90ad562d => Rule::always(THIS, CannotAttack).needs(&[Not(&Exists(THEIRS.that(&EX)))]);
    "Hero's Spirit" 0xf070d41d => Rule::fact(When::NeverPlayed);
}
