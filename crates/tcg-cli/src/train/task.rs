//! What a run of any game learns.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use tcg_game::BySeat;
use tcg_learn::{Rival, Task};
use tcg_players::{Playable, Shipped};

/// The task of learning one setup, taught by `scripted`.
pub fn plain_task<'a, G: Playable>(setup: G::Setup, default: Shipped) -> Result<Task<'a, G>> {
    let (setups, trials) = (vec![setup.clone()], vec![setup.clone()]);
    let deal = Arc::new(move |_| BySeat::from_fn(|_| setup.clone()));
    Ok(Task {
        default: Some(default.read(G::encoder().schema())?),
        encoder: G::encoder(),
        field: vec![Rival { name: "its clone".into(), share: 1.0, deal }],
        setups,
        trials,
        target: None,
        reveal: None,
        teacher: G::SCRIPTED,
        search: G::search(),
        episodes: None,
        identity: BTreeMap::new(),
    })
}
