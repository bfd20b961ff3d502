//! Bradley-Terry regression with Gaussian priors, for many thousands of parameters.
//!
//! The Hessian is never formed: Newton steps and variances both come from conjugate gradients,
//! whose products take time in proportion to the contests and the priors' terms.

use std::array::from_fn;

const MOST_NEWTON_STEPS: usize = 50;
/// The fit is done when a step promises less log-likelihood than this.
const CONVERGED: f64 = 1e-3;
const MOST_GRADIENT_STEPS: usize = 2_000;
/// How many variances share one pass over the contests.
const LANES: usize = 8;

/// A sum of parameters, each with its coefficient.
pub type Combination = Vec<(usize, f64)>;

/// The games between two parameters, whose difference is the log-odds that the first wins.
pub struct Contest {
    /// The two parameters.
    pub sides: [u32; 2],
    /// How many there were.
    pub games: f32,
    /// Those of the first side.
    pub points: f32,
}

/// Contests, and what is believed before them.
pub struct Model {
    parameters: usize,
    contests: Vec<Contest>,
    /// Each is believed to be standard normal.
    priors: Vec<Combination>,
}

impl Model {
    /// A model with no priors yet. Every side must be below `parameters`.
    pub fn new(parameters: usize, contests: Vec<Contest>) -> Model {
        Model { parameters, contests, priors: Vec::new() }
    }

    /// States that `terms` add up to about 0, with this standard deviation.
    pub fn believe(&mut self, terms: impl IntoIterator<Item = (usize, f64)>, deviation: f64) {
        self.priors.push(terms.into_iter().map(|(at, weight)| (at, weight / deviation)).collect());
    }

    /// The likeliest parameters.
    pub fn fit(&self) -> Vec<f64> {
        let mut values = vec![0.0; self.parameters];
        for _ in 0..MOST_NEWTON_STEPS {
            let slope = self.slope(&values);
            let step = Curvature::at(self, &values).solve(&slope, 1e-2);
            let promise: f64 = slope.iter().zip(&step).map(|([slope], [step])| slope * step).sum();
            if promise < CONVERGED {
                break;
            }
            let moved = |halvings| -> Vec<f64> {
                let length = 0.5_f64.powi(halvings);
                values.iter().zip(&step).map(|(value, [step])| value + length * step).collect()
            };
            let before = self.loss(&values);
            let Some(better) = (0..30).map(moved).find(|it| self.loss(it) < before) else { break };
            values = better;
        }
        values
    }

    /// The variance of each combination around the fitted `values`, by Laplace's approximation.
    pub fn variances(&self, values: &[f64], combinations: &[Combination]) -> Vec<f64> {
        let (curvature, mut variances) = (Curvature::at(self, values), Vec::new());
        for group in combinations.chunks(LANES) {
            let mut targets = vec![[0.0; LANES]; self.parameters];
            for (lane, terms) in group.iter().enumerate() {
                terms.iter().for_each(|&(at, weight)| targets[at][lane] += weight);
            }
            let solved = curvature.solve(&targets, 1e-3);
            variances.extend(&dot(&targets, &solved)[..group.len()]);
        }
        variances
    }

    fn loss(&self, values: &[f64]) -> f64 {
        let of_contest = |contest: &Contest| {
            let lead = contest.lead(values);
            let softplus = lead.max(0.0) + (-lead.abs()).exp().ln_1p();
            f64::from(contest.games) * softplus - f64::from(contest.points) * lead
        };
        let of_prior = |terms: &Combination| combine(terms, values).powi(2) / 2.0;
        self.contests.iter().map(of_contest).chain(self.priors.iter().map(of_prior)).sum()
    }

    /// The gradient of the log-posterior.
    fn slope(&self, values: &[f64]) -> Vec<[f64; 1]> {
        let mut slope = vec![[0.0]; self.parameters];
        for contest in &self.contests {
            let expected = f64::from(contest.games) * chance(contest.lead(values));
            let surprise = f64::from(contest.points) - expected;
            slope[contest.sides[0] as usize][0] += surprise;
            slope[contest.sides[1] as usize][0] -= surprise;
        }
        for terms in &self.priors {
            let sum = combine(terms, values);
            terms.iter().for_each(|&(at, weight)| slope[at][0] -= weight * sum);
        }
        slope
    }
}

impl Contest {
    fn lead(&self, values: &[f64]) -> f64 {
        values[self.sides[0] as usize] - values[self.sides[1] as usize]
    }
}

/// A combination's value.
pub fn combine(terms: &Combination, values: &[f64]) -> f64 {
    terms.iter().map(|&(at, weight)| weight * values[at]).sum()
}

