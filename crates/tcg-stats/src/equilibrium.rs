//! The mix of choices that does best against an opponent who knows the mix.

/// The search ends when the two sides' guarantees are this close.
const TOLERANCE: f64 = 1e-4;
const MOST_ROUNDS: u32 = 100_000;

/// The row player's side of a Nash equilibrium.
#[derive(Clone, Debug, PartialEq)]
pub struct Equilibrium {
    /// How often to choose each row.
    pub mix: Vec<f64>,
    /// What that scores against its worst column.
    pub score: f64,
}

/// Solves the game in which one side picks a row, the other a column, and the first gets
/// `scores[row][column]`. It uses regret matching+. `None` if the table is empty or ragged.
pub fn equilibrium(scores: &[Vec<f64>]) -> Option<Equilibrium> {
    let columns = scores.first()?.len();
    if columns == 0 || scores.iter().any(|row| row.len() != columns) {
        return None;
    }
    let losses = (0..columns).map(|column| scores.iter().map(|row| -row[column]).collect());
    let (mut own, mut other) = (Side::new(scores.to_vec()), Side::new(losses.collect()));
    for round in 1..=MOST_ROUNDS {
        own.learn(&normalised(&other.regrets), round);
        other.learn(&normalised(&own.regrets), round);
        let gap = || own.best_against(&other) + other.best_against(&own);
        if round % 100 == 0 && gap() < TOLERANCE {
            break;
        }
    }
    Some(Equilibrium { mix: normalised(&own.history), score: -other.best_against(&own) })
}

struct Side {
    /// By its own choice, then the other's.
    payoffs: Vec<Vec<f64>>,
    regrets: Vec<f64>,
    /// The sum of its mixes, in which later ones weigh more.
    history: Vec<f64>,
}

impl Side {
    fn new(payoffs: Vec<Vec<f64>>) -> Side {
        Side { regrets: vec![0.0; payoffs.len()], history: vec![0.0; payoffs.len()], payoffs }
    }

    fn learn(&mut self, opposing_mix: &[f64], round: u32) {
        let values = Vec::from_iter(self.payoffs.iter().map(|row| dot(row, opposing_mix)));
        let expected = dot(&values, &normalised(&self.regrets));
        for (regret, value) in self.regrets.iter_mut().zip(values) {
            *regret = (*regret + value - expected).max(0.0);
        }
        for (sum, share) in self.history.iter_mut().zip(normalised(&self.regrets)) {
            *sum += f64::from(round) * share;
        }
    }

    fn best_against(&self, other: &Side) -> f64 {
        let mix = normalised(&other.history);
        self.payoffs.iter().map(|row| dot(row, &mix)).fold(f64::MIN, f64::max)
    }
}

fn normalised(weights: &[f64]) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    let share = |weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f64 };
    weights.iter().map(share).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
