use std::fs;
use std::path::Path;
use std::sync::Mutex;

use tcg_arena::{Ending, Entry, Identity, Ledger, LedgerError, Matchups, Tournament};
use tcg_game::Seed;
use tcg_rollout::Deal;

/// All play all. The name that sorts first wins two games in three, and `crash` always forfeits.
fn play(file: &Path, names: &[&str], games: u32, venue: &str) -> (Matchups, Vec<Deal>) {
    let entry = |&name: &&str| Entry { name: name.into(), identity: Identity::default().and(name) };
    let (entries, dealt) = (Vec::from_iter(names.iter().map(entry)), Mutex::new(Vec::new()));
    let venue = Identity::default().and(venue);
    let tournament =
        Tournament { entries: &entries, venue, games, best_of: 1, seed: Seed(0), threads: 3 };
    let host = |sides: [usize; 2], deals: &[Deal]| {
        dealt.lock().unwrap().extend(deals);
        let ending = |deal: &Deal| match sides.map(|it| names[it]) {
            ["crash", _] => Ending::Forfeited,
            [_, "crash"] => Ending::OpponentForfeited,
            [a, b] if (a < b) == deal.choice_seed().0.is_multiple_of(3) => Ending::Lost,
            _ => Ending::Won,
        };
        Ok::<_, LedgerError>(deals.iter().map(|deal| (ending(deal), ())).collect())
    };
    let pairings = (0..names.len()).flat_map(|a| (0..a).flat_map(move |b| [[a, b], [b, a]]));
    let mut ledger = Ledger::open(file).unwrap();
    let matchups = tournament.play(pairings, &mut ledger, |_| 10, host, |_, _| ()).unwrap();
    (matchups, dealt.into_inner().unwrap())
}

#[test]
fn no_game_is_played_twice_and_a_changed_venue_starts_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new/results.jsonl");
    let (first, mut dealt) = play(&file, &["a", "b"], 25, "old");
    let (more, later) = play(&file, &["c", "b", "a"], 300, "old");
    assert_eq!([first.played, first.reused, more.played, more.reused], [25, 0, 875, 25]);
    dealt.extend(later);
    assert!((0..900).all(|at| !dealt[..at].contains(&dealt[at])));

    let (again, none) = play(&file, &["a", "b"], 25, "old");
    assert!(none.is_empty() && again.of(0, 1).results == first.of(0, 1).results);
    let (fresh, _) = play(&file, &["a", "b"], 300, "new");
    assert!(fresh.reused == 0 && fresh.of(0, 1).results == more.of(2, 1).results);
    let [ahead, behind] = [more.of(2, 1), more.of(1, 2)].map(|it| it.results.score());
    assert!(ahead.rate() > 0.58 && ahead.wins == behind.losses, "{ahead}");
}

#[test]
fn forfeits_are_laid_to_the_entry_that_made_them() {
    let folder = tempfile::tempdir().unwrap();
    let (matchups, _) = play(&folder.path().join("results"), &["a", "crash"], 6, "");
    let [fine, broken] = [matchups.of(0, 1), matchups.of(1, 0)];
    assert_eq!([fine.unfinished.opponent_forfeited, broken.unfinished.forfeited], [6, 6]);
    assert_eq!([fine.results.score().games(), fine.unfinished.forfeited], [0, 0]);
}

#[test]
fn a_file_cut_anywhere_loses_only_its_last_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("results");
    let (whole, _) = play(&file, &["a", "b"], 30, "");
    let text = fs::read_to_string(&file).unwrap();
    for cut in (text.find('\n').unwrap()..text.len()).step_by(7) {
        fs::write(&file, &text[..cut]).unwrap();
        let (resumed, _) = play(&file, &["a", "b"], 30, "");
        assert_eq!(resumed.reused, 10 * (text[..cut].matches('}').count() as u64 - 1));
        assert_eq!(resumed.of(0, 1).results, whole.of(0, 1).results);
        assert_eq!(play(&file, &["a", "b"], 30, "").0.played, 0);
    }
    let doubled = text.clone() + text.split_once('\n').unwrap().1;
    fs::write(&file, doubled.replace('\n', "\r\n")).unwrap();
    assert_eq!(play(&file, &["a", "b"], 40, "").0.reused, 30);
}

#[test]
fn another_kind_of_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("results");
    for (text, message) in
        [("4 Dreepy", "not a file of results"), ("{\"tcg_results\":2}", "format 2")]
    {
        fs::write(&file, text).unwrap();
        assert!(Ledger::open(&file).is_err_and(|error| error.to_string().contains(message)));
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}
