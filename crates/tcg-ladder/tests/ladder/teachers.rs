use std::fs;
use std::sync::LazyLock;

use tcg_core::{Action, CardId, Deck, Purpose, State};
use tcg_game::{Course, Game, Lesson, Seat};
use tcg_ladder::{Date, Ending, Lessons, Match, Rating, Teachers};
use tempfile::tempdir;

use crate::support::{game, import, read, replays};

static SAVED: LazyLock<Vec<Match>> = LazyLock::new(|| read(&replays()).matches);

fn saved(name: &str) -> Match {
    read(&replays().join(format!("{name}.json.zst"))).matches.remove(0)
}

fn june(day: u32) -> Option<Date> {
    Date::from_ymd_opt(2026, 6, day)
}

/// One game four times, as episodes 1 to 4. The last has no date or rating, and was forfeited.
fn ladder() -> Vec<Match> {
    let played = saved("lopunny-lucario");
    let copy = |(id, date, least, teams): (u32, _, Option<f32>, [&str; 2])| {
        let mut copy = played.clone();
        (copy.id, copy.date, copy.teams) = (id.to_string(), date, Some(teams.map(String::from)));
        copy.rating = least.map(|least| Rating { mean: least + 100.0, least });
        copy
    };
    let mut matches = [
        (1, june(1), Some(1000.0), ["Ann", "Bo"]),
        (2, june(15), Some(1100.0), ["Bo", "Cy"]),
        (3, june(15), Some(1200.0), ["Cy", "Ann"]),
        (4, None, None, ["Ann", "Cy"]),
    ]
    .map(copy);
    matches[3].games[0].ending = Ending::ForfeitedBy(0);
    matches.into()
}

fn gather<T>(lessons: &Lessons, read: impl Fn(&str, Lesson<State>) -> T) -> Vec<T> {
    let mut all = Vec::new();
    for episode in 0..lessons.episodes() {
        let before = all.len();
        lessons.teach(episode, &mut |lesson| all.push(read(lessons.id(episode), lesson)));
        assert_eq!(all.len() - before, lessons.lessons(episode));
    }
    all
}

/// Each teaching seat, as its episode's id and its number.
fn seats(teachers: Teachers) -> String {
    let name = |id: &str, lesson: Lesson<State>| format!("{id}{}", ["a", "b"][lesson.seat.index()]);
    let mut seats = gather(&teachers.choose(ladder()), name);
    seats.sort();
    seats.dedup();
    seats.join(" ")
}

#[test]
fn a_lesson_is_the_position_and_the_answer_that_following_the_game_gave() {
    let (mut followed, mut options) = (Vec::new(), Vec::new());
    tcg_cabt::follow(&game("hydrapple-alakazam"), |state, picks| {
        state.actions(&mut options);
        followed.extend((options.len() > 1).then_some((*state, picks[0])));
    })
    .unwrap();
    let lessons = Teachers::default().choose(vec![saved("hydrapple-alakazam")]);
    assert!(gather(&lessons, |_, it| (*it.game, it.options[it.chosen])) == followed);
}

#[test]
fn each_test_keeps_just_its_seats() {
    let all = Teachers::default;
    assert_eq!(seats(all()), "1a 1b 2a 2b 3a 3b 4a 4b");
    assert_eq!(seats(Teachers { min_rating: Some(1150.0), ..all() }), "3a 3b");
    assert_eq!(seats(Teachers { since: june(15), ..all() }), "2a 2b 3a 3b");
    assert_eq!(seats(Teachers { until: june(1), ..all() }), "1a 1b");
    assert_eq!(seats(Teachers { engine_version: Some(1), ..all() }), "");
    assert_eq!(seats(Teachers { teams: vec!["ann".into()], ..all() }), "1a 3b 4a");

    let played = &ladder()[0];
    let (won, lost) = match played.games[0].ending {
        Ending::WonBy(0) => ("1a 2a 3a", "1b 2b 3b"),
        _ => ("1b 2b 3b", "1a 2a 3a"),
    };
    assert_eq!(seats(Teachers { won: Some(true), ..all() }), won);
    assert_eq!(seats(Teachers { won: Some(false), ..all() }), lost);

    // The second seat's list, with Metal Energy for its last two cards.
    let numbers = played.decks[1][..58].iter().chain(&[8, 8]);
    let deck = Deck::new(&Vec::from_iter(numbers.filter_map(|&it| CardId::new(it)))).unwrap();
    assert_eq!(seats(Teachers { decks: vec![deck], shared_cards: 58, ..all() }), "1b 2b 3b 4b");
    assert_eq!(seats(Teachers { decks: vec![deck], shared_cards: 59, ..all() }), "");

    let left_out = Teachers { min_rating: Some(1150.0), ..all() }.choose(ladder()).left_out;
    assert_eq!(Vec::from_iter(left_out), [("rating", 4), ("unrated", 2)]);
}

