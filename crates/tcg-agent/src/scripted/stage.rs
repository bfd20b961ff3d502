//! The order of a turn: learn what the cards hold first, and commit last.

use tcg_core::{Action, CardKind, View, Zone};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// Nothing else matters.
    Decide,
    /// Free cards from Abilities, before an evolution covers them.
    Draw,
    Develop,
    /// The turn's Energy goes where the finished board needs it.
    Attach,
    /// A new hand wastes nothing once the old one is played.
    Redraw,
    Retreat,
    End,
}

pub(super) fn is_supporter(action: Action) -> bool {
    matches!(action, Action::Play(card) if card.printed().kind == CardKind::Supporter)
}

impl Stage {
    /// `later` is the view once the action has been played out.
    pub fn of(action: Action, view: View, later: View) -> Stage {
        let me = view.seat();
        let keeps_hand = later
            .cards(me, Zone::Hand)
            .any(|card| view.cards(me, Zone::Hand).any(|held| held == card));
        match action {
            _ if later.turn().over || later.turn().number != view.turn().number => Stage::End,
            Action::Retreat => Stage::Retreat,
            Action::Attach(..) if later.turn().energy_attached != view.turn().energy_attached => {
                Stage::Attach
            }
            Action::Play(_) if !keeps_hand && view.count(me, Zone::Hand) > 1 => Stage::Redraw,
            Action::Ability(_) | Action::Stadium
                if later.count(me, Zone::Deck) < view.count(me, Zone::Deck) =>
            {
                Stage::Draw
            }
            _ => Stage::Develop,
        }
    }
}
