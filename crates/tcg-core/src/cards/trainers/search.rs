//! Items and Supporters that search or look through the deck.

use crate::effect::words::*;

texts! {
    "Ultra Ball" 0x02f2d44d => effect(&[fetch(&POKEMON, 1)]).cost(&[discard_from_hand(2)]);
    "Poké Pad" 0x8d21f904 => effect(&[fetch(&NO_RULE_BOX, 1)]);
    "Tera Orb" 0x82918598 => effect(&[fetch(&TERA, 1)]);
    "Mega Signal" 0x67695f34 => effect(&[fetch(&MEGA, 1)]);
    "Cyrano" 0x5e50a34d => effect(&[fetch(&EX, 3)]);
    "Energy Search" 0x14ccc04e => effect(&[fetch(&BASIC_ENERGY, 1)]);
    "Fighting Gong" 0x3fa84d6e => effect(&[fetch(&basic_energy(Fighting).or(BASIC.and(pokemon(Fighting))), 1)]);
    "Team Rocket's Transceiver" 0x0a4e9d28 => effect(&[fetch(&ROCKET_SUPPORTER, 1)]);
    "Team Rocket's Petrel" 0xceb707bd => effect(&[fetch(&TRAINER, 1)]);
    "Team Rocket's Proton" 0xd40190c5 => effect(&[fetch(&BASIC.and(ROCKET_POKEMON), 3)]).even_on_the_first_turn();
    "Colress's Tenacity" 0xd89fa241 => effect(&[fetch(&STADIUM, 1), fetch(&ENERGY, 1)]);
    "Hilda" 0x946043e1 => effect(&[fetch(&EVOLUTION, 1), fetch(&ENERGY, 1)]);
    "Dawn" 0xca0f3cc6 => effect(&[fetch(&BASIC, 1), fetch(&STAGE_1, 1), fetch(&STAGE_2, 1)]);
    "Brock's Scouting" 0xfd9d040e => effect(&[fetch(&POKEMON, 1), If(Has(Among(&Picked, &BASIC)), &[fetch(&BASIC, 1)])]);
    "Secret Box" 0x0aee3758 =>
        effect(&[fetch(&ITEM, 1), fetch(&TOOL, 1), fetch(&SUPPORTER, 1), fetch(&STADIUM, 1)]).cost(&[discard_from_hand(3)]);
    "Larry's Skill" 0xb3847f48 =>
        effect(&[Move(MY_HAND, To::Discard), fetch(&POKEMON, 1), fetch(&SUPPORTER, 1), fetch(&BASIC_ENERGY, 1)])
            .needs(&[Either(&[Has(MY_DECK), Has(MY_HAND)])]);
    "Ciphermaniac's Codebreaking" 0x3ca90625 => effect(&[Pick(MY_DECK, Exactly(2)), Shuffle, Move(Picked, To::DeckTop)]);

    "Buddy-Buddy Poffin" 0x0590af02 => effect(&[Search(&BASIC.and(hp_at_most(70)), UpTo(2), To::Bench)]);
    "Precious Trolley" 0x6be9f99b => effect(&[Search(&BASIC, ANY_NUMBER, To::Bench)]);
    "Salvatore" 0xe253be4d => effect(&[
        Pick(EvolvingFrom(&deck(&EVOLUTION.without(PRINTED_ABILITY)), &MINE), UpTo(1)),
        Choose(MINE.with(&[EvolvesIntoPicked]), ONE),
        Evolve(CHOSEN),
        Shuffle,
    ]);
    "Crispin" 0x5502bfc1 => effect(&[
        Take(deck(&BASIC_ENERGY), UpTo(1), To::HandShown),
        If(Did, &[Pick(OfAnotherType(&deck(&BASIC_ENERGY)), UpTo(1)), AttachToOne(MINE)]),
        Shuffle,
    ]);
    "Janine's Secret Art" 0x503e79ff => effect(&[
        Choose(MINE.that(&pokemon(Darkness)), OneTo(2)),
        ForEach(CHOSEN, &[
            Pick(deck(&basic_energy(Darkness)), UpTo(1)),
            Attach(Picked, CHOSEN),
            If(All(&[Did, Exists(CHOSEN.with(&[IsActive]))]), &[Let(N(1))]),
        ]),
        Shuffle,
        If(More(Number, N(0)), &[Inflict(MY_ACTIVE, Poisoned)]),
    ])
    .needs(&[Has(MY_DECK)]);

    "Pokégear 3.0" 0xa1238627 => effect(&[Look(7), Keep(&SUPPORTER, UpTo(1))]);
    "Roto-Stick" 0x88e471c9 => effect(&[Look(4), Keep(&SUPPORTER, ANY_NUMBER)]);
    "Bug Catching Set" 0xf2548a84 => effect(&[Look(7), Keep(&pokemon(Grass).or(basic_energy(Grass)), UpTo(2))]);
    "Dusk Ball" 0x8093e101 => effect(&[LookAtBottom(7), Keep(&POKEMON, UpTo(1))]);
    "Explorer's Guidance" 0x8a49d206 =>
        effect(&[Look(6), Take(looked_at(&ANY), Exactly(2), To::Hand), Move(looked_at(&ANY), To::Discard)]);

    "Master Ball" 0x6ebc3c8c => effect(&[fetch(&POKEMON, 1)]);
    "Hyper Aroma" 0x790840b3 => effect(&[fetch(&STAGE_1, 3)]);
    "Treasure Tracker" 0x71411c61 => effect(&[fetch(&TOOL, 5)]);
    "Firebreather" 0x1cbc1311 => effect(&[fetch(&basic_energy(Fire), 7)]);
    "Ethan's Adventure" 0xa0a36f55 => effect(&[fetch(&ETHANS.or(basic_energy(Fire)), 3)]);
    "Canari" 0xca9627a2 => effect(&[fetch(&pokemon(Lightning), 4)]).cost(&[discard_from_hand(1)]);
    "Boxed Order" 0x9ccde31b => effect(&[fetch(&ITEM, 2), EndTurn]);
    "Call Bell" 0x79509e9a => effect(&[fetch(&SUPPORTER, 1)]).needs(&[TurnIs(2)]);
    "Cassiopeia" 0xd1219f14 => effect(&[Search(&ANY, OneTo(2), To::Hand)]).needs(&[Not(&Has(MY_HAND))]);
    "Brilliant Blender" 0xe210107f => effect(&[Search(&ANY, OneTo(5), To::Discard)]);
    "Love Ball" 0x47b81d07 => effect(&[Take(NamedAs(&deck(&POKEMON), &THEIRS), UpTo(1), To::HandShown), Shuffle]).needs(&[Exists(THEIRS.that(&POKEMON).with(&[NameUnspent]))]);
    "Energy Search Pro" 0x9a13d717 => effect(&[Do(&pick_distinct_energy(8)), Move(Picked, To::HandShown), Shuffle]);
    "Team Rocket's Great Ball" 0x77e7bae7 => effect(&[Flip(1), IfElse(HEADS, &[fetch(&EVOLUTION.and(ROCKET_POKEMON), 1)], &[fetch(&BASIC.and(ROCKET_POKEMON), 1)])]).needs(&[Has(MY_DECK)]);
    "Perrin" 0xdbf5b562 => effect(&[Pick(hand(&POKEMON), OneTo(2)), Let(Count(Picked)), Move(Picked, To::Deck), Search(&POKEMON, UpToThatMany, To::HandShown)]);
    "Hop's Bag" 0x0347be3e => effect(&[Search(&BASIC.and(HOPS), UpTo(2), To::Bench)]);
    "Energy Coin" 0x9eb66687 => effect(&[Flip(2), If(Equal(Number, N(2)), &[Pick(deck(&BASIC_ENERGY), UpTo(1)), AttachToOne(MINE), Shuffle])]).regardless();
    "Misty's Vitality" 0x91f8cb22 => effect(&[Pick(deck(&basic_energy(Water)), UpTo(4)), AttachToOne(MINE), Shuffle, EndTurn]);
    "Drayton" 0xd8ac06b9 => effect(&[Look(7), Take(looked_at(&POKEMON), UpTo(1), To::HandShown), Keep(&TRAINER, UpTo(1))]);
    "Hassel" 0x39b8b2de => effect(&[Look(8), Take(looked_at(&ANY), OneTo(3), To::Hand), SHUFFLE_BACK]).needs(&[LostLastTurn(&ANY)]);
    "Grimsley's Move" 0x4a4e4f39 => effect(&[Look(7), Take(looked_at(&pokemon(Darkness)), UpTo(1), To::Bench), Move(looked_at(&ANY), To::DeckBottom)]).needs(&[Not(&MyFirstTurn), BenchRoom(Me)]);
    "Waitress" 0x18d098ea => effect(&[Look(6), Pick(looked_at(&BASIC_ENERGY), UpTo(1)), AttachToOne(MINE), SHUFFLE_BACK]);
    "Deduction Kit" 0x7a8cf664 => effect(&[Look(3), Ask(Purpose::FirstEffect), IfElse(Did, &[Take(looked_at(&ANY), Exactly(3), To::DeckTop)], &[Move(looked_at(&ANY), To::DeckBottom)])]);
    "Hole-Digging Shovel" 0x80ffb801 => effect(&[Mill(Me, N(2))]);
    "Redeemable Ticket" 0x42955dae => effect(&[Let(MY_PRIZES), Move(In(Me, Zone::Prizes, &ANY), To::DeckBottom), LookAtThatMany, Conceal, Move(looked_at(&ANY), To::Prizes)]);
}
