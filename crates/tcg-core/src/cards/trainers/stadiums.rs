//! Stadiums. An activated rule belongs to whoever uses it, any other to the card's owner.

use crate::effect::words::*;

texts! {
    "Lively Stadium" 0xadb68a3d => Rule::always(EVERYONE.that(&BASIC), Hp(N(30)));
    "Gravity Mountain" 0x39bce6a5 => Rule::always(EVERYONE.that(&STAGE_2), Hp(N(-30)));
    "N's Castle" 0xf58af7b2 => Rule::always(EVERYONE.that(&NS), FreeRetreat);
    "Nighttime Mine" 0x874cd330 => Rule::always(EVERYONE.that(&TERA), AttackCost(N(1)));
    "Full Metal Lab" 0x7a1efce4 => Rule::always(EVERYONE.that(&pokemon(Metal)), Resists(30, &EVERYONE));
    "Festival Grounds" 0xb9b3ec8a => Rule::always(EVERYONE.with(&[Holds(&ENERGY)]), Immune);
    "Battle Cage" 0x8bd0dc95 =>
        Rule::always(MY_BENCH, Shield(PlacedCounters, &EVERYONE)),
        Rule::always(THEIR_BENCH, Shield(PlacedCounters, &EVERYONE));
    "Neutralization Zone" 0x31ef90d1 =>
        Rule::always(EVERYONE.that(&NO_RULE_BOX), Shield(AttackDamage, &EVERYONE.that(&EX))),
        Rule::fact(When::StaysDiscarded);
    "Jamming Tower" 0xc560377f => Rule::always(EVERYONE, NoTools);
    "Team Rocket's Watchtower" 0xfe3e9c83 => Rule::always(EVERYONE.that(&pokemon(Colorless)), NoAbilities);
    "Area Zero Underdepths" 0xbf2f3442 => Rule::always(EVERYONE.that(&TERA), BenchSize(8));
    "Forest of Vitality" 0x706dd5b7 => Rule::always(EVERYONE.that(&pokemon(Grass)), EvolvesAtOnce(&pokemon(Grass)));
    "Risky Ruins" 0x2514c780 => Rule::on(Benched, EVERYONE.that(&BASIC.without(pokemon(Darkness))), &[Counters(SUBJECT, N(2))]);

    "Community Center" 0x801fca18 => Rule::activated(&[Heal(MINE, N(10))]).needs(&[PlayedSupporter(&SUPPORTER)]);
    "Team Rocket's Factory" 0xd873f029 => Rule::activated(&[draw(2)]).needs(&[PlayedSupporter(&ROCKET_SUPPORTER)]);
    "Academy at Night" 0x0fbc9086 => Rule::activated(&[Take(MY_HAND, ONE, To::DeckTop)]);
    "Spikemuth Gym" 0x6a248370 => Rule::activated(&[fetch(&MARNIES, 1)]);
    "Lumiose City" 0x4e1ba398 => Rule::activated(&[Search(&BASIC, UpTo(1), To::Bench), EndTurn]);
    "Grand Tree" 0x44170786 => Rule::activated(&[
        Pick(EvolvingFrom(&deck(&STAGE_1), &MINE.with(&[Settled])), UpTo(1)),
        Choose(MINE.with(&[Settled, EvolvesIntoPicked]), ONE),
        Evolve(CHOSEN),
        If(Did, &[Pick(EvolvingFrom(&deck(&STAGE_2), &CHOSEN), UpTo(1)), Evolve(CHOSEN)]),
        Shuffle,
    ])
    .needs(&[Exists(MINE.that(&BASIC).with(&[Settled]))]);

    "Ange Floette" 0xe48d56f3 => Rule::always(EVERYONE.that(&named("Mega Floette ex")), Hp(N(150))), Rule::fact(When::Replaces(&named("Prism Tower")));
    "Granite Cave" 0x45fd49e4 => Rule::always(EVERYONE.that(&STEVENS), Resists(30, &EVERYONE));
    "Postwick" 0xe63fc9dc => Rule::always(EVERYONE.that(&HOPS), Deals(N(30), &ANY));
    "Perilous Jungle" 0x65237539 => Rule::always(EVERYONE.that(&POKEMON.without(pokemon(Darkness))), MoreCounters(Poisoned, 2));
    "Dizzying Valley" 0x15a23fcd => Rule::always(EVERYONE, StaysConfused);
    "Fossil Quarry" 0x6e2f183b => Rule::activated(&[Search(&ITEM.and(name_has("Antique")), UpTo(2), To::Bench)]);
    "Levincia" 0xd32b8d62 => Rule::activated(&[Take(discard(&basic_energy(Lightning)), OneTo(2), To::Hand)]);
    "Mystery Garden" 0x4df1d195 => Rule::activated(&[Draw(Me, Minus(&Headcount(MINE.that(&pokemon(Psychic))), &Count(MY_HAND)))]).cost(&[Take(hand(&ENERGY), ONE, To::Discard)]).regardless().needs(&[Has(MY_DECK), AtLeast(Headcount(MINE.that(&pokemon(Psychic))), Count(MY_HAND))]);
    "Prism Tower" 0x7825413e => Rule::activated(&[draw(1)]).cost(&[discard_from_hand(2)]);
    "Surfing Beach" 0x0745cdc0 => Rule::activated(&[SwitchIn(MY_BENCH.that(&pokemon(Water)))]).needs(&[Exists(MY_ACTIVE.that(&pokemon(Water)))]);
}
