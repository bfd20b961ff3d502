//! Leagues, exploiters, and the settings that steady a run.

use std::{
    fs,
    path::Path,
    sync::{Arc, Mutex},
};

use tcg_game::{
    BySeat, RandomPlayer,
    toy::{Thrifty, Tricks},
};
use tcg_learn::{Event, League, Member, Plan, Request, Role, Standing, Target, Task, train};
use tcg_model::Stored;
use tcg_rollout::{Deadline, Verdict};

use crate::{
    BENCH, load, refusal, run, run_until,
    support::{request, task},
};

const LEAGUE: &str = "
    base = 'classic'
    cloning.time_share = 0
    ppo.learning_rate = 1e-3
    league = { snapshots = 3, snapshot_every = 2 }";

fn files(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().display().to_string();
    let mut names = Vec::from_iter(fs::read_dir(folder).unwrap().map(name));
    names.sort();
    names
}

fn events_of(task: &Task<Tricks>, request: &Request) -> Vec<Event> {
    let events = Mutex::new(Vec::new());
    train(task, request, &|event| events.lock().unwrap().push(event.clone())).unwrap();
    events.into_inner().unwrap()
}

fn standing(opponents: &[Standing], role: Role) -> &Standing {
    opponents.iter().find(|it| it.role == role).unwrap()
}

#[test]
fn a_league_run_learns_to_beat_its_seats_and_plays_them_by_the_formula() {
    let folder = tempfile::tempdir().unwrap();
    let (report, events) = run(&request(folder.path(), LEAGUE, 8000));
    assert_eq!(report.results.against_start.unwrap().verdict(), Verdict::Better);
    assert!(standing(&report.opponents, Role::Seat(1)).win_rate > 0.6, "{:?}", report.opponents);
    assert!(events.iter().any(|event| matches!(event, Event::Standings { .. })));

    let others = Vec::from_iter(report.opponents.iter().filter(|it| it.role != Role::Itself));
    let share_for_weight = |it: &&Standing| {
        let of_field = if let Role::Seat(at) = it.role { [0.25, 0.75][at] } else { 1.0 };
        it.share / ((1.0 - it.win_rate).max(0.05).powi(2) * of_field)
    };
    let ratios = Vec::from_iter(others.iter().map(share_for_weight));
    assert!(ratios.iter().all(|ratio| (ratio / ratios[0] - 1.0).abs() < 1e-4), "{ratios:?}");
    assert!(standing(&report.opponents, Role::Itself).share <= 0.5);
    assert_eq!((others.len(), files(&folder.path().join("snapshots")).len()), (6, 3));
}

#[test]
fn a_resumed_run_has_its_league_critic_average_and_best_policy() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = format!(
        "{LEAGUE}
        ppo.critic = true
        policy = {{ average_share = 0.5, promotion_every = 4, promotion_games = 50 }}"
    );
    let kept = || {
        let Stored { weights, extras, mut notes, .. } =
            load(&folder.path().join("checkpoint.safetensors"));
        notes["calls"].take();
        let [critic, snapshots] = ["critic", "snapshots"].map(|it| folder.path().join(it));
        let read =
            |at: &Path| Vec::from_iter(files(at).iter().map(|it| fs::read(at.join(it)).ok()));
        (weights, extras, notes, read(&critic), read(&snapshots))
    };
    let (first, _) = run(&request(folder.path(), &recipe, 3000));
    let before = kept();
    assert!(before.1.keys().eq(["adam.mean", "adam.square", "average", "best"]));
    assert_eq!((before.3.len(), before.4.len()), (1, 3));

    // What a kill leaves that comes after a snapshot and before the next checkpoint.
    fs::write(folder.path().join("snapshots/3100.safetensors"), "unknown").unwrap();
    let longer = request(folder.path(), &recipe, 3500);
    let (second, _) = run_until(&longer, |event| matches!(event, Event::Started { .. }));
    assert!(kept() == before && second.opponents == first.opponents);

    let (third, _) = run(&longer);
    let games = |opponents: &[Standing]| standing(opponents, Role::Itself).games;
    assert!(third.results.moves == 3500 && games(&third.opponents) > games(&first.opponents));
}

