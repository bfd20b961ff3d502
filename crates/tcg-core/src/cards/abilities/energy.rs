//! Abilities from the main menu that attach, move or strip Energy.

use crate::effect::words::*;

const PSYCHIC_OR_METAL: Cards = deck(&basic_energy(Psychic).or(basic_energy(Metal)));

texts! {
    "Excited Turbo" 0xf39123ab => Rule::activated(&[Pick(hand(&basic_energy(Fire)), ONE), AttachToOne(MY_BENCH.that(&pokemon(Fire)))]).needs(&[Exists(MINE.that(&MEGA.and(pokemon(Fire))))]).limit(Unlimited);
    "Electric Streamer" 0x40dfad59 => Rule::activated(&[Pick(hand(&basic_energy(Lightning)), ONE), AttachToOne(MINE.that(&name_has("Iono's ")))]).limit(Unlimited);
    "Inferno Fandango" 0x80450822 => Rule::activated(&[Pick(hand(&basic_energy(Fire)), ONE), AttachToOne(MINE)]).limit(Unlimited);
    "Golden Flame" 0xf735208c => Rule::activated(&[Pick(hand(&basic_energy(Fire)), OneTo(2)), AttachToOne(MY_BENCH.that(&ETHANS))]).regardless().needs(&[Has(hand(&basic_energy(Fire)))]);
    "Lethargic Charge" 0xf36afa0d => Rule::activated(&[Pick(hand(&ENERGY), ONE), Attach(Picked, MY_ACTIVE)]).needs(&[Exists(THIS_BENCHED), Exists(MY_ACTIVE.that(&name_has("Larry's ")))]);
    "Seething Spirit" 0x5d659e56 => Rule::activated(&[Pick(discard(&BASIC_ENERGY), ONE), AttachToOne(MINE)]);
    "Dynamotor" 0x5bc8b303 => Rule::activated(&[Pick(discard(&basic_energy(Lightning)), ONE), AttachToOne(MY_BENCH)]);
    "Overvolt Discharge" 0xcde829ad => Rule::activated(&[KnockOut(THIS), Pick(discard(&BASIC_ENERGY), OneTo(3)), Distribute(MINE.that(&pokemon(Lightning)))]).needs(&[Has(discard(&BASIC_ENERGY))]);
    "Frilled Generator" 0x34e24079 => Rule::activated(&[Pick(deck(&basic_energy(Lightning)), UpTo(2)), Attach(Picked, THIS), Shuffle]).needs(&[PlayedSupporter(&named("Canari"))]);
    "X-Boot" 0x69def93d => Rule::activated(&[Pick(PSYCHIC_OR_METAL, UpTo(1)), If(Did, &[PickMore(OfAnotherType(&PSYCHIC_OR_METAL), UpTo(1))]), Distribute(MINE.that(&pokemon(Psychic).or(pokemon(Metal)))), Shuffle]);
    "Wash Out" 0xad5d98d6 => Rule::activated(&[Pick(Providing(&MY_BENCH, Water), ONE), Attach(Picked, MY_ACTIVE)]).limit(Unlimited);
    "Bubble Gathering" 0xdfe92ee7 => Rule::activated(&[Pick(Attached(&MY_OTHERS, &ENERGY), ONE), Attach(Picked, THIS)]).limit(Unlimited);
    "Happy Switch" 0xa23e51ea => Rule::activated(&[Pick(Attached(&MINE, &BASIC_ENERGY), ONE), AttachToOne(MINE.with(&[NotHoldingPicked]))]).needs(&[Exists(MY_BENCH)]);
    "Boisterous Wind" 0x19b4926b => Rule::activated(&[Flip(1), If(HEADS, &[Spend(THEIR_ACTIVE_ENERGY, N(1), To::Hand)])]).needs(&[Has(THEIR_ACTIVE_ENERGY)]);
    "Destructive Headbutting" 0x91ef256d => Rule::activated(&[Flip(1), If(HEADS, &[Spend(THEIR_ACTIVE_ENERGY, N(1), To::Discard)])]).needs(&[Exists(THIS_ACTIVE), Has(THEIR_ACTIVE_ENERGY)]);
}
