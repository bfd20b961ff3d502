//! A game in words. Only the choices that both players see are told as choices. The rest is read
//! off the difference between two views, so no hidden card can get into the log.

use tcg_core::{
    Action, CardId, CardKind, Condition, PokemonView, Purpose, Request, Spot, State, View, Zone,
};
use tcg_game::{Game, Seat, Status};
use tcg_rollout::Step;

use super::moves::{Piles, Place, Route, cards_of, without};
use super::offers::ability;
use super::{name, names};
use crate::shown::{Eye, Line, LineKind, Shown, Taken, outcomes};

pub(super) fn tell(steps: &[Taken<State>], end: &State, eye: Eye) -> Vec<Line> {
    let mut story = Story { eye, told: Vec::new() };
    outcomes(steps, end).for_each(|(taken, after)| story.step(taken, after));
    let line = |told| match told {
        Told::Line(line) => Some(line),
        Told::Cards(seat, route, cards) => {
            Some(Line::new(seat, LineKind::Effect, route.describe(&cards)?))
        }
    };
    story.told.into_iter().filter_map(line).collect()
}

fn attached(pokemon: PokemonView) -> impl Iterator<Item = CardId> {
    pokemon.cards(Zone::Energy).chain(pokemon.cards(Zone::Tool))
}

struct Story {
    eye: Eye,
    told: Vec<Told>,
}

enum Told {
    Line(Line),
    /// Cards move one step at a time, and are told together.
    Cards(Seat, Route, Vec<CardId>),
}

impl Story {
    fn say(&mut self, seat: Seat, kind: LineKind, text: impl Into<String>) {
        self.told.push(Told::Line(Line::new(seat, kind, text)));
    }

    fn step(&mut self, taken: &Taken<State>, after: &State) {
        let (from, step) = (&taken.from, taken.step);
        let [before, now] = [from, after].map(|it| it.view(self.eye.on(Seat::Zero)).turn());
        let played = match (from.status(), step) {
            (Status::Act(seat), Step::Choice(action)) if from.is_public(action) => {
                self.choice(from.view(seat), action);
                Some((seat, action))
            }
            (_, Step::Chance(side)) if from.request() == Some(Request::Coin) => {
                let side = if side == Request::HEADS { "heads" } else { "tails" };
                let text = format!("The coin came up {side}");
                self.told.push(Told::Line(Line { seat: None, kind: LineKind::Effect, text }));
                None
            }
            _ => None,
        };
        if let (None, Some(first)) = (before.first, now.first) {
            self.say(first, LineKind::Move, "Goes first");
        }
        let is_draw = !matches!(step, Step::Choice(Action::Card(_) | Action::Done));
        for seat in [before.player, before.player.other()] {
            let [old, new] = [from, after].map(|state| state.view(self.eye.on(seat)));
            let action = played.filter(|&(player, _)| player == seat).map(|(_, action)| action);
            self.side(seat, old, new, action, is_draw);
        }
        if now.number > before.number {
            self.say(now.player, LineKind::Turn, format!("Turn {}", now.number));
        }
    }

    /// Benching, attaching and evolving show on the Pokémon.
    fn choice(&mut self, view: View, action: Action) {
        let named = |spot| view.pokemon(spot).map_or("", |pokemon| name(pokemon.card()));
        let active = named(Spot::active(view.seat()));
        let is_pick = view.prompt().is_some_and(|prompt| prompt.purpose == Purpose::Mark);
        let text = match action {
            Action::Play(card) if card.printed().hp == 0 => format!("Played {}", name(card)),
            Action::Ability(spot) => format!("{} used {}", named(spot), ability(view, spot)),
            Action::Stadium => format!("Used {}", view.stadium().map_or("", |it| name(it.1))),
            Action::Attack(attack) if is_pick => format!("Chose {}", attack.printed().name),
            Action::Attack(attack) => format!("{active} attacked with {}", attack.printed().name),
            Action::Retreat => format!("{active} retreated"),
            Action::EndTurn => "Ended the turn".into(),
            _ => return,
        };
        self.say(view.seat(), LineKind::Move, text);
    }

