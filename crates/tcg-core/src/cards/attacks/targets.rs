//! Attacks that harm other Pokémon, or place counters.

use crate::effect::words::*;

texts! {
    "Take Down" 0x5f9608a9 => effect(&[damage(THIS, 10)]);
    "Wood Hammer" 0xee732c0f => effect(&[damage(THIS, 30)]);
    "Wood Hammer" 0x93dbd94d => effect(&[damage(THIS, 50)]);
    "Wild Press" 0x8c77ced3 => effect(&[damage(THIS, 70)]);

    "Shadow Bullet" 0xe47accd1 => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 30)]);
    "Jetting Blow" 0x47f05ffb => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 50)]);
    "Cruel Arrow" 0xd55ea80d => effect(&[Choose(THEIRS, ONE), damage(CHOSEN, 100)]);
    "Trifrost" 0x143a6ea3 =>
        effect(&[Choose(THEIRS, Exactly(3)), damage(CHOSEN, 110), DISCARD_ALL_ENERGY]);
    "Oil Salvo" 0xff109f1e => effect(&[Repeat(N(6), &[Choose(THEIRS, ONE), Aim(CHOSEN)]), Volley(20, WEAKNESS_AND_RESISTANCE)]);
    "Torrential Pump" 0xf5bceed3 => effect(&[If(Exists(THEIR_BENCH), &[
        May(&[Spend(OWN_ENERGY, N(3), To::Deck), Choose(THEIR_BENCH, ONE), damage(CHOSEN, 120)]),
    ])]);

    "Phantom Dive" 0x9c91fe54 => effect(&[Repeat(N(6), &[Choose(THEIR_BENCH, ONE), Counters(CHOSEN, N(1))])]);
    "Sneaky Placement" 0x10ac4c5b => effect(&[Choose(THEIRS, ONE), Counters(CHOSEN, N(1))]);
    "Sneaky Placement" 0x6ef7b031 => effect(&[Choose(THEIRS, ONE), Counters(CHOSEN, N(2))]);
    "Powerful Hand" 0x02fca30c => effect(&[Counters(THEIR_ACTIVE, Per(2, &Count(MY_HAND)))]);
    "Rocket Mirror" 0x533bdf33 => effect(&[
        Choose(MY_BENCH.that(&ROCKET_POKEMON).with(&[Damaged]), ONE),
        Let(CountersOn(CHOSEN)),
        LiftCounters(CHOSEN, Number),
        Counters(THEIR_ACTIVE, Number),
    ]);
    "Destined Fight" 0xa7ffc9eb => effect(&[KnockOut(BOTH_ACTIVE)]);

    "Aqua Bomb" 0x37c9694a => effect(&[damage(THIS, 20)]);
    "Burning Flare" 0xe8f5b63e => effect(&[damage(THIS, 60)]);
    "Dynamic Press" 0x2a6cd0dc => effect(&[damage(THIS, 80)]);
    "Vanguard Punch" 0x3aea68a0 => effect(&[Damage(THIS, Per(10, &CountersOn(THIS)), NOTHING)]);
    "Hazardous Tail" 0xe0b3929d => effect(&[damage(THIS, 70), Inflict(THEIR_ACTIVE, Paralyzed), Inflict(THEIR_ACTIVE, Poisoned)]);
    "Garnet Volley" 0x43c46bf5 => effect(&[Choose(THEIRS, ONE), damage(CHOSEN, 180)]);
    "Jumping Kick" 0x772fdc04 => effect(&[Choose(THEIRS, ONE), damage(CHOSEN, 40)]);
    "Bone Shot" 0xfaf2cb6b => effect(&[Choose(THEIRS, ONE), damage(CHOSEN, 50)]);
    "Dashing Kick" 0x199b5ee4 => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 50)]);
    "Targeted Dive" 0x0c8d5dc6 => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 70)]);
    "Stony Kick" 0xf0680c02 => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 20)]);
    "Dual Bolt" 0x3c29bcf4 => effect(&[Choose(THEIRS, Exactly(2)), damage(CHOSEN, 50)]);
    "Split Bomb" 0x1638c9e3 => effect(&[Choose(THEIRS, Exactly(2)), damage(CHOSEN, 60)]);
    "Obsidian" 0x6ab30add => effect(&[Choose(THEIR_BENCH, Exactly(2)), damage(CHOSEN, 130)]);
    "Aqua Split" 0x85f65a1e => effect(&[Choose(THEIR_BENCH, Exactly(2)), damage(CHOSEN, 30)]);
    "Dual Headbutt" 0x56e3a962 => effect(&[Choose(MY_BENCH, ONE), damage(CHOSEN, 10)]);
    "Overhead Throw" 0xd7fcfa70 => effect(&[Choose(MY_BENCH, ONE), damage(CHOSEN, 30)]);
    "Flash Impact" 0x007a6ff3 => effect(&[Choose(MY_BENCH, ONE), damage(CHOSEN, 40)]);
    "Pinpoint Dive" 0xed433078 => effect(&[Choose(THEIR_BENCH.that(&EX), ONE), damage(CHOSEN, 60)]);
    "Piercing Drill" 0xe1fe637b => effect(&[Choose(THEIR_BENCH.with(&[Damaged]), ONE), damage(CHOSEN, 60)]);
    "Bone Sniper" 0x5fed336f => effect(&[Choose(THEIRS.with(&[Holds(&SPECIAL_ENERGY)]), ONE), damage(CHOSEN, 70)]);
    "Telekinesis" 0x4c9225cb => effect(&[Choose(THEIRS, ONE), Damage(CHOSEN, N(70), WEAKNESS_AND_RESISTANCE)]);
    "Twin Shotels" 0xb113da02 => effect(&[Choose(THEIRS, Exactly(2)), Damage(CHOSEN, N(50), Ignoring { effects: true, ..WEAKNESS_AND_RESISTANCE })]);
    "Strike the Sleeper" 0xa4fdf83c => effect(&[Choose(THEIR_BENCH, ONE), Damage(CHOSEN, Per(20, &CountersOn(CHOSEN)), NOTHING)]);
    "Power Whip" 0x495668f9 => effect(&[Choose(THEIRS, ONE), Damage(CHOSEN, Per(20, &EnergyOn(THIS, Colorless)), NOTHING)]);
    "Thunderburst Storm" 0x341adb8e => effect(&[Choose(THEIRS, ONE), Damage(CHOSEN, Per(30, &EnergyOn(THIS, Colorless)), NOTHING)]);
    "Bug's Cannon" 0xe04901a8 => effect(&[Choose(THEIRS, ONE), Damage(CHOSEN, Per(20, &EnergyOn(THIS, Grass)), NOTHING)]);
    "Hydro Jet" 0xdb89763b => effect(&[Choose(THEIRS, ONE), Damage(CHOSEN, Per(30, &EnergyOn(THIS, Water)), NOTHING)]);
    "Tar Cannon" 0xb933275f => effect(&[If(AtLeast(Count(discard(&basic_energy(Fighting))), N(10)), &[Choose(THEIRS, ONE), damage(CHOSEN, 140)])]).regardless();
    "Psyspear" 0x1fd467b6 => effect(&[If(AtLeast(SpareEnergy, N(2)), &[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 120)])]);
    "Hazardous Greed" 0xeeb79a7e => effect(&[If(AtLeast(N(3), Count(MY_DECK)), &[Choose(THEIR_BENCH, Exactly(2)), damage(CHOSEN, 120)])]);
    "Spinning Tail" 0xf7c79131 => effect(&[damage(THEIRS, 30)]);
    "Chilling Wings" 0x1a330904 => effect(&[damage(THEIRS, 20), Inflict(THEIR_ACTIVE, Asleep)]);
    "Wide Blast" 0x96360e80 => effect(&[damage(THEIR_BENCH, 50)]);
    "Blizzard" 0x1821f36d => effect(&[damage(THEIR_BENCH, 10)]);
    "Earthquake" 0x011d957c => effect(&[damage(MY_BENCH, 10)]);
    "Break Ground" 0xd78aa1b9 => effect(&[damage(MY_BENCH, 20)]);
    "Billowing Heat Wave" 0x67d0f992 => effect(&[damage(MY_BENCH, 30)]);
    "Disperse Drool" 0x5c922b4e => effect(&[damage(BOTH_BENCHES, 20)]);
    "Super Sandstorm" 0xd31f88e9 => effect(&[damage(EVERYONE.with(&[Unless(&IsActive), Damaged]), 40)]);
    "Sonic Peridot" 0x11c68b99 => effect(&[Damage(THEIRS.that(&EX), N(100), WEAKNESS_AND_RESISTANCE)]);
    "Severe Squall" 0x7a12d113 => effect(&[Damage(THEIRS.that(&EX), N(60), WEAKNESS_AND_RESISTANCE)]);
    "Blizzard Burst" 0x1ce77d7e => effect(&[Damage(THEIR_BENCH, Per(10, &THEY_TOOK), NOTHING)]);
    "Ground Crasher" 0x139d4912 => effect(&[If(Has(Stadium), &[damage(THEIR_BENCH, 30), DISCARD_STADIUM])]);
    "Drag Off" 0xde35f39d => effect(&[SwitchIn(THEIR_BENCH), If(Did, &[damage(THEIR_ACTIVE, 20)])]);
    "Drag Off" 0x05c6660e => effect(&[SwitchIn(THEIR_BENCH), If(Did, &[damage(THEIR_ACTIVE, 30)])]);
}
