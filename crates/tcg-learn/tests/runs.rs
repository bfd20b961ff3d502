//! Whole runs on the toy game.

mod league;
mod support;

use std::{fs, path::Path, sync::Mutex};

use support::{request, task};
use tcg_game::{
    Course, Game, Lesson, Player, Seed, Stop, Table,
    toy::{Thrifty, Tricks},
};
use tcg_learn::{Event, Opponents, Recipe, Report, Request, Start, Task, TrainError, train};
use tcg_model::{Size, Stored};
use tcg_rollout::{Deadline, Verdict};

const BENCH: &str = "base = 'bench'";
const CLONE: &str = "cloning = { games = 300, passes = 3 }";

/// Trains, and is interrupted at the first event that `interrupt` accepts.
fn run_until(request: &Request, interrupt: fn(&Event) -> bool) -> (Report, Vec<Event>) {
    let request = Request { deadline: Deadline::default(), ..request.clone() };
    let events = Mutex::new(Vec::new());
    let observe = |event: &Event| {
        events.lock().unwrap().push(event.clone());
        if interrupt(event) {
            request.deadline.interrupt();
        }
    };
    (train(&task(), &request, &observe).unwrap(), events.into_inner().unwrap())
}

fn run(request: &Request) -> (Report, Vec<Event>) {
    run_until(request, |_| false)
}

fn refusal(request: &Request) -> String {
    train(&task(), request, &|_| ()).unwrap_err().to_string()
}

fn load(path: &Path) -> Stored {
    Stored::load(path, task().encoder.schema()).unwrap()
}

#[test]
fn self_play_beats_its_start_and_logs_how() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "base = 'classic'\ncloning.time_share = 0\nppo.learning_rate = 1e-3";
    let mut request = request(folder.path(), recipe, 8000);
    request.recipe = request.recipe.against(Opponents::Itself);
    let (report, events) = run(&request);
    assert_eq!(report.results.moves, 8000);
    assert_eq!(report.results.against_start.unwrap().verdict(), Verdict::Better);
    assert!(!events.iter().any(|event| matches!(event, Event::Warning { .. })));

    let log = fs::read_to_string(folder.path().join("log.jsonl")).unwrap();
    let column = |key: &str| -> Vec<f64> {
        let entries = log.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
        entries.filter_map(|entry| entry[key].as_f64()).collect()
    };
    let folds = column("end_turn_rate");
    assert!(folds[0] > 0.1 && folds[folds.len() - 1] < folds[0] / 3.0, "{folds:?}");
    for key in ["policy_loss", "value_loss", "kl", "clip_fraction", "entropy", "explained_variance"]
    {
        assert_eq!(column(key).len(), folds.len(), "{key}");
    }
    assert!(!column("win_rate").is_empty());
}

#[test]
fn learning_from_search_beats_its_start_across_a_resumption() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "cloning.time_share = 0\nsearch = { simulations = 16, window = 1000, reuse = 2 }";
    assert_eq!(run(&request(folder.path(), recipe, 1000)).0.results.moves, 1000);
    let (report, events) = run(&request(folder.path(), recipe, 2000));
    assert!(matches!(events[0], Event::Started { resumed: true, moves: 1000, .. }));
    assert_eq!(report.results.moves, 2000);
    assert_eq!(report.results.against_start.unwrap().verdict(), Verdict::Better);
}

#[test]
fn cloning_learns_the_teacher_and_resumes_after_an_interruption() {
    let folder = tempfile::tempdir().unwrap();
    let request = request(folder.path(), CLONE, 0);
    let done = |events: Vec<Event>| -> Vec<f64> {
        let done = |event| if let Event::Cloning { done, .. } = event { Some(done) } else { None };
        events.into_iter().filter_map(done).collect()
    };
    let first = done(run_until(&request, |event| matches!(event, Event::Cloning { .. })).1);
    let (report, events) = run(&request);
    assert!(first.len() == 1 && done(events)[0] > 1.5 * first[0]);
    let marks = report.results.cloning.unwrap();
    assert!(marks.agreement.accuracy > 0.85 && marks.value_auc > Some(0.6), "{marks:?}");
    let kinds = marks.kinds.values();
    assert_eq!(kinds.map(|kind| kind.decisions).sum::<usize>(), marks.agreement.decisions);
    assert!(load(&report.policy).weights == load(&report.start).weights);
}

/// This many games of [`Thrifty`], of which the first is held out. Each lesson's answer and weight
/// are a function of the episode and of Thrifty's choice.
struct Recorded(usize, fn(usize, usize) -> (usize, f32));

