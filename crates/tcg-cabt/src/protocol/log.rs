use super::Area;
use super::codes::tagged;

tagged! {
    /// One event. Abilities, retreats and Knock Outs have none of their own, only their consequences.
    Log
    fields {
        player_index: usize, from_area: Area, to_area: Area, attack_id: u32, value: i32,
        card_id: u32, card_id_active: u32, card_id_bench: u32, card_id_before: u32,
        card_id_after: u32, card_id_target: u32, serial: u32, serial_active: u32, serial_bench: u32,
        serial_before: u32, serial_after: u32, serial_target: u32, has_basic_pokemon: bool,
        put_damage_counter: bool, is_recover: bool, head: bool, result: i8, reason: u8,
    }
    variants {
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
    }
}

impl Log {
    /// The seat that it concerns.
    pub fn player(self) -> Option<usize> {
        use Log::*;
        match self {
            Shuffle { player_index }
            | HasBasicPokemon { player_index, .. }
            | TurnStart { player_index }
            | TurnEnd { player_index }
            | Draw { player_index, .. }
            | DrawReverse { player_index }
            | MoveCard { player_index, .. }
            | MoveCardReverse { player_index, .. }
            | Switch { player_index, .. }
            | Change { player_index, .. }
            | Play { player_index, .. }
            | Attach { player_index, .. }
            | Evolve { player_index, .. }
            | Devolve { player_index, .. }
            | MoveAttached { player_index, .. }
            | Attack { player_index, .. }
            | HpChange { player_index, .. }
            | Poisoned { player_index, .. }
            | Burned { player_index, .. }
            | Asleep { player_index, .. }
            | Paralyzed { player_index, .. }
            | Confused { player_index, .. }
            | Coin { player_index, .. } => Some(player_index),
            Result { .. } | Unknown => None,
        }
    }

    /// The serial of the Pokémon that it happens to, which was in play just before.
    pub fn pokemon(self) -> Option<u32> {
        use Log::*;
        match self {
            MoveCard { serial, from_area: Area::Active | Area::Bench, .. }
            | Switch { serial_bench: serial, .. }
            | Change { serial_before: serial, .. }
            | Attach { serial_target: serial, .. }
            | Evolve { serial_target: serial, .. }
            | Devolve { serial_target: serial, .. }
            | MoveAttached { serial_after: serial, .. }
            | HpChange { serial, .. } => Some(serial),
            _ => None,
        }
    }
}
