//! A game as its picks and its chance, from which the engine makes every position again.
//!
//! Both are kept by meaning, so the engine may reorder its options or its cards. A checksum of
//! every decision tells whether its rules still play the game as they did.

use serde::{Deserialize, Serialize};
use tcg_cabt::{FollowError, Follower, Recording, follow_with};
use tcg_core::{Action, CardId, Deck, IllegalAction, Request, State};
use tcg_game::{BySeat, Game, Seat, Seed, Status};

/// Marks a pick that the same answer goes on after.
const CONTINUED: u32 = 1 << 31;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tape {
    /// The seat that chose who goes first.
    chooser: Seat,
    /// The [`code`] of each action.
    picks: Vec<u32>,
    /// Each coin's side, and each hidden card's number.
    chance: Vec<u16>,
    checksum: u64,
    /// Each seat's picks that had two or more options, and those that had one.
    decisions: BySeat<u32>,
    forced: BySeat<u32>,
}

/// A position of a tape with two or more options.
pub(crate) struct Decision<'a> {
    pub state: &'a State,
    pub seat: Seat,
    pub options: &'a [Action],
    /// The index of the option that was taken.
    pub chosen: usize,
    /// The answer's picks, from this one on.
    answer: &'a [u32],
}

impl Decision<'_> {
    /// The options that the same answer picks, now or later.
    pub fn picked(&self) -> impl Iterator<Item = Action> {
        self.answer.iter().filter_map(|&pick| Some(self.options[find(self.options, pick)?]))
    }
}

impl Follower for Tape {
    fn play(&mut self, state: &mut State, picks: &[Action]) -> Result<(), IllegalAction> {
        if let Status::Act(seat) = state.status() {
            self.chooser = if self.picks.is_empty() { seat } else { self.chooser };
            self.forced[seat] += 1;
        }
        self.picks.push(code(picks[0]) | if picks.len() > 1 { CONTINUED } else { 0 });
        state.play(picks[0])
    }

    fn resolve(&mut self, state: &mut State, outcome: u8, card: Option<CardId>) {
        if state.request() != Some(Request::Reveal) {
            self.chance.push(card.map_or(outcome.into(), CardId::number));
        }
        state.resolve(outcome);
    }
}

impl Tape {
    /// Follows a game, comparing every step. Its checksum is still to be [sealed](Tape::seal).
    pub fn record(game: &Recording) -> Result<Tape, FollowError> {
        let mut tape = Tape::default();
        follow_with(game, &mut tape)?;
        tape.picks.shrink_to_fit();
        tape.chance.shrink_to_fit();
        Ok(tape)
    }

    /// Notes how today's rules play it. Until then every pick counts as forced.
    pub fn seal(self, decks: &BySeat<Deck>) -> Option<Tape> {
        let mut decisions = BySeat([0; 2]);
        let checksum = self.run(decks, |decision| decisions[decision.seat] += 1)?;
        let forced = BySeat::from_fn(|seat| self.forced[seat] - decisions[seat]);
        Some(Tape { checksum, decisions, forced, ..self })
    }

    pub fn decisions(&self, seat: Seat) -> usize {
        self.decisions[seat] as usize
    }

    pub fn forced(&self, seat: Seat) -> usize {
        self.forced[seat] as usize
    }

    /// Shows each decision to `visit`, and says whether the game went as it did when sealed.
    pub fn replay(&self, decks: &BySeat<Deck>, visit: impl FnMut(Decision)) -> bool {
        self.run(decks, visit) == Some(self.checksum)
    }

