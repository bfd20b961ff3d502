//! On saved games that keep their observations, so no simulator is needed.

use std::path::Path;

use serde_json::Value;
use tcg_core::{Action, CardId, Coverage, Zone};
use tcg_features::Encoder;
use tcg_game::{Game, Seat};

use super::{Surprise, Tracker, follow_tracked};
use crate::episode::find;
use crate::protocol::{Frame, Observation, SelectType};
use crate::{Episode, Recording, follow, observations};

fn games() -> Vec<(Recording, Vec<String>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/observed");
    let read = |json: &str| {
        let mut games = Episode::parse(json).unwrap().games;
        let observed = observations::read(json, &games).remove(0);
        (games.remove(0), observed.into_iter().map(String::from).collect())
    };
    find(&[folder]).unwrap().episodes.iter().map(|it| it.with_text(read).unwrap()).collect()
}

fn frame(json: &str) -> Frame {
    Observation::parse(json).unwrap().into_frame().unwrap()
}

fn tracker(game: &Recording) -> Tracker {
    Tracker::new(follow::deck(&game.decks[0]).unwrap())
}

/// Seat 0's prompts, each with its recorded answer.
fn prompts((game, observed): &(Recording, Vec<String>)) -> Vec<(&str, &[usize])> {
    let all = observed.iter().zip(game.decisions());
    all.filter(|(_, (seat, ..))| *seat == 0).map(|(json, (.., answer))| (&**json, answer)).collect()
}

fn is_legal(frame: &Frame, answer: &[usize]) -> bool {
    let select = &frame.select;
    let is_fresh = |(at, index): (usize, &usize)| !answer[..at].contains(index);
    (select.min_count..=select.max_count).contains(&answer.len())
        && answer.iter().all(|&index| index < select.option.len())
        && answer.iter().enumerate().all(is_fresh)
}

#[test]
fn every_decision_encodes_as_the_informed_one_unless_logs_are_withheld() {
    let encoder = Encoder::new();
    for (game, observed) in games() {
        let tracked = follow_tracked(&game, &observed, &encoder, &mut Coverage::default()).1;
        assert!(tracked.decisions > 50);
        assert_eq!(tracked.same_encoding, tracked.decisions);

        let unlogged = Vec::from_iter(observed.iter().map(|it| it.replace("\"logs\"", "\"none\"")));
        let blind = follow_tracked(&game, &unlogged, &encoder, &mut Coverage::default()).1;
        assert_eq!(blind.decisions, tracked.decisions);
        assert!(blind.same_encoding < blind.decisions * 3 / 4, "{blind:?}");
    }
}

#[test]
fn picks_map_back_to_options_of_the_same_meaning_in_the_same_order() {
    let mut ordered = 0;
    for game in games() {
        let mut tracker = tracker(&game.0);
        for (json, recorded) in prompts(&game) {
            let frame = frame(json);
            assert_eq!(tracker.observe(frame.clone()), None);
            let picks = super::answer::picks(&frame, recorded);
            let answer = tracker.answer(|state, actions| {
                let taken = state.view(Seat::Zero).prompt().unwrap().taken;
                let pick = picks.get(usize::from(taken)).unwrap_or(&Action::Done);
                actions.iter().position(|action| action == pick).unwrap()
            });
            assert!(is_legal(&frame, &answer));
            assert_eq!(super::answer::picks(&frame, &answer), picks);
            ordered += usize::from(!picks.is_sorted());
        }
    }
    assert!(ordered > 0);
}

#[test]
fn a_lost_observation_is_a_surprise_that_ends_at_the_next_main_menu() {
    for game in games() {
        let prompts = prompts(&game);
        for lost in (3..prompts.len() - 10).step_by(7) {
            let (mut tracker, mut has_recovered) = (tracker(&game.0), false);
            for (at, &(json, answer)) in
                prompts.iter().enumerate().take(lost + 10).filter(|it| it.0 != lost)
            {
                let frame = frame(json);
                let surprise = tracker.observe(frame.clone());
                if frame.select.kind == SelectType::Main {
                    let state = tracker.state().expect("a main menu always has a position");
                    assert_eq!(state.broken_invariant(), None);
                    assert_eq!(
                        usize::from(state.view(Seat::Zero).count(Seat::Zero, Zone::Hand)),
                        frame.current.players[0].hand.len()
                    );
                    has_recovered |= at > lost;
                }
                assert!(
                    !(has_recovered && surprise == Some(Surprise::Lost)),
                    "prompt {at} after {lost}"
                );
                assert!(is_legal(&frame, &tracker.answer(|_, actions| actions.len() - 1)));
                tracker.answered(answer);
            }
        }
    }
}

#[test]
fn an_opposing_pokemon_that_we_do_not_know_leaves_every_main_menu_playable() {
    fn rename(json: &mut Value, id: u32) {
        match json {
            Value::Array(all) => all.iter_mut().for_each(|it| rename(it, id)),
            Value::Object(fields) => {
                let is_rivals = fields.get("playerIndex") == Some(&1.into());
                for (name, value) in fields {
                    if is_rivals && (name == "id" || name.starts_with("cardId")) && *value == id {
                        *value = 9_999.into();
                    }
                    rename(value, id);
                }
            }
            _ => {}
        }
    }
    for game in games() {
        let first_turn = game.0.frames.iter().find(|frame| frame.current.turn == 1).unwrap();
        let (mut tracker, mut surprises) = (tracker(&game.0), 0);
        for (json, answer) in prompts(&game) {
            let mut json: Value = serde_json::from_str(json).unwrap();
            rename(&mut json, first_turn.current.players[1].active[0].id);
            let frame = frame(&json.to_string());
            surprises += usize::from(tracker.observe(frame.clone()).is_some());
            assert!(frame.select.kind != SelectType::Main || tracker.state().is_some());
            assert!(is_legal(&frame, &tracker.answer(|_, _| 0)));
            tracker.answered(answer);
        }
        assert!(surprises > 0);
    }
}

#[test]
fn a_second_game_starts_afresh_and_keeps_the_opposing_cards() {
    let game = games().remove(0);
    let (mut tracker, mut shown) = (tracker(&game.0), Vec::new());
    for _ in 0..2 {
        for (at, (json, answer)) in prompts(&game).into_iter().enumerate() {
            assert_eq!(tracker.is_new_game(&frame(json)), at == 0);
            assert_eq!(tracker.observe(frame(json)), None);
            assert!(tracker.rival_cards().count() >= shown.len());
            tracker.answered(answer);
        }
        shown = Vec::from_iter(tracker.rival_cards());
    }
    let copies =
        |card: CardId| game.0.decks[1].iter().filter(|&&id| id == u32::from(card.number())).count();
    assert!(shown.len() > 10);
    assert!(
        shown.iter().all(|&card| shown.iter().filter(|&&it| it == card).count() <= copies(card))
    );
}
