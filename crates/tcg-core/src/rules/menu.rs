//! What a player may do in a turn, and doing it.

use tcg_game::Seat;
use tinyvec::ArrayVec;

use super::Routine;
use crate::book::{BOOK, Lowered};
use crate::effect::{Event, Filter, Hook, Modifier, When, Zone};
use crate::machine::Frame;
use crate::set::{Card, Mon};
use crate::{Action, CardId, CardKind, Spot, State, Tags};

/// What every card in the hand is checked against.
struct Table {
    /// Each Pokémon's place, slot and name.
    lineup: ArrayVec<[(u8, Mon, u16); crate::state::BENCH_LIMIT + 1]>,
    bench_room: bool,
}

impl Table {
    #[inline]
    fn offer(
        &self,
        seat: Seat,
        out: &mut Vec<Action>,
        action: impl Fn(Spot) -> Action,
        fits: impl Fn(Mon, u16) -> bool,
    ) {
        for &(place, mon, name) in &self.lineup {
            if fits(mon, name) {
                out.push(action(Spot { seat, place }));
            }
        }
    }
}

impl State {
    pub(crate) fn list_menu(&self, out: &mut Vec<Action>) {
        let (seat, book) = (self.turn.player, &*BOOK);
        let mut table = Table { lineup: ArrayVec::new(), bench_room: self.bench_room(seat) > 0 };
        self.lineup(seat).for_each(|(spot, mon)| {
            table.lineup.push((spot.place, mon, self.printed(mon).name_key))
        });

        // Decks start out sorted, so copies are neighbours unless cards have been redealt.
        let (mut previous, mut sorted) = (CardId::UNKNOWN, true);
        for card in self.zone(seat, Zone::Hand).iter_of(seat) {
            let id = self.id(card);
            if id != previous && !self.is_banned(seat, id) {
                self.list_plays(id, card, &table, out);
            }
            (previous, sorted) = (id, sorted && id >= previous);
        }
        if !sorted {
            out.sort_unstable_by_key(|action| {
                (action.card(), action.spot().is_none(), action.spot())
            });
            out.dedup();
        }

        for &(place, mon, _) in &table.lineup {
            let species = self.species(mon);
            if book.card(species).main.is_some()
                && self.can_activate(self.pokemon(mon).top, Some(mon))
            {
                out.push(Action::Ability(Spot { seat, place }));
            }
            if species.printed().tags.has(Tags::FOSSIL) {
                out.push(Action::Discard(Spot { seat, place }));
            }
        }
        if self
            .all_in(Zone::Stadium)
            .first()
            .is_some_and(|stadium| self.can_activate(stadium, None))
        {
            out.push(Action::Stadium);
        }
        if let Some(mon) = self.active(seat).filter(|&mon| !self.is_immobile(mon)) {
            let energy = self.energy(mon);
            self.list_attacks_of(mon, energy, out);
            if self.can_retreat(mon, energy) {
                out.push(Action::Retreat);
            }
        }
        out.push(Action::EndTurn);
    }

    fn is_banned(&self, seat: Seat, id: CardId) -> bool {
        self.is_banned_by(seat, |filter| filter.passes(id))
    }

    fn is_banned_by(&self, seat: Seat, covers: impl Fn(&Filter) -> bool) -> bool {
        self.any_modifier(
            Hook::ForbidPlay,
            self.in_play.of(seat),
            |modifier, _| matches!(modifier, Modifier::CannotPlay(filter) if covers(filter)),
        )
    }

