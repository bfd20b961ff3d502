use serde::{Deserialize, Serialize};

use super::Area;

/// One event. Abilities, retreats and Knock Outs have none of their own, only their consequences.
// The order gives the numbers that observations use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Log {
    Shuffle { player_index: usize },
    HasBasicPokemon { player_index: usize, has_basic_pokemon: bool },
    TurnStart { player_index: usize },
    TurnEnd { player_index: usize },
    Draw { player_index: usize, card_id: u32, serial: u32 },
    /// A hidden draw, which never occurs in a frame.
    DrawReverse { player_index: usize },
    MoveCard { player_index: usize, card_id: u32, serial: u32, from_area: Area, to_area: Area },
    /// A hidden move, which never occurs in a frame.
    MoveCardReverse { player_index: usize, from_area: Area, to_area: Area },
    /// The two Pokémon are named for where they were before.
    Switch {
        player_index: usize,
        card_id_active: u32, serial_active: u32,
        card_id_bench: u32, serial_bench: u32,
    },
    Change {
        player_index: usize,
        card_id_before: u32, serial_before: u32,
        card_id_after: u32, serial_after: u32,
    },
    Play { player_index: usize, card_id: u32, serial: u32 },
    Attach { player_index: usize, card_id: u32, serial: u32, card_id_target: u32, serial_target: u32 },
    Evolve { player_index: usize, card_id: u32, serial: u32, card_id_target: u32, serial_target: u32 },
    Devolve { player_index: usize, card_id: u32, serial: u32, card_id_target: u32, serial_target: u32 },
    /// `before` and `after` are the old holder and the new.
    MoveAttached {
        player_index: usize,
        card_id: u32, serial: u32,
        card_id_before: u32, serial_before: u32,
        card_id_after: u32, serial_after: u32,
    },
    Attack { player_index: usize, card_id: u32, serial: u32, attack_id: u32 },
    /// A negative `value` is damage, counted in full even past 0 HP.
    HpChange { player_index: usize, card_id: u32, serial: u32, value: i32, put_damage_counter: bool },
    Poisoned { player_index: usize, card_id: u32, serial: u32, is_recover: bool },
    Burned { player_index: usize, card_id: u32, serial: u32, is_recover: bool },
    Asleep { player_index: usize, card_id: u32, serial: u32, is_recover: bool },
    Paralyzed { player_index: usize, card_id: u32, serial: u32, is_recover: bool },
    Confused { player_index: usize, card_id: u32, serial: u32, is_recover: bool },
    Coin { player_index: usize, head: bool },
    /// `reason` is 1 for Prizes, 2 deck-out, 3 no Pokémon, 4 a card's effect, 9 the turn cap.
    Result { result: i8, reason: u8 },
    #[serde(other)]
    Unknown,
}
