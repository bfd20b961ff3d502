//! Abilities that apply for as long as their Pokémon is in play.

use crate::effect::words::*;

const FESTIVAL_LEAD: Rule =
    Rule::always(THIS, AttacksTwice).needs(&[Has(Among(&Stadium, &named("Festival Grounds")))]);
const THIS_WITH_DARKNESS: Mons = THIS.with(&[Powered(Darkness, 1)]);

texts! {
    "Spherical Shield" 0x212149a5 => Rule::always(MY_BENCH, Shield(Attacks, &EVERYONE));
    "Flower Curtain" 0x3adaf210 => Rule::always(MY_BENCH.that(&NO_RULE_BOX), Shield(AttackDamage, &EVERYONE));
    "Cornerstone Stance" 0xdd56f42c => Rule::always(THIS, Shield(AttackDamage, &EVERYONE.with(&[HasAbility])));
    "Safeguard" 0xe9f94f7f => Rule::always(THIS, Shield(AttackDamage, &EVERYONE.that(&EX)));
    "Emperor's Stance" 0x05deedb8 => Rule::always(THIS, Shield(AttackEffects, &EVERYONE));
    "Repelling Veil" 0x68808d12 => Rule::always(MINE.that(&BASIC.and(ROCKET_POKEMON)), Shield(AttackEffects, &EVERYONE));

    "Adrena-Power" 0x4ce0189a => Rule::always(THIS_WITH_DARKNESS, Hp(N(100))), Rule::always(THIS_WITH_DARKNESS, Deals(N(100), &ANY));
    "Cheer On to Glory" 0x8a2c4cc7 => Rule::always(MINE.that(&CYNTHIAS), Deals(N(30), &ANY));
    "Excited Power" 0x9c31b035 => Rule::always(THIS, Deals(N(120), &ANY)).needs(&[Exists(MINE.that(&MEGA.and(pokemon(Darkness))))]);
    "Fairy Zone" 0x68032b95 => Rule::always(THEIRS.that(&pokemon(Dragon)), Weakness(Some(Psychic)));
    "Toxic Subjugation" 0x0ede6b84 => Rule::always(THEIRS, MoreCounters(Poisoned, 5)).needs(&[Exists(THIS_ACTIVE)]);

    "Skyliner" 0xc63bee60 => Rule::always(MINE.that(&BASIC), FreeRetreat);
    "Wild Growth" 0x32ee1a17 => Rule::always(MINE, Provides(In(Me, Zone::Energy, &basic_energy(Grass)), Grass, 2));
    "Food Prep" 0x0d47f45a => Rule::always(THIS, AttackCost(Per(-1, &Count(discard(&named("Kofu"))))));
    "Plasma Bane" 0x5687793e => Rule::always(THIS, CostBecomes(attack_of("Kyurem", "Trifrost"), &[Colorless]))
        .needs(&[Has(In(Opponent, Zone::Discard, &name_has("Colress")))]);

    "Memory Dive" 0x8065cdee => Rule::always(MINE, RecallsAttacks);
    "Festival Lead" 0x4b082ab1 => FESTIVAL_LEAD;
    "Festival Lead" 0x9d08cad5 => FESTIVAL_LEAD;
    "Explosiveness" 0xfdba7bed => Rule::fact(When::Starter);

    "Power Saver" 0xf9c784e3 => Rule::always(THIS, CannotAttack).needs(&[More(N(4), Headcount(MINE.that(&ROCKET_POKEMON)))]);
    "ACE Nullifier" 0xbb99993c => Rule::always(THEIRS, CannotPlay(&ACE_SPEC)).needs(&[Has(Attached(&THIS, &TOOL))]);
    "Damp" 0x28a069db => Rule::always(EVERYONE, NoSelfKnockOut);

    "Regal Cheer" 0x0511ba80 => Rule::always(MINE, Deals(N(20), &ANY));
    "Primal Knowledge" 0x4ee38cc8 => Rule::always(MINE, Deals(N(30), &EVOLUTION));
    "Powerful a-Salt" 0xfb795e89 => Rule::always(MINE.that(&pokemon(Fighting)), Deals(N(30), &ANY));
    "Sunny Day" 0x388f9208 => Rule::always(MINE.that(&pokemon(Grass).or(pokemon(Fire))), Deals(N(20), &ANY));
    "Victory Cheer" 0xd0ed7864 => Rule::always(MINE.that(&EVOLUTION.and(pokemon(Fire))), Deals(N(10), &ANY));
    "Cobalt Command" 0xc891b4b6 => Rule::always(MINE.that(&FUTURE.without(named("Iron Crown ex"))), Deals(N(20), &ANY));
    "Extra Helpings" 0x0fa39cbf => Rule::always(MINE.that(&HOPS), Deals(N(30), &ANY)).limit(DoesNotStack);
    "Supreme Overlord" 0x88c21527 => Rule::always(THIS, Deals(Per(30, &THEY_TOOK), &ANY));
    "Compound Eyes" 0x275b76ec => Rule::always(THIS, Deals(N(50), &ANY)).needs(&[Exists(THEIR_ACTIVE.with(&[HasAbility]))]);
    "Lose Cool" 0xd5de604b => Rule::always(THIS, Deals(N(120), &ANY)).needs(&[AtLeast(CountersOn(THIS), N(2))]);
    "Synchro Pulse" 0x49e93f30 => Rule::always(THIS, Deals(N(80), &ANY)).needs(&[Equal(Count(MY_HAND), Count(THEIR_HAND))]);
    "Magma Surge" 0xf2b92951 => Rule::always(THEIRS, MoreCounters(Burned, 3));
    "Greedy Eater" 0x278f76bd => Rule::always(THEIRS.that(&BASIC), Bounty(1, &ANY)).needs(&[Exists(THIS_ACTIVE)]);
    "Double Type" 0x9ce47d40 => Rule::always(THIS, AlsoType(Psychic));
    "Double Type" 0xec140dd7 => Rule::always(THIS, AlsoType(Grass));
    "Metal Bridge" 0x9c7b08b9 => Rule::always(MINE.with(&[Powered(Metal, 1)]), FreeRetreat);
    "Melt Away" 0xa5849429 => Rule::always(THIS.with(&[Unless(&Holds(&ENERGY))]), FreeRetreat);
    "Hustle Play" 0x56bbda97 => Rule::always(THIS, AttackCost(Per(-1, &Headcount(THEIR_BENCH.with(&[Exposed])))));
    "Seasoned Skill" 0x404b5a7b => Rule::always(THIS, AttackCost(Per(-1, &THEY_TOOK)));
    "Sniper's Eye" 0xea3b8283 => Rule::always(THIS, AttackCost(N(-9))).needs(&[Equal(Count(THEIR_HAND), N(4))]);
    "Glistening Bubbles" 0xf7de4d50 => Rule::always(THIS, CostBecomes(attack_of("Azumarill", "Double-Edge"), &[Psychic])).needs(&[Exists(MINE.that(&TERA))]);
    "Debut Performance" 0x86f83a0c => Rule::always(THIS, AttacksFirstTurn);
    "Boosted Evolution" 0x75b18ba1 => Rule::always(THIS_ACTIVE, EvolvesAnyTurn);
    "Fighting Roar" 0x75624193 => Rule::always(THIS, EvolvesAnyTurn).needs(&[Exists(THEIR_ACTIVE.that(&EX))]);
    "Stimulated Evolution" 0x7dcf45fe => Rule::always(THIS, EvolvesAnyTurn).needs(&[Exists(MINE.that(&named("Karrablast")))]);
    "Stimulated Evolution" 0x75cfb52f => Rule::always(THIS, EvolvesAnyTurn).needs(&[Exists(MINE.that(&named("Shelmet")))]);
    "Rainbow DNA" 0x095dcecc => Rule::always(THIS, AlsoEvolvesInto(&EX.and(evolving_from("Eevee"))));
    "Multi Adapter" 0x009dc1a5 => Rule::always(MINE.that(&name_has("Rotom")), SecondTool);
}