impl Course<Tricks> for Recorded {
    fn episodes(&self) -> usize {
        self.0
    }

    fn lessons(&self, episode: usize) -> usize {
        let mut lessons = 0;
        self.teach(episode, &mut |_| lessons += 1);
        lessons
    }

    fn is_held_out(&self, episode: usize) -> bool {
        episode == 0
    }

    fn teach(&self, episode: usize, learn: &mut dyn FnMut(Lesson<Tricks>)) {
        let mut table = Table::<Tricks>::new(&6, Seed(episode as u64));
        while let Stop::Decide(seat) = table.stop() {
            let (game, options) = (table.game(), table.actions());
            let thrifty = Thrifty.choose(game.view(seat), options, &mut Seed(0).rng());
            let (chosen, weight) = self.1(episode, thrifty);
            let right = &[chosen as u16];
            learn(Lesson { game, seat, options, chosen, right, reward: None, weight });
            table.play(thrifty);
        }
    }
}

#[test]
fn weighty_lessons_prevail_over_many() {
    let loss = |answer: fn(usize, usize) -> (usize, f32)| {
        let (folder, mut task) = (tempfile::tempdir().unwrap(), task());
        task.episodes = Some(Box::new(move || Ok(Box::new(Recorded(400, answer)))));
        let report = train(&task, &request(folder.path(), CLONE, 0), &|_| ()).unwrap();
        report.results.cloning.unwrap().loss
    };
    let even = loss(|episode, thrifty| (if episode % 4 == 0 { thrifty } else { 0 }, 1.0));
    let weighted =
        loss(|episode, thrifty| if episode % 4 == 0 { (thrifty, 4.0) } else { (0, 0.0) });
    assert!(weighted < 0.8 * even, "{weighted} against {even}");
}

#[test]
fn cloning_few_episodes_stops_early_at_its_best() {
    let folder = tempfile::tempdir().unwrap();
    let mut task = task();
    // The held-out episode contradicts the rest, so training can only make its loss worse.
    let contrary = |episode, thrifty| (if episode == 0 { 0 } else { thrifty }, 1.0);
    task.episodes = Some(Box::new(move || Ok(Box::new(Recorded(5, contrary)))));
    let losses = Mutex::new(Vec::new());
    let observe = |event: &Event| {
        if let Event::Cloning { validation, .. } = event {
            losses.lock().unwrap().push(validation.loss);
        }
    };
    let report = train(&task, &request(folder.path(), "cloning.passes = 50", 0), &observe).unwrap();
    let losses = losses.into_inner().unwrap();
    assert_eq!((losses.len(), report.results.cloning.unwrap().loss), (4, losses[0]));
}

#[test]
fn a_seed_decides_a_run() {
    let weights = |seed| {
        let folder = tempfile::tempdir().unwrap();
        let request = Request { seed: Seed(seed), ..request(folder.path(), BENCH, 1000) };
        load(&run(&request).0.policy).weights
    };
    assert!(weights(7) == weights(7) && weights(7) != weights(8));
}

#[test]
fn a_resumed_run_has_its_weights_moments_schedule_and_counters_and_new_seeds() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "base = 'bench'\nppo.learning_rate = { start = 1e-3, end = 0, moves = 2000 }";
    let checkpoint = || load(&folder.path().join("checkpoint.safetensors"));
    let (_, first) = run(&request(folder.path(), recipe, 1000));
    let before = checkpoint();

    let longer = request(folder.path(), recipe, 1200);
    let (_, second) = run_until(&longer, |event| matches!(event, Event::Started { .. }));
    let after = checkpoint();
    assert!(after.weights == before.weights && after.extras == before.extras);
    assert!(after.extras.len() == 2 && after.extras["adam.mean"].iter().any(|it| it.abs() > 1e-6));
    for counter in ["adam_steps", "iterations"] {
        assert!(after.notes[counter] == before.notes[counter] && after.notes[counter] != 0);
    }

    let (report, third) = run(&longer);
    let rate = |event: &Event| match event {
        Event::Update { metrics, .. } => Some(metrics.learning_rate),
        _ => None,
    };
    assert_eq!((report.results.moves, third.iter().find_map(rate)), (1200, Some(5e-4)));
    let [a, b, c] = [first, second, third].map(|events| match events[0] {
        Event::Started { seed, .. } => seed,
        _ => panic!("a call begins with its seed"),
    });
    assert!(a != b && b != c && a != c);

    let (again, events) = run(&longer);
    assert!(events.is_empty() && again.results.against_start == report.results.against_start);
}

