//! Behaviour cloning, PPO and learning from search, over any game.
//!
//! [`train`] takes a [`Task`] (the game) and a [`Request`] (the user's wishes, with a [`Recipe`]).
//! It clones a teacher, improves by self-play, measures the result, and keeps everything in a run
//! folder from which the same request resumes. A [`League`] trains several tasks in turn.
//! Several processes train one run as a [`Team`]. `docs/training.md`, `docs/league.md` and
//! `docs/cluster.md` are the manual.
//!
//! ```
//! use std::sync::Arc;
//!
//! use tcg_game::{BySeat, Seed, toy};
//! use tcg_learn::{Recipe, Request, Rival, Start, Task};
//!
//! let task = Task::<toy::Tricks> {
//!     encoder: Arc::new(toy::Encoder::default()),
//!     field: vec![Rival { name: "mirror".into(), share: 1.0, deal: Arc::new(|_| BySeat([6, 6])) }],
//!     setups: vec![6],
//!     trials: vec![6],
//!     teacher: &toy::Thrifty,
//!     search: Default::default(),
//!     identity: Default::default(),
//!     default: None,
//!     target: None,
//!     reveal: None,
//!     episodes: None,
//! };
//! let folder = tempfile::tempdir()?;
//! let request = Request {
//!     folder: folder.path().into(),
//!     recipe: Recipe::load("bench".as_ref())?,
//!     size: None,
//!     from: Start::Scratch,
//!     seed: Seed(1),
//!     backend: tcg_model::Backend::CPU,
//!     threads: 1,
//!     team: Default::default(),
//!     deadline: Default::default(),
//!     moves: Some(1000),
//!     closes: false,
//!     pilots: Default::default(),
//! };
//! let report = tcg_learn::train(&task, &request, &|_| ())?;
//! assert!(report.results.moves == 1000 && report.policy.is_file());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adam;
mod advantage;
mod checkpoint;
mod cloning;
mod critic;
mod demonstrations;
mod distribution;
mod error;
mod folder;
mod health;
mod league;
mod learner;
mod lessons;
mod measure;
mod opponents;
mod pool;
mod ppo;
mod recipe;
mod replay;
mod report;
mod request;
mod run;
mod self_play;
mod team;
mod tensorboard;
mod timesheet;
mod update;
mod validation;

pub use error::TrainError;
pub use league::{Entry, League, Member, Plan, Turn};
pub use pool::{Role, Standing};
pub use recipe::{Opponents, Recipe, RecipeError, Variety};
pub use report::{Event, RankState, Report, Results};
pub use request::{Episodes, Request, Rival, Start, Target, Task};
pub use run::train;
pub use team::{Link, Message, Team};
pub use timesheet::{ActorTime, LearnerTime, TimeSpent};
pub use update::Metrics;
pub use validation::{Agreement, Validation};
