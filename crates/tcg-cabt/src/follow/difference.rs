use std::fmt::{self, Debug};

use tcg_core::Action;

use super::card;
use crate::Recording;

/// The first point at which our engine and the official simulator disagree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Difference {
    /// The number of answers given so far, which is the index of the differing frame.
    pub step: usize,
    /// The official turn number there.
    pub turn: u32,
    /// The answer that led there, and the card that had asked for it.
    pub after: String,
    /// What was compared.
    pub what: String,
    /// The official simulator's value.
    pub official: String,
    /// Our engine's value.
    pub ours: String,
}

/// A [`Difference`] that does not yet know its step.
#[derive(Debug)]
pub(crate) struct Mismatch {
    what: String,
    official: String,
    ours: String,
}

impl Mismatch {
    pub fn new(what: impl fmt::Display, official: impl Debug, ours: impl Debug) -> Mismatch {
        Mismatch {
            what: what.to_string(),
            official: format!("{official:?}"),
            ours: format!("{ours:?}"),
        }
    }
}

pub(super) fn same<T: PartialEq + Debug>(
    what: impl fmt::Display,
    official: T,
    ours: T,
) -> Result<(), Mismatch> {
    if official == ours { Ok(()) } else { Err(Mismatch::new(what, official, ours)) }
}

/// Compares two collections without regard to order, and reports only what they do not share.
pub(super) fn same_members<T: Ord + Debug>(
    what: impl fmt::Display,
    official: impl IntoIterator<Item = T>,
    ours: impl IntoIterator<Item = T>,
) -> Result<(), Mismatch> {
    let (mut official, mut ours) = (Vec::from_iter(official), Vec::from_iter(ours));
    official.sort_unstable();
    ours.sort_unstable();
    if official == ours {
        return Ok(());
    }
    official.retain(|member| ours.binary_search(member).map(|shared| ours.remove(shared)).is_err());
    Err(Mismatch::new(format_args!("{what}, apart from what both have"), official, ours))
}

impl Difference {
    pub(super) fn new(
        game: &Recording,
        step: usize,
        picks: &[Action],
        mismatch: Mismatch,
    ) -> Box<Difference> {
        let Mismatch { what, official, ours } = mismatch;
        let asker = step.checked_sub(1).and_then(|before| game.frames[before].select.effect);
        let after = match asker {
            Some(effect) => format!("{picks:?} for {}", card(effect.id)),
            None => format!("{picks:?}"),
        };
        Box::new(Difference {
            step,
            turn: game.frames[step].current.turn,
            after,
            what,
            official,
            ours,
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Difference { step, turn, after, what, official, ours } = self;
        write!(
            f,
            "step {step} (turn {turn}), after {after}: {what}\n  official: {official}\n  ours:     {ours}"
        )
    }
}