#[test]
fn winners_and_new_days_count_more_and_a_forfeit_has_no_winner() {
    let Ending::WonBy(winner) = ladder()[0].games[0].ending else { panic!("it was played out") };
    let (winner, loser) = (Seat::BOTH[winner], Seat::BOTH[1 - winner]);
    let lessons = Teachers { winner_weight: 3.0, ..Teachers::default() }.choose(ladder());
    let all = gather(&lessons, |id, it| (id.to_owned(), it.seat, it.weight, it.reward));
    let find = |id, seat| all.iter().find(|it| it.0 == id && it.1 == seat).unwrap();
    for (id, seat, weight, reward) in [
        ("3", winner, 3.0, Some(1.0)),
        ("2", loser, 1.0, Some(-1.0)),
        ("1", winner, 1.5, Some(1.0)),
        ("4", winner, 1.0, None),
    ] {
        let found = find(id, seat);
        assert!((found.2 / find("3", loser).2 - weight).abs() < 1e-5 && found.3 == reward, "{id}");
    }
    let mean = all.iter().map(|it| it.2).sum::<f32>() / all.len() as f32;
    assert!((mean - 1.0).abs() < 1e-3);

    let winners = Teachers { won: Some(true), ..Teachers::default() }.choose(ladder());
    assert!(gather(&winners, |_, lesson| lesson.reward).iter().all(Option::is_none));
}

#[test]
fn the_newest_episodes_are_held_out_in_whatever_order_they_come() {
    let held_out = |matches: Vec<Match>| {
        let lessons = Teachers::default().choose(matches);
        let episodes = (0..lessons.episodes()).filter(|&episode| lessons.is_held_out(episode));
        Vec::from_iter(episodes.map(|episode| lessons.id(episode).to_owned()))
    };
    assert_eq!(held_out(ladder()), ["3"]);
    let undated = held_out(SAVED.clone());
    assert_eq!(undated.len(), SAVED.len().div_ceil(10));
    assert_eq!(held_out(SAVED.iter().rev().cloned().collect()), undated);
}

#[test]
fn twins_and_picks_in_any_order_are_right_and_declining_is_a_label() {
    let answers = gather(&Teachers::default().choose(SAVED.clone()), |_, lesson| {
        assert!(lesson.right.contains(&(lesson.chosen as u16)));
        let right = Vec::from_iter(lesson.right.iter().map(|&at| lesson.options[usize::from(at)]));
        (lesson.game.view(lesson.seat).prompt().unwrap().purpose, right)
    });
    assert!(answers.iter().any(
        |(_, right)| matches!(right[..], [Action::Attach(a, _), Action::Attach(b, _), ..] if a == b)
    ));
    assert!(answers.iter().any(|(purpose, right)| *purpose == Purpose::Discard && right.len() > 1));
    assert!(answers.iter().any(|(_, right)| right[..] == [Action::Done]));
    assert!(answers.iter().all(|(purpose, right)| *purpose != Purpose::Main
        || right.iter().all(|action| action.card() == right[0].card())));
}

#[test]
fn a_game_that_the_rules_now_play_otherwise_is_left_out_until_it_is_rebuilt() {
    let (set, source) = (tempdir().unwrap(), replays().join("lopunny-lucario.json.zst"));
    import(&[&source], set.path());
    // To the set, other rules are the same as another deck.
    let part = set.path().join("000001.matches");
    let (mut stored, format) = (read(set.path()).matches, fs::read(&part).unwrap()[..4].to_vec());
    stored[0].decks[0] = saved("hydrapple-alakazam").decks[0].clone();
    let bytes = bincode::serde::encode_to_vec(stored, bincode::config::standard()).unwrap();
    fs::write(part, [format, zstd::bulk::compress(&bytes, 1).unwrap()].concat()).unwrap();

    let choose = || Teachers::default().choose(read(set.path()).matches);
    assert_eq!((choose().games(), choose().left_out[Lessons::STALE]), (0, 2));
    let imported = import(&[], set.path());
    assert_eq!((imported.rebuilt, imported.added.games, choose().games()), (1, 0, 1));
}
