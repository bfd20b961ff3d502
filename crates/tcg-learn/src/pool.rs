//! Prioritised fictitious self-play: the learner meets most often those whom it beats least.

use serde::{Deserialize, Serialize};
use tcg_game::fingerprint;
use tcg_rollout::Ending;

use crate::recipe::League;

/// However often the learner wins, an opponent weighs as if it won this share of the games.
const LEAST_THREAT: f32 = 0.05;
/// A new opponent's win rate is a half, which counts as this many games.
const PRIOR_GAMES: u64 = 2;

/// What an opponent is to the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "role", content = "number", rename_all = "snake_case")]
pub enum Role {
    /// The learner, which then learns from both seats.
    Itself,
    /// The policy that the run began from.
    Anchor,
    /// The pilot of this entry of [`crate::Task::field`].
    Seat(usize),
    /// The policy as it was after this many moves.
    Snapshot(u64),
    /// The one player that an exploiter trains against.
    Target,
}

impl Role {
    pub(crate) fn id(self) -> u64 {
        fingerprint(self)
    }
}

/// How the learner fares against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// For people to read.
    pub name: String,
    /// What it is.
    #[serde(flatten)]
    pub role: Role,
    /// The share of new games that it gets.
    pub share: f32,
    /// The learner's share of the points in recent games.
    pub win_rate: f32,
    /// All the games that had a result.
    pub games: u64,
    /// Those that were abandoned, which count for neither side.
    pub unfinished: u64,
    /// A seat's share of the field, and otherwise 1.
    field_share: f32,
    /// Tells one pilot's weights from another's.
    checksum: u64,
}

impl Standing {
    pub(crate) fn new(role: Role, name: &str, field_share: f32, checksum: u64) -> Self {
        let (name, share, win_rate) = (name.into(), 0.0, 0.5);
        Standing { name, role, share, win_rate, games: 0, unfinished: 0, field_share, checksum }
    }

    fn weight(&self) -> f32 {
        (1.0 - self.win_rate).max(LEAST_THREAT).powi(2) * self.field_share
    }
}

/// Every opponent's standing, oldest first. A checkpoint holds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pool(Vec<Standing>);

impl Pool {
    pub fn standings(&self) -> &[Standing] {
        &self.0
    }

    /// The moves at which each snapshot was taken.
    pub fn snapshots(&self) -> impl Iterator<Item = u64> {
        self.0
            .iter()
            .filter_map(|it| if let Role::Snapshot(at) = it.role { Some(at) } else { None })
    }

    /// Adds an opponent. One that is known keeps its record, unless its pilot has changed.
    pub fn enrol(&mut self, new: Standing) {
        match self.0.iter_mut().find(|known| known.role == new.role) {
            Some(known) if known.checksum == new.checksum => {}
            Some(known) => *known = new,
            None => self.0.push(new),
        }
    }

    /// Drops the snapshots that the learner beats most often, until `room` are left.
    pub fn shrink_to(&mut self, room: usize) {
        let is_snapshot = |it: &&Standing| matches!(it.role, Role::Snapshot(_));
        let mut snapshots = Vec::from_iter(self.0.iter().rev().filter(is_snapshot));
        snapshots.sort_by(|a, b| a.win_rate.total_cmp(&b.win_rate));
        let dropped = Vec::from_iter(snapshots.iter().skip(room).map(|it| it.role));
        self.0.retain(|it| !dropped.contains(&it.role));
    }

    /// Moves a win rate towards a result. It is a plain mean at first, and then forgets.
    pub fn record(&mut self, game: Ending, settings: League) {
        // A snapshot may have been dropped since the game began.
        let Some(it) = self.0.iter_mut().find(|it| it.role.id() == game.opponent) else { return };
        let Some(reward) = game.reward else { return it.unfinished += 1 };
        it.games += 1;
        let memory = (it.games + PRIOR_GAMES).min(settings.recent_games.into());
        it.win_rate += ((reward + 1.0) / 2.0 - it.win_rate) / memory as f32;
    }

