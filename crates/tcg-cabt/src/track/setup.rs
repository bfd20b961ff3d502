//! No log names the Pokémon that the rival placed face down, so they are found by undoing play.

use tcg_game::Seat;

use super::ledger::Piece;
use crate::protocol::{Area, Board, Log};

/// The Pokémon that `owner` began with, the Active one first, once `board` shows them face up.
pub(super) fn first_pokemon(owner: Seat, logs: &[Log], board: &Board) -> Vec<Piece> {
    if board.turn == 0 {
        return Vec::new();
    }
    let player = &board.players[owner.index()];
    let top = |pokemon: &crate::protocol::Pokemon| Some(Piece::new(pokemon.id, pokemon.serial));
    let mut lineup = vec![player.active.first().and_then(top)];
    lineup.extend(player.bench.iter().map(top));
    for &log in logs.iter().rev().filter(|log| log.player() == Some(owner.index())) {
        let place = |serial| lineup.iter().position(|it| it.is_some_and(|it| it.serial == serial));
        match log {
            Log::Switch { serial_active, .. } => {
                place(serial_active).into_iter().for_each(|benched| lineup.swap(0, benched));
            }
            Log::Evolve { serial: new, card_id_target: id, serial_target: old, .. }
            | Log::Change { serial_after: new, card_id_before: id, serial_before: old, .. } => {
                place(new).into_iter().for_each(|at| lineup[at] = Some(Piece::new(id, old)));
            }
            Log::Play { serial, .. } => place(serial).into_iter().for_each(|at| lineup[at] = None),
            Log::MoveCard { card_id, serial, from_area, .. } => {
                place(serial).into_iter().for_each(|at| lineup[at] = None);
                match from_area {
                    Area::Active => lineup[0] = Some(Piece::new(card_id, serial)),
                    Area::Bench => lineup.push(Some(Piece::new(card_id, serial))),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    lineup.into_iter().flatten().collect()
}
