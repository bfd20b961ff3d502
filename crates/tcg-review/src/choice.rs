//! An action as it is stored: by meaning and in words, so that the engine's own type may change.

use serde::{Deserialize, Serialize};
use tcg_core::{Action, CardId};

/// One option at a decision.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// What it does.
    pub kind: ChoiceKind,
    /// The card that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<u16>,
    /// The Pokémon that it names: a seat, then 0 for the Active Spot or 1 to 8 for the Bench.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spot: Option<[u8; 2]>,
    /// The attack's id, the number picked, or the simulator's code for the Special Condition.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u16>,
}

/// The kinds of [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is the `Action` of its name")]
pub enum ChoiceKind {
    Play,
    Attach,
    Evolve,
    Ability,
    Discard,
    Stadium,
    Attack,
    Retreat,
    EndTurn,
    Card,
    Attached,
    Pokemon,
    Prizes,
    Number,
    Trigger,
    Condition,
    Yes,
    No,
    Done,
}

impl From<Action> for Choice {
    fn from(action: Action) -> Choice {
        let (kind, number) = match action {
            Action::Play(_) => (ChoiceKind::Play, None),
            Action::Attach(..) => (ChoiceKind::Attach, None),
            Action::Evolve(..) => (ChoiceKind::Evolve, None),
            Action::Ability(_) => (ChoiceKind::Ability, None),
            Action::Discard(_) => (ChoiceKind::Discard, None),
            Action::Stadium => (ChoiceKind::Stadium, None),
            Action::Attack(attack) => (ChoiceKind::Attack, Some(attack.number())),
            Action::Retreat => (ChoiceKind::Retreat, None),
            Action::EndTurn => (ChoiceKind::EndTurn, None),
            Action::Card(_) => (ChoiceKind::Card, None),
            Action::Attached(..) => (ChoiceKind::Attached, None),
            Action::Pokemon(_) => (ChoiceKind::Pokemon, None),
            Action::Prizes => (ChoiceKind::Prizes, None),
            Action::Number(number) => (ChoiceKind::Number, Some(number.into())),
            Action::Trigger(_) => (ChoiceKind::Trigger, None),
            Action::Condition(condition) => (ChoiceKind::Condition, Some(condition as u16)),
            Action::Yes => (ChoiceKind::Yes, None),
            Action::No => (ChoiceKind::No, None),
            Action::Done => (ChoiceKind::Done, None),
        };
        let spot = action.spot().map(|spot| [spot.seat.index() as u8, spot.place]);
        Choice { kind, card: action.card().map(CardId::number), spot, number }
    }
}