    /// Sets each share in proportion to its weight, but holds self-play within the recipe's bounds.
    pub fn apportion(&mut self, settings: League) {
        let total = |is_itself: bool| -> f32 {
            let group = self.0.iter().filter(|it| (it.role == Role::Itself) == is_itself);
            group.map(Standing::weight).sum()
        };
        let (own, others) = (total(true), total(false));
        let mut self_play = own / (own + others);
        if own > 0.0 && others > 0.0 {
            let League { least_self_play, most_self_play, .. } = settings;
            self_play = self_play.max(least_self_play as f32).min(most_self_play as f32);
        }
        for it in &mut self.0 {
            it.share = match it.role {
                Role::Itself => self_play,
                _ => (1.0 - self_play) * it.weight() / others,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Recipe;

    fn settings(recipe: &str) -> League {
        Recipe::load(recipe.as_ref()).unwrap().league
    }

    /// Each opponent has a share of the field, and the learner's win rate against it.
    fn pool(opponents: &[(Role, f32, f32)]) -> Pool {
        let standing = |&(role, field_share, win_rate)| Standing {
            win_rate,
            ..Standing::new(role, "", field_share, 0)
        };
        Pool(opponents.iter().map(standing).collect())
    }

    #[track_caller]
    fn check(mut pool: Pool, recipe: &str, weights: &[f32]) {
        pool.apportion(settings(recipe));
        let shares = Vec::from_iter(pool.0.iter().map(|it| it.share));
        let expected = weights.iter().map(|weight| weight / weights.iter().sum::<f32>());
        assert!(shares.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6), "{shares:?}");
    }

    #[test]
    fn shares_follow_the_formula() {
        let opponents = pool(&[
            (Role::Itself, 1.0, 0.5),
            (Role::Anchor, 1.0, 0.99),
            (Role::Seat(0), 0.75, 0.2),
            (Role::Seat(1), 0.25, 0.2),
            (Role::Snapshot(9), 1.0, 0.7),
        ]);
        check(opponents, "classic", &[0.25, 0.0025, 0.48, 0.16, 0.09]);
    }

    #[test]
    fn self_play_keeps_within_its_bounds_unless_there_is_no_choice() {
        let beaten =
            [(Role::Itself, 1.0, 0.5), (Role::Anchor, 1.0, 0.9), (Role::Seat(0), 1.0, 0.8)];
        check(pool(&beaten), "classic", &[0.5, 0.1, 0.4]);
        check(pool(&[(Role::Itself, 1.0, 0.5), (Role::Anchor, 1.0, 0.0)]), "default", &[0.7, 0.3]);
        check(pool(&[(Role::Itself, 1.0, 0.5)]), "classic", &[1.0]);
        check(pool(&[(Role::Target, 1.0, 1.0)]), "default", &[1.0]);
    }

    #[test]
    fn a_win_rate_is_recent_and_an_abandoned_game_is_no_loss() {
        let mut pool = pool(&[(Role::Anchor, 1.0, 0.5), (Role::Seat(0), 1.0, 0.5)]);
        let mut play = |games, reward| {
            let game = Ending { opponent: Role::Seat(0).id(), reward };
            (0..games).for_each(|_| pool.record(game, settings("default")));
            pool.0[1].win_rate
        };
        assert_eq!(play(50, None), 0.5);
        assert!((play(8, Some(1.0)) - 0.9).abs() < 1e-6);
        assert!(play(10_000, Some(1.0)) > 0.999 && play(1000, Some(-1.0)) < 0.01);
        assert!((play(2000, Some(0.0)) - 0.5).abs() < 0.01);
        assert_eq!((pool.0[1].games, pool.0[1].unfinished, pool.0[0].games), (13_008, 50, 0));
    }

    #[test]
    fn the_easiest_snapshots_go_and_a_new_pilot_starts_afresh() {
        let snapshots = [(1, 0.6), (2, 0.9), (3, 0.6), (4, 0.4)];
        let mut pool = pool(&snapshots.map(|(at, rate)| (Role::Snapshot(at), 1.0, rate)));
        pool.enrol(Standing { win_rate: 1.0, ..Standing::new(Role::Seat(0), "", 1.0, 7) });
        pool.shrink_to(2);
        assert!(pool.snapshots().eq([3, 4]));
        for (checksum, win_rate) in [(7, 1.0), (8, 0.5)] {
            pool.enrol(Standing::new(Role::Seat(0), "", 1.0, checksum));
            assert_eq!((pool.0.len(), pool.0[2].win_rate), (3, win_rate));
        }
    }
}