#[test]
fn the_critic_removes_luck_and_is_no_player() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "base = 'bench'\nppo = { learning_rate = 1e-3, critic = true }";
    // With one card each, the hidden card decides what the leader can only guess.
    let mut task = task();
    task.field.iter_mut().for_each(|rival| rival.deal = Arc::new(|_| BySeat([1; 2])));
    let events = events_of(&task, &request(folder.path(), recipe, 12_000));
    let gain = |event: &Event| match event {
        Event::Update { metrics, .. } => metrics.critic_gain,
        _ => None,
    };
    let gains = Vec::from_iter(events.iter().filter_map(gain));
    assert!(gains[0] == 0.0 && gains.iter().rev().take(10).sum::<f64>() > 1.5, "{gains:?}");

    let critic = folder.path().join("critic");
    let refusal = Stored::load(&critic.join(&files(&critic)[0]), task.encoder.schema());
    assert!(refusal.unwrap_err().to_string().contains("it plays the critic of tricks"));
    let policy = fs::read(folder.path().join("policy.safetensors")).unwrap();
    assert!(!String::from_utf8_lossy(&policy).contains("their hand"));
}

#[test]
fn the_policy_is_an_average_of_the_updates() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "base = 'bench'\npolicy.average_share = 1";
    // Each call makes one update on as many moves, so they weigh the same.
    let [first, second] = [200, 400].map(|moves| {
        run(&request(folder.path(), recipe, moves));
        load(&folder.path().join("checkpoint.safetensors")).weights
    });
    let policy = load(&folder.path().join("policy.safetensors")).weights;
    assert!(first != second);
    assert!((0..policy.len()).all(|at| (policy[at] - (first[at] + second[at]) / 2.0).abs() < 1e-6));
}

#[test]
fn only_a_policy_that_wins_is_promoted_and_the_kl_penalty_then_follows_it() {
    let train = |learning_rate: f64| {
        let folder = tempfile::tempdir().unwrap();
        let recipe = format!(
            "base = 'bench'\nppo = {{ learning_rate = {learning_rate}, anchor_kl = 0.005 }}
            policy = {{ promotion_every = 8, promotion_games = 200 }}"
        );
        let (report, events) = run(&request(folder.path(), &recipe, 2600));
        let kl = |event: &Event| match event {
            Event::Update { metrics, .. } => Some(metrics.anchor_kl),
            _ => None,
        };
        assert!(events.iter().any(|event| matches!(event, Event::Challenge { .. })));
        (
            report.best.is_some_and(|best| best.exists()),
            Vec::from_iter(events.iter().filter_map(kl)),
        )
    };
    let (promoted, kl) = train(1e-3);
    assert!(promoted && kl[8] < kl[7] / 10.0, "{kl:?}");
    assert!(!train(0.0).0);
}

#[test]
fn only_the_moves_that_are_trained_on_are_counted() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "base = 'bench'\nppo.advantage_share = 0.25";
    let (report, events) = run(&request(folder.path(), recipe, 701));
    let updates = events.iter().filter(|event| matches!(event, Event::Update { .. })).count();
    assert!(report.results.moves == 701 && (10..=12).contains(&updates), "{updates}");
}

#[test]
fn an_exploiter_plays_only_its_target_and_says_how_beatable_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "base = 'exploiter'\ncloning.time_share = 0\nppo.learning_rate = 1e-3";
    let request = request(folder.path(), recipe, 3000);
    assert!(refusal(&request).contains("needs a target"));
    assert!(files(folder.path()).is_empty());

    let task = Task { target: Some(Target::Rules(&RandomPlayer)), ..task() };
    let report = train(&task, &request, &|_| ()).unwrap();
    let [after, before] = [report.results.against_target, report.results.start_against_target];
    assert!(after.unwrap().rate() > 0.75 && after.unwrap().rate() > before.unwrap().rate());
    assert!(matches!(report.opponents[..], [Standing { role: Role::Target, share: 1.0, .. }]));
}

