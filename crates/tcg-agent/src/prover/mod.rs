//! Looks for a line that wins in this turn, whatever the coins, the cards and the rival do.

mod distance;
mod novelty;
mod search;
#[cfg(test)]
mod tests;

use search::{Proof, Search};
use tcg_core::{Action, Purpose, View};

/// A position that is far from any win gets this fraction of the budget.
const LONG_SHOT: u32 = 16;
/// Going over a proof again takes this many times the budget at most, since cards that were blanks
/// in it now add options.
const AGAIN: u32 = 20;

/// One seat's win prover. It keeps a proof from one decision to the next.
///
/// ```
/// use tcg_agent::{Prover, Scripted};
/// use tcg_core::State;
/// use tcg_game::{BySeat, Game, Player, Seed, Stop, Table};
///
/// let deck = tcg_decks::load("lucario")?;
/// let (mut table, mut rng) = (Table::<State>::new(&BySeat([deck; 2]), Seed(7)), Seed(8).rng());
/// let mut provers = BySeat([Prover::default(), Prover::default()]);
/// while let Stop::Decide(seat) = table.stop() {
///     let (view, actions) = (table.game().view(seat), table.actions());
///     let win = provers[seat].winning_move(view);
///     let index = actions.iter().position(|&action| Some(action) == win);
///     table.play(index.unwrap_or_else(|| Scripted.choose(view, actions, &mut rng)));
/// }
/// # Ok::<(), tcg_decks::LoadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Prover {
    budget: u32,
    /// The turn that it is for, and what is left of it.
    proof: Option<(u16, Proof)>,
}

impl Default for Prover {
    fn default() -> Prover {
        Prover::new(Prover::BUDGET)
    }
}

impl Prover {
    /// The default budget, which takes a few milliseconds.
    pub const BUDGET: u32 = 5_000;

    /// A prover that tries about `budget` moves for one decision.
    pub fn new(budget: u32) -> Prover {
        Prover { budget, proof: None }
    }

    /// The viewer's next move towards a sure win, if one is found. It is to be played.
    pub fn winning_move(&mut self, view: View) -> Option<Action> {
        let (outlook, turn) = (view.outlook(), view.turn().number);
        let carried = self.proof.take().filter(|&(of, _)| of == turn).and_then(|(_, proof)| {
            let budget = self.budget.saturating_mul(AGAIN);
            Search::within(&proof.moves, budget).prove(&outlook, proof.menus)
        });
        let budget = self.budget / if distance::is_in_reach(view) { 1 } else { LONG_SHOT };
        let mut proof = carried.or_else(|| Search::new(budget).prove(&outlook, u16::MAX))?;
        // Each use of the main menu shortens what is allowed, so that the line comes to its end.
        proof.menus -= u16::from(view.prompt()?.purpose == Purpose::Main);
        let first = proof.moves.last().copied();
        self.proof = Some((turn, proof));
        first
    }

    /// Whether it is in the middle of a winning line.
    pub fn has_proof(&self, view: View) -> bool {
        self.proof.as_ref().is_some_and(|&(turn, _)| turn == view.turn().number)
    }

    /// Drops its proof, as for a new game.
    pub fn forget(&mut self) {
        self.proof = None;
    }
}
