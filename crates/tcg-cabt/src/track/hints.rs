//! What the logs ahead suggest: the rival's hidden cards, and its likeliest choices.

use std::ops::Range;

use tcg_core::{Action, CardId, Purpose, View, Zone};
use tcg_game::{Seat, fingerprint};

use super::ledger::{Entry, Ledger, Move};
use super::stand_in;

/// One of the rival's options, and the log that it would account for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub action: Action,
    pub log: Option<usize>,
}

impl Move {
    fn may_leave(&self, owner: Seat, zone: Zone) -> bool {
        self.owner == owner && !self.drawn && self.from.is_none_or(|from| from == zone)
    }
}

impl Entry {
    fn suggests(&self, action: Action) -> bool {
        match action {
            Action::Pokemon(spot) => self.target == Some(spot),
            Action::Card(prize) => {
                self.moved.is_some_and(|it| (it.from, it.card) == (Some(Zone::Prizes), prize))
            }
            _ => self.announces == Some(action),
        }
    }
}

impl Ledger {
    /// The cards that may leave one of `owner`'s hidden piles from the log `at` on, in order.
    pub fn leaving(&self, at: usize, owner: Seat, zone: Zone) -> impl Iterator<Item = CardId> {
        self.entries[at..].iter().filter_map(move |entry| {
            let promised = entry.has_basic == Some(owner) && zone == Zone::Hand;
            let moved = entry.moved.filter(|moved| moved.may_leave(owner, zone));
            moved.map(|moved| moved.card).or_else(|| promised.then(stand_in))
        })
    }

    /// A hash that adds up, of the cards that `owner` finds in its deck in these logs.
    pub fn found(&self, owner: Seat, logs: Range<usize>) -> u64 {
        let moves = self.entries[logs].iter().filter_map(|entry| entry.moved);
        let finds = moves.filter(|moved| moved.is_find && moved.owner == owner);
        finds.map(|moved| fingerprint(moved.card)).fold(0, u64::wrapping_add)
    }

    /// The logs from `at` on that the running effect may have caused.
    fn effect(&self, at: usize) -> impl Iterator<Item = (usize, &Entry)> + Clone {
        (at..).zip(&self.entries[at..]).take_while(|(_, entry)| !entry.starts_afresh)
    }

    /// The card of `zone` that is looked at in the log `at`, if that or a later log names it.
    pub fn looked_at(&self, at: usize, owner: Seat, zone: Zone) -> Option<CardId> {
        let mut moves = self.effect(at).filter_map(|(_, entry)| entry.moved);
        let names_it = |it: &Move| {
            let returns = (it.from, it.to) == (Some(Zone::Looking), zone);
            it.owner == owner && it.card != CardId::UNKNOWN && (returns || it.from == Some(zone))
        };
        moves.find(names_it).map(|moved| moved.card)
    }

    /// The options that are worth trying at the log `at`, the likeliest first.
    pub fn guesses(&self, at: usize, view: View, options: &[Action]) -> Vec<Guess> {
        let mut options = options.to_vec();
        let is_aimed_at = |action: &Action| {
            let pokemon = action.spot().and_then(|spot| view.pokemon(spot));
            pokemon.is_some_and(|pokemon| pokemon.aimed() > 0)
        };
        match (view.prompt().map(|prompt| prompt.purpose), options.first()) {
            (Some(Purpose::Main), _) => return self.at_menu(at, &options),
            // Declining uses nothing up, and any log of the effect refutes it at once.
            (Some(Purpose::Use), _) | (_, Some(Action::Number(_))) => options.reverse(),
            (_, Some(Action::Card(_) | Action::Attached(..))) if view.picking_from().is_some() => {
                return self.cards(at, view, &options);
            }
            _ => {
                // The order of shots is not logged, so one order stands for all.
                options.drain(..options.iter().rposition(is_aimed_at).unwrap_or(0));
                options.sort_by_cached_key(|&action| {
                    let log = self.effect(at).position(|(_, entry)| entry.suggests(action));
                    let is_plain = matches!(action, Action::Done | Action::Prizes);
                    (log.is_none(), log, !is_plain)
                });
            }
        }
        options.into_iter().map(|action| Guess { action, log: None }).collect()
    }

    /// A card from the hand is always announced. Abilities and retreats show only by their results.
    fn at_menu(&self, at: usize, options: &[Action]) -> Vec<Guess> {
        let mut guesses = Vec::new();
        for (log, entry) in (at..).zip(&self.entries[at..]) {
            // The rival's hidden cards may have made an attack worth offering.
            let offered = |it: &Action| options.contains(it) || matches!(it, Action::Attack(_));
            if self.pictures[log] == self.pictures[at] {
                let announced = entry.announces.filter(offered);
                guesses.extend(announced.map(|action| Guess { action, log: Some(log) }));
            }
            if entry.starts_afresh || matches!(entry.announces, Some(Action::Attack(_))) {
                break;
            }
        }
        let silent = options.iter().filter(|action| action.card().is_none());
        guesses.extend(silent.map(|&action| Guess { action, log: None }));
        guesses
    }

    /// Cards move in the order picked, so each pick is looked for after the log of the one before.
    fn cards(&self, at: usize, view: View, options: &[Action]) -> Vec<Guess> {
        let Some((owner, zone)) = view.picking_from() else { return Vec::new() };
        let puts_in_play =
            view.prompt().is_some_and(|it| matches!(it.purpose, Purpose::Attach | Purpose::Evolve));
        // A card that has to be of some kind is shown.
        let must_show = view.prompt().is_some_and(|prompt| prompt.taken == 0)
            && view.cards(owner, zone).any(|card| !options.contains(&Action::Card(card)));
        let unknown = [Action::Card(CardId::UNKNOWN)];
        let any = if options.contains(&unknown[0]) { &unknown } else { options };
        let last = if options.contains(&Action::Done) { Action::Done } else { any[0] };
        let mut guesses: Vec<Guess> = Vec::new();
        let mut add = |action, log| {
            if options.contains(&action) && guesses.iter().all(|guess| guess.action != action) {
                guesses.push(Guess { action, log });
            }
        };
        for (log, moved) in self.effect(at).filter_map(|(log, entry)| Some((log, entry.moved?))) {
            match moved.holder {
                Some(spot) => add(Action::Attached(moved.card, spot), Some(log)),
                None if moved.from == Some(Zone::Stadium) => {
                    add(Action::Card(moved.card), Some(log))
                }
                None if !moved.may_leave(owner, zone) => continue,
                None if moved.from.is_none() && !puts_in_play => continue,
                None if moved.card == CardId::UNKNOWN && must_show => {}
                None if moved.card == CardId::UNKNOWN => {
                    any.iter().for_each(|&action| add(action, Some(log)));
                }
                None => add(Action::Card(moved.card), Some(log)),
            }
            // Whatever leaves the pile after another card is more likely a later prompt's.
            if moved.from == Some(zone) && last == Action::Done {
                add(last, None);
            }
        }
        add(last, None);
        guesses
    }
}