#[test]
fn a_policy_that_gives_up_its_turns_earns_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    // Every move costs as much as a loss, so folding at once is best.
    let recipe =
        "base = 'exploiter'\ncloning.time_share = 0\nreward.step = -1\nppo.learning_rate = 1e-3";
    let task = Task { target: Some(Target::Rules(&Thrifty)), ..task() };
    let events = events_of(&task, &request(folder.path(), recipe, 3000));
    let warns =
        |it: &Event| matches!(it, Event::Warning { message } if message.contains("ends its"));
    assert!(events.iter().any(warns));
}

#[test]
fn tensorboard_gets_a_framed_record_for_each_update() {
    let folder = tempfile::tempdir().unwrap();
    let (_, events) = run(&request(folder.path(), BENCH, 1000));
    let bytes = fs::read(folder.path().join("tensorboard/events.out.tfevents.000001")).unwrap();
    // The first record's length, and the checksum that TensorFlow's own files have for it.
    assert_eq!(bytes[..12], [0x18, 0, 0, 0, 0, 0, 0, 0, 0xa3, 0x7f, 0x4b, 0x22]);
    let (mut rest, mut plotted) = (&bytes[..], 0);
    while let Some((length, tail)) = rest.split_first_chunk() {
        let (record, tail) = tail[4..].split_at(usize::from_le_bytes(*length));
        plotted += usize::from(String::from_utf8_lossy(record).contains("update/entropy"));
        rest = &tail[4..];
    }
    assert_eq!(plotted, events.iter().filter(|it| matches!(it, Event::Update { .. })).count());
}

/// Plays a league of two until it is done, or interrupted at the event of this number. Returns its
/// finished turns as (round, member, moves).
fn play_league(request: &Request, last_event: usize) -> Vec<(usize, String, u64)> {
    let member =
        |(seat, name): (usize, &str)| Member { name: name.into(), task: task(), seats: vec![seat] };
    let members: [Member<Tricks>; 2] = [(0, "a"), (1, "b")].map(member);
    let (deadline, events) = (Deadline::default(), Mutex::new(0));
    let request = Request { deadline: deadline.clone(), ..request.clone() };
    let mut league = League::open(&members, request).unwrap();
    let plan = Plan { rounds: 2, time: None, moves: Some(600) };
    while let Some(turn) = league.next_turn(plan).unwrap() {
        // Each seat has the policy of its member's last finished turn.
        for (&seat, pilot) in &turn.request.pilots {
            let name = &members[seat].name;
            let has_trained = league.turns().iter().any(|it| it.member == *name && it.round > 0);
            let start = load(&league.seat(name).with_file_name("start.safetensors"));
            assert_eq!(pilot.weights != start.weights, has_trained);
        }
        assert_eq!(turn.request.pilots.len(), if turn.round > 0 { 2 } else { 0 });
        let observe = |_: &Event| {
            let mut events = events.lock().unwrap();
            *events += 1;
            if *events == last_event {
                deadline.interrupt();
            }
        };
        league.play(turn, &observe).unwrap();
    }
    for turn in league.turns().iter().filter(|turn| turn.round > 0) {
        assert_eq!(turn.against_start.unwrap().games(), 200);
    }
    league.turns().iter().map(|it| (it.round, it.member.clone(), it.moves)).collect()
}

#[test]
fn a_league_takes_the_same_turns_wherever_it_is_interrupted() {
    let folder = tempfile::tempdir().unwrap();
    let request = request(folder.path(), LEAGUE, 0);
    let stops = [3, 4, 5, 6, 7, 8, 9, 10, 11].map(|event| play_league(&request, event).len());
    assert!(stops.is_sorted() && stops[0] == 0 && stops[8] > 2, "{stops:?}");
    let expected =
        [0, 1, 2].map(|round| ["a", "b"].map(|it| (round, it.into(), 600 * round as u64)));
    assert_eq!(play_league(&request, 0), expected.concat());

    let members = [Member { name: "a".into(), task: task(), seats: Vec::new() }];
    let refusal = League::open(&members, request).err().unwrap().to_string();
    assert!(refusal.contains("the order of turns was a, b and is now a"), "{refusal}");
}
