//! The position, and the few functions that may change where cards and Pokémon are.

mod board;
mod check;
mod hidden;
mod layout;
mod marks;
mod reach;
mod rebuild;
mod suppose;
mod zones;

pub(crate) use board::{BENCH_LIMIT, BENCH_SIZE, Fate, SLOTS, Side};
pub use layout::{Layout, LayoutError, PokemonLayout, SideLayout};
pub(crate) use marks::Mark;
use rand::Rng;
pub use rebuild::Progress;
use tcg_game::{BySeat, Chance, Game, Outcome, Seat, Status};
use tinyvec::ArrayVec;

use crate::effect::Zone;
use crate::machine::{Frame, Trigger, Wait};
use crate::rules::Routine;
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{Action, CardId, DECK_SIZE, Deck, IllegalAction, Oracle, View};

/// A whole game at one moment: a plain value with no pointers, paused effects included.
///
/// It owns no generator. It stops for chance as it does for decisions; see [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) ids: BySeat<[CardId; Card::PER_SEAT]>,
    zones: [CardSet; Zone::ALL.len()],
    /// For each seat, the cards whose identity and zone it knows.
    known: BySeat<CardSet>,
    order: zones::DeckOrder,
    /// Prize cards that are face up.
    pub(crate) face_up: CardSet,
    pub(crate) sides: BySeat<Side>,
    slots: [board::Pokemon; 2 * SLOTS],
    /// The Pokémon that each card last belonged to.
    holders: BySeat<[Mon; Card::PER_SEAT]>,
    /// The Pokémon that may have run out of HP since the rule book last looked.
    pub(crate) stirred: MonSet,
    pub(crate) in_play: MonSet,
    pub(crate) actives: MonSet,
    /// Some Pokémon has at some time held two Tools, so the limit needs watching.
    pub(crate) doubled_tools: bool,
    pub(crate) turn: Turn,
    /// `None` until it is chosen.
    pub(crate) first: Option<Seat>,
    /// The cards in play that have a modifier or a trigger.
    pub(crate) sources: CardSet,
    pub(crate) reach: reach::Reach,
    pub(crate) marks: ArrayVec<[Mark; 16]>,
    /// The innermost running effect, and the ones that wait for it.
    pub(crate) frame: Frame,
    pub(crate) callers: ArrayVec<[Frame; 3]>,
    pub(crate) triggers: ArrayVec<[Trigger; 20]>,
    /// The latest picks, oldest first: a set forgets their order, and the order places cards.
    pub(crate) picks: ArrayVec<[Card; 14]>,
    pub(crate) wait: Wait,
}

/// What is counted afresh in each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    /// 0 during set-up.
    pub number: u16,
    pub player: Seat,
    pub supporter: Option<CardId>,
    pub stadium_played: bool,
    pub stadium_used: bool,
    /// The owner of the Stadium that was replaced, whose Bench shrinks first.
    pub evicted: Option<Seat>,
    pub energy_attached: bool,
    pub retreated: bool,
    pub attacks: u8,
    /// The first attack that went ahead. One that copies counts as itself.
    pub attack: Option<crate::AttackId>,
    pub attacker: MonSet,
    /// Kept apart, since the attacker may leave play before its Knock Outs are settled.
    pub attacker_card: CardId,
    /// Nothing more may be chosen from the main menu.
    pub over: bool,
    pub in_checkup: bool,
    pub menu_choices: u16,
    pub names_used: u64,
}

impl State {
    /// Every card in its deck, and nothing running.
    fn blank(lists: BySeat<&[CardId; DECK_SIZE]>) -> State {
        let mut state = State {
            ids: BySeat([[CardId::UNKNOWN; Card::PER_SEAT]; 2]),
            zones: Default::default(),
            known: BySeat::default(),
            order: zones::DeckOrder::default(),
            face_up: CardSet::EMPTY,
            sides: BySeat::default(),
            slots: Default::default(),
            holders: BySeat([[Mon::default(); Card::PER_SEAT]; 2]),
            stirred: MonSet::EMPTY,
            in_play: MonSet::EMPTY,
            actives: MonSet::EMPTY,
            doubled_tools: false,
            turn: Turn::default(),
            first: None,
            sources: CardSet::EMPTY,
            reach: reach::Reach::NONE,
            marks: ArrayVec::new(),
            frame: Frame::default(),
            callers: ArrayVec::new(),
            triggers: ArrayVec::new(),
            picks: ArrayVec::new(),
            wait: Wait::Nothing,
        };
        for seat in Seat::BOTH {
            state.ids[seat][..DECK_SIZE].copy_from_slice(lists[seat]);
            state.zones[Zone::Deck as usize] |= CardSet::from_half(seat, (1 << DECK_SIZE) - 1);
        }
        state
    }

    /// A new game in which `chooser` decides who goes first. [`Game::new`] asks seat 0.
    pub fn with_chooser(decks: &BySeat<Deck>, chooser: Seat) -> State {
        let mut state = State::blank(BySeat::from_fn(|seat| decks[seat].cards()));
        state.frame = Frame::routine(Routine::Game, chooser);
        state.run();
        state
    }

    /// Like [`Game::apply`], but first checks that the action is on offer.
    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.check(action)?;
        self.apply(action);
        Ok(())
    }

    /// The position with nothing hidden. No player or policy may be given this.
    pub fn oracle(&self) -> Oracle<'_> {
        Oracle::new(self)
    }

    pub(crate) fn take_answer(&mut self, action: Action) {
        if let Wait::Decision(prompt) = self.wait {
            self.wait = Wait::Nothing;
            self.answer(prompt, action);
        }
    }

    pub(crate) fn check(&self, action: Action) -> Result<(), IllegalAction> {
        let mut legal = Vec::new();
        self.actions(&mut legal);
        if legal.contains(&action) { Ok(()) } else { Err(IllegalAction(action)) }
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.wait = Wait::Over(outcome);
    }
}

impl Game for State {
    type Setup = BySeat<Deck>;
    type Action = Action;
    type View<'a> = View<'a>;

    fn new(decks: &BySeat<Deck>) -> State {
        State::with_chooser(decks, Seat::Zero)
    }

    #[inline]
    fn status(&self) -> Status {
        match &self.wait {
            Wait::Decision(prompt) => Status::Act(prompt.seat),
            Wait::Over(outcome) => Status::Over(*outcome),
            _ => Status::Chance(Chance { among: self.outcomes() }),
        }
    }

    #[inline]
    fn actions(&self, out: &mut Vec<Action>) {
        out.clear();
        if let Wait::Decision(prompt) = &self.wait {
            self.list_options(prompt, out);
        }
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        self.take_answer(action);
        self.run();
    }

    #[inline]
    fn resolve(&mut self, outcome: u8) {
        self.take_outcome(outcome);
        self.run();
    }

    fn view(&self, seat: Seat) -> View<'_> {
        View::new(self, seat)
    }

    fn redeal(&mut self, seat: Seat, rng: &mut impl Rng) {
        self.shuffle_hidden(seat, rng);
    }
}

const _: () = assert!(size_of::<State>() <= 2816, "search and afterstates copy the state");
