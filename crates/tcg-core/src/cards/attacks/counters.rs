//! Attacks that place or move damage counters, or that Knock Out or remove a Pokémon.

use crate::effect::words::*;

texts! {
    "Furtive Drop" 0x0c461dd1 => effect(&[Counters(THEIR_ACTIVE, N(1))]);
    "Haunt" 0xdf989fba => effect(&[Counters(THEIR_ACTIVE, N(3))]);
    "Ghostly Blow" 0x3727de25 => effect(&[Choose(THEIR_BENCH, ONE), Counters(CHOSEN, N(5))]);
    "Assassin's Magic" 0xe5d3c6bd => effect(&[If(Exists(THEIR_ACTIVE.with(&[Afflicted])), &[Choose(THEIR_BENCH, ONE)]), HIT, Counters(CHOSEN, N(6))]);
    "Painful Memories" 0x276da8b5 => effect(&[Counters(THEIRS, N(2))]);
    "Matcha Spin" 0xdbe27bad => effect(&[Counters(THEIRS, N(4))]).needs(&[AtLeast(Count(discard(&HIDE_N_SNEAK)), N(6))]);
    "Law of the Underworld" 0xb9d07465 => effect(&[Counters(EVERYONE.with(&[HasAbility]), N(6))]);
    "Hex Hurl" 0xdb4774f0 => effect(&[Repeat(N(2), &[Choose(THEIR_BENCH, ONE), Counters(CHOSEN, N(1))])]);
    "Cursed Drop" 0xe59e1d61 => effect(&[Repeat(N(4), &[Choose(THEIRS, ONE), Counters(CHOSEN, N(1))])]);
    "Dastardly Jab" 0xd99a34c8 => effect(&[Counters(THEIR_ACTIVE, CountersAbove(10, THEIR_ACTIVE))]);
    "Barite Jail" 0xda29fb83 => effect(&[ForEach(THEIR_BENCH, &[Counters(CHOSEN, CountersAbove(100, CHOSEN))])]).regardless();
    "Snow Coating" 0x1b20cb02 => effect(&[ForEach(THEIRS, &[Counters(CHOSEN, CountersOn(CHOSEN))])]);
    "Spiritual End" 0x656fd89f => effect(&[Choose(THEIRS, Exactly(2)), ForEach(CHOSEN, &[Counters(CHOSEN, Per(3, &CountersOn(CHOSEN)))])]).needs(&[AtLeast(Count(discard(&HIDE_N_SNEAK)), N(13))]);
    "Re-Brew" 0xf0459930 => effect(&[Choose(THEIRS, ONE), Counters(CHOSEN, Per(2, &Count(discard(&basic_energy(Grass))))), If(Did, &[Move(discard(&basic_energy(Grass)), To::Deck)])]);
    "Nine-Tailed Transfer" 0x43e4ed20 => effect(&[Choose(MY_BENCH.with(&[Damaged]), ONE), Let(CountersOn(CHOSEN)), LiftCounters(CHOSEN, Number), Counters(THEIR_ACTIVE, Number)]);
    "Extended Damagriiigus" 0xc5c984c6 => effect(&[Choose(MY_BENCH.with(&[Damaged]), ONE), Let(CountersOn(CHOSEN)), LiftCounters(CHOSEN, Number), Choose(THEIRS, ONE), Counters(CHOSEN, Number)]);
    "Strange Hacking" 0xad8a5e4b => effect(&[Inflict(THEIR_ACTIVE, Confused), If(Not(&Exists(THEIR_BENCH)), &[Stop]), Repeat(N(99), &[Choose(THEIRS.with(&[Damaged, Exposed, MayLoseCounters]), UpTo(1)), If(Not(&Did), &[Stop]), LiftCounters(CHOSEN, N(1)), Choose(THEIRS.with(&[NotChosen]), ONE), Counters(CHOSEN, N(1))])]);
    "Bring Down the Axe" 0xcea2711b => effect(&[KnockOut(THEIR_ACTIVE.with(&[Holds(&SPECIAL_ENERGY)]))]);
    "Terminal Period" 0xa95a41d6 => effect(&[KnockOut(THEIR_ACTIVE.with(&[HasCounters(6)]))]);
    "Axe Blast" 0x848fa579 => effect(&[KnockOut(THEIR_ACTIVE.that(&BASIC))]);
    "Abyss Eye" 0x7931590e => effect(&[KnockOut(THEIR_ACTIVE.with(&[Afflicted]))]);
    "Euclase" 0x2fc8d36a => effect(&[Choose(THEIRS.with(&[HasCounters(6)]), ONE), KnockOut(CHOSEN)]);
    "Soul Destroyer" 0xd25c2ac3 => effect(&[KnockOut(THEIRS.with(&[HpLeftAtMost(50)]))]);
    "Bring Down" 0xb9f024cc => effect(&[Choose(EVERYONE.with(&[Other, Frailest]), ONE), KnockOut(CHOSEN)]);
    "Angelite" 0xb020f5ae => effect(&[Choose(THEIR_BENCH, Exactly(2)), Remove(CHOSEN, To::Deck)]).needs(&[Not(&RepeatsLastAttack)]);
    "Expelling Tornado" 0x402c317f => effect(&[Choose(THEIR_BENCH, Exactly(3)), Remove(THEIR_BENCH.with(&[NotChosen]), To::Deck)]).needs(&[More(Headcount(THEIR_BENCH), N(3))]);
    "Amazez" 0xcbfc713f => effect(&[Devolve(THEIRS.with(&[Evolved]), To::Deck)]);
    "Devolution Ray" 0x085b1735 => effect(&[Devolve(THEIR_ACTIVE.with(&[Evolved]), To::Hand)]);
    "Victory Symbol" 0xa025339b => effect(&[If(Equal(MY_PRIZES, N(1)), &[Win])]).regardless();
}
