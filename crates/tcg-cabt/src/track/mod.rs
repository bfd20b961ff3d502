//! Keeps a playable position from one seat's observations.
//!
//! An observation shows no lasting effect and no paused one, and its logs name no choice. So our
//! own engine plays on from the seat's last main menu, and a search finds the rival's choices and
//! the chance under which it does what the logs say.

mod answer;
mod check;
mod explain;
mod hints;
mod ledger;
mod picture;
mod rebuild;
mod setup;
mod story;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub use check::Agreement;
pub(crate) use check::follow_tracked;
use explain::{Explanation, is_menu};
use story::Story;
use tcg_core::{Action, CardId, DECK_SIZE, Deck, State};
use tcg_game::Seat;

use crate::follow::{card, seat};
use crate::protocol::{Context, Frame, Log, SelectType};

/// One seat's position in the games of a match.
///
/// ```
/// use tcg_cabt::{Simulator, Tracker, protocol::Observation};
/// use tcg_game::{Game, Seed};
///
/// # let Ok(simulator) = Simulator::load() else { return Ok(()) };
/// let (deck, mut rng) = (tcg_decks::load("dragapult")?, Seed(7).rng());
/// let list = Vec::from_iter(deck.cards().map(|card| u32::from(card.number())));
/// let mut trackers = [Tracker::new(deck), Tracker::new(deck)];
/// simulator.play_observed([list.clone(), list], |seat, _, json| {
///     let frame = Observation::parse(json).unwrap().into_frame().unwrap();
///     trackers[seat].observe(frame);
///     trackers[seat].answer(|state, actions| {
///         // Deal the hidden cards, here for a mirror match, and the copy is free to be searched.
///         let (mut copy, viewer) = (*state, tcg_game::Seat::BOTH[seat]);
///         copy.suppose_list(viewer, deck.cards());
///         copy.redeal(viewer, &mut rng);
///         copy.apply(actions[0]);
///         0
///     })
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tracker {
    deck: Deck,
    /// Since the seat's last main menu; and, before it, one that also covers the rival's last turn,
    /// since a choice that no log shows may be refuted only later.
    stories: Vec<Story>,
    state: Option<State>,
    /// By serial, which names the same card in every game of a match.
    rival_cards: BTreeMap<u32, CardId>,
}

/// Why a position is not exactly the simulator's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surprise {
    /// It was rebuilt from the board at a main menu. It may lack a lasting effect or a known card.
    Rebuilt,
    /// It has the right prompt, but differs in an option or on the board.
    Approximate,
    /// There is no position, and there may be none before the next main menu.
    Lost,
}

impl Surprise {
    /// A fixed name to count surprises by.
    pub fn reason(self) -> &'static str {
        match self {
            Surprise::Rebuilt => "position_rebuilt",
            Surprise::Approximate => "position_approximate",
            Surprise::Lost => "position_lost",
        }
    }
}

/// Stands for a Pokémon that is face down, or that we do not know: the sturdiest plain Basic one.
fn stand_in() -> CardId {
    static CARD: LazyLock<CardId> = LazyLock::new(|| {
        let plain =
            CardId::all().filter(|it| it.printed().is_basic_pokemon() && it.rules().is_empty());
        plain.max_by_key(|it| it.printed().hp).unwrap_or_default()
    });
    *CARD
}

impl Tracker {
    /// For a match in which the seat plays `deck`.
    pub fn new(deck: Deck) -> Tracker {
        Tracker { deck, stories: Vec::new(), state: None, rival_cards: BTreeMap::new() }
    }

    /// Whether `frame` belongs to another game than the last one observed.
    pub fn is_new_game(&self, frame: &Frame) -> bool {
        let now = &frame.current;
        self.latest().map(|it| &it.current).is_none_or(|last| {
            last.round != now.round
                || last.your_index != now.your_index
                || last.turn > now.turn
                || frame.select.context == Context::IsFirst
        })
    }

    /// Forgets the game, and keeps what is known of the opposing deck. [`Tracker::observe`] does so
    /// by itself when the round changes or the turn goes back.
    pub fn new_game(&mut self) {
        (self.stories, self.state) = (Vec::new(), None);
    }

