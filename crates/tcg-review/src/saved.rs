use serde::{Deserialize, Serialize};
use tcg_core::{Action, CardId, Deck, ENGINE_VERSION, Request, State};
use tcg_game::{BySeat, Game, Seat, Status};
use tcg_rollout::Step;

use crate::{Board, Cause, Choice};

/// A game of our engine. Showing it needs no engine, since it holds every board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The version of the simulator's rules that it was played under.
    pub engine_version: u32,
    /// Who played, by seat.
    pub players: [String; 2],
    /// Each seat's card ids.
    pub decks: [Vec<u16>; 2],
    /// The seat that went first.
    pub first: Option<usize>,
    /// How it ended.
    pub outcome: Outcome,
    /// A step at which the loser had a [forced win](crate::missed_win).
    pub missed_win: Option<usize>,
    /// Every decision, those with one option included.
    pub steps: Vec<Decision>,
    /// The last board.
    pub end: Board,
}

/// How a [`SavedGame`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// This seat won, by this rule.
    WonBy(usize, Cause),
    /// A draw by the rules.
    Draw,
    /// It was cut off as endless.
    Stalled,
}

/// One step of a [`SavedGame`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// The board before it.
    pub board: Board,
    /// Who decided.
    pub seat: usize,
    /// The name of its [`Purpose`](tcg_core::Purpose), such as `Main`.
    pub purpose: String,
    /// The card whose effect asked.
    pub source: Option<u16>,
    /// What could be chosen.
    pub options: Vec<Choice>,
    /// The index of what was.
    pub chosen: usize,
    /// What chance did between this decision and the next.
    pub luck: Vec<Luck>,
}

/// One random outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Luck {
    Heads,
    Tails,
    /// A seat's unseen card moved between two [`Zone`](tcg_core::Zone)s, which are given by name.
    Card {
        card: u16,
        seat: usize,
        from: String,
        to: String,
    },
}

impl SavedGame {
    /// Goes through a game that was played from [`Game::new`]. `players` is by seat.
    pub fn record(decks: &BySeat<Deck>, played: &[Step<Action>], players: [&str; 2]) -> SavedGame {
        let (mut state, mut steps) = (State::new(decks), Vec::<Decision>::new());
        for &step in played {
            match step {
                Step::Choice(action) => {
                    steps.extend(Decision::at(&state, action));
                    state.apply(action);
                }
                Step::Chance(outcome) => {
                    if let Some(last) = steps.last_mut() {
                        last.luck.extend(Luck::at(&state, outcome, decks));
                    }
                    state.resolve(outcome);
                }
            }
        }
        let outcome = match (state.status(), Cause::of(&state)) {
            (Status::Over(tcg_game::Outcome::Win(seat)), Some(cause)) => {
                Outcome::WonBy(seat.index(), cause)
            }
            (Status::Over(_), _) => Outcome::Draw,
            _ => Outcome::Stalled,
        };
        SavedGame {
            engine_version: ENGINE_VERSION,
            players: players.map(String::from),
            decks: decks.0.map(|deck| deck.cards().map(CardId::number).into()),
            first: state.view(Seat::Zero).turn().first.map(Seat::index),
            outcome,
            missed_win: None,
            steps,
            end: Board::from(&state),
        }
    }
}

impl Decision {
    /// The option that was taken. Only a damaged file has none.
    pub fn choice(&self) -> Option<&Choice> {
        self.options.get(self.chosen)
    }

    fn at(state: &State, action: Action) -> Option<Decision> {
        let Status::Act(seat) = state.status() else { return None };
        let (prompt, mut options) = (state.view(seat).prompt()?, Vec::new());
        state.actions(&mut options);
        Some(Decision {
            board: Board::from(state),
            seat: seat.index(),
            purpose: format!("{:?}", prompt.purpose),
            source: (prompt.source != CardId::UNKNOWN).then(|| prompt.source.number()),
            chosen: options.iter().position(|&option| option == action)?,
            options: options.into_iter().map(Choice::from).collect(),
            luck: Vec::new(),
        })
    }
}

impl Luck {
    /// A card's outcome is its place in its deck's list.
    fn at(state: &State, outcome: u8, decks: &BySeat<Deck>) -> Option<Luck> {
        Some(match state.request()? {
            Request::Reveal => return None,
            Request::Coin if outcome == Request::HEADS => Luck::Heads,
            Request::Coin => Luck::Tails,
            Request::Card { seat, from, to } => Luck::Card {
                card: decks[seat].cards().get(usize::from(outcome))?.number(),
                seat: seat.index(),
                from: format!("{from:?}"),
                to: format!("{to:?}"),
            },
        })
    }
}
