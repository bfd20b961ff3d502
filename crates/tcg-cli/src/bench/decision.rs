//! `tcg bench decision`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tcg_cabt::Simulator;
use tcg_core::{Deck, State};
use tcg_net::Size;
use tcg_rollout::Stopwatch;
use tcg_session::{Mind, Session, Settings};

use super::timing::{Lap, Metered};
use super::{Bench, Row, Rows};

/// Times the prompts at which the network is asked exactly once, in games on the official simulator.
pub fn rows(bench: &Bench) -> Rows {
    let ((name, player), simulator) = (bench.player::<State>(Size::Small)?, Simulator::load()?);
    let watch = Stopwatch::default();
    let network = Arc::new(Metered(player, watch.clone()));
    let settings = Settings { prover: false, search: None, ..Settings::default() };
    let ids = |deck: Deck| Vec::from_iter(deck.cards().map(|card| u32::from(card.number())));
    let mut rows = Vec::new();
    for sample in bench.samples.pokemon.iter().filter(|it| it.has_whole_games()) {
        let (mut times, mut in_network, began) = (Vec::new(), Vec::new(), Instant::now());
        for decks in sample.setups().map(|pair| pair.0) {
            let mut sessions =
                decks.map(|deck| Session::new(deck, Mind::Network(network.clone()), settings));
            simulator.play_observed(decks.map(ids), |seat, _, json| {
                let (before, metered) = (sessions[seat].report().decisions, watch.read());
                let start = Instant::now();
                let answer = sessions[seat].answer(json);
                let (time, of_network) = (start.elapsed(), watch.read() - metered);
                if sessions[seat].report().decisions == before + 1 {
                    times.push(time);
                    in_network.push(of_network);
                }
                answer
            })?;
            if began.elapsed() >= bench.time {
                break;
            }
        }
        for (summary, rate) in [("median", median as fn(_) -> _), ("mean", mean)] {
            let input = format!("{}, {name}, {summary}", sample.name);
            let row = Row::new("decision", input, "decisions", rate(times.clone()));
            rows.push(row.ceiling("the network alone", rate(in_network.clone())));
        }
    }
    Ok(rows)
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times.get(times.len() / 2).map_or(f64::NAN, |&time| Lap { count: 1, time }.per_s())
}

fn mean(times: Vec<Duration>) -> f64 {
    Lap { count: times.len() as u64, time: times.iter().sum() }.per_s()
}
