//! Answers our engine's chance requests from one frame's log.

use tcg_core::{CardId, Request, State, Zone};

use super::difference::{Mismatch, same};
use super::{Follower, card, seat};
use crate::protocol::{Area, Log};

/// Something in a log that chance may have decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Coin { heads: bool },
    Card(Request, CardId),
}

fn event(log: &Log) -> Option<Event> {
    let moved = |player, from, to, id| {
        Some(Event::Card(Request::Card { seat: seat(player), from, to }, card(id)))
    };
    match *log {
        Log::Coin { head, .. } => Some(Event::Coin { heads: head }),
        Log::Draw { player_index, card_id, .. } => {
            moved(player_index, Zone::Deck, Zone::Hand, card_id)
        }
        Log::MoveCard { player_index, card_id, from_area, to_area, .. } => {
            let (from, to) = match (from_area, to_area) {
                (Area::Hand, Area::Looking) => (Zone::Hand, Zone::Hand),
                (Area::Hand, Area::Discard) => (Zone::Hand, Zone::Discard),
                (Area::Hand, Area::Deck) => (Zone::Hand, Zone::Deck),
                (Area::Deck, Area::Prize) => (Zone::Deck, Zone::Prizes),
                (Area::Deck, Area::Discard) => (Zone::Deck, Zone::Discard),
                (Area::Deck | Area::DeckBottom, Area::Looking) => (Zone::Deck, Zone::Looking),
                _ => return None,
            };
            moved(player_index, from, to, card_id)
        }
        _ => None,
    }
}

/// Runs to the next decision. Every request must find its answer, and every answer be used.
pub(super) fn answer(
    state: &mut State,
    follower: &mut impl Follower,
    mut events: Vec<Event>,
    logs: &[Log],
) -> Result<(), Mismatch> {
    events.extend(logs.iter().filter_map(event));
    while let Some(request) = state.request() {
        let answers = |event: &Event| match event {
            Event::Coin { .. } => request == Request::Coin,
            Event::Card(moved, _) => request == *moved,
        };
        let answer = events.iter().position(answers).map(|next| events.remove(next));
        let outcome = match answer {
            None if request == Request::Reveal => 0,
            None => return Err(Mismatch::new("a random outcome", "none", request)),
            Some(Event::Coin { heads: true }) => Request::HEADS,
            Some(Event::Coin { heads: false }) => Request::TAILS,
            Some(event @ Event::Card(_, id)) => state
                .outcome_for(id)
                .ok_or_else(|| Mismatch::new("a random outcome", event, "impossible"))?,
        };
        let card = if let Some(Event::Card(_, id)) = answer { Some(id) } else { None };
        follower.resolve(state, outcome, card);
    }
    // Other moves may have been chosen rather than drawn, and the zones show any that went amiss.
    events.retain(|event| !matches!(event, Event::Card(Request::Card { from, to, .. }, _) if (*from, *to) != (Zone::Deck, Zone::Hand)));
    same("random outcomes left over", events, Vec::new())
}
