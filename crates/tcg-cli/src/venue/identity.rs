//! What results are kept under. It is contents that count, never a file's name or date.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use tcg_arena::Identity;
use tcg_core::State;
use tcg_kaggle::Agent;
use tcg_players::{Named, split_search};
use walkdir::WalkDir;

/// The program holds the rules, the built-in players, the search and the simulator's version.
pub fn of_program() -> Result<Identity> {
    with_file(Identity::default(), &env::current_exe()?)
}

pub fn of_player(player: &Path) -> Result<Identity> {
    if Agent::is_at(player) {
        return of_agent(player);
    }
    let (player, search) = split_search::<State>(player)?;
    let identity = Identity::default().and(search.map_or(0, |it| it.simulations).to_le_bytes());
    match Named::<State>::new(player)? {
        Named::Rules(_) | Named::Default => Ok(identity.and(player.as_os_str().as_encoded_bytes())),
        Named::Weights(path) => with_file(identity, &tcg_net::policy_file(path)),
    }
}

fn of_agent(agent: &Path) -> Result<Identity> {
    let whole = std::path::absolute(agent)?;
    let root = if agent.ends_with("main.py") { whole.with_file_name("") } else { whole };
    let entries = WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter();
    let is_code = |name: &std::ffi::OsStr| name != "__pycache__" && name != ".git";
    let mut identity = Identity::default();
    for entry in entries.filter_entry(|entry| is_code(entry.file_name())) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&root)?.as_os_str();
            identity = with_file(identity.and(name.as_encoded_bytes()), entry.path())?;
        }
    }
    Ok(identity)
}

fn with_file(identity: Identity, file: &Path) -> Result<Identity> {
    Ok(identity.and(fs::read(file).with_context(|| format!("cannot read {}", file.display()))?))
}
