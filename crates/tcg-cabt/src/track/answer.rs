//! Between our picks and the simulator's option indexes.

use std::cmp::Reverse;

use tcg_core::{Action, State};
use tcg_game::{Game, Status};

use crate::follow::{self, card, seat};
use crate::protocol::{Area, Context, Frame, SelectOption};

/// Each option as our pick. The simulator names Prize cards by place, and we only face-up ones.
fn meanings(frame: &Frame) -> Vec<Option<Action>> {
    let board = &frame.current;
    let face_up = |option| match option {
        SelectOption::Card { player_index, area: Area::Prize, index }
            if player_index == board.your_index =>
        {
            let prize = board.players.get(player_index)?.prize.get(index)?;
            (prize.id != 0).then(|| Action::Card(card(prize.id)))
        }
        _ => None,
    };
    // Cards that become Prize cards unseen are no choice.
    let is_blind = frame.select.context == Context::ToPrize
        && board.looking.iter().flatten().any(|card| card.id == 0);
    let meaning = |(index, &option)| face_up(option).or_else(|| follow::meaning(frame, index));
    frame
        .select
        .option
        .iter()
        .enumerate()
        .map(|option| meaning(option).filter(|_| !is_blind))
        .collect()
}

/// Our picks for an answer. An option that has no meaning for us is left out.
pub(super) fn picks(frame: &Frame, answer: &[usize]) -> Vec<Action> {
    let meanings = meanings(frame);
    let mut picks: Vec<_> = answer.iter().filter_map(|&index| *meanings.get(index)?).collect();
    if picks.contains(&Action::Prizes) {
        picks.retain(|&pick| pick != Action::Prizes);
        picks.push(Action::Prizes);
    }
    picks
}

/// Plays one whole answer.
pub(super) fn play(state: &mut State, picks: &[Action]) -> Option<()> {
    picks.iter().try_for_each(|&pick| state.play(pick)).ok()?;
    if picks.is_empty() || follow::is_open(state) {
        state.play(Action::Done).ok()?;
    }
    Some(())
}

/// Whether the position offers any of the prompt's options.
pub(super) fn overlaps(state: &State, frame: &Frame) -> bool {
    let mut ours = Vec::new();
    state.actions(&mut ours);
    meanings(frame).iter().flatten().any(|option| ours.contains(option))
}

/// Asks for one pick after another, among those that both engines offer.
pub(super) fn choose(
    mut state: State,
    frame: &Frame,
    mut choose: impl FnMut(&State, &[Action]) -> usize,
) -> Vec<usize> {
    let (select, mut unused) = (&frame.select, meanings(frame));
    let (mut answer, mut actions) = (Vec::new(), Vec::new());
    while answer.len() < select.max_count
        && state.status() == Status::Act(seat(frame.current.your_index))
    {
        state.actions(&mut actions);
        actions.retain(|&action| match action {
            Action::Done => answer.len() >= select.min_count,
            _ => unused.contains(&Some(action)),
        });
        let chosen = if actions.len() > 1 { choose(&state, &actions) } else { 0 };
        let Some(&action) = actions.get(chosen).filter(|&&it| it != Action::Done) else { break };
        let copies = if action == Action::Prizes { select.max_count - answer.len() } else { 1 };
        let fitting = unused.iter_mut().enumerate().filter(|(_, it)| **it == Some(action));
        answer.extend(fitting.take(copies).map(|(index, meaning)| {
            *meaning = None;
            index
        }));
        if answer.len() < select.max_count {
            state.apply(action);
        }
    }
    let missing = select.min_count.saturating_sub(answer.len());
    let spare = (0..select.option.len()).filter(|index| !answer.contains(index));
    answer.extend(spare.take(missing).collect::<Vec<_>>());
    answer
}

/// An answer without a position: it takes all that it can, gives up as little as it must, and
/// prefers the Pokémon with the most Energy. At a main menu it attacks, or else ends the turn.
pub(super) fn guess(frame: &Frame) -> Vec<usize> {
    use Context::*;
    let select = &frame.select;
    let gives_up = matches!(
        select.context,
        Discard | ToDeck | ToDeckBottom | DiscardEnergy | DiscardEnergyCard | DetachFrom
    );
    let rank = |&index: &usize| match select.option[index] {
        SelectOption::Attack { .. } => 2,
        SelectOption::End => 1,
        SelectOption::Card { player_index, area: Area::Bench, index } => {
            let pokemon =
                frame.current.players.get(player_index).and_then(|it| it.bench.get(index));
            pokemon.map_or(0, |pokemon| pokemon.energies.len())
        }
        _ => 0,
    };
    let mut answer: Vec<_> = (0..select.option.len()).collect();
    answer.sort_by_key(|index| {
        Reverse(if gives_up { usize::MAX - rank(index) } else { rank(index) })
    });
    answer.truncate(if gives_up { select.min_count } else { select.max_count });
    answer
}
