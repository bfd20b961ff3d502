use serde::{Deserialize, Serialize};

use super::codes::tagged;
use super::{Area, Card, Context, SelectType, SpecialCondition};

/// A prompt. Its answer is `min_count..=max_count` distinct indexes into `option`, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Select {
    #[serde(rename = "type")]
    pub kind: SelectType,
    pub context: Context,
    pub min_count: usize,
    pub max_count: usize,
    pub option: Vec<SelectOption>,
    /// Damage counters left to place, this one included.
    pub remain_damage_counter: u32,
    /// Units of Energy left to pay.
    pub remain_energy_cost: i32,
    /// The deck being searched, which options in [`Area::Deck`] point into.
    pub deck: Option<Vec<Card>>,
    /// The card whose effect is resolving; `None` when the rules ask.
    pub effect: Option<Card>,
    /// The card that the prompt is about, such as the Energy being attached.
    pub context_card: Option<Card>,
}

tagged! {
    /// One choice. It points at a position in the frame's board, not at a card.
    SelectOption
    fields {
        index: usize, area: Area, player_index: usize, in_play_area: Area, in_play_index: usize,
        tool_index: usize, energy_index: usize, count: u32, number: u32, attack_id: u32,
        card_id: u32, serial: u32, special_condition_type: SpecialCondition,
    }
    variants {
        Number { number: u32 },
        Yes,
        No,
        Card { player_index: usize, area: Area, index: usize },
        /// `area` and `index` are the holder's, here and in the next two.
        ToolCard { player_index: usize, area: Area, index: usize, tool_index: usize },
        EnergyCard { player_index: usize, area: Area, index: usize, energy_index: usize },
        /// An attached card that provides `count` units.
        Energy { player_index: usize, area: Area, index: usize, energy_index: usize, count: u32 },
        /// `index` is in the hand.
        Play { index: usize },
        Attach { area: Area, index: usize, in_play_area: Area, in_play_index: usize },
        Evolve { area: Area, index: usize, in_play_area: Area, in_play_index: usize },
        Ability { area: Area, index: usize },
        /// A Fossil in play.
        Discard { area: Area, index: usize },
        Retreat,
        Attack { attack_id: u32 },
        End,
        /// A waiting effect. `card_id` 0 stands for a Special Condition.
        Skill { card_id: u32, serial: u32 },
        SpecialCondition { special_condition_type: SpecialCondition },
    }
}
