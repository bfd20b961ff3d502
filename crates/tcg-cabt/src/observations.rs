//! Finds the seats' own observations in a file, which reading its games passes over.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::Recording;

#[derive(Deserialize)]
struct Document<'a> {
    /// A saved game's.
    #[serde(default, borrow)]
    observations: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    steps: Vec<Vec<Step<'a>>>,
}

#[derive(Deserialize)]
struct Step<'a> {
    #[serde(borrow)]
    visualize: Option<Vec<Frame<'a>>>,
}

#[derive(Deserialize)]
struct Frame<'a> {
    /// Of the prompt that led to the frame.
    #[serde(borrow)]
    obs: Option<&'a RawValue>,
}

/// For each of the `games` in `json`, the observation of each prompt, as far as they are kept.
pub(crate) fn read<'a>(json: &'a str, games: &[Recording]) -> Vec<Vec<&'a str>> {
    let Ok(Document { observations, steps }) = serde_json::from_str(json) else {
        return Vec::new();
    };
    let Some(frames) = steps.into_iter().flatten().next().and_then(|step| step.visualize) else {
        return vec![observations.into_iter().map(RawValue::get).collect()];
    };
    let mut frames = frames.into_iter().map(|frame| frame.obs.map(RawValue::get));
    let of_game = |game: &Recording| {
        let own: Vec<_> = frames.by_ref().take(game.frames.len()).collect();
        own.into_iter().skip(1).map_while(|observation| observation).collect()
    };
    games.iter().map(of_game).collect()
}
