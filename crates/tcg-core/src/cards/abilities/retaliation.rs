//! Abilities that answer an attack.

use crate::effect::words::*;

texts! {
    "Incandescent Body" 0x159a8c9e => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Inflict(SUBJECT, Burned)]);
    "Poison Point" 0xa5599ef5 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Inflict(SUBJECT, Poisoned)]);
    "Shell Spikes" 0x866fd335 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Spend(Attached(&SUBJECT, &ENERGY), N(1), To::Discard)]);
    "Counterattacking Crest" 0x57260c17 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Counters(SUBJECT, N(5))]);
    "Counterattack" 0x6cec7357 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Counters(SUBJECT, N(3))]);
    "Needly Armor" 0x3ac71417 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Counters(SUBJECT, Per(3, &EnergyOn(THIS, Grass)))]);
    "Pummeling Payback" 0x3bd73615 => Rule::on(DamagedByAttack, THIS, &[Counters(SUBJECT, Per(2, &EnergyOn(THIS, Metal)))]);
    "Spiteful Swirl" 0xb38eafa3 => Rule::on(DamagedByAttack, MY_ACTIVE.that(&pokemon(Darkness)), &[Counters(SUBJECT, N(1))]);
    "Smog Signals" 0x7cbf82f2 => Rule::on(DamagedByAttack, THIS_ACTIVE, &[Search(&POKEMON.and(name_has("Koffing")), UpTo(2), To::Bench)]);
    "Exploding Needles" 0x27ea89bc => Rule::on(StruckDown, THIS.with(&[StruckActive]), &[Counters(SUBJECT, N(6))]);
    "Final Chain" 0xa9d0b54f => Rule::on(StruckDown, THIS, &[Search(&ANY, ONE, To::Hand)]);
    "Photon Cord" 0xe3164c32 => Rule::on(StruckDown, THIS.with(&[StruckActive]), &[Pick(Attached(&THIS, &basic_energy(Lightning)), OneTo(2)), AttachToOne(MY_BENCH)]).needs(&[Exists(MY_BENCH)]);
    "Diver's Catch" 0x713f8b3e => Rule::on(StruckDown, MINE.that(&pokemon(Water)), &[Move(Attached(&CHOSEN, &basic_energy(Water)), To::Hand)]).optional().given(&[Has(Attached(&CHOSEN, &basic_energy(Water)))]).regardless();
}
