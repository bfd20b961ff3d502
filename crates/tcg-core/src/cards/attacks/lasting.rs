//! Attacks that leave a Special Condition or a lasting effect.

use crate::effect::words::*;

const NOT_AGAIN_NEXT_TURN: Rule = effect(&[Mark(THIS, &CannotRepeat, MyNextTurn)]);

texts! {
    "Mind Bend" 0x23126f36 => effect(&[Inflict(THEIR_ACTIVE, Confused)]);
    "Absolute Snow" 0xd9381a91 => effect(&[Inflict(THEIR_ACTIVE, Asleep)]);
    "Tantrum" 0x021accae => effect(&[Inflict(THIS, Confused)]);
    "Poison Chain" 0x0a326696 => effect(&[Inflict(THEIR_ACTIVE, Poisoned), Mark(THEIR_ACTIVE, &CannotRetreat, TheirNextTurn)]);

    "Clutch" 0x0bc162f1 => effect(&[Mark(THEIR_ACTIVE, &CannotRetreat, TheirNextTurn)]);
    "Snotted Up" 0xa116516a => effect(&[Mark(THEIR_ACTIVE, &CannotAttack, TheirNextTurn)]);
    "Growl" 0x3da2ebca => effect(&[Mark(THEIR_ACTIVE, &Weakened(20), TheirNextTurn)]);
    "Torment" 0x56edde46 => effect(&[
        PickAttack(THEIR_ACTIVE.with(&[Exposed])),
        If(Did, &[Mark(THEIR_ACTIVE, &CannotRepeat, TheirNextTurn)]),
    ]);
    "Drum Beating" 0x6969ec86 => effect(&[
        Mark(THEIR_ACTIVE, &AttackCost(N(1)), TheirNextTurn),
        Mark(THEIR_ACTIVE, &RetreatCost(1), TheirNextTurn),
    ]);
    "Itchy Pollen" 0x56373656 => effect(&[Decree(THEIRS, &CannotPlay(&ITEM), TheirNextTurn)]);

    "Dig" 0xa3e9c495 => effect(&[Flip(1), If(HEADS, &[Mark(THIS, &Shield(Attacks, &EVERYONE), TheirNextTurn)])]);
    "Metal Defender" 0x3e0e23a6 => effect(&[Mark(THIS, &Weakness(None), TheirNextTurn)]);
    "Protect Charge" 0xfd5055b2 => effect(&[Mark(THIS, &Resists(30, &EVERYONE), TheirNextTurn)]);
    "Iron Feathers" 0xeb181f29 => effect(&[Mark(THIS, &Resists(60, &EVERYONE), TheirNextTurn)]);

    "Eon Blade" 0x7cb7e08c => effect(&[Mark(THIS, &CannotAttack, MyNextTurn)]);
    "Haymaker" 0x8b7c6a1f => NOT_AGAIN_NEXT_TURN;
    "Accelerating Stab" 0xa74d9ac1 => NOT_AGAIN_NEXT_TURN;
    "Mega Brave" 0x00dc5279 => NOT_AGAIN_NEXT_TURN;
    "Bright Horns" 0x65462b6b => NOT_AGAIN_NEXT_TURN;
}
