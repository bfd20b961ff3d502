//! Splits a Kaggle episode into games, and checks its frames against its steps.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Document, Episode, Skip};
use crate::Recording;
use crate::protocol::Frame;

#[derive(Default, Deserialize)]
pub struct Configuration {
    /// Builds that had only engine version 1 leave this out.
    version: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct Info {
    episode_id: Option<u64>,
    #[serde(default)]
    team_names: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Status {
    Active,
    Invalid,
    Error,
    Timeout,
    #[serde(other)]
    Other,
}

/// One seat's part of one step.
#[derive(Deserialize)]
pub struct Step {
    status: Status,
    action: Option<Action>,
    visualize: Option<Vec<Frame>>,
}

/// Whatever an agent returned, which may be anything if it forfeited.
#[derive(Deserialize)]
#[serde(untagged)]
enum Action {
    Numbers(Vec<u32>),
    Other(IgnoredAny),
}

impl Step {
    fn numbers(&self) -> Option<&[u32]> {
        match &self.action {
            Some(Action::Numbers(numbers)) => Some(numbers),
            _ => None,
        }
    }
}

pub fn episode(mut document: Document) -> Result<Episode, Skip> {
    // The error text can blame the wrong seat for a bad deck; the statuses do not.
    let failed =
        |status: &Status| matches!(status, Status::Invalid | Status::Error | Status::Timeout);
    let at_fault = document.statuses.iter().position(failed);
    let first = document.steps.first_mut().and_then(|seats| seats.first_mut());
    let mut frames = first.and_then(|step| step.visualize.take()).unwrap_or_default();
    if frames.is_empty() {
        let only_decks_were_asked = document.steps.len() <= 2;
        return Err(at_fault
            .filter(|_| only_decks_were_asked)
            .map_or(Skip::NoFrames, Skip::IllegalDeck));
    }
    let deck = |seat: usize| Some(document.steps.get(1)?.get(seat)?.numbers()?.to_vec());
    let decks = [deck(0).ok_or(Skip::NoDecks)?, deck(1).ok_or(Skip::NoDecks)?];
    pair_answers(&mut frames, &document.steps, at_fault.is_some())?;

    let mut games = Vec::new();
    let mut rest = frames.into_iter();
    while rest.len() > 0 {
        let end = rest.as_slice().iter().position(is_over);
        games.push(Recording {
            engine_version: document.configuration.version.unwrap_or(1),
            build: document.module_version.clone(),
            decks: decks.clone(),
            frames: rest.by_ref().take(end.map_or(usize::MAX, |last| last + 1)).collect(),
            forfeited_by: at_fault.filter(|_| end.is_none()),
        });
    }
    let id = document.info.episode_id.map(|number| number.to_string()).or(document.id);
    let id = id.unwrap_or_else(|| games[0].fingerprint());
    Ok(Episode { id, teams: document.info.team_names, games })
}

fn is_over(frame: &Frame) -> bool {
    frame.current.result >= 0
}

/// Each prompt's seat and answer. The answer is stored one step after its prompt, and the seat that
/// was not asked stores `[]`, which looks like a real answer. Step 0 asks for the decks.
fn answers(steps: &[Vec<Step>]) -> impl Iterator<Item = (usize, Option<&[u32]>)> {
    steps.array_windows().skip(1).flat_map(|[asked, answered]| {
        let seats = asked.iter().zip(answered).enumerate();
        seats
            .filter(|(_, (asked, _))| asked.status == Status::Active)
            .map(|(seat, (_, answered))| (seat, answered.numbers()))
    })
}

/// Requires each frame's `selected` to be the answer in the steps, and fills it in where missing.
fn pair_answers(frames: &mut [Frame], steps: &[Vec<Step>], forfeited: bool) -> Result<(), Skip> {
    let mut answers = answers(steps);
    for index in 1..frames.len() {
        if is_over(&frames[index - 1]) {
            continue;
        }
        let asked = frames[index - 1].current.your_index;
        let (_, answer) =
            answers.next().filter(|(seat, _)| *seat == asked).ok_or(Skip::Misaligned(index))?;
        let answer = answer.map(|numbers| numbers.iter().map(|&n| n as usize).collect());
        match (&mut frames[index].selected, answer) {
            (Some(selected), Some(answer)) if *selected == answer => {}
            (Some(_), None) => {}
            (missing @ None, Some(answer)) => *missing = Some(answer),
            _ => return Err(Skip::Misaligned(index)),
        }
    }
    // Only the answer that forfeited the match leads to no frame.
    if answers.count() > usize::from(forfeited) {
        Err(Skip::Misaligned(frames.len()))
    } else {
        Ok(())
    }
}
