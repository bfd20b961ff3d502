//! Importing episodes, which are made here from the saved games in `replays/`.

mod import;
mod support;
