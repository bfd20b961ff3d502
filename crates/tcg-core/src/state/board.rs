//! Pokémon in play.

use tcg_game::Seat;
use tinyvec::ArrayVec;

use super::State;
use crate::condition::Conditions;
use crate::effect::Zone;
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{CardId, CardKind, Printed, Spot, Tags};

/// The ordinary size of a Bench.
pub(crate) const BENCH_SIZE: u8 = 5;
/// The largest that any effect makes it.
pub(crate) const BENCH_LIMIT: usize = 8;
const SLOTS: usize = BENCH_LIMIT + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pokemon {
    /// All of its cards, as bits among its owner's.
    pub cards: u64,
    /// Damage is stored and HP derived, since effects change HP.
    pub damage: i16,
    pub top: Card,
    /// Shots aimed at it by the running attack.
    pub aimed: u8,
    /// It was played or evolved in this turn.
    pub arrived: bool,
    pub used_ability: bool,
    /// It came from the Bench to the Active Spot in this turn.
    pub promoted: bool,
    pub fate: Fate,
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
    slots: [Pokemon; SLOTS],
    pub bench: ArrayVec<[Mon; BENCH_LIMIT]>,
    pub conditions: Conditions,
    /// It has kept an opening hand.
    pub ready: bool,
    /// Its Pokémon that were Knocked Out in the rival's latest turn.
    pub lost: ArrayVec<[CardId; SLOTS]>,
    /// Its Pokémon that are Knocked Out but still in play, and the Prize cards that each gives.
    pub fallen: ArrayVec<[(Mon, u8); SLOTS]>,
    /// The Prize cards that it is about to take, for each Knock Out.
    pub prizes_due: ArrayVec<[u8; SLOTS]>,
    /// The once-a-game rules that it has used.
    pub spent: u64,
}

impl State {
    pub(crate) fn pokemon(&self, mon: Mon) -> &Pokemon {
        &self.sides[mon.owner()].slots[mon.place()]
    }

    pub(crate) fn pokemon_mut(&mut self, mon: Mon) -> &mut Pokemon {
        &mut self.sides[mon.owner()].slots[mon.place()]
    }

    pub(crate) fn species(&self, mon: Mon) -> CardId {
        self.id(self.pokemon(mon).top)
    }

    pub(crate) fn printed(&self, mon: Mon) -> &'static Printed {
        self.species(mon).printed()
    }

    pub(crate) fn cards_of(&self, mon: Mon) -> CardSet {
        CardSet::from_half(mon.owner(), self.pokemon(mon).cards)
    }

    pub(crate) fn cards_on(&self, mon: Mon, zone: Zone) -> CardSet {
        self.cards_of(mon) & self.all_in(zone)
    }

    pub(crate) fn holder(&self, card: Card) -> Option<Mon> {
        self.in_play
            .of(card.owner())
            .iter()
            .find(|&mon| self.pokemon(mon).cards >> card.place() & 1 != 0)
    }

    pub(crate) fn active(&self, seat: Seat) -> Option<Mon> {
        self.actives.of(seat).first()
    }

    pub(crate) fn bench(&self, seat: Seat) -> MonSet {
        (self.in_play - self.actives).of(seat)
    }

    /// A side's Pokémon, the Active one first.
    pub(crate) fn lineup(&self, seat: Seat) -> impl Iterator<Item = (Spot, Mon)> + Clone {
        let bench = self.sides[seat]
            .bench
            .iter()
            .zip(0..)
            .map(move |(&mon, index)| (Spot::bench(seat, index), mon));
        self.active(seat).map(|mon| (Spot::active(seat), mon)).into_iter().chain(bench)
    }

    pub(crate) fn at(&self, spot: Spot) -> Option<Mon> {
        match spot.place {
            0 => self.active(spot.seat),
            place => self.sides[spot.seat].bench.get(usize::from(place) - 1).copied(),
        }
    }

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
        let mon = Mon::new(seat, self.in_play.half(seat).trailing_ones() as u8);
        self.relocate(card.set(), Zone::Pokemon);
        *self.pokemon_mut(mon) = Pokemon {
            cards: card.set().half(seat),
            top: card,
            arrived: true,
            ..Pokemon::default()
        };
        self.in_play |= mon.set();
        if as_active {
            self.actives |= mon.set();
        } else {
            self.sides[seat].bench.push(mon);
        }
        mon
    }

    pub(crate) fn remove_from_play(&mut self, mon: Mon) {
        if self.actives.contains(mon) {
            self.sides[mon.owner()].conditions = Conditions::NONE;
        }
        self.in_play -= mon.set();
        self.actives -= mon.set();
        self.sides[mon.owner()].bench.retain(|&other| other != mon);
        self.drop_marks(mon, |_| true);
    }

    pub(crate) fn attach(&mut self, card: Card, mon: Mon) {
        if !self.id(card).may_attach_to(self.species(mon)) {
            return self.relocate(card.set(), Zone::Discard);
        }
        let is_tool = self.id(card).printed().kind == CardKind::Tool;
        self.add_card(card, mon, if is_tool { Zone::Tool } else { Zone::Energy });
    }

    fn add_card(&mut self, card: Card, mon: Mon, zone: Zone) {
        self.relocate(card.set(), zone);
        self.pokemon_mut(mon).cards |= card.set().half(mon.owner());
    }

    pub(crate) fn evolve(&mut self, card: Card, mon: Mon) {
        self.add_card(self.pokemon(mon).top, mon, Zone::Beneath);
        self.set_top(card, mon);
    }

    pub(crate) fn devolve(&mut self, mon: Mon) {
        let beneath = self.cards_on(mon, Zone::Beneath).iter();
        if let Some(card) =
            beneath.min_by_key(|&card| self.id(card).printed().tags.has(Tags::BASIC))
        {
            self.relocate(self.pokemon(mon).top.set(), Zone::Hand);
            self.set_top(card, mon);
        }
    }

    fn set_top(&mut self, card: Card, mon: Mon) {
        self.add_card(card, mon, Zone::Pokemon);
        let pokemon = self.pokemon_mut(mon);
        *pokemon =
            Pokemon { top: card, arrived: true, used_ability: false, promoted: false, ..*pokemon };
        self.end_attack_effects(mon);
        self.drop_marks(mon, |_| true);
    }

    /// The old Active Pokémon takes the Bench place; without one, the Bench closes up.
    pub(crate) fn make_active(&mut self, mon: Mon) {
        let seat = mon.owner();
        let Some(place) = self.sides[seat].bench.iter().position(|&other| other == mon) else {
            return;
        };
        match self.active(seat) {
            Some(old) => {
                self.end_attack_effects(old);
                self.sides[seat].bench[place] = old;
            }
            None => drop(self.sides[seat].bench.remove(place)),
        }
        self.actives = self.actives.of(seat.other()) | mon.set();
        self.pokemon_mut(mon).promoted = !self.turn.in_checkup;
    }

    fn end_attack_effects(&mut self, mon: Mon) {
        if self.actives.contains(mon) {
            self.sides[mon.owner()].conditions = Conditions::NONE;
        }
        self.drop_marks(mon, |mark| mark.attack.is_some());
    }
}
