//! Games on the official simulator. `cargo xtask test` fetches it; without it these are skipped.

use rand::{Rng, SeedableRng, seq::index};
use rand_pcg::Pcg64Mcg;
use tcg_cabt::protocol::{Context, Log, Select, SelectOption, SelectType};
use tcg_cabt::{Ending, Episode, Simulator, SimulatorError};

fn simulator() -> Option<Simulator> {
    match Simulator::load() {
        Err(absent @ SimulatorError::Library(tcg_simulator::Error::Absent(_))) => {
            eprintln!("skipped: {absent}");
            None
        }
        loaded => Some(loaded.unwrap()),
    }
}

/// The Dragapult ex line, Munkidori, a few Trainers, and Energy for the rest.
fn decks() -> [Vec<u32>; 2] {
    let mut deck = [119, 120, 121, 112, 1086, 1120, 1121, 1182, 1227].repeat(4);
    deck.extend([2, 5, 7].repeat(8));
    [deck.clone(), deck]
}

fn first_options(select: &Select) -> Vec<usize> {
    (0..select.max_count).collect()
}

#[test]
fn threads_record_the_prompts_that_they_saw_and_the_answers_that_they_gave() {
    let Some(simulator) = simulator() else { return };
    let play = |seed| {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut seen = Vec::new();
        let choose = |select: &Select| {
            let count = rng.random_range(select.min_count..=select.max_count);
            let answer = index::sample(&mut rng, select.option.len(), count).into_vec();
            seen.push((select.clone(), answer.clone()));
            answer
        };
        let game = simulator.play(decks(), choose).unwrap();
        // Prompts arrive with numbers and frames with names, so this also proves both spellings.
        assert!(
            game.decisions().map(|(_, select, answer)| (select.clone(), answer.to_vec())).eq(seen)
        );
        for (_, select, _) in game.decisions() {
            assert!(select.kind != SelectType::Unknown && select.context != Context::Unknown);
            assert!(!select.option.contains(&SelectOption::Unknown));
        }
        assert!(game.frames.iter().all(|frame| !frame.logs.contains(&Log::Unknown)));
        assert!(matches!(game.ending(), Ending::WonBy(_) | Ending::Draw));
    };
    std::thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || (0..5).for_each(|game| play(thread * 5 + game)));
        }
    });
}

#[test]
fn a_capped_game_is_unfinished_and_survives_saving() {
    let Some(simulator) = simulator() else { return };
    let game = simulator.with_step_cap(4).play(decks(), first_options).unwrap();
    assert_eq!((game.frames.len(), game.ending()), (5, Ending::Unfinished));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json.zst");
    game.save(&path).unwrap();
    assert_eq!(Episode::read(&path).unwrap().games, [game]);
}

#[test]
fn refusals_name_their_cause() {
    let Some(simulator) = simulator() else { return };
    let refusal = |second_deck: Vec<u32>, answer: &[usize]| {
        let [first_deck, _] = decks();
        simulator.play([first_deck, second_deck], |_| answer.to_vec()).unwrap_err().to_string()
    };
    assert_eq!(refusal(vec![1; 59], &[0]), "seat 1's deck has 59 cards; 60 are needed");
    assert!(refusal(vec![1; 60], &[0]).ends_with("seat 1's deck: it has no Basic Pokémon"));
    assert!(refusal(decks()[1].clone(), &[2]).ends_with("there is no such option"));
}
