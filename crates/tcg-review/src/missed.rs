use tcg_agent::Prover;
use tcg_core::{Action, Deck, Purpose, State, View, Zone};
use tcg_game::{BySeat, Game, Seat};
use tcg_rollout::Step;

/// The moves that the prover may try in each position.
const BUDGET: u32 = 400;

/// The last choice from the main menu at which `loser` had a sure win in that turn, by all that it
/// knew. Choices are numbered as a [`SavedGame`](crate::SavedGame)'s steps are.
///
/// A win that is found is certain, but one of many moves or Knock Outs may not be found.
pub fn missed_win(decks: &BySeat<Deck>, steps: &[Step<Action>], loser: Seat) -> Option<usize> {
    let (mut state, mut choices, mut missed) = (State::new(decks), 0, None);
    // Where there is no sure win, only a draw, a search or a coin can bring one.
    let mut may_have_win = true;
    for &step in steps {
        match step {
            Step::Chance(outcome) => {
                state.resolve(outcome);
                may_have_win = true;
            }
            Step::Choice(action) => {
                let view = state.view(loser);
                if may_have_win && view.prompt().is_some_and(|it| it.purpose == Purpose::Main) {
                    may_have_win =
                        is_close(view) && Prover::new(BUDGET).winning_move(view).is_some();
                    missed = may_have_win.then_some(choices).or(missed);
                }
                choices += 1;
                state.apply(action);
            }
        }
    }
    missed
}

/// Whether two Knock Outs could end the game.
fn is_close(view: View) -> bool {
    let rivals = view.lineup(view.seat().other());
    let mut bounties = Vec::from_iter(rivals.map(|pokemon| pokemon.card().printed().prizes()));
    bounties.sort_unstable();
    let most: u8 = bounties.iter().rev().take(2).sum();
    bounties.len() <= 2 || view.count(view.seat(), Zone::Prizes) <= most
}
