//! Measures the estimate of deck strength on simulated ladders:
//! `cargo run --release -p tcg-meta --example planted -- [TEAMS GAMES LADDERS MATCHMAKING [FOLDER]]`.

mod ladder;

use std::error::Error;
use std::time::{Duration, Instant};

use ladder::{DECKS, Ladder, truths};
use tcg_game::Seed;
use tcg_meta::Meta;

fn main() -> Result<(), Box<dyn Error>> {
    let number = |at, default| std::env::args().nth(at).map_or(Ok(default), |it| it.parse());
    let (teams, games, ladders) = (number(1, 1_000)?, number(2, 100_000)?, number(3, 50)?);
    let ladder = Ladder { teams, games, switching: 0.4, matchmaking: number(4, 1)? };

    let (mut means, mut covered, mut spent) = ([[0.0; 5]; DECKS.len()], 0, Duration::ZERO);
    for seed in 0..ladders {
        let games = ladder.play(Seed(seed as u64));
        let start = Instant::now();
        let meta = Meta::of(&games);
        spent += start.elapsed();
        for (means, (archetype, truth)) in means.iter_mut().zip(truths(&meta)) {
            let found = archetype.strength.ok_or("too few teams changed decks")?;
            covered += usize::from((found.low..=found.high).contains(&truth));
            let (error, reach) = ((found.win_rate - truth).abs(), (found.high - found.low) / 2.0);
            let figures = [truth, found.win_rate, error, reach, archetype.results.win_rate];
            means
                .iter_mut()
                .zip(figures)
                .for_each(|(mean, it)| *mean += 100.0 * it / ladders as f64);
        }
        if let (0, Some(folder)) = (seed, std::env::args_os().nth(5)) {
            meta.write(folder.as_ref())?;
        }
    }
    println!("Means, in %   Planted  Estimate  Its error  Half its interval  Raw win rate");
    for ((name, _), [truth, found, error, reach, raw]) in DECKS.iter().zip(means) {
        println!("{name:12}{truth:9.1}{found:10.1}{error:11.1}{reach:19.1}{raw:14.1}");
    }
    println!("{covered} of {} intervals held the planted value", ladders * DECKS.len());
    println!("{:.2?} for each analysis", spent.div_f64(ladders as f64));
    Ok(())
}
