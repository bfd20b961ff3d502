//! Spreads a game's time over its decisions.

use std::time::Duration;

/// Kaggle's clock for one seat in one game.
const GAME_SECONDS: f64 = 600.0;
/// The share of a game's time that is never spent on thinking. It pays for thousands of plain
/// decisions, and for a host that stalls.
const RESERVE: f64 = 0.1;
/// Each decision may take this share of what is left, so no game is long enough to use it all.
const SHARE: f64 = 1.0 / 40.0;

/// One seat's clock. It counts time and not work, so a slow machine only thinks less.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    limit: f64,
    spent: f64,
    remaining: f64,
    /// The game's whole time, once the referee has given it.
    full: Option<f64>,
}

impl Clock {
    /// A full clock, of which thinking may use at most `think_seconds` in each game.
    pub fn new(think_seconds: Option<f64>) -> Clock {
        Clock {
            limit: think_seconds.unwrap_or(f64::INFINITY),
            spent: 0.0,
            remaining: GAME_SECONDS,
            full: None,
        }
    }

    /// Fills it again.
    pub fn new_game(&mut self) {
        *self = Clock::new(Some(self.limit));
    }

    /// Takes the referee's word for the seconds left, which also counts time lost outside.
    pub fn set_remaining(&mut self, seconds: f64) {
        self.remaining = seconds;
        self.full.get_or_insert(seconds);
    }

    /// Notes the time that an answer took.
    pub fn spend(&mut self, time: Duration) {
        self.spent += time.as_secs_f64();
        self.remaining -= time.as_secs_f64();
    }

    /// How long the next decision may think.
    pub fn allowance(&self) -> Duration {
        let reserve = RESERVE * self.full.unwrap_or(GAME_SECONDS);
        let free = (self.remaining - reserve).min(self.limit - self.spent);
        Duration::try_from_secs_f64(free * SHARE).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds that a game takes if each decision overruns its allowance by a factor, and has
    /// 30 ms of work that no clock stops.
    fn seconds_used(mut clock: Clock, decisions: u32, overrun: f64) -> f64 {
        for _ in 0..decisions {
            clock.spend(clock.allowance().mul_f64(overrun) + Duration::from_millis(30));
        }
        clock.spent
    }

    #[test]
    fn an_ordinary_game_uses_most_of_its_time_and_a_long_slow_one_not_all() {
        assert!((400.0..540.0).contains(&seconds_used(Clock::new(None), 70, 1.0)));
        assert!(seconds_used(Clock::new(None), 1_500, 3.0) < GAME_SECONDS);
    }

    #[test]
    fn the_shorter_of_the_limit_and_the_referees_clock_counts() {
        assert!(seconds_used(Clock::new(Some(5.0)), 100, 1.0) < 7.0);
        let mut clock = Clock::new(Some(500.0));
        clock.set_remaining(600.0);
        clock.set_remaining(59.0);
        assert_eq!(clock.allowance(), Duration::ZERO);
        clock.new_game();
        assert_eq!(clock.allowance(), Duration::from_secs_f64(12.5));
        clock.set_remaining(40.0);
        assert_eq!(clock.allowance().as_millis(), 900);
    }
}
