//! The simulator's players pick Prize cards by position. Ours choose only face-up ones, and leave
//! the rest to chance.

use tcg_core::{Action, Request, State, Zone};
use tcg_game::{Game, Seat};

use super::chance::Event;
use super::{card, seat};
use crate::protocol::{Area, Frame, SelectOption};

/// Our picks for an answer, and the face-down Prize cards in it as outcomes of chance.
pub(super) fn split(
    state: &State,
    asked: &Frame,
    next: &Frame,
    picks: Vec<Action>,
) -> (Vec<Action>, Vec<Event>) {
    if !picks.contains(&Action::Prizes) {
        return (picks, Vec::new());
    }
    let (mut face_up, mut picks, mut face_down) = (Vec::new(), Vec::new(), Vec::new());
    state.actions(&mut face_up);
    let shown = |owner: Seat, id| {
        state.view(owner.other()).cards(owner, Zone::Prizes).filter(|&other| other == id).count()
    };
    for &index in next.selected.iter().flatten() {
        let Some(&SelectOption::Card { player_index, area: Area::Prize, index }) =
            asked.select.option.get(index)
        else {
            continue;
        };
        let Some(prize) =
            asked.current.players.get(player_index).and_then(|player| player.prize.get(index))
        else {
            continue;
        };
        let pick = Action::Card(card(prize.id));
        if face_up.contains(&pick)
            && picks.iter().filter(|&&earlier| earlier == pick).count()
                < shown(seat(player_index), card(prize.id))
        {
            picks.push(pick);
        } else {
            // An opponent's Prize card is only looked at.
            let to =
                if player_index == asked.current.your_index { Zone::Hand } else { Zone::Prizes };
            face_down.push(Event::Card(
                Request::Card { seat: seat(player_index), from: Zone::Prizes, to },
                card(prize.id),
            ));
        }
    }
    picks.extend((!face_down.is_empty()).then_some(Action::Prizes));
    (picks, face_down)
}
