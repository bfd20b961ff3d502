//! How our players think on the official simulator, and how that is reported.

use std::fmt;
use std::time::Duration;

use tcg_session::{Report, Settings};

#[derive(Clone, Copy, clap::Args)]
pub struct ThinkingArgs {
    /// On the official simulator, the most thinking in one game [default: Kaggle's 600]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    pub think_seconds: Option<Duration>,
    /// On the official simulator, do not look for forced wins
    #[arg(long)]
    pub no_prover: bool,
}

impl ThinkingArgs {
    pub fn settings(self, search: Option<tcg_rollout::Thinking>) -> Settings {
        Settings {
            think_seconds: self.think_seconds.map(|time| time.as_secs_f64()),
            prover: !self.no_prover,
            search: search.map(|it| it.simulations),
            ..Settings::default()
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number above zero, such as 5 or 0.5")
}

/// A session's report in one line.
pub struct Account<'a>(pub &'a Report);

impl fmt::Display for Account<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Report { prompts, decisions, proved, searched, fallbacks, seconds, .. } = self.0;
        let mean = 1e3 * seconds / (*prompts).max(1) as f64;
        write!(f, "{prompts} prompts at {mean:.2} ms; ")?;
        write!(f, "{decisions} decisions ({searched} searched), {proved} by the prover; ")?;
        let reasons = Vec::from_iter(fallbacks.iter().map(|(why, count)| format!("{count} {why}")));
        match fallbacks.values().sum::<u64>() {
            0 => f.write_str("no fallback"),
            total => write!(f, "{total} fallbacks ({})", reasons.join(", ")),
        }
    }
}
