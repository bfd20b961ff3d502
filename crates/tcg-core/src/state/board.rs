//! Pokémon in play.

use tcg_game::Seat;
use tinyvec::ArrayVec;

use super::State;
use crate::condition::Conditions;
use crate::effect::{Event, Hook, Zone};
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{AttackId, CardId, CardKind, Condition, Printed, Spot, Tags};

/// The ordinary size of a Bench.
pub(crate) const BENCH_SIZE: u8 = 5;
/// The largest that any effect makes it.
pub(crate) const BENCH_LIMIT: usize = 8;
pub(crate) const SLOTS: usize = BENCH_LIMIT + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pokemon {
    /// All of its cards, as bits among its owner's.
    pub cards: u64,
    /// Damage is stored and HP derived, since effects change HP.
    pub damage: i16,
    /// The damage that attacks did to it in the rival's latest turn.
    pub hurt: i16,
    pub top: Card,
    pub healed: bool,
    /// Shots aimed at it by the running attack.
    pub aimed: u8,
    /// It was played or evolved in this turn.
    pub arrived: bool,
    pub used_ability: bool,
    /// It came from the Bench to the Active Spot in this turn.
    pub promoted: bool,
    pub fate: Fate,
    /// It was Active when an attack last damaged it.
    pub struck_active: bool,
}

/// How a Pokémon that is still in play was Knocked Out, where its HP does not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fate {
    #[default]
    Open,
    /// Damage from an opposing attack took the last of its HP.
    StruckDown,
    /// An effect has Knocked it Out, whatever its HP.
    Doomed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Side {
    /// Its Pokémon by place. The first entry is stale while the Active Spot is empty.
    places: [Mon; SLOTS],
    benched: u8,
    pub conditions: Conditions,
    /// It has kept an opening hand.
    pub ready: bool,
    /// Its Pokémon that were Knocked Out in the rival's latest turn.
    pub lost: ArrayVec<[(CardId, Fate); SLOTS]>,
    /// The attack of its last turn, and the Pokémon that used it.
    pub last_attack: Option<AttackId>,
    pub last_attacker: MonSet,
    pub last_attacker_card: CardId,
    /// The Prize cards that it took in its latest turn.
    pub prizes_taken: u8,
    /// The counters that Poison places beyond the usual one.
    pub extra_poison: u8,
    /// Its Pokémon that are Knocked Out but still in play, and the Prize cards that each gives.
    pub fallen: ArrayVec<[(Mon, u8); SLOTS]>,
    /// The Prize cards that it is about to take, for each Knock Out.
    pub prizes_due: ArrayVec<[u8; SLOTS]>,
    /// The once-a-game rules that it has used.
    pub spent: u64,
}

impl Side {
    fn bench_place(&self, mon: Mon) -> Option<usize> {
        (1..=self.benched.into()).find(|&place| self.places[place] == mon)
    }

    fn close_up(&mut self, place: usize) {
        self.places.copy_within(place + 1.., place);
        self.benched -= 1;
    }
}

impl State {
    #[inline]
    pub(crate) fn pokemon(&self, mon: Mon) -> &Pokemon {
        &self.slots[mon.index()]
    }

    pub(crate) fn pokemon_mut(&mut self, mon: Mon) -> &mut Pokemon {
        self.stirred |= mon.set();
        &mut self.slots[mon.index()]
    }

    /// Forgets what each Pokémon did and had done to it in the turn.
    pub(crate) fn clear_turn_flags(&mut self) {
        for pokemon in &mut self.slots {
            (pokemon.arrived, pokemon.used_ability, pokemon.promoted, pokemon.healed) =
                (false, false, false, false);
        }
    }

    pub(crate) fn clear_hurt(&mut self, seat: Seat) {
        let slots = &mut self.slots[Mon::new(seat, 0).index()..][..SLOTS];
        slots.iter_mut().for_each(|pokemon| pokemon.hurt = 0);
    }

    #[inline]
    pub(crate) fn species(&self, mon: Mon) -> CardId {
        self.id(self.pokemon(mon).top)
    }