    #[inline]
    fn list_plays(&self, id: CardId, card: Card, table: &Table, out: &mut Vec<Action>) {
        let (seat, printed) = (self.turn.player, id.printed());
        let attach = |spot| Action::Attach(id, spot);
        let playable = match printed.kind {
            _ if printed.tags.has(Tags::BASIC) => table.bench_room,
            CardKind::Pokemon => {
                let fits = |mon, name| {
                    (name == printed.evolves_from || self.also_evolves(mon, id))
                        && self.may_evolve(mon, id)
                };
                let playable = |mon, name| {
                    fits(mon, name) && !id.has_fact(|fact| matches!(fact, When::NeverPlayed))
                };
                table.offer(seat, out, |spot| Action::Evolve(id, spot), playable);
                table.bench_room
                    && BOOK.card(id).benched_from_hand
                    && self
                        .main_rule(card, None)
                        .is_some_and(|(rule, frame)| self.available(rule, &frame))
            }
            CardKind::BasicEnergy | CardKind::SpecialEnergy if self.turn.energy_attached => false,
            CardKind::BasicEnergy | CardKind::SpecialEnergy => {
                let fits = |mon: Mon, _| {
                    (printed.text == 0 || id.may_attach_to(self.species(mon)))
                        && !self.is_under(Hook::ForbidEnergy, mon.set())
                };
                return table.offer(seat, out, attach, fits);
            }
            CardKind::Tool => {
                return table.offer(seat, out, attach, |mon, _| {
                    self.cards_on(mon, Zone::Tool).len() < self.tool_limit(mon)
                });
            }
            CardKind::Stadium => {
                let differs = |stadium| self.id(stadium).printed().name_key != printed.name_key;
                let stadium = self.all_in(Zone::Stadium).first();
                match id.rules().iter().find_map(|rule| {
                    if let When::Replaces(old) = rule.when { Some(old) } else { None }
                }) {
                    Some(old) => stadium.is_some_and(|stadium| old.passes(self.id(stadium))),
                    None => !self.turn.stadium_played && stadium.is_none_or(differs),
                }
            }
            CardKind::Supporter if self.turn.supporter.is_some() => false,
            CardKind::Item | CardKind::Supporter => {
                self.main_rule(card, None).is_some_and(|(rule, frame)| {
                    (printed.kind == CardKind::Item || self.turn.number > 1 || rule.rule.first_turn)
                        && self.all_hold(&rule.needs, &frame)
                })
            }
            CardKind::Unknown => false,
        };
        if playable {
            out.push(Action::Play(id));
        }
    }

    /// The rule that using `card` runs, as the turn's player.
    #[inline]
    fn main_rule(&self, card: Card, this: Option<Mon>) -> Option<(&'static Lowered, Frame)> {
        let rule = BOOK.rule(BOOK.card(self.id(card)).main?);
        Some((rule, Frame { player: self.turn.player, ..Frame::of_card(self, rule, card, this) }))
    }

    fn can_activate(&self, card: Card, this: Option<Mon>) -> bool {
        self.main_rule(card, this).is_some_and(|(rule, frame)| {
            matches!(rule.rule.when, When::Activated) && self.usable(rule, &frame)
        })
    }

    pub(crate) fn settled(&self, mon: Mon) -> bool {
        self.turn.number > 2 && !self.pokemon(mon).arrived
    }

    #[inline]
    fn also_evolves(&self, mon: Mon, into: CardId) -> bool {
        self.any_modifier(Hook::AlsoEvolves, mon.set(), |modifier, _| matches!(modifier, Modifier::AlsoEvolvesInto(filter) if filter.passes(into)))
    }

    fn may_evolve(&self, mon: Mon, into: CardId) -> bool {
        self.settled(mon)
            || self.any_modifier(Hook::EvolvesAtOnce, mon.set(), |modifier, _| match modifier {
                Modifier::EvolvesAtOnce(filter) => self.turn.number > 2 && filter.passes(into),
                _ => true,
            })
    }

    /// Each way to put a Stage 2 card from the hand straight onto its Basic Pokémon.
    pub(crate) fn stage_skips(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let ids = self.zone(seat, Zone::Hand).iter().map(|card| self.id(card));
        ids.filter(|id| id.printed().tags.has(Tags::STAGE_2)).flat_map(move |id| {
            let basic = CardId(id.printed().evolves_from).printed().evolves_from;
            let fits = self
                .lineup(seat)
                .filter(move |&(_, mon)| self.printed(mon).name_key == basic && self.settled(mon));
            fits.map(move |(spot, _)| Action::Evolve(id, spot))
        })
    }

