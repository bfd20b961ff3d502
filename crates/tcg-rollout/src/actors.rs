//! The threads that actors live on.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use crossbeam_channel::{Receiver, Sender, unbounded};
use tcg_game::{Evaluate, Game, Seed};

use crate::{
    Deadline, Opponent, Rollout, RolloutError, SelfPlay, Stopwatch, Weighted,
    actor::{Actor, Order},
};

struct Worker<G: Game> {
    orders: Sender<Order<G>>,
    rollouts: Receiver<Result<Rollout, RolloutError>>,
    thread: JoinHandle<()>,
    busy: Stopwatch,
}

/// Long-lived threads that play in the background. Games run on from one round to the next.
/// Dropping this waits for the round in progress.
pub struct Actors<G: Game>(Vec<Worker<G>>);

impl<G: Game> Actors<G> {
    /// Starts `count` idle actors.
    pub fn spawn(games: &SelfPlay<G>, count: usize, seed: Seed) -> Result<Self, RolloutError> {
        if games.games_per_actor == 0 || count == 0 {
            return Err(RolloutError::NoGames);
        }
        let worker = |index| {
            let ((orders, inbox), (outbox, rollouts)) = (unbounded(), unbounded());
            let busy = Stopwatch::default();
            let (games, stopwatch) = (games.clone(), busy.clone());
            let thread =
                thread::Builder::new().name(format!("actor {index}")).spawn(move || {
                    let mut actor = Actor::new(games, seed.child(index));
                    for order in inbox {
                        // The receiver goes only after this thread is joined.
                        let _ = outbox.send(stopwatch.time(|| actor.collect(&order)));
                    }
                })?;
            Ok(Worker { orders, rollouts, thread, busy })
        };
        (0..count as u64).map(worker).collect::<Result<_, _>>().map(Actors)
    }

    /// Begins a round of at least `moves` moves in all, which the deadline may cut short.
    /// Each game that starts in it draws its opponent from `lineup`.
    pub fn begin(
        &self,
        network: Arc<dyn Evaluate>,
        lineup: &Weighted<Opponent<G>>,
        moves: usize,
        deadline: &Deadline,
    ) {
        let quota = moves.div_ceil(self.0.len());
        for worker in &self.0 {
            let (network, lineup) = (network.clone(), lineup.clone());
            let order = Order { network, lineup, quota, deadline: deadline.clone() };
            // `finish` reports a thread that has died.
            let _ = worker.orders.send(order);
        }
    }

    /// Waits for the round that [`Actors::begin`] began, and returns each actor's part.
    pub fn finish(&self) -> Result<Vec<Rollout>, RolloutError> {
        let receive =
            |worker: &Worker<G>| worker.rollouts.recv().or(Err(RolloutError::ActorLost))?;
        self.0.iter().map(receive).collect()
    }

    /// The time that the finished rounds took, summed over the actors.
    pub fn time_busy(&self) -> Duration {
        self.0.iter().map(|worker| worker.busy.read()).sum()
    }
}

impl<G: Game> Drop for Actors<G> {
    fn drop(&mut self) {
        for Worker { orders, thread, .. } in self.0.drain(..) {
            drop(orders);
            // A panic has already been printed.
            let _ = thread.join();
        }
    }
}