    fn side(&mut self, seat: Seat, old: View, new: View, action: Option<Action>, is_draw: bool) {
        let (mut piles, later) = (Piles::new(old, seat), Piles::new(new, seat));
        if let Some(card) = action.and_then(Action::card) {
            let is_spent = card.printed().hp == 0
                && matches!(card.printed().kind, CardKind::Item | CardKind::Supporter);
            piles.shift(card, Place::Hand, if is_spent { Place::Discard } else { Place::Play });
        }
        let costs_prizes = new.prizes_owed(seat.other()) > 0 || new.outcome().is_some();
        for gone in old.lineup(seat).filter(|pokemon| pokemon.find_in(new).is_none()) {
            let card = gone.card();
            let is_discarded =
                later.count(Place::Discard, card) > piles.count(Place::Discard, card);
            if gone.is_down() || (costs_prizes && is_discarded) {
                self.say(seat, LineKind::Milestone, format!("{} was Knocked Out", name(card)));
                cards_of(gone).for_each(|card| piles.shift(card, Place::Play, Place::Discard));
            }
        }
        let is_played = action.and_then(Action::card).is_some();
        let kind = if is_played { LineKind::Move } else { LineKind::Effect };
        let holder = |card| {
            let count = |it: PokemonView| attached(it).filter(|&other| other == card).count();
            let has_lost =
                |it: &PokemonView| it.find_in(new).is_some_and(|now| count(now) < count(*it));
            old.lineup(seat).find(has_lost).map(PokemonView::card)
        };
        for pokemon in new.lineup(seat) {
            self.pokemon(pokemon.find_in(old), pokemon, kind, holder);
        }
        for (from, to, card) in piles.moves_to(&later) {
            let (is_draw, holder) = (is_draw && from == Place::Deck, holder(card));
            let route = Route { from, to, is_draw, holder };
            match self.told.last_mut() {
                Some(Told::Cards(side, last, cards)) if (*side, *last) == (seat, route) => {
                    cards.push(card)
                }
                _ => self.told.push(Told::Cards(seat, route, vec![card])),
            }
        }
    }

    /// `holder` gives the Pokémon that has just lost a card.
    fn pokemon(
        &mut self,
        old: Option<PokemonView>,
        new: PokemonView,
        kind: LineKind,
        holder: impl Fn(CardId) -> Option<CardId>,
    ) {
        let (seat, it, is_active) = (new.spot().seat, name(new.card()), new.spot().is_active());
        let Some(old) = old else {
            let place = if is_active { "in the Active Spot" } else { "on the Bench" };
            return self.say(seat, kind, format!("Put {it} {place}"));
        };
        if old.card() != new.card() {
            let stages = |pokemon: PokemonView| pokemon.cards(Zone::Beneath).count();
            let text = match old.card() {
                CardId::UNKNOWN => format!("Turned over {it}"),
                lower if stages(new) > stages(old) => format!("Evolved {} into {it}", name(lower)),
                other => format!("{} became {it}", name(other)),
            };
            self.say(seat, kind, text);
        }
        let gained = without(attached(new), attached(old));
        if let Some(&first) = gained.first() {
            let text = match holder(first) {
                Some(other) => format!("Moved {} from {} to {it}", names(gained), name(other)),
                None => format!("Attached {} to {it}", names(gained)),
            };
            self.say(seat, kind, text);
        }
        let mut effect = |text| self.say(seat, LineKind::Effect, text);
        if is_active && !old.spot().is_active() {
            effect(format!("{it} moved to the Active Spot"));
        }
        match new.damage() - old.damage() {
            0 => {}
            more @ 1.. => effect(format!("{it} took {more} damage ({} HP left)", new.hp())),
            less => effect(format!("{it} recovered {} HP", -less)),
        }
        for condition in Condition::ALL.into_iter().filter(|&it| old.is(it) != new.is(it)) {
            let change = if new.is(condition) { "now" } else { "no longer" };
            effect(format!("{it} is {change} {condition:?}"));
        }
    }
}
