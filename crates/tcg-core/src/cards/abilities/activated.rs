//! Abilities that are chosen from the main menu.

use crate::effect::words::*;

texts! {
    "Run Away Draw" 0x2c3a028a => Rule::activated(&[draw(3), Remove(THIS, To::Deck)]);
    "Run Errand" 0x1d2ddd4f => Rule::activated(&[draw(2)]).needs(&[Exists(THIS_ACTIVE)]).limit(OncePerName);
    "Flip the Script" 0x7b858291 => Rule::activated(&[draw(3)]).needs(&[LostLastTurn(&ANY)]).limit(OncePerName);
    "Alluring Light" 0xa61efd26 => Rule::activated(&[draw(1), Draw(Opponent, N(1))])
        .regardless()
        .needs(&[Either(&[Has(MY_DECK), Has(THEIR_DECK)])]);
    "Trade" 0xbae0cf42 => Rule::activated(&[draw(2)]).cost(&[discard_from_hand(1)]);
    "Reconstitute" 0x6c61107e => Rule::activated(&[draw(1)]).cost(&[discard_from_hand(2)]);
    "Lunar Cycle" 0x7619bc09 => Rule::activated(&[draw(3)])
        .cost(&[Take(hand(&basic_energy(Fighting)), ONE, To::Discard)])
        .regardless()
        .needs(&[Exists(MINE.that(&named("Solrock")))])
        .limit(OncePerName);

    "Recon Directive" 0xa1c8efc5 =>
        Rule::activated(&[Look(2), Take(looked_at(&ANY), ONE, To::Hand), Move(looked_at(&ANY), To::DeckBottom)]);
    "Attract Customers" 0x5e0fb823 => Rule::activated(&[Look(6), Keep(&SUPPORTER, UpTo(1))]).needs(&[Exists(THIS_ACTIVE)]);
    "Boom Boom Groove" 0xd517ae63 => Rule::activated(&[Search(&ANY, ONE, To::Hand)])
        .needs(&[Exists(MY_ACTIVE.that(&with_ability("Festival Lead")).with(&[HasAbility]))]);
    "Fan Call" 0x58bbd0fa =>
        Rule::activated(&[fetch(&pokemon(Colorless).and(hp_at_most(100)), 3)]).needs(&[MyFirstTurn]).limit(OncePerName);
    "Champion's Call" 0x072c07f6 => Rule::activated(&[fetch(&CYNTHIAS, 1)]);
    "Metallic Signal" 0x973bf0eb => Rule::activated(&[fetch(&EVOLUTION.and(pokemon(Metal)), 2)]);

    "Teal Dance" 0xd6b2a2c4 => Rule::activated(&[Pick(hand(&basic_energy(Grass)), ONE), Attach(Picked, THIS), draw(1)]);
    "Ripening Charge" 0x22e9045b =>
        Rule::activated(&[Pick(hand(&basic_energy(Grass)), ONE), AttachToOne(MINE), Heal(CHOSEN, N(30))]);
    "Stone Arms" 0x3640525e =>
        Rule::activated(&[Pick(hand(&basic_energy(Fighting)), ONE), AttachToOne(MINE.that(&pokemon(Fighting)))]);
    "Charging Up" 0xe37a82eb => Rule::activated(&[Pick(discard(&BASIC_ENERGY), ONE), Attach(Picked, THIS)]);
    "Sinister Surge" 0x3856cd6b => Rule::activated(&[
        Pick(deck(&basic_energy(Darkness)), UpTo(1)),
        AttachToOne(MY_BENCH.that(&pokemon(Darkness))),
        Shuffle,
        Counters(CHOSEN, N(2)),
    ]);
    "Metal Maker" 0x269e4c8e => Rule::activated(&[
        Look(4),
        Pick(looked_at(&basic_energy(Metal)), ANY_NUMBER),
        Distribute(MINE),
        Move(looked_at(&ANY), To::DeckBottom),
    ]);
    "Solar Transfer" 0x3531231b =>
        Rule::activated(&[Pick(Attached(&MINE, &basic_energy(Grass)), ONE), AttachToOne(MINE.with(&[NotHoldingPicked]))])
            .needs(&[Exists(MY_BENCH)])
            .limit(Unlimited);

    "Teleporter" 0x4beb34cb => Rule::activated(&[Remove(THIS, To::Deck)]).needs(&[Exists(THIS_ACTIVE)]);
    "Cursed Blast" 0x05f9a530 => Rule::activated(&[KnockOut(THIS), Choose(THEIRS, ONE), Counters(CHOSEN, N(5))]);
    "Cursed Blast" 0x32983f79 => Rule::activated(&[KnockOut(THIS), Choose(THEIRS, ONE), Counters(CHOSEN, N(13))]);
    "Adrena-Brain" 0x19c12248 => Rule::activated(&[
        Choose(MINE.with(&[Damaged]), ONE),
        PickNumber(1, AtMost(3, &CountersOn(CHOSEN))),
        LiftCounters(CHOSEN, Number),
        Choose(THEIRS, ONE),
        Counters(CHOSEN, Number),
    ])
    .needs(&[Exists(THIS.with(&[Powered(Darkness, 1)]))]);

    "Aerial Draw" 0x859d3941 => Rule::activated(&[draw(1)]);
    "Hurried Gait" 0xe96658d4 => Rule::activated(&[draw(1)]);
    "Alluring Wings" 0xc375d59d => Rule::activated(&[draw(1), Draw(Opponent, N(1))]).regardless().needs(&[Exists(THIS_ACTIVE), Either(&[Has(MY_DECK), Has(THEIR_DECK)])]);
    "Flaring Magic" 0xfa27e3ac => Rule::activated(&[fill_hand(7)]).cost(&[Take(hand(&basic_energy(Fire)), ONE, To::Discard)]).regardless().needs(&[AtLeast(N(7), Count(MY_HAND))]);
    "Up-Tempo" 0x5af8f7eb => Rule::activated(&[Take(MY_HAND, ONE, To::DeckBottom), fill_hand(5)]).regardless().needs(&[AtLeast(N(5), Count(MY_HAND))]);
    "Flashing Draw" 0xe8bb6671 => Rule::activated(&[fill_hand(6)]).cost(&[Take(Attached(&THIS, &basic_energy(Lightning)), ONE, To::Discard)]);
    "Evidence Gathering" 0x0749f4ea => Rule::activated(&[Pick(MY_HAND, ONE), Hold, draw(1), Move(Held, To::DeckTop)]).needs(&[Has(MY_DECK)]);
    "Snack Seek" 0xb72faf1b => Rule::activated(&[Look(1), Take(looked_at(&ANY), UpTo(1), To::Discard), Move(looked_at(&ANY), To::DeckTop)]);
    "Gathering of Blossoms" 0x628eb285 => Rule::activated(&[fetch(&ERIKAS, 1)]);
    "Scent Collection" 0x95172d81 => Rule::activated(&[fetch(&basic_energy(Psychic), 2)]);
    "Mammoth Hauler" 0xe848de08 => Rule::activated(&[fetch(&POKEMON, 1)]);
    "Changing Seasons" 0x004a5483 => Rule::activated(&[fetch(&STADIUM, 1)]);
    "Bonded by the Journey" 0x35b3e0b8 => Rule::activated(&[fetch(&named("Ethan's Adventure"), 1)]).needs(&[Unspent(&named("Ethan's Adventure"))]);
    "Evolutionary Guidance" 0x19100c77 => Rule::activated(&[fetch(&EVOLUTION, 1)]).needs(&[Has(OWN_ENERGY)]);
    "Call a Buddy" 0x557d8ae4 => Rule::activated(&[fetch(&SUPPORTER, 1)]).needs(&[Not(&Has(MY_HAND))]);
    "Nighttime Maneuvers" 0x4e81a7dd => Rule::activated(&[Pick(MY_DECK, ONE), Shuffle, Move(Picked, To::DeckTop)]).needs(&[Exists(THIS_ACTIVE)]);
    "Sky Hunt" 0xcf9d5b0a => Rule::activated(&[Flip(1), If(HEADS, &[TakeAtRandom(N(1), To::Discard)])]).needs(&[Has(THEIR_HAND)]);
    "Grand Wing" 0x90e6d73d => Rule::activated(&[Move(THEIR_HAND, To::DeckBottom), Draw(Opponent, N(4))]).needs(&[Has(THEIR_HAND)]);
    "Distorted Future" 0x0137e1fc => Rule::activated(&[Move(THEIR_HAND, To::Deck), Draw(Opponent, N(3))]).needs(&[Exists(THIS_ACTIVE), Either(&[Has(THEIR_DECK), Has(THEIR_HAND)])]);
    "Look for Prey" 0x43df5341 => Rule::activated(&[LOOK_AT_THEIR_HAND, Take(their_shown(&BASIC.and(hp_at_most(70))), ONE, To::Bench), RETURN_THEIR_HAND]).needs(&[Has(THEIR_HAND), BenchRoom(Opponent)]);
    "Gentle Fin" 0x3b76b9db => Rule::activated(&[Take(discard(&BASIC.and(hp_at_most(70))), ONE, To::Bench)]).needs(&[Exists(THIS_ACTIVE)]);
    "Emergency Rotation" 0x14856767 => Rule::fact(When::BenchedFromHand).needs(&[Exists(THEIRS.that(&STAGE_2))]);
    "Spiteful Evolution" 0x61fa2950 => Rule::activated(&[Pick(EvolvingFrom(&MY_HAND, &THIS), ONE), Evolve(THIS), Counters(THIS, N(2))]).needs(&[Not(&MyFirstTurn)]);
    "Ancient Wing" 0xf56afdab => Rule::activated(&[Choose(THEIRS.with(&[Evolved]), ONE), Devolve(CHOSEN, To::Hand)]).needs(&[Exists(THIS_ACTIVE)]);
    "Flustered Leap" 0x0a20aaf7 => Rule::activated(&[MillBottom, Move(OWN_CARDS, To::Discard), Remove(THIS, To::DeckTop)]).needs(&[Exists(THIS_BENCHED)]);
    "Sky Transport" 0x7e1dc0b1 => Rule::activated(&[SwitchIn(MY_BENCH)]);
    "Showtime" 0x0fa95796 => Rule::activated(&[MakeActive(THIS)]).needs(&[Exists(THIS_BENCHED)]);
    "Excited Dash" 0x48f486e6 => Rule::activated(&[MakeActive(THIS)]).needs(&[Exists(THIS_BENCHED), Exists(MINE.that(&MEGA))]);
    "Subjugating Chains" 0x7dd549c6 => Rule::activated(&[SwitchIn(MY_BENCH.that(&pokemon(Darkness).without(named("Pecharunt ex")))), Inflict(MY_ACTIVE, Poisoned)]).limit(OncePerName);
    "Torrential Whirlpool" 0xb0a8931d => Rule::activated(&[SwitchIn(MY_BENCH), PUSH_OUT]);
    "Beckoning Tail" 0x91033f25 => Rule::activated(&[SwitchIn(THEIR_BENCH)]).cost(&[Take(hand(&named("Chill Teaser Toy")), ONE, To::Discard)]);
    "Lovely Fragrance" 0x5c9d44fd => Rule::activated(&[Heal(MINE, N(30))]);
    "Healing Leaves" 0x96cbe3e1 => Rule::activated(&[Heal(MY_ACTIVE, N(20))]);
    "Fermented Juice" 0xc99c5b73 => Rule::activated(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, N(30))]).needs(&[Exists(THIS.with(&[Powered(Grass, 1)]))]);
    "Excited Heal" 0xa4aef1f6 => Rule::activated(&[Choose(MINE.with(&[Damaged]), ONE), Heal(CHOSEN, N(60))]).needs(&[Exists(MINE.that(&MEGA.and(pokemon(Grass))))]);
    "Scalding Steam" 0x8091fd80 => Rule::activated(&[Inflict(THEIR_ACTIVE, Burned)]).needs(&[Exists(THIS_ACTIVE), Exists(THEIR_ACTIVE.with(&[Unless(&Is(Burned))]))]);
    "Torrid Scales" 0x088e09fd => Rule::activated(&[Inflict(THEIR_ACTIVE, Burned)]).cost(&[Take(hand(&basic_energy(Fire)), ONE, To::Discard)]).needs(&[Exists(THEIR_ACTIVE.with(&[Unless(&Is(Burned))]))]);
    "Selective Slime" 0xf34cf772 => Rule::activated(&[Flip(1), If(HEADS, &[InflictOneOf(THEIR_ACTIVE, &[Poisoned, Burned, Confused])])]);
    "Mortal Shuriken" 0x15434e53 => Rule::activated(&[Choose(THEIRS, ONE), Counters(CHOSEN, N(6))]).cost(&[Take(hand(&basic_energy(Water)), ONE, To::Discard)]).needs(&[Exists(THIS_ACTIVE)]);
    "Torrential Heart" 0x4964c564 => Rule::activated(&[Counters(THIS, N(5)), Mark(THIS, &Deals(N(120), &ANY), ThisTurn)]);
    "Rocket Brain" 0x998a1d83 => Rule::activated(&[Choose(MINE.that(&ROCKET_POKEMON).with(&[Damaged]), ONE), LiftCounters(CHOSEN, N(1)), Choose(MINE.with(&[NotChosen]), ONE), Counters(CHOSEN, N(1))]).needs(&[Exists(MY_BENCH)]).limit(Unlimited);
}
