//! Games on the official simulator, which refuses any illegal answer. Without it these are skipped.

use std::sync::Arc;
use std::time::Duration;

use tcg_agent::Scripted;
use tcg_cabt::{Ending, Simulator, SimulatorError};
use tcg_core::{Action, CardId, Deck, Layout, PokemonLayout, SideLayout, State, View};
use tcg_game::{
    Batch, BySeat, Evaluate, EvaluateError, Evaluation, Game, GameRng, Player, Seat, Seed, Stop,
    Table,
};

use crate::thinker::Thinker;
use crate::{Mind, Report, Session, Settings};

const PLAIN: Settings =
    Settings { think_seconds: None, prover: false, search: None, seed: Seed(0) };

/// Seat 0's report on games against `scripted`, with its observations passed through `garble`.
fn play(
    mind: Mind,
    settings: Settings,
    decks: [Deck; 2],
    games: u64,
    mut garble: impl FnMut(&str) -> String,
) -> Option<Report> {
    let simulator = match Simulator::load() {
        Err(absent @ SimulatorError::Library(tcg_simulator::Error::Absent(_))) => {
            eprintln!("skipped: {absent}");
            return None;
        }
        loaded => loaded.unwrap(),
    };
    let mut sessions =
        [Session::new(decks[0], mind, settings), Session::new(decks[1], scripted(), PLAIN)];
    let lists = sessions.each_mut().map(|session| {
        Vec::from_iter(session.answer(r#"{"select": null}"#).into_iter().map(|id| id as u32))
    });
    for _ in 0..games {
        let game = simulator.play_observed(lists.clone(), |seat, _, json| match seat {
            0 => sessions[0].answer(&garble(json)),
            _ => sessions[1].answer(json),
        });
        assert_ne!(game.unwrap().ending(), Ending::Unfinished);
    }
    Some(sessions[0].report().clone())
}

fn scripted() -> Mind {
    Mind::Rules(&Scripted)
}

fn decks() -> [Deck; 2] {
    ["lucario", "dragapult"].map(|name| tcg_decks::load(name).unwrap())
}

fn reasons(report: &Report) -> Vec<&str> {
    report.fallbacks.keys().map(String::as_str).collect()
}

/// Holds all options equal, or fails.
struct Flat(f32);

impl Evaluate for Flat {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        Ok(Evaluation {
            logits: vec![self.0; batch.pointers.len()],
            values: vec![0.0; batch.len()],
            chances: vec![[0.5, 0.0, 0.5]; batch.len()],
        })
    }
}

struct Rule(fn(&[Action]) -> usize);

impl Player<State> for Rule {
    fn choose(&self, _: View<'_>, actions: &[Action], _: &mut GameRng) -> usize {
        self.0(actions)
    }
}

#[test]
fn a_match_is_played_by_the_mind_and_finished_by_the_prover() {
    let Some(report) = play(scripted(), Settings::default(), decks(), 20, str::to_owned) else {
        return;
    };
    assert_eq!((report.games, report.searched), (20, 0));
    assert!(report.proved > 0 && report.decisions > 10 * report.proved, "{report:?}");
    assert!(report.fallbacks.values().sum::<u64>() < report.prompts / 100, "{report:?}");
}

#[test]
fn search_plays_against_an_unknown_deck_until_its_time_is_out() {
    let decks = [decks()[0], tcg_decks::random(&[], &mut Seed(1).rng())];
    let searched = |think_seconds| {
        let settings = Settings { search: Some(4), think_seconds, ..PLAIN };
        let report = play(Mind::Network(Arc::new(Flat(0.0))), settings, decks, 2, str::to_owned)?;
        assert!(!reasons(&report).contains(&"panic"), "{report:?}");
        Some(report.searched)
    };
    assert_ne!(searched(None), Some(0));
    assert_eq!(searched(Some(0.0)).unwrap_or(0), 0);
}

#[test]
fn a_mind_that_fails_in_any_way_is_stood_in_for_and_counted() {
    let minds = [
        Mind::Network(Arc::new(Flat(f32::NAN))),
        Mind::Rules(&Rule(<[Action]>::len)),
        Mind::Rules(&Rule(|_| std::panic::resume_unwind(Box::new(())))),
    ];
    for mind in minds {
        let Some(report) = play(mind, PLAIN, decks(), 1, str::to_owned) else { return };
        assert!(report.decisions == 0 && report.fallbacks["mind_failed"] > 0, "{report:?}");
    }
}

#[test]
fn observations_of_a_changed_simulator_get_legal_answers_and_are_counted() {
    let changes = [
        ("\"hp\":", "\"life\":", "unreadable_observation"),
        ("\"logs\":", "\"events\":", "position_rebuilt"),
        ("\"id\":", "\"id\":99", "position_rebuilt"),
        ("{\"type\":3,\"area\"", "{\"type\":93,\"area\"", "position_lost"),
    ];
    for (old, new, reason) in changes {
        let garble = |json: &str| json.replace(old, new);
        let Some(report) = play(scripted(), Settings::default(), decks(), 2, garble) else {
            return;
        };
        assert!(
            reasons(&report).contains(&reason) && !reasons(&report).contains(&"panic"),
            "{old}: {report:?}"
        );
    }
}

#[test]
fn an_endless_ability_is_cut_short() {
    let card = |name: &str| CardId::all().find(|card| card.printed().name == name).unwrap();
    let mover = CardId::all().find(|card| card.printed().ability == "Solar Transfer").unwrap();
    let side = || SideLayout {
        pokemon: vec![
            PokemonLayout { cards: vec![mover, card("Basic {G} Energy")], counters: 0 };
            2
        ],
        deck: vec![CardId::UNKNOWN; 50],
        prizes: vec![CardId::UNKNOWN; 6],
        ..SideLayout::default()
    };
    let layout = Layout { turn: 5, player: Seat::Zero, sides: BySeat([side(), side()]) };
    let mut table = Table::resume(State::try_from(&layout).unwrap(), Seed(0));
    let mut thinker = Thinker::new(Mind::Rules(&Rule(|_| 0)), PLAIN, decks()[0]);
    let mut report = Report::default();
    while table.game().view(Seat::Zero).turn().number == 5
        && table.stop() == Stop::Decide(Seat::Zero)
    {
        table.play(thinker.choose(table.game(), table.actions(), Duration::ZERO, &mut report));
    }
    assert_eq!((reasons(&report), table.stop()), (vec!["stalling"], Stop::Decide(Seat::One)));
}
