//! A run's progress on standard error: a bar on a terminal, and a line now and then anywhere.

use std::fmt::Write;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{FormattedDuration, HumanCount, ProgressBar, ProgressState, ProgressStyle};
use tcg_learn::{Event, Metrics, Request};

use super::report::Standings;

const LINE_EVERY: Duration = Duration::from_secs(15);
const STANDINGS_EVERY: Duration = Duration::from_secs(60);
/// The length of the bar, in its own units.
const WHOLE: u64 = 1000;

pub struct Progress {
    bar: ProgressBar,
    began: Instant,
    time: Option<Duration>,
    moves: Option<u64>,
    shown: Mutex<Shown>,
}

#[derive(Default)]
struct Shown {
    win_rate: Option<f64>,
    last_line: Option<Instant>,
    last_standings: Option<Instant>,
}

impl Progress {
    pub fn new(request: &Request) -> Result<Self> {
        let deadline = request.deadline.clone();
        let left = move |bar: &ProgressState, out: &mut dyn Write| {
            // Writing to a string cannot fail.
            let _ = write!(out, "{}", FormattedDuration(deadline.left().unwrap_or(bar.eta())));
        };
        let style = ProgressStyle::with_template("{bar:16} {left} left | {wide_msg}")?;
        let bar = ProgressBar::new(WHOLE).with_style(style.with_key("left", left));
        let (time, moves) = (request.deadline.left(), request.moves);
        Ok(Progress { bar, began: Instant::now(), time, moves, shown: Mutex::default() })
    }

    pub fn show(&self, event: &Event) {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Started { resumed, moves, net, weights, backend, ranks, threads, .. } => {
                let verb = if *resumed {
                    format!("Resuming at {moves} moves:")
                } else {
                    "Training".into()
                };
                let team = if *ranks > 1 {
                    format!(", as {ranks} ranks with --threads {threads}")
                } else {
                    String::new()
                };
                self.say(&format!(
                    "{verb} {net} ({} weights) on {backend}{team}",
                    HumanCount(*weights as u64)
                ));
                self.advance(*moves, "starting".into());
                self.bar.enable_steady_tick(Duration::from_millis(500));
            }
            Event::Lessons { episodes, lessons, held_out } => self.say(&format!(
                "Cloning {lessons} decisions of {episodes} episodes, with {held_out} more held out"
            )),
            Event::Cloning { done, validation, .. } => {
                let status = format!("cloning {:.0}% done: {validation}", 100.0 * done);
                self.say_now_and_then(&mut shown, &status);
                self.advance(0, status);
            }
            Event::Update { moves, moves_per_s, metrics, .. } => {
                let mut status = format!("{} moves, {moves_per_s:.0}/s", HumanCount(*moves));
                if let Some(win_rate) = shown.win_rate {
                    status += &format!(", {:.0}% against scripted", 100.0 * win_rate);
                }
                self.say_now_and_then(&mut shown, &format!("{status} | {}", summary(metrics)));
                self.advance(*moves, status);
            }
            Event::Probe { win_rate, .. } => shown.win_rate = Some(*win_rate),
            Event::Standings { opponents, .. } => {
                if is_due(&mut shown.last_standings, STANDINGS_EVERY) {
                    self.say(Standings(opponents).to_string().trim_end());
                }
            }
            Event::Challenge { promoted, score, .. } => {
                let verdict = if *promoted { "Promoted" } else { "Not promoted" };
                self.say(&format!("{verdict}. Against the best so far: {score}"));
            }
            Event::Warning { message } => self.say(&format!("warning: {message}")),
            Event::Measuring { games } => {
                self.bar.set_message(format!("playing two closing matches of {games} games"));
            }
            Event::Ranks { .. } | Event::Saved { .. } | Event::Finished(_) => {}
        }
    }

    /// Prints a line above the bar.
    fn say(&self, line: &str) {
        self.bar.suspend(|| eprintln!("{line}"));
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn say_now_and_then(&self, shown: &mut Shown, line: &str) {
        if is_due(&mut shown.last_line, LINE_EVERY) {
            let left = self.time.map(|time| time.saturating_sub(self.began.elapsed()));
            let left = left.map(|left| format!("{} left | ", FormattedDuration(left)));
            self.say(&(left.unwrap_or_default() + line));
        }
    }

    /// The bar follows the time or the moves, whichever is nearer its end.
    fn advance(&self, moves: u64, status: String) {
        let of_time = self.time.map_or(0.0, |time| self.began.elapsed().div_duration_f64(time));
        let of_moves = self.moves.map_or(0.0, |total| moves as f64 / total as f64);
        self.bar.set_position((of_time.max(of_moves) * WHOLE as f64) as u64);
        self.bar.set_message(status);
    }
}

/// Whether it is time again. If so, this becomes the `last` time.
fn is_due(last: &mut Option<Instant>, every: Duration) -> bool {
    let is_due = last.is_none_or(|last| last.elapsed() >= every);
    if is_due {
        *last = Some(Instant::now());
    }
    is_due
}

fn summary(metrics: &Metrics) -> String {
    let Metrics { policy_loss, value_loss, kl, clip_fraction, entropy, .. } = metrics;
    let Metrics { explained_variance, end_turn_rate, .. } = metrics;
    format!(
        "policy {policy_loss:.4}, value {value_loss:.3}, KL {kl:.4}, clipped {clip_fraction:.2}, \
         entropy {entropy:.2}, explained {explained_variance:.2}, end-turn {end_turn_rate:.2}"
    )
}
