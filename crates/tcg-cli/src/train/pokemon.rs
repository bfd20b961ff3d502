//! What a Pokémon run learns: its decks, and any episodes.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;
use tcg_core::{Deck, State};
use tcg_game::{BySeat, Seed};
use tcg_learn::{Episodes, Task};
use tcg_rollout::Weighted;

use super::Args;
use super::launch::plain_task;
use super::progress::Progress;
use super::replays::Report as Replays;
use crate::deck;

/// If the run reads `--replays`, it leaves what they gave in `replays`.
pub fn task<'a>(
    args: &'a Args,
    deck: &Path,
    progress: &'a Progress,
    replays: &'a OnceLock<Replays>,
) -> Result<Task<'a, State>> {
    let (own, field) = (deck::load(deck)?.deck, tcg_decks::builtin()?);
    let both_ways = |&(_, other): &(String, Deck)| [BySeat([own, other]), BySeat([other, own])];
    let teachers = args.replays.teachers()?;
    let teacher_decks = Vec::from_iter(teachers.decks.iter().map(|it| deck_name(it, &field)));
    let teacher_decks = format!("[{}]", teacher_decks.join(", "));
    let episodes: Episodes<State> = Box::new(move || {
        let (lessons, report) = args.replays.read(&teachers)?;
        progress.say(&replays.get_or_init(|| report).to_string());
        Ok(Box::new(lessons))
    });
    let mut identity = BTreeMap::from([
        ("--deck".into(), deck_name(&own, &field)),
        ("--opponents".into(), args.opponents.clone()),
        ("--teacher-deck".into(), teacher_decks),
    ]);
    identity.extend(args.replays.identity());
    Ok(Task {
        setups: Weighted::even(field.iter().flat_map(both_ways))?,
        episodes: (!args.replays.paths.is_empty()).then_some(episodes),
        identity,
        ..plain_task(BySeat([own; 2]))
    })
}

/// Names a deck by its cards, whichever file they came from and in whatever order.
fn deck_name(deck: &Deck, field: &[(String, Deck)]) -> String {
    let checksum = |deck: &Deck| {
        let mut numbers = deck.cards().map(|card| u64::from(card.number()));
        numbers.sort_unstable();
        numbers.into_iter().fold(Seed(0), Seed::child).0
    };
    match field.iter().find(|(_, known)| checksum(known) == checksum(deck)) {
        Some((name, _)) => name.clone(),
        None => format!("a list with checksum {:x}", checksum(deck)),
    }
}