/// The probability with these log-odds.
pub fn chance(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The Hessian of the loss at one point. It works on `N` vectors at once, stored by parameter.
struct Curvature<'a> {
    model: &'a Model,
    /// One for each contest.
    weights: Vec<f64>,
    diagonal: Vec<f64>,
}

impl<'a> Curvature<'a> {
    fn at(model: &'a Model, values: &[f64]) -> Self {
        // The floor keeps a parameter that nothing mentions from dividing by zero.
        let (mut weights, mut diagonal) = (Vec::new(), vec![1e-12; model.parameters]);
        for contest in &model.contests {
            let chance = chance(contest.lead(values));
            let weight = f64::from(contest.games) * chance * (1.0 - chance);
            contest.sides.iter().for_each(|&side| diagonal[side as usize] += weight);
            weights.push(weight);
        }
        model.priors.iter().flatten().for_each(|&(at, weight)| diagonal[at] += weight * weight);
        Curvature { model, weights, diagonal }
    }

    fn times<const N: usize>(&self, vector: &[[f64; N]]) -> Vec<[f64; N]> {
        let mut product = vec![[0.0; N]; vector.len()];
        for (contest, &weight) in self.model.contests.iter().zip(&self.weights) {
            let [first, second] = contest.sides.map(|side| side as usize);
            let mut lead = vector[first];
            add(&mut lead, [-1.0; N], &vector[second]);
            add(&mut product[first], [weight; N], &lead);
            add(&mut product[second], [-weight; N], &lead);
        }
        for terms in &self.model.priors {
            let mut sum = [0.0; N];
            terms.iter().for_each(|&(at, weight)| add(&mut sum, [weight; N], &vector[at]));
            terms.iter().for_each(|&(at, weight)| add(&mut product[at], [weight; N], &sum));
        }
        product
    }

    /// Conjugate gradients, preconditioned by the diagonal, to this relative residual.
    fn solve<const N: usize>(&self, targets: &[[f64; N]], tolerance: f64) -> Vec<[f64; N]> {
        let precondition = |residual: &[[f64; N]]| -> Vec<_> {
            residual.iter().zip(&self.diagonal).map(|(row, by)| row.map(|it| it / by)).collect()
        };
        let ratio =
            |a: [f64; N], b: [f64; N]| from_fn(|at| if b[at] > 0.0 { a[at] / b[at] } else { 0.0 });
        let (mut solution, mut residual) = (vec![[0.0; N]; targets.len()], targets.to_vec());
        let mut direction = precondition(&residual);
        let first_error = dot(&residual, &direction);
        let mut error = first_error;
        for _ in 0..MOST_GRADIENT_STEPS {
            if (0..N).all(|lane| error[lane] <= tolerance * tolerance * first_error[lane]) {
                break;
            }
            let bent = self.times(&direction);
            let length: [f64; N] = ratio(error, dot(&direction, &bent));
            add_all(&mut solution, length, &direction);
            add_all(&mut residual, length.map(|it| -it), &bent);
            let mut next = precondition(&residual);
            let next_error = dot(&residual, &next);
            add_all(&mut next, ratio(next_error, error), &direction);
            (direction, error) = (next, next_error);
        }
        solution
    }
}

#[inline]
fn add<const N: usize>(sum: &mut [f64; N], factors: [f64; N], terms: &[f64; N]) {
    for lane in 0..N {
        sum[lane] += factors[lane] * terms[lane];
    }
}

fn add_all<const N: usize>(sums: &mut [[f64; N]], factors: [f64; N], terms: &[[f64; N]]) {
    sums.iter_mut().zip(terms).for_each(|(sum, terms)| add(sum, factors, terms));
}

fn dot<const N: usize>(a: &[[f64; N]], b: &[[f64; N]]) -> [f64; N] {
    let mut sum = [0.0; N];
    a.iter().zip(b).for_each(|(a, b)| add(&mut sum, *a, b));
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_of_contests_has_the_textbook_log_odds_and_variances() {
        let contest = |sides, points| Contest { sides, games: 100.0, points };
        let mut model = Model::new(3, vec![contest([0, 1], 80.0), contest([1, 2], 25.0)]);
        model.believe([(1, 1.0)], 1.0);
        let values = model.fit();
        let leads = [vec![(0, 1.0), (1, -1.0)], vec![(0, 1.0), (2, -1.0)]];
        let variances = model.variances(&values, &leads);
        let found =
            [combine(&leads[0], &values), combine(&leads[1], &values), variances[0], variances[1]];
        let first = 1.0 / 80.0 + 1.0 / 20.0;
        let expected = [4_f64.ln(), (4_f64 / 3.0).ln(), first, first + 1.0 / 25.0 + 1.0 / 75.0];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 5e-3), "{found:?}");
    }
}
