use std::path::PathBuf;

/// Why the simulator could not be loaded, or refused a request.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error(transparent)]
    NoCache(#[from] tcg_cache::NoCache),
    #[error("the official simulator is not at {0}; `cargo xtask setup simulator` fetches it")]
    Absent(PathBuf),
    #[error("cannot load the official simulator from {path}")]
    Load { path: PathBuf, source: libloading::Error },
    #[error("the official simulator refuses seat {seat}'s deck: {}", deck_fault(*code))]
    Deck { seat: i32, code: i32 },
    #[error("the official simulator refuses the answer {answer:?}: {}", answer_fault(*code))]
    Answer { answer: Vec<usize>, code: i32 },
    #[error("the official simulator returned no text, or text that is not UTF-8")]
    Text,
}

fn deck_fault(code: i32) -> String {
    match code {
        1 => "it has an unknown card".into(),
        2 => "more than 4 cards share a name".into(),
        3 => "it has no Basic Pokémon".into(),
        4 => "it has more than one ACE SPEC card".into(),
        _ => format!("error {code}"),
    }
}

fn answer_fault(code: i32) -> String {
    match code {
        4 => "it picks too few or too many options".into(),
        5 => "there is no such option".into(),
        6 => "it picks an option twice".into(),
        _ => format!("error {code}"),
    }
}
