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
    "Protect Charge" 0xfd5055b2 => effect(&[Mark(THIS, &Tough(30), TheirNextTurn)]);
    "Iron Feathers" 0xeb181f29 => effect(&[Mark(THIS, &Tough(60), TheirNextTurn)]);

    "Eon Blade" 0x7cb7e08c => effect(&[Mark(THIS, &CannotAttack, MyNextTurn)]);
    "Haymaker" 0x8b7c6a1f => NOT_AGAIN_NEXT_TURN;
    "Accelerating Stab" 0xa74d9ac1 => NOT_AGAIN_NEXT_TURN;
    "Mega Brave" 0x00dc5279 => NOT_AGAIN_NEXT_TURN;
    "Bright Horns" 0x65462b6b => NOT_AGAIN_NEXT_TURN;

    "Hot Magma" 0xfb8d24d3 => effect(&[Inflict(THEIR_ACTIVE, Burned)]);
    "Super Poison Breath" 0xe71f5f2c => effect(&[Inflict(THEIR_ACTIVE, Poisoned)]);
    "Pollen Bomb" 0xb49620ed => effect(&[Inflict(THEIR_ACTIVE, Asleep), Inflict(THEIR_ACTIVE, Poisoned)]);
    "Cruel Coal" 0xf498c721 => effect(&[Inflict(THEIR_ACTIVE, Burned), Inflict(THEIR_ACTIVE, Confused)]);
    "Poison Sound Wave" 0x998ab584 => effect(&[Inflict(THEIR_ACTIVE, Confused), Inflict(THEIR_ACTIVE, Poisoned)]);
    "Dire Nails" 0xbb7b7ce1 => effect(&[Inflict(THEIR_ACTIVE, Burned), Inflict(THEIR_ACTIVE, Poisoned), SwitchIn(MY_BENCH)]);
    "Ice Age" 0xf7e88df0 => effect(&[Inflict(THEIR_ACTIVE.that(&pokemon(Dragon)), Paralyzed)]);
    "Gooped Up" 0xfeeb5f38 => effect(&[Inflict(THEIR_ACTIVE, Confused), Mark(THEIR_ACTIVE, &CannotRetreat, TheirNextTurn)]);
    "Pernicious Poison" 0x0deb05d2 => effect(&[Envenom(THEIR_ACTIVE, 16)]);
    "Tainted Horn" 0xa6a1509b => effect(&[Envenom(THEIR_ACTIVE, 8)]);
    "Collapse" 0x5f9b9bd9 => effect(&[Inflict(THIS, Asleep)]);
    "Dozing Draw" 0x4e7cb25a => effect(&[Inflict(THIS, Asleep), draw(2)]);
    "Rest" 0x87dbf12a => effect(&[Inflict(THIS, Asleep), Heal(THIS, N(30))]);
    "Aqua Slash" 0xc92871d2 => effect(&[Mark(THIS, &CannotAttack, MyNextTurn)]);
    "Boss Headbutt" 0xaf5dce6f => NOT_AGAIN_NEXT_TURN;
    "Brave Slash" 0xbf746a1e => NOT_AGAIN_NEXT_TURN;
    "Cyber Drive" 0x00486e5c => NOT_AGAIN_NEXT_TURN;
    "Dark Strike" 0xb5099ab1 => NOT_AGAIN_NEXT_TURN;
    "Dirty Headbutt" 0xce985e38 => NOT_AGAIN_NEXT_TURN;
    "Dragon Strike" 0xbef483ea => NOT_AGAIN_NEXT_TURN;
    "Flare Strike" 0x842ef543 => NOT_AGAIN_NEXT_TURN;
    "Flashing Bolt" 0xdc195088 => NOT_AGAIN_NEXT_TURN;
    "Frosty Typhoon" 0xeb568a51 => NOT_AGAIN_NEXT_TURN;
    "Giant Wave" 0x64bebf5f => NOT_AGAIN_NEXT_TURN;
    "Impact Blow" 0xf1f8cc0d => NOT_AGAIN_NEXT_TURN;
    "Ogre's Hammer" 0xc4c28b9c => NOT_AGAIN_NEXT_TURN;
    "Slashing Strike" 0x0b3c9ab2 => NOT_AGAIN_NEXT_TURN;
    "Blaze Blitz" 0xf7bf0352 => effect(&[Mark(THIS, &CannotRepeat, ItLeaves)]);
    "Roost" 0x96a6780f => effect(&[Heal(THIS, N(50)), Mark(THIS, &CannotRetreat, MyNextTurn)]);
    "Take It Easy" 0xf56cbf2e => effect(&[Heal(THIS, N(60)), Mark(THIS, &CannotRetreat, MyNextTurn)]);
    "Echoed Voice" 0x122510b9 => effect(&[Mark(THIS, &Boosts(attack_of("Meloetta ex", "Echoed Voice"), 80), MyNextTurn)]);
    "Mochi Rush" 0x38cf8118 => effect(&[Mark(THIS, &Boosts(attack_of("Pecharunt", "Mochi Rush"), 50), MyNextTurn)]);
    "Focus Energy" 0xedbe1927 => effect(&[Mark(THIS, &Boosts(attack_of("Watchog", "Hyper Fang"), 240 - attack_of("Watchog", "Hyper Fang").base()), MyNextTurn)]);
    "No Reprieve" 0x1319bf3a => effect(&[Mark(THIS, &Deals(N(120), &ANY), MyNextTurn)]);
    "Rowdy Hammer" 0x3f59e30d => effect(&[Mark(THIS, &Deals(N(150), &ANY), MyNextTurn)]);
    "Screech" 0xd1262c2c => effect(&[Mark(THEIR_ACTIVE, &Tough(-50), MyNextTurn)]);
    "Pouncing Trap" 0xf22004c4 => effect(&[Mark(THEIR_ACTIVE, &CannotRetreat, TheirNextTurn), Mark(THEIR_ACTIVE, &Tough(-100), MyNextTurn)]);
    "Shell Press" 0x3ee8080c => effect(&[Mark(THIS, &Tough(10), TheirNextTurn)]);
    "Hard Gears" 0x1960da9d => effect(&[Mark(THIS, &Tough(20), TheirNextTurn)]);
    "Reflect" 0x7bd3c713 => effect(&[Mark(THIS, &Tough(40), TheirNextTurn)]);
    "Steel Wing" 0x6335a798 => effect(&[Mark(THIS, &Tough(50), TheirNextTurn)]);
    "Metal Block" 0x66c09039 => effect(&[Mark(THIS, &Resists(100, &EVERYONE.that(&EVOLUTION)), TheirNextTurn)]);
    "Plunging Headbutt" 0x0aff715a => effect(&[Mark(THIS, &Tough(-100), TheirNextTurn)]);
    "Magical Charm" 0x20a02be3 => effect(&[Mark(THEIR_ACTIVE, &Weakened(100), TheirNextTurn)]);
    "Growl" 0x606b0ec5 => effect(&[Mark(THEIR_ACTIVE, &Weakened(30), TheirNextTurn)]);
    "Ferocious Bellow" 0xa760084f => effect(&[Mark(THEIR_ACTIVE, &Weakened(50), TheirNextTurn)]);
    "Flash Ray" 0xf4da4c71 => effect(&[Mark(THIS, &Shield(AttackDamage, &EVERYONE.that(&BASIC)), TheirNextTurn)]);
    "Crown Opal" 0x029274fe => effect(&[Mark(THIS, &Shield(AttackDamage, &EVERYONE.that(&BASIC.without(pokemon(Colorless)))), TheirNextTurn)]);
    "Lava Wall" 0xa47940f9 => effect(&[Mark(THIS, &Shield(AttackDamage, &EVERYONE.with(&[Is(Burned)])), TheirNextTurn)]);
    "Flashing Barrier" 0xa1ced3c6 => effect(&[Mark(THIS, &Shield(AttackDamage, &EVERYONE.that(&EVOLUTION)), TheirNextTurn)]);
    "Psy Protection" 0x0d16b5df => effect(&[Mark(THIS, &Shield(AttackDamage, &EVERYONE.with(&[HasAbility])), TheirNextTurn)]);
    "Harden" 0xbb6ec420 => effect(&[Mark(THIS, &Shrugs(0, 40), TheirNextTurn)]);
    "Harden" 0x8897b172 => effect(&[Mark(THIS, &Shrugs(0, 60), TheirNextTurn)]);
    "Shadowy Side Kick" 0x92f4edd2 => effect(&[If(Exists(THEIR_ACTIVE.with(&[HpLeftAtMost(0)])), &[Mark(THIS, &Shield(Attacks, &EVERYONE), TheirNextTurn)])]);
    "Sand Attack" 0x4c442be7 => effect(&[Mark(THEIR_ACTIVE, &AttackNeedsHeads(1), TheirNextTurn)]);
    "Jet of Ink" 0x6fda8207 => effect(&[Mark(THEIR_ACTIVE, &AttackNeedsHeads(2), TheirNextTurn)]);
    "Cursed Roots" 0x8c1853bd => effect(&[Mark(THEIR_ACTIVE, &CannotBePowered, TheirNextTurn)]);
    "Frigid Fangs" 0x98709d31 => effect(&[Decree(THEIRS.with(&[Unless(&Powered(Colorless, 3))]), &CannotAttack, TheirNextTurn)]);
    "Evolution Jammer" 0x6dafae2c => effect(&[Decree(THEIRS, &CannotPlay(&EVOLUTION), TheirNextTurn)]);
    "Scream" 0x6045635f => effect(&[Decree(THEIRS, &CannotPlay(&SUPPORTER), TheirNextTurn)]).needs(&[TurnIs(2)]);
    "Scorching Earth" 0xa63212be => effect(&[If(Has(In(Opponent, Zone::Stadium, &ANY)), &[DISCARD_STADIUM, Decree(THEIRS, &CannotPlay(&STADIUM), TheirNextTurn)])]);
    "Ready to Ram" 0xbc04b760 => effect(&[Mark(THIS, &Reacts(DamagedByAttack, &[Counters(SUBJECT, N(6))]), TheirNextTurn)]);
    "Strong Bash" 0x08b3cb98 => effect(&[Mark(THIS, &Reacts(DamagedByAttack, &[Counters(SUBJECT, Incoming)]), TheirNextTurn)]);
    "Electrified Incisors" 0x480d8db2 => effect(&[Mark(THEIR_ACTIVE, &Reacts(EnergyFromHand, &[Counters(THIS, N(8))]), TheirNextTurn)]);
    "Permeating Chill" 0x7e8d296d => effect(&[Mark(THEIR_ACTIVE, &Reacts(TurnEnds, &[Counters(THIS, N(9))]), TheirNextTurn)]);
    "Corrosive Sludge" 0xd111b053 => effect(&[Mark(THEIR_ACTIVE, &Reacts(TurnEnds, &[Remove(THIS, To::Discard)]), TheirNextTurn)]);
    "Slow Crunch" 0xa06fbacf => effect(&[DISCARD_ALL_ENERGY, Mark(THEIR_ACTIVE, &Reacts(TurnEnds, &[KnockOut(THIS)]), TheirNextTurn)]);
}
