use std::cmp::Reverse;

use tcg_game::{GameRng, Player};

use crate::{Action, Card, Gem, Splendor, View};

/// Buys the affordable card with the most points, or else takes the gems that bring its nearest
/// card closest. It returns tokens by the same measure, reserves only when it can do nothing else,
/// and uses no randomness.
#[derive(Clone, Copy, Debug)]
pub struct Scripted;

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Buy { points: Reverse<u8>, gold: u8, tokens: u8 },
    Gems(Distances),
    Other(Distances),
}

/// The tokens still needed after an action.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distances {
    /// For the card that was nearest before it.
    to_target: Option<u8>,
    /// For whichever card is nearest then.
    to_any: Option<u8>,
}

/// The card that needs the fewest tokens, and of those the one with the most points.
fn nearest(view: View<'_>) -> Option<Card> {
    view.offered().min_by_key(|&card| (view.mine().distance(card), Reverse(card.points())))
}

fn rank(view: View<'_>, target: Option<Card>, action: Action) -> Rank {
    let distances = || {
        let after = view.after(action);
        Distances {
            to_target: target.map(|card| after.distance(card)),
            to_any: view.offered().map(|card| after.distance(card)).min(),
        }
    };
    match action {
        Action::Buy { card, payment } => Rank::Buy {
            points: Reverse(card.points()),
            gold: payment[Gem::Gold],
            tokens: payment.total(),
        },
        Action::Take(_) | Action::Return(_) => Rank::Gems(distances()),
        _ => Rank::Other(distances()),
    }
}

impl Player<Splendor> for Scripted {
    fn choose(&self, view: View<'_>, actions: &[Action], _rng: &mut GameRng) -> usize {
        let target = nearest(view);
        (0..actions.len()).min_by_key(|&index| rank(view, target, actions[index])).unwrap_or(0)
    }

    fn ties(&self, view: View<'_>, actions: &[Action], chosen: usize, right: &mut Vec<u16>) {
        let target = nearest(view);
        let best = rank(view, target, actions[chosen]);
        let tied = (0..).zip(actions).filter(|&(_, &action)| rank(view, target, action) == best);
        right.extend(tied.map(|(index, _)| index));
    }
}