    /// A ban on the card does not stop the simulator from offering the Item.
    pub(crate) fn allowed_stage_skips(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.stage_skips(seat)
            .filter(move |skip| skip.card().is_some_and(|card| !self.is_banned(seat, card)))
    }

    fn can_retreat(&self, mon: Mon, energy: crate::Energy) -> bool {
        !self.turn.retreated
            && !self.bench(mon.owner()).is_empty()
            && self.retreat_cost(mon) <= energy.total()
            && !self.printed(mon).tags.has(Tags::FOSSIL)
            && !self.is_under(Hook::ForbidRetreat, mon.set())
    }

    pub(crate) fn play_from_menu(&mut self, action: Action) {
        let seat = self.turn.player;
        self.turn.menu_choices += 1;
        match action {
            Action::Play(id) => {
                self.hand_copy(id).into_iter().for_each(|card| self.play_card(card))
            }
            Action::Attach(id, spot) => {
                let Some((card, mon)) = self.hand_copy(id).zip(self.at(spot)) else { return };
                self.turn.energy_attached |= id.printed().kind != CardKind::Tool;
                self.attach_from_anywhere(card, mon);
            }
            Action::Evolve(id, spot) => self.evolve_from_hand(id, spot),
            Action::Ability(spot) => self
                .at(spot)
                .into_iter()
                .for_each(|mon| self.use_card(self.pokemon(mon).top, Some(mon))),
            Action::Discard(spot) => {
                let Some(mon) = self.at(spot) else { return };
                self.relocate(self.cards_of(mon), Zone::Discard);
                self.remove_from_play(mon);
            }
            Action::Stadium => {
                self.all_in(Zone::Stadium).iter().for_each(|stadium| self.use_card(stadium, None))
            }
            Action::Attack(attack) => self.attack(attack),
            Action::Retreat => {
                let Some(mon) = self.active(seat) else { return };
                self.turn.retreated = true;

                self.call(Frame { this: mon.set(), ..Frame::routine(Routine::Retreat, seat) });
            }
            _ => self.turn.over = true,
        }
    }

    fn hand_copy(&self, id: CardId) -> Option<Card> {
        self.copy_of(id, self.zone(self.turn.player, Zone::Hand), self.turn.player.other())
    }

    fn use_card(&mut self, card: Card, this: Option<Mon>) {
        if let Some((_, frame)) = self.main_rule(card, this) {
            self.call(frame);
        }
    }

    fn play_card(&mut self, card: Card) {
        let id = self.id(card);
        match id.printed().kind {
            // The simulator offers a Fossil that is barred only as a Pokémon, and then ignores it.
            _ if self.is_banned_by(card.owner(), |filter| {
                id.printed().tags.has(Tags::FOSSIL) && filter.passes_in_play(id)
            }) => {}
            _ if id.printed().hp > 0 => {
                let mon = self.put_on_bench(card);
                self.fire(Event::PlayedFromHand, mon.set(), Some(mon));
            }
            CardKind::Stadium => {
                let old = self.all_in(Zone::Stadium);
                self.turn.evicted = old.first().map(Card::owner);
                self.relocate(old, Zone::Discard);
                self.relocate(card.set(), Zone::Stadium);
                (self.turn.stadium_played, self.turn.stadium_used) = (true, false);
            }
            kind => {
                if kind == CardKind::Supporter {
                    self.turn.supporter = Some(id);
                }
                self.relocate(card.set(), Zone::Resolving);
                self.use_card(card, None);
            }
        }
    }

    pub(crate) fn put_on_bench(&mut self, card: Card) -> Mon {
        let mon = self.put_into_play(card, false);
        if card.owner() == self.turn.player {
            self.fire(Event::Benched, mon.set(), Some(mon));
        }
        mon
    }

    pub(crate) fn evolve_from_hand(&mut self, id: CardId, spot: Spot) {
        if let Some((card, mon)) = self.hand_copy(id).zip(self.at(spot)) {
            self.evolve(card, mon);
            self.fire(Event::PlayedFromHand, mon.set(), Some(mon));
        }
    }
}
