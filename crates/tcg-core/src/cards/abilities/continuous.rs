//! Abilities that apply for as long as their Pokémon is in play.

use crate::effect::words::*;

const FESTIVAL_LEAD: Rule =
    Rule::always(THIS, AttacksTwice).needs(&[Either(&stadium_is(&named("Festival Grounds")))]);
const THIS_WITH_DARKNESS: Mons = THIS.with(&[Powered(Darkness, 1)]);

texts! {
    "Spherical Shield" 0x212149a5 => Rule::always(MY_BENCH, Shield(Attacks, &EVERYONE));
    "Flower Curtain" 0x3adaf210 => Rule::always(MY_BENCH.that(&NO_RULE_BOX), Shield(AttackDamage, &EVERYONE));
    "Cornerstone Stance" 0xdd56f42c => Rule::always(THIS, Shield(AttackDamage, &EVERYONE.with(&[HasAbility])));
    "Safeguard" 0xe9f94f7f => Rule::always(THIS, Shield(AttackDamage, &EVERYONE.that(&EX)));
    "Emperor's Stance" 0x05deedb8 => Rule::always(THIS, Shield(AttackEffects, &EVERYONE));
    "Repelling Veil" 0x68808d12 => Rule::always(MINE.that(&BASIC.and(ROCKET_POKEMON)), Shield(AttackEffects, &EVERYONE));

    "Adrena-Power" 0x4ce0189a => Rule::always(THIS_WITH_DARKNESS, Hp(100)), Rule::always(THIS_WITH_DARKNESS, Deals(100, &ANY));
    "Cheer On to Glory" 0x8a2c4cc7 => Rule::always(MINE.that(&CYNTHIAS), Deals(30, &ANY));
    "Excited Power" 0x9c31b035 => Rule::always(THIS, Deals(120, &ANY)).needs(&[Exists(MINE.that(&MEGA.and(pokemon(Darkness))))]);
    "Fairy Zone" 0x68032b95 => Rule::always(THEIRS.that(&pokemon(Dragon)), Weakness(Some(Psychic)));
    "Toxic Subjugation" 0x0ede6b84 => Rule::always(THEIRS, PoisonCounters(5)).needs(&[Exists(THIS_ACTIVE)]);

    "Skyliner" 0xc63bee60 => Rule::always(MINE.that(&BASIC), FreeRetreat);
    "Wild Growth" 0x32ee1a17 => Rule::always(MINE, Provides(In(Me, Zone::Energy, &basic_energy(Grass)), Grass, 2));
    "Food Prep" 0x0d47f45a => Rule::always(THIS, AttackCost(Per(-1, &Count(discard(&named("Kofu"))))));
    "Plasma Bane" 0x5687793e => Rule::always(THIS, CostBecomes(attack_named("Trifrost"), 1))
        .needs(&[Has(In(Opponent, Zone::Discard, &name_has("Colress")))]);

    "Memory Dive" 0x8065cdee => Rule::always(MINE, RecallsAttacks);
    "Festival Lead" 0x4b082ab1 => FESTIVAL_LEAD;
    "Festival Lead" 0x9d08cad5 => FESTIVAL_LEAD;
    "Explosiveness" 0xfdba7bed => Rule::fact(When::Starter);

    "Power Saver" 0xf9c784e3 => Rule::always(THIS, CannotAttack).needs(&[More(N(4), Headcount(MINE.that(&ROCKET_POKEMON)))]);
    "ACE Nullifier" 0xbb99993c => Rule::always(THEIRS, CannotPlay(&ACE_SPEC)).needs(&[Has(Attached(&THIS, &TOOL))]);
    "Damp" 0x28a069db => Rule::always(EVERYONE, NoSelfKnockOut);
}
