//! Attacks that discard or return Energy or cards, as a price or for more damage.

use crate::effect::words::*;

texts! {
    "Smashing Headbutt" 0x20fc0097 => effect(&[spend(2)]);
    "Topaz Bolt" 0xca281926 => effect(&[spend(3)]);
    "Leaf Litter Tackle" 0xd4046e8f => effect(&[Spend(Providing(&THIS, Grass), N(1), To::Discard)]);
    "Strong Volt" 0x6e36f0fe => effect(&[Spend(Providing(&THIS, Lightning), N(1), To::Discard)]);
    "Bright Wing" 0xd349d880 => effect(&[Spend(Providing(&THIS, Fire), N(1), To::Discard)]);
    "Ice Prison" 0x53a3374a => effect(&[Reserve(OWN_ENERGY, 2), HIT, Inflict(THEIR_ACTIVE, Paralyzed), Move(Picked, To::Discard)]);
    "Energy Loop" 0xc30d0922 => effect(&[Spend(OWN_ENERGY, N(1), To::Hand)]);
    "Backfire" 0x5f33587d => effect(&[Spend(Providing(&THIS, Fire), N(2), To::Hand)]);
    "Sniping Feathers" 0x1e58da2c => effect(&[Reserve(OWN_ENERGY, 2), Choose(THEIRS, ONE), damage(CHOSEN, 120), Move(Picked, To::Discard)]);
    "Explosion Y" 0xbc8f28f4 => effect(&[Reserve(OWN_ENERGY, 3), Choose(THEIRS, ONE), damage(CHOSEN, 280), Move(Picked, To::Discard)]);
    "Dual Tail" 0x8933cc2e => effect(&[Reserve(OWN_ENERGY, 2), Choose(THEIRS, Exactly(2)), damage(CHOSEN, 60), Move(Picked, To::Discard)]);
    "Mirage Barrage" 0xbd051de0 => effect(&[Reserve(OWN_ENERGY, 2), Choose(THEIRS, Exactly(2)), damage(CHOSEN, 120), Move(Picked, To::Discard)]);
    "Feathery Strike" 0xa8145310 => effect(&[Reserve(OWN_ENERGY, 2), HIT, Choose(THEIR_BENCH, ONE), damage(CHOSEN, 50), Move(Picked, To::Discard)]);
    "Inferno Kick Flurry" 0xfe0d3899 => effect(&[Reserve(OWN_ENERGY, 2), HIT, Choose(THEIR_BENCH, ONE), damage(CHOSEN, 120), Move(Picked, To::Discard)]);
    "Phantasmal Barrage" 0x168b7bba => effect(&[DISCARD_ALL_ENERGY, Choose(THEIRS, ONE), Counters(CHOSEN, N(12))]).regardless();
    "Spit Shot" 0x72801497 => effect(&[Choose(THEIRS, ONE), damage(CHOSEN, 120), DISCARD_ALL_ENERGY]);
    "Feather Shot" 0xf2099b97 => effect(&[Choose(THEIRS, ONE), damage(CHOSEN, 90), DISCARD_ALL_ENERGY]);
    "Thunder Raid" 0x41333283 => effect(&[Choose(THEIR_BENCH.that(&EX), ONE), damage(CHOSEN, 210), DISCARD_ALL_ENERGY]).regardless();
    "Flamebody Cannon" 0x3643d2f7 => effect(&[Choose(THEIR_BENCH, ONE), damage(CHOSEN, 90), DISCARD_ALL_ENERGY]);
    "Sonic Ripper" 0x20aa8452 => effect(&[Move(OWN_ENERGY, To::Deck), Choose(THEIRS, ONE), damage(CHOSEN, 220)]).regardless();
    "Onyx" 0x37256891 => effect(&[DISCARD_ALL_ENERGY, TakePrizes(N(1))]);
    "Fulgurite" 0x8b5e6b6d => effect(&[DISCARD_ALL_ENERGY, Decree(THEIRS, &CannotPlay(&ITEM), TheirNextTurn)]);
    "Discharge" 0xeb4e24ad => effect(&[Let(Count(Providing(&THIS, Lightning))), Move(Providing(&THIS, Lightning), To::Discard), hit_plus(Per(50, &Number))]);
    "Steel Burst" 0x17e6c3c2 => effect(&[Let(Count(Providing(&THIS, Metal))), Move(Providing(&THIS, Metal), To::Discard), hit_plus(Per(50, &Number))]);
    "Inferno X" 0xb437121b => effect(&[Take(Providing(&MINE, Fire), ANY_NUMBER, To::Discard), hit_plus(Per(90, &Count(Picked)))]);
    "Spill the Tea" 0x7f2fc0c2 => effect(&[Take(Providing(&MINE, Grass), UpTo(3), To::Discard), hit_plus(Per(70, &Count(Picked)))]);
    "Cross Breaker" 0x50091089 => effect(&[Take(Providing(&THIS, Metal), UpTo(2), To::Discard), hit_plus(Per(120, &Count(Picked)))]);
    "Lava Burst" 0xf3118aef => effect(&[Take(Providing(&THIS, Fire), UpTo(5), To::Discard), hit_plus(Per(70, &Count(Picked)))]);
    "Garland Ray" 0x5e971a8a => effect(&[Take(OWN_ENERGY, UpTo(2), To::Discard), hit_plus(Per(120, &Count(Picked)))]);
    "Flashing Spear" 0x5e09ddf9 => effect(&[Take(Attached(&MY_BENCH, &BASIC_ENERGY), UpTo(2), To::Discard), hit_plus(Per(90, &Count(Picked)))]);
    "Steel Cutter" 0x84955aac => effect(&[Take(hand(&basic_energy(Metal)), UpTo(2), To::Discard), hit_plus(Per(40, &Count(Picked)))]);
    "Double Eater" 0xe447c0a5 => effect(&[Take(hand(&ENERGY), UpTo(2), To::Discard), hit_plus(Per(60, &Count(Picked)))]);
    "Shooting Moons" 0xc6c28272 => effect(&[Take(hand(&ENERGY), UpTo(4), To::Discard), hit_plus(Per(40, &Count(Picked)))]);
    "Tricolor Pump" 0x3e4954b2 => effect(&[Take(hand(&ENERGY), UpTo(3), To::Discard), Choose(THEIRS, ONE), Damage(CHOSEN, Per(60, &Count(Picked)), NOTHING)]).regardless();
    "Petal Blade Dance" 0x9207810f => effect(&[If(AtLeast(Count(hand(&basic_energy(Grass))), N(2)), &[Take(hand(&basic_energy(Grass)), Exactly(2), To::Discard), HIT])]);
    "Infernal Slash" 0xe4fb1b08 => effect(&[If(AtLeast(Count(hand(&basic_energy(Fire))), N(4)), &[Take(hand(&basic_energy(Fire)), Exactly(4), To::Discard), HIT])]);
    "Power Shot" 0xe4926fe8 => effect(&[Take(hand(&basic_energy(Grass)), ONE, To::Discard), If(Did, &[HIT])]);
    "Hydra Breath" 0xf4c85bd6 => effect(&[If(AtLeast(Count(hand(&basic_energy(Grass))), N(6)), &[Take(hand(&basic_energy(Grass)), Exactly(6), To::Discard), KnockOut(THEIR_ACTIVE)])]).regardless();
    "Evil Incineration" 0x65e4b88d => effect(&[Take(Attached(&THIS, &named("Team Rocket's Energy")), ONE, To::Discard), Remove(THEIR_ACTIVE, To::Discard)]);
    "Disaster Shock" 0x2782d23e => effect(&[May(&[Spend(Providing(&THIS, Lightning), N(2), To::Discard), Inflict(THEIR_ACTIVE, Paralyzed)])]);
    "Metallic Hammer" 0x496c4cf7 => effect(&[Ask(Purpose::Use), IfElse(Did, &[Reserve(Providing(&THIS, Metal), 3), hit_plus(N(150)), Move(Picked, To::Discard)], &[HIT])]);
    "Riotous Blasting" 0xcbd77772 => effect(&[Ask(Purpose::Use), IfElse(Did, &[DISCARD_ALL_ENERGY, hit_plus(N(130))], &[HIT])]);
    "Ninja Spinner" 0x57250d11 => effect(&[Ask(Purpose::Use), IfElse(Did, &[Spend(Providing(&THIS, Water), N(1), To::Hand), hit_plus(N(80))], &[HIT])]);
    "Jungle Whip" 0x053525bc => effect(&[Ask(Purpose::Use), IfElse(Did, &[Move(OWN_ENERGY, To::Hand), hit_plus(N(80))], &[HIT])]);
    "Dynamic Dive" 0x872600b4 => effect(&[Ask(Purpose::Use), IfElse(Did, &[hit_plus(N(120)), damage(THIS, 50)], &[HIT])]);
    "Superpower" 0xf1ce249c => effect(&[Ask(Purpose::Use), IfElse(Did, &[hit_plus(N(30)), damage(THIS, 30)], &[HIT])]);
    "Voltaic Fist" 0xf91f502f => effect(&[May(&[damage(THIS, 60), Inflict(THEIR_ACTIVE, Paralyzed)])]);
}
