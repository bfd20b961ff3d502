//! Behaviour cloning, PPO and learning from search, over any game.
//!
//! [`train`] takes a [`Task`] (the game) and a [`Request`] (the user's wishes, with a [`Recipe`]).
//! It clones a teacher, improves by self-play, measures the result, and keeps everything in a run
//! folder from which the same request resumes. `docs/training.md` is the manual.

mod adam;
mod advantage;
mod cloning;
mod demonstrations;
mod distribution;
mod error;
mod folder;
mod learner;
mod lessons;
mod measure;
mod ppo;
mod recipe;
mod replay;
mod report;
mod request;
mod run;
mod self_play;
mod update;
mod validation;

pub use error::TrainError;
pub use recipe::{Recipe, RecipeError};
pub use report::{Event, Report, Results};
pub use request::{Episodes, Request, Task};
pub use run::train;
pub use update::Metrics;
pub use validation::{Agreement, Validation};
