//! Attacks that attach, move or strip Energy and Tools.

use crate::effect::words::*;

texts! {
    "Lucky Attachment" 0x007fdcf3 => effect(&[Pick(hand(&BASIC_ENERGY), ONE), AttachToOne(MINE)]);
    "Wrapped in Wind" 0xd40f1058 => effect(&[Pick(hand(&BASIC_ENERGY), ONE), Attach(Picked, THIS)]);
    "Leaflet Blessings" 0x18c20425 => effect(&[Pick(hand(&basic_energy(Grass)), UpTo(1)), AttachToOne(MY_BENCH), Heal(CHOSEN, EVERYTHING)]);
    "Full Heart" 0x83161f43 => effect(&[Pick(hand(&basic_energy(Psychic)), UpTo(2)), Distribute(MINE)]);
    "Tropical Frenzy" 0x8e55a9df => effect(&[Pick(hand(&BASIC_ENERGY), ANY_NUMBER), Distribute(MINE)]);
    "Pleasing Present" 0x944325d3 => effect(&[Opposing(&[Pick(hand(&BASIC_ENERGY), UpTo(3)), Distribute(MINE)]), Pick(hand(&BASIC_ENERGY), UpTo(3)), Distribute(MINE)]).needs(&[Either(&[Has(hand(&BASIC_ENERGY)), Has(THEIR_HAND)])]);
    "Abundant Harvest" 0xfa71dbc3 => effect(&[Pick(discard(&basic_energy(Fighting)), ONE), Attach(Picked, THIS)]);
    "Regi Charge" 0x495aea95 => effect(&[Pick(discard(&basic_energy(Fighting)), UpTo(2)), Attach(Picked, THIS)]);
    "Regi Charge" 0x89c6775e => effect(&[Pick(discard(&basic_energy(Metal)), UpTo(2)), Attach(Picked, THIS)]);
    "Regi Charge" 0xa4a95aac => effect(&[Pick(discard(&basic_energy(Water)), UpTo(2)), Attach(Picked, THIS)]);
    "Pick and Stick" 0xe64b1cf6 => effect(&[Pick(discard(&BASIC_ENERGY), UpTo(2)), Distribute(MINE)]);
    "Tail Generator" 0x34313779 => effect(&[Let(EnergyOn(THEIRS, Colorless)), Pick(discard(&basic_energy(Lightning)), UpToThatMany), Distribute(MINE.that(&pokemon(Lightning)))]).needs(&[More(EnergyOn(THEIRS, Colorless), N(0))]);
    "Rock Kagura" 0x484e4624 => effect(&[Pick(deck(&basic_energy(Fighting)), UpTo(1)), AttachToOne(MINE), Shuffle]);
    "Grass Kagura" 0xe8187311 => effect(&[Pick(deck(&basic_energy(Grass)), UpTo(1)), AttachToOne(MINE), Shuffle]);
    "Fire Kagura" 0x47a2f4e8 => effect(&[Pick(deck(&basic_energy(Fire)), UpTo(1)), AttachToOne(MINE), Shuffle]);
    "Water Kagura" 0x358ee041 => effect(&[Pick(deck(&basic_energy(Water)), UpTo(1)), AttachToOne(MINE), Shuffle]);
    "Jam-Packed" 0xfefd1e60 => effect(&[Pick(deck(&basic_energy(Grass)), UpTo(1)), Attach(Picked, THIS), Shuffle]);
    "Charge" 0xf264ca05 => effect(&[Pick(deck(&basic_energy(Lightning)), UpTo(1)), Attach(Picked, THIS), Shuffle]);
    "Steel Armament" 0xabda78e6 => effect(&[Pick(deck(&basic_energy(Metal)), UpTo(1)), Attach(Picked, THIS), Shuffle]);
    "Swelling Light" 0xfe165816 => effect(&[Pick(deck(&basic_energy(Psychic)), UpTo(2)), Attach(Picked, THIS), Shuffle]);
    "Poisonous Musculature" 0xec9a4273 => effect(&[Pick(deck(&basic_energy(Darkness)), UpTo(2)), Attach(Picked, THIS), Shuffle, If(Did, &[Inflict(THIS, Poisoned)])]);
    "Send Flowers" 0x91055620 => effect(&[Pick(deck(&ENERGY), UpTo(1)), AttachToOne(MY_BENCH.that(&pokemon(Grass))), Shuffle]).regardless().needs(&[Has(MY_DECK)]);
    "Burning Charge" 0xde342139 => effect(&[Pick(deck(&BASIC_ENERGY), UpTo(2)), AttachToOne(MINE), Shuffle]);
    "Peak Acceleration" 0xd17e0cb6 => effect(&[Pick(deck(&BASIC_ENERGY), UpTo(2)), Distribute(MINE.that(&FUTURE)), Shuffle]);
    "Humming Charge" 0xebd84735 => effect(&[Pick(deck(&BASIC_ENERGY), UpTo(2)), Distribute(MINE), Shuffle]);
    "Energy Gift" 0x4706e5c6 => effect(&[Pick(deck(&BASIC_ENERGY), UpTo(3)), Distribute(MINE), Shuffle]);
    "Eternity Bloom" 0x967da844 => effect(&[Pick(deck(&basic_energy(Psychic)), UpTo(4)), Distribute(MY_BENCH), Shuffle]);
    "Jolting Charge" 0x05340c0c => effect(&[Pick(deck(&basic_energy(Grass)), UpTo(2)), Distribute(MINE), Pick(deck(&basic_energy(Lightning)), UpTo(2)), Distribute(MINE), Shuffle]);
    "Prism Charge" 0x4e244cf5 => effect(&[Do(&pick_distinct_energy(3)), Distribute(MINE.that(&TERA)), Shuffle]);
    "Larimar Rain" 0xfe1273fc => effect(&[Look(20), Pick(looked_at(&ENERGY), ANY_NUMBER), Distribute(MINE), SHUFFLE_BACK]);
    "Volt Cyclone" 0xf61e31c6 => effect(&[If(Exists(MY_BENCH), &[Pick(OWN_ENERGY, ONE), AttachToOne(MY_BENCH)])]);
    "Hurricane" 0x2e4785ac => effect(&[If(Exists(MY_BENCH), &[Pick(Attached(&THIS, &BASIC_ENERGY), ONE), AttachToOne(MY_BENCH)])]);
    "Cold Cyclone" 0x2aa52885 => effect(&[If(Exists(MY_BENCH), &[Pick(Providing(&THIS, Water), ONE), AttachToOne(MY_BENCH)])]);
    "Jet Cyclone" 0x791ee66c => effect(&[If(Exists(MY_BENCH), &[Reserve(OWN_ENERGY, 3), AttachToOne(MY_BENCH)])]);
    "Iron Shake-Up" 0x4df344f3 => effect(&[Pick(Providing(&MINE, Metal), ANY_NUMBER), Distribute(MINE)]);
    "Slight Shift" 0x7a367d4c => effect(&[Pick(Attached(&THEIRS, &ENERGY), ONE), AttachToOne(THEIRS.with(&[NotHoldingPicked]))]);
    "Jamming Wing" 0x2c5a2147 => effect(&[If(All(&[Exists(THEIR_BENCH), Has(THEIR_ACTIVE_ENERGY)]), &[May(&[Pick(THEIR_ACTIVE_ENERGY, ONE), AttachToOne(THEIR_BENCH)])])]);
    "Whirlpool" 0x6a02120a => effect(&[Spend(THEIR_ACTIVE_ENERGY, N(1), To::Discard)]);
    "Mach Cut" 0x8a58d909 => effect(&[Spend(Attached(&THEIR_ACTIVE, &SPECIAL_ENERGY), N(1), To::Discard)]);
    "Firefighting" 0x7fb49658 => effect(&[Spend(Providing(&THEIR_ACTIVE, Fire), N(1), To::Discard)]);
    "Fully Singe" 0xa536c027 => effect(&[Spend(Attached(&THEIR_ACTIVE.that(&EX), &ENERGY), N(1), To::Discard)]);
    "Corrosive Liquid" 0xb18182fd => effect(&[Move(Attached(&THEIRS, &TOOL.or(SPECIAL_ENERGY)), To::Discard)]);
    "Reaping Dash" 0x04ac7556 => effect(&[Move(Attached(&THEIR_ACTIVE, &TOOL.or(SPECIAL_ENERGY)), To::Discard), HIT]);
    "Gnaw Through" 0x0b976670 => effect(&[Move(Attached(&THEIR_ACTIVE, &TOOL), To::Discard), HIT]);
    "Zapping Short" 0x4260352e => effect(&[Move(Attached(&THEIR_ACTIVE, &TOOL), To::Discard), IfElse(Did, &[HIT, Inflict(THEIR_ACTIVE, Paralyzed)], &[HIT])]);
}
