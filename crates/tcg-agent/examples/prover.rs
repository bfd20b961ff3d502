//! Measures the win prover: `cargo run --release -p tcg-agent --example prover -- CHECK GAMES`.
//!
//! - `claims`: `scripted` with the prover against `scripted`, half of the games on random decks.
//! - `recall`: the wins found against those that a hundred times the budget finds.

use std::error::Error;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use tcg_agent::{Prover, Scripted};
use tcg_core::{Deck, Purpose, State};
use tcg_game::{BySeat, Game, GameRng, Outcome, Player, Seat, Seed, Stop, Table};

fn main() -> Result<(), Box<dyn Error>> {
    let decks: Vec<Deck> = tcg_decks::builtin()?.into_iter().map(|(_, deck)| deck).collect();
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [check, games] if check == "claims" => claims(&decks, games.parse()?),
        [check, games] if check == "recall" => recall(&decks, games.parse()?),
        _ => return Err("give `claims` or `recall`, and a number of games".into()),
    }
    Ok(())
}

/// With no `decks`, on random ones.
fn deal(decks: &[Deck], game: u64) -> (Table<State>, GameRng) {
    let mut rng = Seed(1).child(game).rng();
    let pair = BySeat::from_fn(|_| {
        decks.choose(&mut rng).copied().unwrap_or_else(|| tcg_decks::random(&[], &mut rng))
    });
    (Table::new(&pair, Seed(2).child(game)), rng)
}

fn play_scripted(table: &mut Table<State>, seat: Seat, rng: &mut GameRng) {
    table.play(Scripted.choose(table.game().view(seat), table.actions(), rng));
}

fn turn(table: &Table<State>) -> u16 {
    table.game().view(Seat::Zero).turn().number
}

/// A game is the same as without the prover up to its first claim, and is played on from there
/// both ways, so that what the prover adds is a paired difference.
fn claims(decks: &[Deck], games: u64) {
    let (mut decisions, mut time) = (0, Duration::ZERO);
    for (name, decks) in [("built-in", decks), ("random", &[])] {
        let (mut claims, mut false_claims, mut later, mut gains) = (0, 0, 0, Vec::new());
        for game in 0..games / 2 {
            let (me, mut prover) = (Seat::BOTH[game as usize % 2], Prover::default());
            let (mut table, mut rng) = deal(decks, game);
            let (mut plain, mut is_kept) = (None, true);
            while let Stop::Decide(seat) = table.stop() {
                let start = Instant::now();
                let win =
                    (seat == me).then(|| prover.winning_move(table.game().view(me))).flatten();
                (decisions, time) = (decisions + u32::from(seat == me), time + start.elapsed());
                match table.actions().iter().position(|&action| Some(action) == win) {
                    Some(index) => {
                        plain.get_or_insert_with(|| table.clone());
                        table.play(index);
                    }
                    None => {
                        is_kept &= plain.is_none() || seat != me;
                        play_scripted(&mut table, seat, &mut rng);
                    }
                }
            }
            let score = |table: &Table<State>| match table.stop() {
                Stop::Over(outcome) => f64::from(outcome.reward(me)) / 2.0,
                Stop::Decide(_) => unreachable!("the game was played out"),
            };
            gains.push(plain.map_or(0.0, |mut plain| {
                // The rival loses by an empty deck as its own turn begins.
                let (claimed, is_won) =
                    (turn(&plain), table.stop() == Stop::Over(Outcome::Win(me)));
                claims += 1;
                false_claims += u32::from(!(is_won && is_kept && turn(&table) <= claimed + 1));
                while let Stop::Decide(seat) = plain.stop() {
                    play_scripted(&mut plain, seat, &mut rng);
                }
                later += u32::from(turn(&plain) > turn(&table) || plain.stop() != table.stop());
                score(&table) - score(&plain)
            }));
        }
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let (points, margin) = (100.0 * mean, 196.0 * (variance / count).sqrt());
        println!("{name} decks: {count} games, {claims} wins claimed, {false_claims} false");
        println!(
            "  scripted missed {later} of them; the prover adds {points:.2} ± {margin:.2} points"
        );
    }
    println!("{:.2?} for each of {decisions} decisions", time / decisions.max(1));
}

/// On the first main menu of each of a game's last two turns, where wins are common and longest.
fn recall(decks: &[Deck], games: u64) {
    let (mut positions, mut wins, mut found) = (0, 0, 0);
    for game in 0..games {
        let ((mut table, mut rng), mut starts) = (deal(decks, game), Vec::new());
        while let Stop::Decide(seat) = table.stop() {
            let view = table.game().view(seat);
            if view.prompt().is_some_and(|it| it.purpose == Purpose::Main)
                && view.turn().menu_choices == 0
            {
                starts.push((*table.game(), seat));
            }
            play_scripted(&mut table, seat, &mut rng);
        }
        for (state, seat) in starts.iter().rev().take(2) {
            let proves = |budget| Prover::new(budget).winning_move(state.view(*seat)).is_some();
            let is_found = proves(Prover::BUDGET);
            positions += 1;
            found += u32::from(is_found);
            wins += u32::from(is_found || proves(100 * Prover::BUDGET));
        }
    }
    println!("{positions} positions: {found} of {wins} wins found");
}
