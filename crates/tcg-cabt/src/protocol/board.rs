use serde::{Deserialize, Deserializer, Serialize};

/// One physical card. Entry `i` of seat `p`'s deck list has the serial `3 + 60 * p + i`.
/// In an observation, a face-down card has the id 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub id: u32,
    pub serial: u32,
    pub player_index: usize,
}

/// A Pokémon in play. `id` and `serial` are those of its top card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pokemon {
    pub id: u32,
    pub serial: u32,
    /// What is left of `max_hp`.
    pub hp: i32,
    pub max_hp: i32,
    pub appear_this_turn: bool,
    /// One Energy type number for each unit provided.
    pub energies: Vec<u8>,
    pub energy_cards: Vec<Card>,
    pub tools: Vec<Card>,
    /// The cards under the top one, Basic first.
    pub pre_evolution: Vec<Card>,
}

/// One seat's zones, and the Special Conditions of its Active Pokémon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    /// No Pokémon, or one.
    #[serde(deserialize_with = "masked")]
    pub active: Vec<Pokemon>,
    #[serde(deserialize_with = "masked")]
    pub bench: Vec<Pokemon>,
    pub bench_max: usize,
    /// In true order, with the top card last. An observation has only the count.
    #[serde(default)]
    pub deck: Vec<Card>,
    #[serde(default)]
    pub deck_count: usize,
    /// An observation has only the count of the other seat's.
    #[serde(deserialize_with = "masked")]
    pub hand: Vec<Card>,
    #[serde(default)]
    pub hand_count: usize,
    pub discard: Vec<Card>,
    #[serde(deserialize_with = "masked")]
    pub prize: Vec<Card>,
    pub poisoned: bool,
    pub burned: bool,
    pub asleep: bool,
    pub paralyzed: bool,
    pub confused: bool,
}

impl Player {
    /// The Active Pokémon's Special Conditions, in the order of their codes.
    pub fn conditions(&self) -> [bool; 5] {
        [self.poisoned, self.burned, self.asleep, self.paralyzed, self.confused]
    }

    /// The Active Pokémon, then the Bench.
    pub fn lineup(&self) -> impl Iterator<Item = &Pokemon> + Clone {
        self.active.iter().chain(&self.bench)
    }
}

/// The whole table: the protocol's `current`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// 0 during set-up, then both players' turns are counted.
    pub turn: u32,
    /// Prompts so far this turn, this one included.
    pub turn_action_count: u32,
    /// The seat that must answer, which is not always the turn's owner.
    pub your_index: usize,
    /// A seat, or -1 until it is chosen.
    pub first_player: i8,
    pub supporter_played: bool,
    pub stadium_played: bool,
    pub energy_attached: bool,
    pub retreated: bool,
    /// -1 while the game runs, then the winning seat, or 2 for a draw.
    pub result: i8,
    /// The game's number in its match. Only Kaggle's observations count it.
    #[serde(default)]
    pub round: u32,
    /// No card, or one.
    pub stadium: Vec<Card>,
    /// The cards being looked at, which are in no other zone meanwhile.
    #[serde(default, deserialize_with = "masked_if_any")]
    pub looking: Option<Vec<Card>>,
    /// By seat.
    pub players: [Player; 2],
}

/// An observation has `null` for a hidden pile, and for each face-down member of one.
fn masked<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    pile: D,
) -> Result<Vec<T>, D::Error> {
    masked_if_any(pile).map(Option::unwrap_or_default)
}

fn masked_if_any<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    pile: D,
) -> Result<Option<Vec<T>>, D::Error> {
    let pile = Option::<Vec<Option<T>>>::deserialize(pile)?;
    Ok(pile.map(|members| members.into_iter().map(Option::unwrap_or_default).collect()))
}
