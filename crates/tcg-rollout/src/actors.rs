//! The threads that actors live on.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

use crossbeam_channel::{Receiver, Sender, unbounded};
use tcg_game::{Evaluate, Game, Seed};

use crate::{Deadline, Rollout, RolloutError, SelfPlay, actor::Actor};

struct Order {
    network: Arc<dyn Evaluate>,
    quota: usize,
    deadline: Deadline,
}

struct Worker {
    orders: Sender<Order>,
    rollouts: Receiver<Result<Rollout, RolloutError>>,
    thread: JoinHandle<()>,
}

/// Long-lived threads that play in the background. Games run on from one round to the next.
/// Dropping this waits for the round in progress.
pub struct Actors(Vec<Worker>);

impl Actors {
    /// Starts `count` idle actors.
    pub fn spawn<G: Game>(
        games: &SelfPlay<G>,
        count: usize,
        seed: Seed,
    ) -> Result<Self, RolloutError> {
        if games.games_per_actor == 0 || count == 0 {
            return Err(RolloutError::NoGames);
        }
        let worker = |index| {
            let ((orders, inbox), (outbox, rollouts)) = (unbounded(), unbounded());
            let games = games.clone();
            let thread =
                thread::Builder::new().name(format!("actor {index}")).spawn(move || {
                    let mut actor = Actor::new(games, seed.child(index));
                    for Order { network, quota, deadline } in inbox {
                        // The receiver goes only after this thread is joined.
                        let _ = outbox.send(actor.collect(&*network, quota, &deadline));
                    }
                })?;
            Ok(Worker { orders, rollouts, thread })
        };
        (0..count as u64).map(worker).collect::<Result<_, _>>().map(Actors)
    }

    /// Begins a round of at least `moves` moves in all, which the deadline may cut short.
    pub fn begin(&self, network: Arc<dyn Evaluate>, moves: usize, deadline: &Deadline) {
        let quota = moves.div_ceil(self.0.len());
        for worker in &self.0 {
            let order = Order { network: network.clone(), quota, deadline: deadline.clone() };
            // `finish` reports a thread that has died.
            let _ = worker.orders.send(order);
        }
    }

    /// Waits for the round that [`Actors::begin`] began, and returns each actor's part.
    pub fn finish(&self) -> Result<Vec<Rollout>, RolloutError> {
        let receive = |worker: &Worker| worker.rollouts.recv().or(Err(RolloutError::ActorLost))?;
        self.0.iter().map(receive).collect()
    }
}

impl Drop for Actors {
    fn drop(&mut self) {
        for Worker { orders, thread, .. } in self.0.drain(..) {
            drop(orders);
            // A panic has already been printed.
            let _ = thread.join();
        }
    }
}
