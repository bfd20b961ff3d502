//! Reading episodes: answers are paired with their own prompts, and endings are read where they are.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tcg_cabt::protocol::{Area, Context, Log, SelectOption};
use tcg_cabt::{Ending, Episode, Skip, episode};

/// Builds an episode in Kaggle's layout, one prompt at a time.
struct Match {
    steps: Vec<Value>,
    frames: Vec<Value>,
    /// What each seat returned last, which Kaggle stores with the next step.
    returned: [Value; 2],
    /// The answer that leads to the next frame.
    selected: Value,
}

impl Match {
    fn new() -> Match {
        let asked = json!({ "status": "ACTIVE", "action": [] });
        let returned = [json!(vec![1; 60]), json!(vec![2; 60])];
        Match {
            steps: vec![json!([asked, asked])],
            frames: vec![],
            returned,
            selected: Value::Null,
        }
    }

    fn ask(mut self, seat: usize, answer: Value) -> Match {
        self.frame(seat, -1);
        self.step([0, 1].map(|each| if each == seat { "ACTIVE" } else { "INACTIVE" }));
        self.returned[seat] = answer.clone();
        self.selected = answer;
        self
    }

    fn result(mut self, result: i8) -> Match {
        self.frame(0, result);
        self
    }

    fn finish(mut self, statuses: [&str; 2], rewards: Value) -> Value {
        self.step(statuses);
        if !self.frames.is_empty() {
            self.steps[0][0]["visualize"] = self.frames.into();
        }
        json!({
            "name": "cabt", "id": "a-uuid", "module_version": "1.33.3",
            "configuration": { "bo": 3, "version": 2 },
            "info": { "EpisodeId": 7, "TeamNames": ["left", "right"] },
            "statuses": statuses, "rewards": rewards, "steps": self.steps,
        })
    }

    fn step(&mut self, statuses: [&str; 2]) {
        let returned = std::mem::replace(&mut self.returned, [json!([]), json!([])]);
        let seats = statuses.iter().zip(returned);
        self.steps.push(
            seats.map(|(status, action)| json!({ "status": status, "action": action })).collect(),
        );
    }

    fn frame(&mut self, seat: usize, result: i8) {
        let player = json!({
            "active": [], "bench": [], "benchMax": 5, "hand": [], "discard": [], "prize": [],
            "deck": [{ "id": 1, "serial": 3 + self.frames.len(), "playerIndex": 0, "name": "A name" }],
            "poisoned": false, "burned": false, "asleep": false, "paralyzed": false, "confused": false,
        });
        self.frames.push(json!({
            "selected": self.selected.take(),
            "logs": [],
            "select": {
                "type": "YesNo", "context": "IsFirst", "minCount": 0, "maxCount": 2,
                "option": [{ "type": "Yes" }, { "type": "No" }],
                "remainDamageCounter": 0, "remainEnergyCost": 0,
            },
            "current": {
                "turn": 0, "turnActionCount": 1, "yourIndex": seat, "firstPlayer": -1,
                "supporterPlayed": false, "stadiumPlayed": false, "energyAttached": false,
                "retreated": false, "result": result, "stadium": [], "players": [player, player],
            },
        }));
    }
}

const DONE: [&str; 2] = ["DONE", "DONE"];

/// Seat 0 wins the first game and loses the match.
fn one_two_match() -> Value {
    let first = Match::new().ask(0, json!([1])).ask(0, json!([])).ask(1, json!([1, 0])).result(0);
    first.ask(1, json!([0])).result(1).ask(0, json!([1])).result(1).finish(DONE, json!([-1, 1]))
}

fn frames(episode: &mut Value) -> &mut Vec<Value> {
    episode["steps"][0][0]["visualize"].as_array_mut().unwrap()
}

fn parse(episode: &Value) -> Result<Episode, Skip> {
    Episode::parse(&episode.to_string())
}

fn endings(episode: &Value) -> Vec<Ending> {
    parse(episode).unwrap().games.iter().map(|game| game.ending()).collect()
}

