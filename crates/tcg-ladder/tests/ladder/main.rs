//! Importing episodes and choosing teachers. The episodes are made here from the saved games in `replays/`.

mod import;
mod support;
mod teachers;