#[test]
fn a_policy_that_does_not_move_earns_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let (_, events) = run(&request(folder.path(), "base = 'bench'\nppo.learning_rate = 0", 1200));
    let warns =
        |it: &Event| matches!(it, Event::Warning { message } if message.contains("not moving"));
    assert!(events.iter().any(warns));
}

#[test]
fn divergence_leaves_the_last_checkpoint() {
    let [source, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let policy = run(&request(source.path(), BENCH, 0)).0.policy;
    let mut stored = load(&policy);
    // These weights still play, but their gradient overflows.
    let head = stored.net.parameters().iter().find(|it| it.name == "outcome.weight").unwrap();
    stored.weights[head.range.clone()].iter_mut().for_each(|weight| *weight *= 1e30);
    stored.save(&policy).unwrap();
    let request = Request { from: Start::File(policy), ..request(folder.path(), BENCH, 5000) };
    assert!(matches!(train(&task(), &request, &|_| ()), Err(TrainError::NotFinite)));
    assert!(load(&folder.path().join("checkpoint.safetensors")).weights == stored.weights);
}

#[test]
fn no_other_request_touches_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let same = request(folder.path(), BENCH, 300);
    let policy = run(&same).0.policy;
    let bytes = || fs::read(folder.path().join("checkpoint.safetensors")).unwrap();
    let before = bytes();
    let recipe = request(folder.path(), "base = 'bench'\nppo.clip = 0.123", 0).recipe;
    for (other, difference) in [
        (Request { seed: Seed(8), ..same.clone() }, "--seed was 7 and is now 8"),
        (Request { size: Some(Size::Small), ..same.clone() }, "--net was tiny and is now small"),
        (Request { from: Start::File(policy), ..same.clone() }, "--from was scratch"),
        (Request { recipe, ..same.clone() }, "and is now 0.123"),
    ] {
        assert!(refusal(&other).contains(difference), "{}", refusal(&other));
    }
    let mut other = task();
    other.identity.insert("--deck".into(), "other".into());
    assert!(matches!(train(&other, &same, &|_| ()), Err(TrainError::OtherRun { .. })));
    assert!(bytes() == before);

    let recipe = Recipe::load(&folder.path().join("recipe.toml")).unwrap();
    let busy = |_: &Event| assert!(refusal(&same).contains("another process is training"));
    let longer = Request { recipe, moves: Some(400), ..same.clone() };
    assert_eq!(train(&task(), &longer, &busy).unwrap().results.moves, 400);
}

#[test]
fn a_folder_of_other_files_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("policy.safetensors"), "mine").unwrap();
    assert!(refusal(&request(folder.path(), BENCH, 100)).contains("holds other files"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_run_starts_from_a_policy_and_a_failed_start_claims_no_folder() {
    let [source, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let policy = run(&request(source.path(), BENCH, 300)).0.policy;
    let from = Request { from: Start::File(policy.clone()), ..request(folder.path(), CLONE, 300) };
    let wrong_size = Request { size: Some(Size::Large), ..from.clone() };
    assert_eq!(refusal(&wrong_size), "--net is large, but the --from policy is tiny");
    let mut unreadable = task();
    unreadable.episodes = Some(Box::new(|| Err("no such replays".into())));
    assert!(matches!(train(&unreadable, &from, &|_| ()), Err(TrainError::Episodes(_))));

    let (report, _) = run(&from);
    assert!(
        report.results.cloning.is_none() && load(&report.start).weights == load(&policy).weights
    );
}

#[test]
fn a_run_begins_with_the_tasks_policy_and_hands_back_nothing_that_measured_worse() {
    let source = tempfile::tempdir().unwrap();
    let clone = load(&run(&request(source.path(), CLONE, 0)).0.policy);
    let task = Task { default: Some(clone.clone()), ..task() };
    let trained = |change: fn(Request) -> Request| {
        let folder = tempfile::tempdir().unwrap();
        // A step this long wrecks any policy.
        let ruinous = request(folder.path(), "base = 'bench'\nppo.learning_rate = 0.1", 1000);
        let report = train(&task, &change(ruinous), &|_| ()).unwrap();
        let files = [&report.start, &report.policy, &folder.path().join("checkpoint.safetensors")];
        (files.map(|file| load(file).weights == clone.weights), report.results)
    };
    let (are_the_clone, results) = trained(|same| same);
    assert!(results.is_worse_than_start() && are_the_clone == [true, true, false], "{results:?}");
    assert_eq!(trained(|it| Request { from: Start::Scratch, ..it }).0, [false; 3]);
    assert_eq!(trained(|it| Request { size: Some(Size::Small), ..it }).0, [false; 3]);
}
