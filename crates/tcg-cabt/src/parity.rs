//! Plays a fresh official game in a way that uses effects, and follows it.

use rand::Rng;
use rand::seq::index;
use tcg_core::{Coverage, Deck, State};
use tcg_game::{Encode, Seed};

use crate::protocol::{Area, Context, Select, SelectOption};
use crate::track::follow_tracked;
use crate::{Agreement, FollowError, Recording, Simulator, SimulatorError, Verdict};

/// One official game, and how our engine followed it.
pub struct ParityGame {
    /// The game, cut off after its first difference.
    pub recording: Recording,
    /// What the seat to answer observed at each prompt, as JSON.
    pub observations: Vec<String>,
    /// How it went.
    pub verdict: Verdict,
    /// How well its seats were tracked from their observations.
    pub tracking: Agreement,
    /// The rules that it used.
    pub coverage: Coverage,
}

/// The seed fixes the style of play; the simulator's own chance takes none.
pub fn parity_game(
    simulator: &Simulator,
    decks: [Deck; 2],
    encoder: &dyn Encode<State>,
    seed: Seed,
) -> Result<ParityGame, SimulatorError> {
    let mut rng = seed.rng();
    let lists = decks.map(|deck| deck.cards().iter().map(|card| card.number().into()).collect());
    let mut style =
        Style { attack: [0.1, 0.5, 2.0][rng.random_range(0..3)], used: Vec::new(), since_end: 0 };
    let mut observations = Vec::new();
    let mut recording = simulator.play_observed(lists, |_, select, json| {
        observations.push(json.to_owned());
        style.answer(select, &mut rng)
    })?;
    let mut coverage = Coverage::default();
    let (followed, tracking) = follow_tracked(&recording, &observations, encoder, &mut coverage);
    if let Err(FollowError::Differs(difference)) = &followed {
        recording.frames.truncate(difference.step + 1);
        observations.truncate(difference.step);
    }
    Ok(ParityGame {
        recording,
        observations,
        verdict: followed.map_or_else(Verdict::Failed, Verdict::Matched),
        tracking,
        coverage,
    })
}

/// Past this many answers a turn is an Ability loop, which only our engine would end.
const LONG_TURN: u32 = 300;

/// Uniform play mostly passes until a deck runs out. This builds boards and uses effects.
struct Style {
    attack: f64,
    /// The attacks used so far, each of which is less likely the next time.
    used: Vec<SelectOption>,
    /// Answers since a turn was last ended by choice.
    since_end: u32,
}

impl Style {
    fn answer(&mut self, select: &Select, rng: &mut impl Rng) -> Vec<usize> {
        let options = &select.option;
        let weight = |index: usize| match options[index] {
            SelectOption::End if self.since_end > LONG_TURN => 10.0,
            SelectOption::End => 0.03,
            SelectOption::Retreat => 0.06,
            attack @ SelectOption::Attack { .. } => {
                self.attack / (1 + self.used.iter().filter(|&&used| used == attack).count()) as f64
            }
            SelectOption::Evolve { .. }
            | SelectOption::Attach { in_play_area: Area::Active, .. } => 4.0,
            SelectOption::Yes if select.context == Context::Activate => 3.0,
            _ => 1.0,
        };
        let count = if rng.random_bool(0.7) {
            select.max_count
        } else {
            rng.random_range(select.min_count..=select.max_count)
        };
        let answer = index::sample_weighted(rng, options.len(), weight, count)
            .map_or_else(|_| Vec::new(), index::IndexVec::into_vec);
        self.used.extend(
            answer
                .iter()
                .map(|&index| options[index])
                .filter(|option| matches!(option, SelectOption::Attack { .. })),
        );
        let ends = |&index: &usize| {
            matches!(options[index], SelectOption::End | SelectOption::Attack { .. })
        };
        self.since_end = if answer.iter().any(ends) { 0 } else { self.since_end + 1 };
        answer
    }
}
