//! From a step of a saved game to a position that can be played on.

use std::iter::successors;

use tcg_core::{
    Action, CardId, Condition, Deck, Layout, PokemonLayout, Progress, Request, SideLayout, Spot,
    State,
};
use tcg_game::{BySeat, Game, Seat};
use tcg_rollout::Step;

use crate::{Board, Choice, Decision, Luck, Pokemon, ReviewError, SavedGame, Side};

/// A position to play on from.
#[derive(Clone, Copy, Debug)]
pub struct Resumed {
    /// It waits for a decision.
    pub state: State,
    /// The step that it is at.
    pub step: usize,
    /// Whether it was reached by playing the game again. If not, it was rebuilt from a board, and
    /// lacks what that does not say: lasting effects, used Abilities, and what each seat has seen.
    pub is_exact: bool,
}

impl SavedGame {
    /// The position before a step. If today's rules no longer lead there, it is rebuilt from the
    /// board of the last main menu at or before that step.
    pub fn resume(&self, step: usize) -> Result<Resumed, ReviewError> {
        let steps = self.steps.get(..=step).ok_or(ReviewError::NoStep(step))?;
        if let Some(state) = self.positions().nth(step) {
            return Ok(Resumed { state, step, is_exact: true });
        }
        let menu = steps.iter().rposition(|it| it.purpose == "Main");
        let rebuilt = menu.and_then(|step| Some((step, rebuild(&steps[step].board)?)));
        let (step, state) = rebuilt.ok_or(ReviewError::Unreachable(step))?;
        Ok(Resumed { state, step, is_exact: false })
    }

    /// The position before each step and then the last, for as long as today's rules lead to the
    /// boards that were saved.
    pub fn positions(&self) -> impl Iterator<Item = State> {
        let mut steps = self.steps.iter();
        let next =
            move |&(mut state): &State| play(&mut state, steps.next()?, |_, _| ()).map(|()| state);
        let boards = self.steps.iter().map(|step| &step.board).chain([&self.end]);
        let positions = successors(self.start(), next).zip(boards);
        positions.map_while(|(state, board)| (Board::from(&state) == *board).then_some(state))
    }

    pub(crate) fn start(&self) -> Option<State> {
        let deck = |seat: usize| Deck::new(&cards(&self.decks[seat])?).ok();
        let chooser = *Seat::BOTH.get(self.steps.first()?.seat)?;
        Some(State::with_chooser(&BySeat([deck(0)?, deck(1)?]), chooser))
    }
}

/// Shows `visit` each step before it is taken.
pub(crate) fn play(
    state: &mut State,
    step: &Decision,
    mut visit: impl FnMut(&State, Step<Action>),
) -> Option<()> {
    let (choice, mut options) = (step.choice()?, Vec::new());
    state.actions(&mut options);
    let action = options.into_iter().find(|&option| Choice::from(option) == *choice)?;
    visit(state, Step::Choice(action));
    state.apply(action);
    let mut luck = step.luck.iter();
    while let Some(request) = state.request() {
        let outcome = match request {
            Request::Reveal => 0,
            _ => match (request, luck.next()?) {
                (Request::Coin, Luck::Heads) => Request::HEADS,
                (Request::Coin, Luck::Tails) => Request::TAILS,
                (_, &Luck::Card { card: number, .. }) => state.outcome_for(card(number)?)?,
                _ => return None,
            },
        };
        visit(state, Step::Chance(outcome));
        state.resolve(outcome);
    }
    luck.next().is_none().then_some(())
}

pub(crate) fn rebuild(board: &Board) -> Option<State> {
    let sides = BySeat([layout(&board.sides[0])?, layout(&board.sides[1])?]);
    let layout = Layout { turn: board.turn, player: *Seat::BOTH.get(board.player)?, sides };
    let lineup = |seat: Seat| board.sides[seat.index()].pokemon.iter();
    let arrived =
        |seat| lineup(seat).filter(|it| it.arrived).map(move |it| Spot { seat, place: it.place });
    let conditions = |seat| {
        let codes = lineup(seat).flat_map(|it| &it.conditions);
        codes.filter_map(|&code| Condition::ALL.get(usize::from(code)).copied()).collect()
    };
    let progress = Progress {
        supporter: board.supporter.and_then(card),
        stadium_played: board.stadium_played,
        energy_attached: board.energy_attached,
        retreated: board.retreated,
        arrived: Seat::BOTH.into_iter().flat_map(arrived).collect(),
        conditions: BySeat::from_fn(conditions),
        ..Progress::default()
    };
    State::rebuild(&layout, &progress, &State::try_from(&layout).ok()?).ok()
}

fn layout(side: &Side) -> Option<SideLayout> {
    let pokemon = |it: &Pokemon| {
        let stack = cards(&[&it.beneath, &[it.card][..], &it.energy, &it.tools].concat())?;
        Some(PokemonLayout { cards: stack, counters: (it.damage / 10).try_into().ok()? })
    };
    Some(SideLayout {
        pokemon: side.pokemon.iter().map(pokemon).collect::<Option<_>>()?,
        hand: cards(&side.hand)?,
        deck: cards(&side.deck)?,
        prizes: cards(&side.prizes)?,
        discard: cards(&side.discard)?,
        stadium: side.stadium.and_then(card),
    })
}

fn card(number: u16) -> Option<CardId> {
    CardId::new(number.into())
}

fn cards(numbers: &[u16]) -> Option<Vec<CardId>> {
    numbers.iter().copied().map(card).collect()
}
