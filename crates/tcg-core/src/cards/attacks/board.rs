//! Attacks that Bench, evolve, attach, switch or heal.

use crate::effect::words::*;

texts! {
    "Call for Family" 0xf8630227 => effect(&[Search(&BASIC, UpTo(1), To::Bench)]);
    "Call for Family" 0x1c9c8fc3 => effect(&[Search(&BASIC, UpTo(2), To::Bench)]);
    "Quick Sign" 0xef8d7830 => effect(&[Search(&BASIC, UpTo(2), To::Bench)]).even_on_the_first_turn();
    "Geo Gate" 0x8327bc42 => effect(&[Search(&BASIC.and(pokemon(Psychic)), UpTo(3), To::Bench)]);
    "Come and Get You" 0xbf4415cd => effect(&[Take(discard(&named("Duskull")), UpTo(3), To::Bench)]).regardless();
    "Ascension" 0xc23ab8d6 => effect(&[Pick(EvolvingFrom(&MY_DECK, &THIS), UpTo(1)), Evolve(THIS), Shuffle]);

    "Delightful Kiss" 0x9045144e => effect(&[Pick(deck(&basic_energy(Psychic)), UpTo(2)), AttachToOne(MY_BENCH), Shuffle]);
    "Turbo Flare" 0x35141f33 => effect(&[Pick(deck(&BASIC_ENERGY), UpTo(3)), Distribute(MY_BENCH), Shuffle]);
    "Aura Jab" 0x4c84e7d2 =>
        effect(&[Pick(discard(&basic_energy(Fighting)), UpTo(3)), Distribute(MY_BENCH)]);
    "Overflowing Wishes" 0x5c678b5b =>
        effect(&[ForEach(MY_BENCH, &[Pick(deck(&basic_energy(Psychic)), UpTo(1)), Attach(Picked, CHOSEN)]), Shuffle])
            .needs(&[Exists(MY_BENCH)]);

    "Fire Blast" 0x297a750e => effect(&[spend(1)]);
    "Draconic Buster" 0x4534d944 => effect(&[DISCARD_ALL_ENERGY]);
    "Whirlpool" 0x8f61acb5 => effect(&[Flip(1), If(HEADS, &[Spend(THEIR_ACTIVE_ENERGY, N(1), To::Discard)])]).regardless();

    "Trading Places" 0x8b8ccf71 => effect(&[SwitchIn(MY_BENCH)]);
    "Push Down" 0x42d5e63d => effect(&[PUSH_OUT]).needs(&[Exists(THEIR_BENCH)]);
    "Tuck Tail" 0xd5af619f => effect(&[Remove(THIS, To::Hand)]);

    "Mini Drain" 0x464e784f => effect(&[Heal(THIS, N(10))]);
    "Jungle Dump" 0x08ff4011 => effect(&[Heal(THIS, N(30))]);
    "Nutrients" 0xca16bf83 => effect(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, N(40))]);
    "Aroma Shot" 0xca61303c => effect(&[Cure(THIS)]);

    "Flock" 0xe3e6e1fc => effect(&[Search(&named("Froakie"), UpTo(2), To::Bench)]);
    "Spreading Light" 0x832ebbbd => effect(&[Search(&named("Lampent"), UpTo(3), To::Bench)]);
    "Summoning Sign" 0xdbaabce2 => effect(&[Search(&BASIC.and(STEVENS), UpTo(2), To::Bench)]);
    "Inviting Flowers" 0x01922326 => effect(&[Search(&BASIC.and(LILLIES), ANY_NUMBER, To::Bench)]);
    "Roto Call" 0x592e6b5f => effect(&[Search(&POKEMON.and(name_has("Rotom")), ANY_NUMBER, To::Bench)]);
    "Inviting Kiss" 0xe014f3bc => effect(&[Search(&BASIC, UpTo(1), To::Bench), If(Did, &[Pick(OWN_ENERGY, ONE), Attach(Picked, CHOSEN)])]);
    "Flames of Revival" 0x1aa8cd31 => effect(&[Take(discard(&BASIC), UpTo(3), To::Bench)]);
    "Cinnabar Lure" 0x4c8e31d0 => effect(&[Look(10), Take(looked_at(&POKEMON), ANY_NUMBER, To::Bench), SHUFFLE_BACK]).needs(&[BenchRoom(Me)]);
    "Precocious Evolution" 0x06610769 => effect(&[Pick(EvolvingFrom(&MY_DECK, &THIS), UpTo(1)), Evolve(THIS), Shuffle]).even_on_the_first_turn().regardless();
    "Cellular Evolution" 0x3a983428 => effect(&[Pick(EvolvingFrom(&MY_DECK, &MINE), UpTo(1)), Choose(MINE.with(&[EvolvesIntoPicked]), ONE), Evolve(CHOSEN), Shuffle]);
    "Cellular Ascension" 0x9861299d => effect(&[ForEach(MY_BENCH, &[Pick(EvolvingFrom(&MY_DECK, &CHOSEN), UpTo(1)), Evolve(CHOSEN)]), Shuffle]).needs(&[Has(MY_DECK)]);
    "Dark Awakening" 0x1e386e4b => effect(&[Choose(MINE.that(&pokemon(Darkness)), UpTo(2)), ForEach(CHOSEN, &[Pick(EvolvingFrom(&MY_DECK, &CHOSEN), UpTo(1)), Evolve(CHOSEN)]), Shuffle]).regardless().needs(&[Has(MY_DECK)]);
    "Pull" 0x0a6c9d2d => effect(&[SwitchIn(THEIR_BENCH)]);
    "Reversing Storm" 0xeb9c07a3 => effect(&[If(Exists(MY_BENCH), &[May(&[SwitchIn(MY_BENCH)])])]);
    "Push Down" 0x8e009167 => effect(&[May(&[PUSH_OUT])]);
    "Shattering Speed" 0x4e7ac804 => effect(&[Remove(THIS, To::Discard)]);
    "Jumping Shot" 0xff66c0a3 => effect(&[Remove(THIS, To::Deck)]);
    "Surf Back" 0xa3962991 => effect(&[May(&[Remove(THIS, To::Deck)])]);
    "Assassin's Return" 0xa507fabe => effect(&[May(&[Move(OWN_CARDS, To::Discard), Remove(THIS, To::Hand)])]);
    "Happy Return" 0x009241d7 => effect(&[Choose(MY_BENCH, ONE), Remove(CHOSEN, To::Hand)]);
    "Aurora Gain" 0x2409bb6e => effect(&[Heal(THIS, N(20))]);
    "Calm Mind" 0xc5024188 => effect(&[Heal(THIS, N(40))]);
    "Giga Drain" 0xeadd1bf9 => effect(&[Heal(THIS, DamageDealt)]);
    "Manual Wash" 0xd9e2ca5e => effect(&[Heal(MINE, N(10))]);
    "Matcha Splash" 0x3be5bf20 => effect(&[Heal(MINE, N(30))]);
    "Shining Feathers" 0x8014c922 => effect(&[Heal(MINE, N(50))]);
    "Healing Wrapping" 0xf0635f74 => effect(&[Heal(MINE.that(&BASIC), N(100))]);
    "Moss Agate" 0xba9c2dad => effect(&[Heal(MY_BENCH, N(100))]);
    "Gentle Light" 0x9edf826d => effect(&[Heal(EVERYONE, N(30))]);
    "Sweet Scent" 0xf685017c => effect(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, N(30))]);
    "Soothing Melody" 0xb189f50d => effect(&[Choose(MY_BENCH.that(&pokemon(Psychic)).with(&[Damaged]), ONE), Heal(CHOSEN, N(120))]);
    "Healing Fluff" 0xa90d5301 => effect(&[Choose(MY_BENCH.with(&[Damaged]), ONE), Heal(CHOSEN, EVERYTHING)]);
}
