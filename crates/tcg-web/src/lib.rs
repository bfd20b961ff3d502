//! A local page for playing, reviewing games and watching runs. `docs/browser.md` is the manual.
//!
//! A [`Server`] holds the page, and is given its [`Players`]. The page's log is also to be had
//! without it:
//!
//! ```
//! use std::path::Path;
//!
//! let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../replays/lopunny-lucario.json.zst");
//! let games = tcg_web::transcripts(&Path::new(file).into())?;
//! assert!(games[0].lines.iter().any(|line| line.text.ends_with("was Knocked Out")));
//! # Ok::<(), tcg_web::Error>(())
//! ```

mod api;
mod assets;
mod error;
mod library;
mod marks;
mod mind;
mod pokemon;
mod record;
mod replay;
mod review;
mod roster;
mod runs;
#[cfg(test)]
mod secrecy;
mod server;
mod shelf;
mod shown;
mod sitting;
mod splendor;
mod tables;

pub use error::Error;
pub use mind::{Mind, Players};
pub use replay::transcripts;
pub use review::Transcript;
pub use server::Server;
pub use shown::{GameName, Line, LineKind};