    /// Takes in the seat's next prompt. Each must be answered before the next is observed.
    pub fn observe(&mut self, mut frame: Frame) -> Option<Surprise> {
        let viewer = seat(frame.current.your_index);
        self.note_rival_cards(&frame, viewer.other());
        if self.is_new_game(&frame) {
            self.new_game();
        }
        self.state = None;
        if self.stories.is_empty() {
            let chooses = frame.select.context == Context::IsFirst;
            let chooser = if chooses { viewer } else { viewer.other() };
            self.stories.push(Story::of_game(State::against_unknown(&self.deck, viewer, chooser)));
        }
        let (logs, frame) = (std::mem::take(&mut frame.logs), Arc::new(frame));
        self.stories.iter_mut().for_each(|story| story.push(&frame, &logs));
        let surprise;
        (self.state, surprise) = self.position(&frame, viewer);
        if let Some(state) = self.state.filter(|state| is_menu(state, viewer)) {
            let covers_a_turn = |story: &Story| story.first_turn() < frame.current.turn;
            self.stories.retain(covers_a_turn);
            self.stories.drain(..self.stories.len().saturating_sub(1));
            self.stories.push(Story::from_menu(state, &frame));
        }
        surprise
    }

    /// The position at the latest prompt. The rival's hidden cards are [`CardId::UNKNOWN`], and the
    /// seat's own are shared between its deck and Prize cards in any way that could be true.
    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    /// A legal answer to the latest prompt, as option indexes. `choose` is asked for each pick that
    /// has an alternative, and returns its index. Without a position, a rule of thumb answers.
    pub fn answer(&mut self, choose: impl FnMut(&State, &[Action]) -> usize) -> Vec<usize> {
        let answer = match (self.latest(), self.state) {
            (Some(frame), Some(state)) => answer::choose(state, frame, choose),
            (Some(frame), None) => answer::guess(frame),
            (None, _) => Vec::new(),
        };
        self.answered(&answer);
        answer
    }

    /// Notes an answer to the latest prompt that did not come from [`Tracker::answer`].
    pub fn answered(&mut self, answer: &[usize]) {
        if let Some(picks) = self.latest().map(|frame| answer::picks(frame, answer)) {
            self.stories.iter_mut().for_each(|story| story.answer(&picks));
        }
    }

    /// The cards of the opposing deck that have been shown in any game of the match.
    pub fn rival_cards(&self) -> impl Iterator<Item = CardId> {
        self.rival_cards.values().copied()
    }

    fn latest(&self) -> Option<&Frame> {
        self.stories.last()?.latest()
    }

    fn position(&self, frame: &Frame, viewer: Seat) -> (Option<State>, Option<Surprise>) {
        let mut nearest = None;
        for story in self.stories.iter().rev() {
            match story.explain(viewer) {
                Explanation::Exact(state) => return (Some(state), None),
                inexact => _ = nearest.get_or_insert((story, inexact)),
            }
        }
        let state = match (nearest, frame.select.kind) {
            (Some((story, explanation)), SelectType::Main) => {
                rebuild::rebuild(&self.deck, &frame.current, story.logs(), explanation.state())
                    .map(|state| (state, Surprise::Rebuilt))
            }
            (Some((_, Explanation::Near(state))), _) => {
                let fits = !is_menu(&state, viewer) && answer::overlaps(&state, frame);
                fits.then_some((state, Surprise::Approximate))
            }
            _ => None,
        };
        let (state, surprise) = state.unzip();
        (state, surprise.or(Some(Surprise::Lost)))
    }

    fn note_rival_cards(&mut self, frame: &Frame, rival: Seat) {
        let logs = frame.logs.iter().filter(|log| log.player() == Some(rival.index()));
        let logged = logs.filter_map(|log| match *log {
            Log::MoveCard { card_id, serial, .. }
            | Log::Play { card_id, serial, .. }
            | Log::Attach { card_id, serial, .. }
            | Log::Evolve { card_id, serial, .. } => Some((serial, card_id)),
            _ => None,
        });
        let in_play = frame.current.players[rival.index()].lineup().map(|it| (it.serial, it.id));
        for (serial, id) in logged.chain(in_play) {
            if card(id) != CardId::UNKNOWN && self.rival_cards.len() < DECK_SIZE {
                self.rival_cards.insert(serial, card(id));
            }
        }
    }
}
