//! The options that let a match end early.

#[derive(Clone, Copy, clap::Args)]
pub struct Stopping {
    /// Stop as soon as one side is shown to be better; --games is then the most to play
    #[arg(long)]
    sequential: bool,
    /// Also stop once any difference is shown to be under this many points
    #[arg(long, value_name = "POINTS", requires = "sequential", value_parser = points)]
    margin: Option<f64>,
}

impl Stopping {
    /// For [`tcg_arena::Plan::sequential`].
    pub fn sequential(self) -> Option<f64> {
        self.sequential.then(|| self.margin.unwrap_or(0.0) / 100.0)
    }
}

fn points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|points| (0.1..=50.0).contains(points));
    points.ok_or("give percentage points from 0.1 to 50, such as 2")
}

/// Reads `--best-of`.
pub fn best_of(text: &str) -> Result<u32, &'static str> {
    let games = text.parse().ok().filter(|games| games % 2 == 1 && *games < 100);
    games.ok_or("give an odd number under 100, such as 3")
}
