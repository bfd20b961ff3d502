//! Small runs of the toy game.

use std::{path::Path, sync::Arc};

use tcg_game::{
    Seed,
    toy::{Encoder, Thrifty, Tricks},
};
use tcg_learn::{Recipe, Request, Task};
use tcg_model::Backend;
use tcg_rollout::{Deadline, Weighted};

pub fn task() -> Task<'static, Tricks> {
    Task {
        encoder: Arc::new(Encoder::default()),
        setups: Weighted::even([4, 6]).unwrap(),
        mirror: 6,
        teacher: &Thrifty,
        search: tcg_search::Settings::default(),
        episodes: None,
        identity: [("--deck".into(), "toy".into())].into(),
    }
}

/// A run without a time limit, whose recipe is `settings` at small sizes.
pub fn request(folder: &Path, settings: &str, moves: u64) -> Request {
    let sizes = "
        cpu = { precision = 'fp32', games_per_actor = 16, iteration_moves = 256, minibatch = 128 }
        measure = { time_share = 0, games = 20, final_games = 200 }";
    Request {
        folder: folder.into(),
        recipe: Recipe::parse(&format!("{settings}\n{sizes}")).unwrap(),
        size: None,
        from: None,
        seed: Seed(7),
        backend: Backend::CPU,
        threads: 2,
        deadline: Deadline::default(),
        moves: Some(moves),
    }
}
