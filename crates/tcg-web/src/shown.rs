//! What the page needs of a game.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tcg_game::{Game, Seat};
use tcg_rollout::Step;

/// The games that the page can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameName {
    /// The Pokémon TCG.
    Pokemon,
    /// Splendor.
    Splendor,
}

/// Whose knowledge a board or a log shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eye {
    /// One player's.
    Of(Seat),
    /// Each side as its own player knows it.
    Both,
}

impl Eye {
    /// The seat through whose view `side` is seen.
    pub fn on(self, side: Seat) -> Seat {
        match self {
            Eye::Of(viewer) => viewer,
            Eye::Both => side,
        }
    }
}

/// A game that can be drawn and put into words.
pub(crate) trait Shown: Game {
    const NAME: GameName;

    /// The position, as `page/types.d.ts` describes it.
    fn board(&self, eye: Eye) -> Value;

    /// What the seat to act is being asked.
    fn question(view: Self::View<'_>) -> String;

    fn offer(view: Self::View<'_>, action: Self::Action) -> Offer;

    /// What `eye` sees happen over consecutive steps, which end in `end`.
    fn tell(steps: &[Taken<Self>], end: &Self, eye: Eye) -> Vec<Line>;

    /// Whether both players see this choice being made.
    fn is_public(&self, action: Self::Action) -> bool;

    /// A number that grows with each turn.
    fn turn(&self) -> u32;

    /// The log's words for the winner of a game that has ended here.
    fn victory(&self) -> &'static str {
        "Won the game"
    }

    /// The first move of a line that is sure to win in this turn.
    fn winning_move(_view: Self::View<'_>) -> Option<Self::Action> {
        None
    }
}

/// A step, and the position that it was taken in.
#[derive(Clone, Copy)]
pub(crate) struct Taken<G: Game> {
    pub from: G,
    pub step: Step<G::Action>,
}

/// Each step with the position that it led to.
pub(crate) fn outcomes<'a, G: Game>(
    steps: &'a [Taken<G>],
    end: &'a G,
) -> impl Iterator<Item = (&'a Taken<G>, &'a G)> {
    steps.iter().zip(steps.iter().skip(1).map(|next| &next.from).chain([end]))
}

/// An option, and how to choose it on the board.
#[derive(Debug, Serialize)]
pub(crate) struct Offer {
    pub label: String,
    /// The keys of the things to click.
    pub path: Vec<String>,
    pub gesture: Gesture,
    /// Styles its button, and finds it for a shortcut.
    pub role: Option<&'static str>,
    /// A card to lay out for picking, since the board does not show it.
    pub card: Option<u16>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gesture {
    /// The last click of the path plays it.
    Clicks,
    /// The same, with the clicks in any order.
    AnyOrder,
    /// The path brings up its button.
    Confirm,
    /// Its button is there from the start.
    Button,
}

impl Offer {
    pub fn new(label: impl Into<String>, gesture: Gesture, path: Vec<String>) -> Offer {
        Offer { label: label.into(), path, gesture, role: None, card: None }
    }

    pub fn button(label: impl Into<String>) -> Offer {
        Offer::new(label, Gesture::Button, Vec::new())
    }
}

/// One line of a game's log. It names no player, so that names never mix with sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    /// The side that it is about, 0 or 1.
    pub seat: Option<usize>,
    /// How much it stands out.
    pub kind: LineKind,
    /// What happened.
    pub text: String,
}

/// The sorts of [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    /// A turn begins.
    Turn,
    /// What a player did.
    Move,
    /// What came of it.
    Effect,
    /// A Knock Out or a noble's visit.
    Milestone,
    /// How the game ended.
    Result,
}

impl Line {
    pub(crate) fn new(seat: Seat, kind: LineKind, text: impl Into<String>) -> Line {
        Line { seat: Some(seat.index()), kind, text: text.into() }
    }
}

/// As in "a, b and c".
pub(crate) fn listed(mut parts: Vec<String>) -> String {
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

/// As in "1 card" and "2 cards".
pub(crate) fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