    fn run(&self, decks: &BySeat<Deck>, mut visit: impl FnMut(Decision)) -> Option<u64> {
        let mut state = State::with_chooser(decks, self.chooser);
        let (mut chance, mut options) = (self.chance.iter().copied(), Vec::new());
        let mut checksum = Seed(0);
        for (index, &pick) in self.picks.iter().enumerate() {
            let Status::Act(seat) = state.status() else { return None };
            state.actions(&mut options);
            checksum = checksum.child(summary(&state, &options));
            let chosen = find(&options, pick)?;
            if options.len() > 1 {
                let rest = &self.picks[index..];
                let answer = rest.split_inclusive(|pick| pick & CONTINUED == 0).next()?;
                visit(Decision { state: &state, seat, options: &options, chosen, answer });
            }
            state.apply(options[chosen]);
            while let Some(request) = state.request() {
                state.resolve(match request {
                    Request::Reveal => 0,
                    Request::Coin => chance.next()?.try_into().ok()?,
                    Request::Card { .. } => {
                        state.outcome_for(CardId::new(chance.next()?.into())?)?
                    }
                });
            }
        }
        chance.next().is_none().then(|| checksum.child(summary(&state, &[])).0)
    }
}

/// Stands for who is to move or has won, the options in any order, and each Pokémon's damage.
fn summary(state: &State, options: &[Action]) -> u64 {
    let status = match state.status() {
        Status::Act(seat) => seat.index() as u64,
        Status::Over(outcome) => (3.0 + outcome.reward(Seat::Zero)) as u64,
        Status::Chance(_) => 5,
    };
    let pokemon = Seat::BOTH.into_iter().flat_map(|seat| state.oracle().lineup(seat));
    let pokemon = pokemon.map(|pokemon| {
        let which = code(Action::Attached(pokemon.card(), pokemon.spot()));
        (1 + pokemon.damage() as u64) << 32 | u64::from(which)
    });
    let parts = options.iter().map(|&option| code(option).into()).chain(pokemon);
    parts.fold(status, |sum, part| sum.wrapping_add(Seed(0).child(part).0))
}

fn find(options: &[Action], pick: u32) -> Option<usize> {
    options.iter().position(|&option| code(option) == pick & !CONTINUED)
}

/// A number for each action. It is stored, so a change here needs a new format of set.
fn code(action: Action) -> u32 {
    let (kind, number): (u32, u16) = match action {
        Action::Play(card) => (0, card.number()),
        Action::Attach(card, _) => (1, card.number()),
        Action::Evolve(card, _) => (2, card.number()),
        Action::Ability(_) => (3, 0),
        Action::Discard(_) => (4, 0),
        Action::Stadium => (5, 0),
        Action::Attack(attack) => (6, attack.number()),
        Action::Retreat => (7, 0),
        Action::EndTurn => (8, 0),
        Action::Card(card) => (9, card.number()),
        Action::Attached(card, _) => (10, card.number()),
        Action::Pokemon(_) => (11, 0),
        Action::Prizes => (12, 0),
        Action::Number(number) => (13, number.into()),
        Action::Trigger(card) => (14, card.number()),
        Action::Condition(condition) => (15, condition as u16),
        Action::Yes => (16, 0),
        Action::No => (17, 0),
        Action::Done => (18, 0),
    };
    let spot = action.spot().map_or(0, |spot| 2 * u32::from(spot.place) + spot.seat.index() as u32);
    u32::from(number) << 12 | spot << 6 | kind
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use tcg_cabt::Episode;

    use super::*;
    use crate::matches::setup;

    #[test]
    fn a_change_that_leaves_every_pick_legal_is_still_noticed() {
        let saved = concat!(env!("CARGO_MANIFEST_DIR"), "/../../replays/lopunny-lucario.json.zst");
        let game = Episode::read(Path::new(saved)).unwrap().games.remove(0);
        let decks = setup(&game.decks).unwrap();
        let tape = Tape::record(&game).unwrap().seal(&decks).unwrap();
        assert!(tape.replay(&decks, |_| ()));

        // Some draws can change places, which offers other options for a while.
        let swapped = (1..tape.chance.len()).map(|place| {
            let mut changed = tape.clone();
            changed.chance.swap(place - 1, place);
            changed
        });
        let mut legal = swapped.filter(|changed| changed.run(&decks, |_| ()).is_some());
        assert!(legal.any(|changed| !changed.replay(&decks, |_| ())));
    }
}
