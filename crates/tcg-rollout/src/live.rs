//! A game in flight, and how it is dealt.

use std::mem;

use tcg_game::{Batch, BySeat, Encode, Game, Seat, Seed, Stop, Table};
use tcg_search::Search;

use crate::{Exploring, Move, Opponent, Pilot, SelfPlay, Trajectory};

pub(crate) struct Live<G: Game> {
    pub seed: Seed,
    pub table: Table<G>,
    /// The seat that the opponent does not have.
    pub seat: Seat,
    pub opponent: Opponent<G>,
    /// The seat to act, or the last that did.
    pub mover: Seat,
    pub decisions: u32,
    /// The learner's moves that no trajectory holds yet.
    pub moves: BySeat<Vec<Move>>,
    /// One for each seat, since a tree is dealt from what its own seat knows.
    pub searches: Option<BySeat<Search<G>>>,
}

impl<G: Game> Live<G> {
    pub fn deal(play: &SelfPlay<G>, opponent: Opponent<G>, seat: Seat, seed: Seed) -> Self {
        let table = Table::new(&(opponent.deal)(seed.child(0))[seat], seed);
        let searches = play.search.map(|Exploring { thinking, .. }| {
            let seed = |seat: Seat| seed.child(1 + seat.index() as u64);
            BySeat::from_fn(|seat| Search::new(play.encoder.clone(), thinking.settings, seed(seat)))
        });
        let mover = if let Stop::Decide(mover) = table.stop() { mover } else { seat };
        Live {
            seed,
            table,
            seat,
            opponent,
            mover,
            decisions: 0,
            moves: BySeat::default(),
            searches,
        }
    }

    /// Who moves for the seat to act.
    pub fn pilot(&self) -> &Pilot<G> {
        if self.mover == self.seat { &Pilot::Learner } else { &self.opponent.pilot }
    }

    pub fn waits_for_learner(&self) -> bool {
        matches!(self.pilot(), Pilot::Learner)
    }

    pub fn view(&self) -> G::View<'_> {
        self.table.game().view(self.mover)
    }

    pub fn encode(&self, encoder: &dyn Encode<G>, batch: &mut Batch) {
        encoder.encode(self.view(), self.table.actions(), batch);
    }

    pub fn play(&mut self, choice: usize) {
        self.decisions += 1;
        if let Stop::Decide(mover) = self.table.play(choice) {
            self.mover = mover;
        }
    }

    /// Takes a seat's moves, if it has any.
    pub fn close(&mut self, seat: Seat, reward: Option<f32>) -> Option<Trajectory> {
        let moves = mem::take(&mut self.moves[seat]);
        (!moves.is_empty()).then_some(Trajectory { game: self.seed, seat, moves, reward })
    }
}
