//! The networks and setups behind the pool's standings.

use std::{collections::HashMap, sync::Arc};

use tcg_game::{Evaluate, Game, Seed, fingerprint};
use tcg_model::{Backend, Policy, Stored};
use tcg_rollout::{Ending, Opponent, Pairing, Pilot, Rollout, Weighted};

use crate::{
    Event, Opponents, Request, Role, Standing, Target, Task, TrainError, folder::Series, run::Run,
    self_play::LOG_EVERY,
};

/// Readies a policy for the actors.
type Equip<'a> = &'a dyn Fn(Policy) -> Arc<dyn Evaluate>;

/// Everyone in the pool, ready to play.
pub(crate) struct Cast<'a, G: Game> {
    equip: Equip<'a>,
    /// Draws from the whole field by share, for every opponent but a seat.
    whole_field: Pairing<G>,
    members: HashMap<Role, Opponent<G>>,
}

impl<'a, G: Game> Cast<'a, G> {
    /// Enrols the recipe's opponents in the run's pool, and loads the snapshots that it has.
    pub fn gather(
        task: &Task<G>,
        request: &Request,
        run: &mut Run,
        equip: Equip<'a>,
    ) -> Result<Self, TrainError> {
        let mut cast = Cast { equip, whole_field: task.whole_field()?, members: HashMap::new() };
        let mut networks = Networks { equip, backend: run.learner.backend, loaded: HashMap::new() };
        let mut enrol = |role, name: &str, field_share: f64, (checksum, pilot)| {
            run.state.pool.enrol(Standing::new(role, name, field_share as f32, checksum));
            let deal = if let Role::Seat(at) = role { Some(&task.field[at].deal) } else { None };
            cast.add(role, pilot, deal);
        };
        match &task.target {
            Some(Target::Rules(it)) => enrol(Role::Target, "target", 1.0, (0, Pilot::Rules(*it))),
            Some(Target::Policy(it)) => enrol(Role::Target, "target", 1.0, networks.pilot(it)),
            None => enrol(Role::Itself, "itself", 1.0, (0, Pilot::Learner)),
        }
        if request.recipe.league.opponents == Opponents::League {
            let start = networks.pilot(&run.start);
            enrol(Role::Anchor, "anchor", 1.0, start.clone());
            let total: f64 = task.field.iter().map(|rival| rival.share).sum();
            for (at, rival) in task.field.iter().enumerate() {
                let pilot = request.pilots.get(&at).map(|it| networks.pilot(it));
                let pilot = pilot.unwrap_or_else(|| start.clone());
                enrol(Role::Seat(at), &rival.name, rival.share / total, pilot);
            }
        }
        for moves in run.state.pool.snapshots() {
            let path = run.folder.numbered(Series::Snapshots, moves);
            let (_, pilot) = networks.pilot(&run.team.load(&path, task.encoder.schema())?);
            cast.add(Role::Snapshot(moves), pilot, None);
        }
        run.state.pool.apportion(run.recipe.league);
        Ok(cast)
    }

    /// Whom new games are to draw from.
    pub fn lineup(&self, run: &Run) -> Result<Weighted<Opponent<G>>, TrainError> {
        let weighted = |it: &Standing| Some((self.members.get(&it.role)?.clone(), it.share.into()));
        Ok(Weighted::new(run.state.pool.standings().iter().filter_map(weighted))?)
    }

    /// Takes in every rank's results of a round.
    pub fn record(&self, run: &mut Run, rollouts: &[Rollout]) {
        let games = rollouts.iter().flat_map(|rollout| &rollout.finished);
        let own = Vec::from_iter(games.map(|game| (game.opponent, game.reward)));
        for (opponent, reward) in run.team.gather(own).into_iter().flatten() {
            run.state.pool.record(Ending { opponent, reward }, run.recipe.league);
        }
        run.state.pool.apportion(run.recipe.league);
    }

    /// Follows each update: takes a snapshot and logs the standings, when those are due.
    pub fn review(&mut self, run: &mut Run) -> Result<(), TrainError> {
        let (settings, moves) = (run.recipe.league, run.state.results.moves);
        let keeps_snapshots = settings.opponents == Opponents::League && settings.snapshots > 0;
        if keeps_snapshots && run.state.iterations.is_multiple_of(settings.snapshot_every) {
            let (role, policy, pool) = (Role::Snapshot(moves), run.policy()?, &mut run.state.pool);
            run.folder.save(&policy, &run.folder.numbered(Series::Snapshots, moves))?;
            pool.shrink_to(settings.snapshots - 1);
            pool.enrol(Standing::new(role, &format!("snapshot {moves}"), 1.0, 0));
            pool.apportion(settings);
            self.members.retain(|role, _| pool.standings().iter().any(|it| it.role == *role));
            self.add(role, Pilot::Frozen((self.equip)(policy.policy(run.learner.backend))), None);
        }
        if settings.opponents != Opponents::Itself && run.state.iterations.is_multiple_of(LOG_EVERY)
        {
            run.emit(Event::Standings { moves, opponents: run.state.pool.standings().into() })?;
        }
        Ok(())
    }

    fn add(&mut self, role: Role, pilot: Pilot<G>, deal: Option<&Pairing<G>>) {
        let deal = deal.unwrap_or(&self.whole_field).clone();
        self.members.insert(role, Opponent { id: role.id(), pilot, deal });
    }
}

/// Loads equal weights once, so that the seats that share a pilot also share a forward pass.
struct Networks<'a, G: Game> {
    equip: Equip<'a>,
    backend: Backend,
    loaded: HashMap<u64, Pilot<G>>,
}

impl<G: Game> Networks<'_, G> {
    /// The checksum of the weights, and their pilot.
    fn pilot(&mut self, stored: &Stored) -> (u64, Pilot<G>) {
        let checksum = checksum(stored);
        let load = || Pilot::Frozen((self.equip)(stored.policy(self.backend)));
        (checksum, self.loaded.entry(checksum).or_insert_with(load).clone())
    }
}

pub(crate) fn checksum(stored: &Stored) -> u64 {
    fingerprint(Vec::from_iter(stored.weights.iter().map(|it| it.to_bits())))
}

impl<G: Game> Task<'_, G> {
    /// Draws an entry of the field by its share, and then a game against it.
    pub(crate) fn whole_field(&self) -> Result<Pairing<G>, TrainError> {
        let deals = Weighted::new(self.field.iter().map(|it| (it.deal.clone(), it.share)))?;
        Ok(Arc::new(move |seed: Seed| deals.draw(seed.child(0))(seed.child(1))))
    }
}
