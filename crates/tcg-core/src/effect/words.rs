//! Everything that a card file needs, under names short enough to read as a card.

pub(crate) use super::Amount::*;
pub(crate) use super::Cards::*;
pub(crate) use super::Cond::*;
pub(crate) use super::Event::*;
pub(crate) use super::Harm::*;
pub(crate) use super::Limit::*;
pub(crate) use super::Modifier::*;
pub(crate) use super::Op::*;
pub(crate) use super::Quota::*;
pub(crate) use super::Test::*;
pub(crate) use super::Until::*;
pub(crate) use super::Who::*;
pub(crate) use super::filter::*;
pub(crate) use super::{
    Amount, Cards, Cond, Filter, Group, Ignoring, Mons, Op, Purpose, Quota, Rule, Sight, Step,
    Text, To, When, Zone,
};

pub(crate) use crate::Condition::*;
pub(crate) use crate::EnergyType::*;

/// A table of texts: `"Name" hash => rule, rule;`.
macro_rules! texts {
    ($($name:literal $hash:literal => $($rule:expr),+;)*) => {
        pub(crate) static TEXTS: &[Text] = &[$(Text { name: $name, hash: $hash, rules: &[$($rule),+] }),*];
    };
}
pub(crate) use texts;

pub(crate) const fn effect(ops: &'static [Op]) -> Rule {
    Rule::effect(ops)
}

pub(crate) const MINE: Mons = Mons::of(Group::Side(Me));
pub(crate) const MY_ACTIVE: Mons = Mons::of(Group::Active(Me));
pub(crate) const MY_BENCH: Mons = Mons::of(Group::Bench(Me));
pub(crate) const THEIRS: Mons = Mons::of(Group::Side(Opponent));
pub(crate) const THEIR_ACTIVE: Mons = Mons::of(Group::Active(Opponent));
pub(crate) const THEIR_BENCH: Mons = Mons::of(Group::Bench(Opponent));
pub(crate) const EVERYONE: Mons = Mons::of(Group::Everyone);
pub(crate) const BOTH_ACTIVE: Mons = EVERYONE.with(&[IsActive]);
pub(crate) const THIS: Mons = Mons::of(Group::This);
pub(crate) const THIS_ACTIVE: Mons = THIS.with(&[IsActive]);
pub(crate) const CHOSEN: Mons = Mons::of(Group::Chosen);
pub(crate) const SUBJECT: Mons = Mons::of(Group::Subject);

pub(crate) const fn deck(filter: &'static Filter) -> Cards {
    In(Me, Zone::Deck, filter)
}

pub(crate) const fn hand(filter: &'static Filter) -> Cards {
    In(Me, Zone::Hand, filter)
}

pub(crate) const fn discard(filter: &'static Filter) -> Cards {
    In(Me, Zone::Discard, filter)
}

pub(crate) const fn looked_at(filter: &'static Filter) -> Cards {
    In(Me, Zone::Looking, filter)
}

pub(crate) const MY_DECK: Cards = deck(&ANY);
pub(crate) const MY_HAND: Cards = hand(&ANY);
pub(crate) const THEIR_DECK: Cards = In(Opponent, Zone::Deck, &ANY);
pub(crate) const THEIR_HAND: Cards = In(Opponent, Zone::Hand, &ANY);
pub(crate) const MY_PRIZES: Amount = In(Me, Zone::Prizes, &ANY).count();
pub(crate) const THEIR_PRIZES: Amount = In(Opponent, Zone::Prizes, &ANY).count();
pub(crate) const HEADS: Cond = Did;
pub(crate) const ONE: Quota = Exactly(1);
pub(crate) const ANY_NUMBER: Quota = UpTo(u8::MAX);
pub(crate) const EVERYTHING: Amount = N(i16::MAX);

pub(crate) const I_TOOK: Amount = ShortOf(6, &MY_PRIZES);
pub(crate) const THEY_TOOK: Amount = ShortOf(6, &THEIR_PRIZES);

pub(crate) const THIS_BENCHED: Mons = THIS.with(&[Unless(&IsActive)]);
pub(crate) const BOTH_BENCHES: Mons = EVERYONE.with(&[Unless(&IsActive)]);
pub(crate) const MY_OTHERS: Mons = MINE.with(&[Other]);
pub(crate) const OWN_ENERGY: Cards = Attached(&THIS, &ENERGY);
pub(crate) const OWN_CARDS: Cards = Attached(&THIS, &ANY);
pub(crate) const THEIR_ACTIVE_ENERGY: Cards = Attached(&THEIR_ACTIVE, &ENERGY);

/// The opponent's cards that the player is looking at.
pub(crate) const fn their_shown(filter: &'static Filter) -> Cards {
    In(Opponent, Zone::Looking, filter)
}

pub(crate) const LOOK_AT_THEIR_HAND: Op = Move(THEIR_HAND, To::Looking);
pub(crate) const RETURN_THEIR_HAND: Op = Move(their_shown(&ANY), To::Hand);
pub(crate) const SHUFFLE_BACK: Op = Move(looked_at(&ANY), To::Deck);
pub(crate) const SHUFFLE_THEIRS_BACK: Op = Move(their_shown(&ANY), To::Deck);
pub(crate) const DISCARD_ALL_ENERGY: Op = Move(OWN_ENERGY, To::Discard);
pub(crate) const DISCARD_STADIUM: Op = Move(Stadium, To::Discard);

/// Discards this much of the attacker's Energy.
pub(crate) const fn spend(units: i16) -> Op {
    Spend(OWN_ENERGY, N(units), To::Discard)
}

/// Picks up to this many Basic Energy cards of different types from the deck.
pub(crate) const fn pick_distinct_energy(most: i16) -> [Op; 2] {
    const ANOTHER: &[Op] = &[If(Did, &[PickMore(OfAnotherType(&deck(&BASIC_ENERGY)), UpTo(1))])];
    [Pick(deck(&BASIC_ENERGY), UpTo(1)), Repeat(N(most - 1), ANOTHER)]
}

pub(crate) const NOTHING: Ignoring =
    Ignoring { weakness: false, resistance: false, effects: false };
pub(crate) const WEAKNESS_AND_RESISTANCE: Ignoring =
    Ignoring { weakness: true, resistance: true, ..NOTHING };

pub(crate) const fn hit_plus(extra: Amount) -> Op {
    Hit(extra, NOTHING)
}

pub(crate) const HIT: Op = hit_plus(N(0));

pub(crate) const fn damage(mons: Mons, amount: i16) -> Op {
    Damage(mons, N(amount), NOTHING)
}

pub(crate) const fn draw(cards: i16) -> Op {
    Draw(Me, N(cards))
}

/// Draws until the hand has this many cards.
pub(crate) const fn fill_hand(size: i16) -> Op {
    Draw(Me, ShortOf(size, const { &MY_HAND.count() }))
}

pub(crate) const fn discard_from_hand(cards: u8) -> Op {
    Take(MY_HAND, Exactly(cards), To::Discard)
}

/// Searches the deck for cards, shows them and keeps them.
pub(crate) const fn fetch(filter: &'static Filter, most: u8) -> Op {
    Search(filter, UpTo(most), To::HandShown)
}

/// The opponent picks a new Active Pokémon, unless the present one is shielded.
pub(crate) const PUSH_OUT: Op =
    If(Exists(THEIR_ACTIVE.with(&[Exposed])), &[Opposing(&[SwitchIn(MY_BENCH)])]);