#[test]
fn each_answer_belongs_to_the_prompt_before_it_and_may_be_empty() {
    let episode = parse(&one_two_match()).unwrap();
    let game = &episode.games[0];
    let answers: Vec<_> = game.decisions().map(|(seat, _, answer)| (seat, answer)).collect();
    assert_eq!(answers, [(0, &[1][..]), (0, &[]), (1, &[1, 0])]);
    assert_eq!(game.decks, [vec![1; 60], vec![2; 60]]);
    assert_eq!((&*episode.id, &*episode.teams[1], game.engine_version), ("7", "right", 2));
}

#[test]
fn answers_come_from_the_steps_where_frames_lack_them() {
    let mut bare = one_two_match();
    for frame in frames(&mut bare) {
        frame.as_object_mut().unwrap().remove("selected");
    }
    assert_eq!(parse(&bare).unwrap(), parse(&one_two_match()).unwrap());
}

#[test]
fn frames_that_disagree_with_the_steps_are_refused() {
    let misaligned_at = |change: fn(&mut Vec<Value>)| {
        let mut episode = one_two_match();
        change(frames(&mut episode));
        match parse(&episode) {
            Err(Skip::Misaligned(frame)) => frame,
            other => panic!("read as {other:?}"),
        }
    };
    assert_eq!(misaligned_at(|frames| frames[2]["selected"] = json!([1])), 2);
    assert_eq!(misaligned_at(|frames| frames[0]["current"]["yourIndex"] = json!(1)), 1);
    assert_eq!(misaligned_at(|frames| frames.truncate(6)), 6);
}

#[test]
fn each_game_of_a_match_has_its_own_ending() {
    assert_eq!(endings(&one_two_match()), [Ending::WonBy(0), Ending::WonBy(1), Ending::WonBy(1)]);
    let drawn = Match::new().ask(0, json!([0])).result(2).finish(DONE, json!([0, 0]));
    assert_eq!(endings(&drawn), [Ending::Draw]);
}

#[test]
fn a_failed_agent_forfeits_only_the_game_in_progress() {
    for (status, returned) in
        [("INVALID", json!("end")), ("ERROR", json!(null)), ("TIMEOUT", json!(null))]
    {
        let won = Match::new().ask(0, json!([0])).result(0);
        let episode =
            won.ask(1, json!([0])).ask(0, returned).finish([status, "DONE"], json!([null, 1]));
        assert_eq!(endings(&episode), [Ending::WonBy(0), Ending::ForfeitedBy(0)]);
        assert_eq!(parse(&episode).unwrap().games[1].decisions().count(), 1);
    }
}

#[test]
fn an_illegal_deck_gives_no_game_and_the_statuses_say_whose_it_was() {
    let mut episode = Match::new().finish(["INVALID", "DONE"], json!([null, 0]));
    episode["steps"][0][0]["error"] = json!("Player 1's deck error");
    assert!(matches!(parse(&episode), Err(Skip::IllegalDeck(0))));
}

#[test]
fn members_that_a_later_simulator_adds_read_as_unknown() {
    let mut episode = one_two_match();
    let frame = &mut frames(&mut episode)[0];
    frame["select"]["context"] = json!("Juggle");
    frame["select"]["option"] =
        json!([{ "type": "Juggle", "balls": 3 }, { "type": "Ability", "area": 99, "index": 0 }]);
    frame["logs"] = json!([{ "type": "Juggled" }]);
    let frame = &parse(&episode).unwrap().games[0].frames[0];
    assert_eq!((frame.select.context, &frame.logs[..]), (Context::Unknown, &[Log::Unknown][..]));
    assert_eq!(
        frame.select.option,
        [SelectOption::Unknown, SelectOption::Ability { area: Area::Unknown, index: 0 }]
    );
}