    #[inline]
    pub(crate) fn printed(&self, mon: Mon) -> &'static Printed {
        self.species(mon).printed()
    }

    #[inline]
    pub(crate) fn cards_of(&self, mon: Mon) -> CardSet {
        CardSet::from_half(mon.owner(), self.pokemon(mon).cards)
    }

    #[inline]
    pub(crate) fn cards_on(&self, mon: Mon, zone: Zone) -> CardSet {
        self.cards_of(mon) & self.all_in(zone)
    }

    pub(crate) fn holder(&self, card: Card) -> Option<Mon> {
        let mon = self.holders[card.owner()][card.place()];
        let holds = self.in_play.of(card.owner()).contains(mon)
            & (self.pokemon(mon).cards >> card.place() & 1 != 0);
        holds.then_some(mon)
    }

    #[inline]
    pub(crate) fn active(&self, seat: Seat) -> Option<Mon> {
        self.actives.of(seat).first()
    }

    pub(crate) fn bench(&self, seat: Seat) -> MonSet {
        (self.in_play - self.actives).of(seat)
    }

    pub(crate) fn benched(&self, seat: Seat) -> u8 {
        self.sides[seat].benched
    }

    /// A side's Pokémon, the Active one first.
    #[inline]
    pub(crate) fn lineup(&self, seat: Seat) -> impl Iterator<Item = (Spot, Mon)> + Clone {
        let (side, first) = (&self.sides[seat], self.actives.of(seat).is_empty().into());
        (first..side.benched + 1)
            .map(move |place| (Spot { seat, place }, side.places[usize::from(place)]))
    }

    /// Those of a side's Pokémon that are in `mons`, in the order of their spots.
    #[inline]
    pub(crate) fn spots(&self, seat: Seat, mons: MonSet) -> impl Iterator<Item = (Spot, Mon)> {
        let side = &self.sides[seat];
        let members = (0..SLOTS).map(|place| u32::from(mons.contains(side.places[place])) << place);
        let taken = (2 << side.benched) - 1 - u32::from(self.actives.of(seat).is_empty());
        let mut left = members.fold(0, |all, member| all | member) & taken;
        std::iter::from_fn(move || {
            let place = (left != 0).then(|| left.trailing_zeros() as u8)?;
            left &= left - 1;
            Some((Spot { seat, place }, side.places[usize::from(place)]))
        })
    }

    /// As [`State::spots`], for both sides.
    #[inline]
    pub(crate) fn for_mons(&self, mons: MonSet, mut visit: impl FnMut(Spot, Mon)) {
        let first = if mons.of(Seat::Zero).is_empty() { Seat::One } else { Seat::Zero };
        self.spots(first, mons).for_each(|(spot, mon)| visit(spot, mon));
        if mons != mons.of(first) {
            self.spots(Seat::One, mons).for_each(|(spot, mon)| visit(spot, mon));
        }
    }

    /// As [`State::for_mons`], for callers that change the state on the way.
    pub(crate) fn in_order(&self, mons: MonSet) -> ArrayVec<[Mon; 2 * SLOTS]> {
        let mut ordered = ArrayVec::new();
        self.for_mons(mons, |_, mon| ordered.push(mon));
        ordered
    }

    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> Option<Mon> {
        let side = &self.sides[spot.seat];
        let mon = *side.places.get(usize::from(spot.place))?;
        let taken =
            spot.place <= side.benched && (spot.place > 0 || self.active(spot.seat).is_some());
        taken.then_some(mon)
    }

    #[inline]
    pub(crate) fn conditions(&self, mon: Mon) -> Conditions {
        if self.actives.contains(mon) {
            self.sides[mon.owner()].conditions
        } else {
            Conditions::NONE
        }
    }

    /// The caller has checked that there is room.
    pub(crate) fn put_into_play(&mut self, card: Card, as_active: bool) -> Mon {
        let seat = card.owner();
        let mon = self.in_play.vacancy(seat);
        *self.pokemon_mut(mon) = Pokemon { top: card, arrived: true, ..Pokemon::default() };
        self.in_play |= mon.set();
        let side = &mut self.sides[seat];
        if as_active {
            self.actives |= mon.set();
            side.places[0] = mon;
        } else {
            side.benched += 1;
            side.places[usize::from(side.benched)] = mon;
        }
        self.add_card(card, mon, Zone::Pokemon);
        mon
    }

    pub(crate) fn remove_from_play(&mut self, mon: Mon) {
        let side = &mut self.sides[mon.owner()];
        if self.actives.contains(mon) {
            side.conditions = Conditions::NONE;
        } else if let Some(place) = side.bench_place(mon) {
            side.close_up(place);
        }
        side.last_attacker -= mon.set();
        self.in_play -= mon.set();
        self.actives -= mon.set();
        self.drop_marks(mon);
        self.refresh_reach();
    }

    pub(crate) fn attach(&mut self, card: Card, mon: Mon) {
        if !self.id(card).may_attach_to(self.species(mon)) {
            return self.relocate(card.set(), Zone::Discard);
        }
        let is_tool = self.id(card).printed().kind == CardKind::Tool;
        self.doubled_tools |= is_tool && !self.cards_on(mon, Zone::Tool).is_empty();
        self.add_card(card, mon, if is_tool { Zone::Tool } else { Zone::Energy });
    }

    fn add_card(&mut self, card: Card, mon: Mon, zone: Zone) {
        let stale = self.shift(card.set(), zone) || zone == Zone::Pokemon;
        self.holders[card.owner()][card.place()] = mon;
        let pokemon = self.pokemon_mut(mon);
        pokemon.cards |= 1 << card.place();
        if zone == Zone::Pokemon {
            pokemon.top = card;
        }
        if stale {
            self.refresh_reach();
        }
    }

    pub(crate) fn evolve(&mut self, card: Card, mon: Mon) {
        self.add_card(self.pokemon(mon).top, mon, Zone::Beneath);
        self.set_top(card, mon);
    }

    /// Returns the card that was on top, which is now in the hand.
    pub(crate) fn devolve(&mut self, mon: Mon) -> CardSet {
        let beneath = self.cards_on(mon, Zone::Beneath).iter();
        let Some(card) = beneath.min_by_key(|&card| self.id(card).printed().tags.has(Tags::BASIC))
        else {
            return CardSet::EMPTY;
        };
        let top = self.pokemon(mon).top.set();
        self.relocate(top, Zone::Hand);
        self.set_top(card, mon);
        top
    }

    /// Returns the card that was on top, which is now in the discard pile.
    pub(crate) fn transform(&mut self, card: Card, mon: Mon) -> CardSet {
        let old = self.pokemon(mon).top.set();
        self.relocate(old, Zone::Discard);
        self.add_card(card, mon, Zone::Pokemon);
        self.pokemon_mut(mon).used_ability = false;
        let misplaced = self
            .cards_on(mon, Zone::Energy)
            .keep(|energy| !self.id(energy).may_attach_to(self.id(card)));
        self.relocate(misplaced, Zone::Discard);
        old
    }

    fn set_top(&mut self, card: Card, mon: Mon) {
        self.add_card(card, mon, Zone::Pokemon);
        let pokemon = self.pokemon_mut(mon);
        *pokemon = Pokemon {
            arrived: true,
            used_ability: false,
            promoted: false,
            healed: false,
            ..*pokemon
        };
        let confused = self.conditions(mon).has(Condition::Confused)
            && self.is_under(Hook::StaysConfused, mon.set());
        self.end_lasting_effects(mon);
        if confused {
            self.sides[mon.owner()].conditions.add(Condition::Confused);
        }
    }

    /// The old Active Pokémon takes the Bench place; without one, the Bench closes up.
    pub(crate) fn make_active(&mut self, mon: Mon) {
        let seat = mon.owner();
        let Some(place) = self.sides[seat].bench_place(mon) else { return };
        let old = self.active(seat);
        match old {
            Some(old) => {
                self.end_lasting_effects(old);
                self.sides[seat].places[place] = old;
            }
            None => self.sides[seat].close_up(place),
        }
        self.sides[seat].places[0] = mon;
        self.actives = self.actives.of(seat.other()) | mon.set();
        if seat == self.turn.player && !self.turn.in_checkup {
            self.pokemon_mut(mon).promoted = true;
            old.into_iter().for_each(|old| self.fire(Event::MovedToBench, old.set(), Some(old)));
            self.fire(Event::MovedToActive, mon.set(), Some(mon));
        }
    }

    fn end_lasting_effects(&mut self, mon: Mon) {
        if self.actives.contains(mon) {
            self.sides[mon.owner()].conditions = Conditions::NONE;
        }
        self.drop_marks(mon);
    }
}
