//! The recorded games in `replays/` match, and a damaged one is caught where it was damaged.

use std::path::{Path, PathBuf};

use tcg_cabt::protocol::{Context, Frame, Log, SelectOption};
use tcg_cabt::{Difference, Episode, FollowError, Recording, Verdict, follow, verify};

fn replays() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../replays")
}

fn game() -> Recording {
    Episode::read(&replays().join("kangaskhan-dragapult.json.zst")).unwrap().games.remove(0)
}

/// Damages the first frame past step 30 that `damage` accepts, and returns what following reports.
fn caught(damage: impl Fn(&mut Frame) -> Option<()>) -> Difference {
    let mut game = game();
    let step =
        (30..game.frames.len()).find(|&step| damage(&mut game.frames[step]).is_some()).unwrap();
    let Err(FollowError::Differs(difference)) = follow(&game, |_, _| ()) else {
        panic!("not caught")
    };
    assert_eq!(difference.step, step);
    *difference
}

#[test]
fn every_recorded_game_matches() {
    for (name, verdict, _) in verify(&[replays()], &tcg_features::Encoder::new()).unwrap() {
        assert!(matches!(verdict, Verdict::Matched(1..)), "{name}: {verdict:?}");
    }
}

#[test]
fn a_changed_hp_is_caught_with_the_card_and_both_values() {
    let difference =
        caught(|frame| frame.current.players[1].active.first_mut().map(|active| active.hp -= 10));
    let active = &game().frames[difference.step].current.players[1].active[0];
    let name = tcg_core::CardId::new(active.id).unwrap();
    assert_eq!(difference.what, format!("the HP of {name} in seat 1 Active"));
    assert_eq!(
        (difference.official, difference.ours),
        ((active.hp - 10).to_string(), active.hp.to_string())
    );
}

#[test]
fn a_removed_option_is_caught() {
    let difference =
        caught(|frame| frame.select.option.pop_if(|last| *last == SelectOption::End).map(drop));
    assert_eq!((&*difference.official, &*difference.ours), ("[]", "[EndTurn]"));
}

#[test]
fn a_moved_card_a_condition_a_seat_and_a_spare_flip_are_caught() {
    let moved = caught(|frame| {
        let player = &mut frame.current.players[0];
        player.hand.pop().map(|card| player.discard.push(card))
    });
    assert!(moved.what.starts_with("seat 0's Hand"), "{moved}");
    let poisoned = caught(|frame| {
        let player = &mut frame.current.players[0];
        (!player.active.is_empty()).then(|| player.poisoned = true)
    });
    assert_eq!(poisoned.official, "[Poisoned]");
    let seat = caught(|frame| {
        (frame.select.context == Context::Switch).then(|| frame.current.your_index ^= 1)
    });
    assert_eq!(seat.what, "the seat to move");
    let flip = caught(|frame| {
        frame.logs.push(Log::Coin { player_index: 0, head: true });
        Some(())
    });
    assert_eq!(flip.what, "random outcomes left over");
}

#[test]
fn nonsense_in_a_recording_is_a_difference_and_no_panic() {
    caught(|frame| frame.selected.as_mut().map(|answer| answer.push(999)));
    caught(|frame| frame.selected.take().map(drop));
    caught(|frame| frame.current.players[0].deck.first_mut().map(|card| card.id = 99_999));
}
