use std::sync::{Arc, Mutex};

use tcg_arena::{Ending, Plan};
use tcg_game::toy::{Encoder, Thrifty, Tricks};
use tcg_game::{Player, RandomPlayer, Seat, Seed};
use tcg_rollout::{Contestant, Deadline, Deal, RolloutError, Sides};
use tcg_stats::{Paired, Verdict};

type Games = Result<Vec<(Ending, ())>, RolloutError>;

fn tricks(players: [&'static dyn Player<Tricks>; 2]) -> impl Fn(&[Deal]) -> Games + Sync {
    let encoder = Arc::new(Encoder::default());
    let sides = Sides { players: players.map(Contestant::Rules), thinking: [None; 2], encoder };
    move |deals| {
        let games = deals.iter().map(|&deal| (deal, 5, deal.chance_seed().rng()));
        let games = sides.play(games, &Deadline::default())?;
        Ok(games.iter().map(|game| (Ending::of(game.score()), ())).collect())
    }
}

fn sequential(games: u32, seed: u64) -> Plan {
    Plan { games, best_of: 1, seed: Seed(seed), threads: 1, sequential: Some(0.0) }
}

#[test]
fn of_two_copies_of_a_player_one_is_called_better_in_under_6_percent_of_sequential_tests() {
    let host = tricks([&RandomPlayer; 2]);
    let (mut called, mut called_by_peeking) = (0, 0);
    for seed in 0..1_000 {
        let (plan, mut seen, mut peeked) = (sequential(1_000, seed), Paired::default(), false);
        let results = plan.measure(50, &host, |series| {
            seen.add(series.ending().score());
            peeked |= series.number % 50 == 49 && seen.score().verdict() != Verdict::NotDecided;
            Ok(())
        });
        called += u32::from(plan.estimate(results.unwrap()).verdict() != Verdict::NotDecided);
        called_by_peeking += u32::from(peeked);
    }
    println!(
        "called better in {called} of 1,000; {called_by_peeking} by watching Wilson's interval"
    );
    assert!(called <= 60 && called_by_peeking > 150, "{called} {called_by_peeking}");
}

#[test]
fn a_sequential_match_stops_at_the_same_game_on_any_number_of_threads() {
    let host = tricks([&Thrifty, &RandomPlayer]);
    let play = |threads| Plan { threads, ..sequential(100_000, 3) }.measure(4, &host, |_| Ok(()));
    let results = play(1).unwrap();
    assert_eq!(results.sequential_estimate().verdict(), Verdict::Better);
    assert!(results.score().games() < 200);
    assert_eq!(play(8).unwrap(), results);
}

#[test]
fn a_best_of_three_follows_kaggles_rules() {
    use Ending::{Drawn, Forfeited, Lost, Won};
    for (games, ending) in [
        (&[Won, Won][..], Won),
        (&[Won, Lost, Lost], Lost),
        (&[Won, Drawn, Lost], Drawn),
        (&[Drawn, Drawn, Won], Won),
        (&[Won, Forfeited], Forfeited),
    ] {
        let deals = Mutex::new(Vec::new());
        let host = |batch: &[Deal]| -> Games {
            let mut deals = deals.lock().unwrap();
            deals.push(batch[0]);
            Ok(vec![(games[deals.len() - 1], ())])
        };
        let mut played = Vec::new();
        let plan = Plan { best_of: 3, ..sequential(1, 0) };
        let watch = |series: tcg_arena::Series<()>| {
            played.push((series.games.len(), series.ending()));
            Ok(())
        };
        plan.measure(2, host, watch).unwrap();
        assert_eq!(played, [(games.len(), ending)]);
        let deals = deals.into_inner().unwrap();
        assert!(deals.iter().zip([Seat::Zero, Seat::One, Seat::Zero]).all(|(a, b)| a.seat(0) == b));
        for [a, b] in deals.array_windows() {
            assert!(a.setup_seed() == b.setup_seed() && a.chance_seed() != b.chance_seed());
        }
    }
}

#[test]
fn a_comparison_is_of_the_second_host_with_the_first() {
    let hosts = [tricks([&RandomPlayer; 2]), tricks([&Thrifty, &RandomPlayer])];
    let compare = |sequential, order: [usize; 2]| {
        let plan = Plan { sequential, ..self::sequential(1_000, 0) };
        plan.compare(50, |host, deals| hosts[order[host]](deals), |_| ()).unwrap()
    };
    let better = compare(None, [0, 1]);
    let gain = better.after.score().rate() - better.before.score().rate();
    assert!(better.edge.verdict() == Verdict::Better && (better.gain()[0] - gain).abs() < 1e-9);
    assert_eq!(compare(Some(0.0), [1, 0]).edge.verdict(), Verdict::Worse);
    let same = compare(Some(0.05), [1, 1]);
    assert!(same.gain()[0] == 0.0 && same.gain()[2] < 0.05 && same.after.score().games() < 1_000);
}

#[test]
fn a_hosts_failure_ends_the_match() {
    let host = |_: &[Deal]| -> Games { Err(RolloutError::NotFinite) };
    let plan = Plan { threads: 4, ..sequential(u32::MAX, 0) };
    assert!(matches!(plan.measure(2, host, |_| Ok(())), Err(RolloutError::NotFinite)));
}