#[test]
fn every_unusable_file_has_a_reason() {
    let whole = one_two_match().to_string();
    let packed = zstd::bulk::compress(whole.as_bytes(), 1).unwrap();
    let changed = |from: &str, to: &str| whole.replace(from, to).into_bytes();
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes, reason) in [
        ("empty.json", vec![], "truncated"),
        ("cut.json", whole.as_bytes()[..500].into(), "truncated"),
        ("cut.json.zst", packed[..100].into(), "truncated"),
        ("garbled.json.zst", [&packed[..4], &[0xff; 99]].concat(), "unreadable"),
        ("list.json", "[1, 2]".into(), "foreign"),
        ("table.json", r#"{"name": "chess", "steps": 40}"#.into(), "foreign"),
        ("page.json", "<html>".into(), "not_json"),
        ("chess.json", changed("cabt", "chess"), "foreign"),
        ("stripped.json", changed("visualize", "other"), "no_frames"),
        ("seatless.json", changed("yourIndex", "other"), "malformed"),
        ("deckless.json", changed("[2,2,", "[null,2,"), "no_decks"),
        ("future.json", r#"{"tcg_recording": 2, "game": []}"#.into(), "newer_format"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        assert_eq!(Episode::read(&path).unwrap_err().reason(), reason, "{name}");
    }
}

#[test]
fn folders_hold_plain_compressed_and_saved_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let refusal = |path: &Path| episode::find(&[path]).err().unwrap();
    assert!(refusal(folder.path()).to_string().contains("holds no .json"));
    assert!(refusal(&path("absent")).to_string().contains("absent"));

    let json = one_two_match().to_string();
    let episode = Episode::parse(&json).unwrap();
    fs::create_dir(path("saved")).unwrap();
    fs::write(path("a.json"), format!("\u{feff}{json}")).unwrap();
    fs::write(path("b.json.zst"), zstd::bulk::compress(json.as_bytes(), 1).unwrap()).unwrap();
    fs::write(path("manifest.csv"), "").unwrap();
    episode.games[0].save(&path("saved/c.json.zst")).unwrap();
    episode.games[1].save(&path("saved/d.json.zst")).unwrap();

    let files = episode::find(&[folder.path()]).unwrap().episodes;
    let read: Vec<Episode> = files.iter().map(|file| file.episode().unwrap()).collect();
    let [plain, compressed, first, second] = &read[..] else { panic!("found {}", read.len()) };
    assert_eq!((plain, compressed), (&episode, &episode));
    assert_eq!(first.games, episode.games[..1]);
    assert_ne!(first.id, second.id);
}

/// Real episodes may not be redistributed, so this checks them only where they lie beside the checkout.
#[test]
fn real_episodes_have_legal_answers_and_endings_that_explain_the_rewards() {
    #[derive(serde::Deserialize)]
    struct Rewarded {
        rewards: [Option<i32>; 2],
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/episodes");
    if !folder.is_dir() {
        return eprintln!("skipped: there is no {}", folder.display());
    }
    for file in episode::find(&[folder]).unwrap().episodes {
        let name = file.to_string();
        let episode = file.episode().unwrap_or_else(|skip| panic!("{name} {skip}"));
        for (_, select, answer) in episode.games.iter().flat_map(|game| game.decisions()) {
            assert!((select.min_count..=select.max_count).contains(&answer.len()), "{name}");
            assert!(answer.iter().all(|&index| index < select.option.len()), "{name}");
            assert!(
                select.context != Context::Unknown
                    && !select.option.contains(&SelectOption::Unknown)
            );
        }
        let count =
            |ending| episode.games.iter().filter(|game| game.ending() == ending).count() as i32;
        let rewards = [0, 1].map(|seat| {
            match [seat, 1 - seat].map(|each| count(Ending::ForfeitedBy(each))) {
                [1, _] => None,
                [_, 1] => Some(1),
                _ => Some((count(Ending::WonBy(seat)) - count(Ending::WonBy(1 - seat))).signum()),
            }
        });
        let rewarded = file.with_text(|json| serde_json::from_str::<Rewarded>(json).unwrap());
        assert_eq!(rewards, rewarded.unwrap().rewards, "{name}");
    }
}
