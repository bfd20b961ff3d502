//! A tiny trick-taking game with hidden hands, on which the generic crates are tested.
//!
//! The higher card takes the trick and leads the next, so a seat often moves twice in a row.
//! The seat with more tricks wins, and a seat may fold instead of playing.

use rand::Rng;

use crate::{
    Batch, BySeat, Chance, Encode, Feature, Game, GameRng, ItemTable, Kind, NO_TOKEN, Outcome,
    Player, RowSchema, Schema, Seat, Status,
};

const CARDS: u8 = 16;

/// A set of cards, one bit for each rank.
type Cards = u16;

fn ranks(cards: Cards) -> impl Iterator<Item = u8> {
    (0..CARDS).filter(move |rank| cards >> rank & 1 == 1)
}

/// The game. Its setup is the size of a hand, from 1 to 8.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tricks {
    undealt: u8,
    hands: BySeat<Cards>,
    played: Cards,
    led: Option<u8>,
    taken: BySeat<i8>,
    mover: Seat,
    folded: bool,
}

/// What one seat knows of [`Tricks`], besides its hand, which its options show.
#[derive(Clone, Copy, Debug)]
pub struct View {
    played: Cards,
    led: Option<u8>,
    lead: i8,
}

/// An option in [`Tricks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Lose at once.
    Fold,
    /// Play the card of this rank.
    Play(u8),
}

impl Tricks {
    /// The ranks that a seat holds, which the other cannot see.
    pub fn hand(&self, seat: Seat) -> impl Iterator<Item = u8> {
        ranks(self.hands[seat])
    }

    fn deck(&self) -> Chance {
        Chance { among: u64::from(!(self.hands[Seat::Zero] | self.hands[Seat::One] | self.played)) }
    }
}

impl Game for Tricks {
    type Setup = u8;
    type Action = Action;
    type View<'a> = View;

    fn new(hand_size: &u8) -> Self {
        Tricks { undealt: 2 * hand_size, ..Tricks::default() }
    }

    fn status(&self) -> Status {
        if self.undealt > 0 {
            Status::Chance(self.deck())
        } else if self.folded {
            Status::Over(Outcome::Win(self.mover.other()))
        } else if self.hands[self.mover] != 0 {
            Status::Act(self.mover)
        } else {
            let winner = Seat::BOTH.into_iter().find(|&seat| self.view(seat).lead > 0);
            Status::Over(winner.map_or(Outcome::Draw, Outcome::Win))
        }
    }

    fn actions(&self, out: &mut Vec<Action>) {
        out.clear();
        if let Status::Act(seat) = self.status() {
            out.push(Action::Fold);
            out.extend(ranks(self.hands[seat]).map(Action::Play));
        }
    }

    fn apply(&mut self, action: Action) {
        let Action::Play(rank) = action else {
            self.folded = true;
            return;
        };
        self.hands[self.mover] &= !(1 << rank);
        self.played |= 1 << rank;
        if self.led.is_none_or(|led| led > rank) {
            self.mover = self.mover.other();
        }
        match self.led.take() {
            Some(_) => self.taken[self.mover] += 1,
            None => self.led = Some(rank),
        }
    }

    fn resolve(&mut self, rank: u8) {
        self.undealt -= 1;
        self.hands.0[usize::from(self.undealt % 2)] |= 1 << rank;
    }

    fn view(&self, seat: Seat) -> View {
        let lead = self.taken[seat] - self.taken[seat.other()];
        View { played: self.played, led: self.led, lead }
    }

    fn redeal(&mut self, seat: Seat, rng: &mut impl Rng) {
        for _ in ranks(std::mem::take(&mut self.hands[seat.other()])) {
            let rank = self.deck().sample(rng);
            self.hands[seat.other()] |= 1 << rank;
        }
    }
}

/// Plays its lowest card that takes the trick, or else its lowest.
#[derive(Clone, Copy, Debug)]
pub struct Thrifty;

impl Player<Tricks> for Thrifty {
    fn choose(&self, view: View, actions: &[Action], _rng: &mut GameRng) -> usize {
        let takes = |action| matches!(action, Action::Play(rank) if Some(rank) > view.led);
        actions.iter().copied().position(takes).unwrap_or(1)
    }
}

/// Encodes [`Tricks`] as a token for the table and one for each card in hand.
#[derive(Clone, Debug)]
pub struct Encoder(Schema);

impl Default for Encoder {
    fn default() -> Self {
        let features = |names: &[&str]| {
            names.iter().map(|&name| Feature { name: name.into(), scale: 0.125 }).collect()
        };
        let rows = |kinds: [&str; 2], numbers: &[&str]| RowSchema {
            kinds: kinds.map(|name| Kind { name: name.into(), item_weight: 0.5 }).into(),
            numbers: features(numbers),
        };
        Encoder(Schema {
            game: "tricks".into(),
            max_tokens: 9,
            tokens: rows(["table", "card"], &["lead", "led"]),
            options: rows(["fold", "play"], &["takes"]),
            items: ItemTable {
                names: (0..CARDS).map(|rank| format!("rank {rank}")).collect(),
                features: features(&["rank"]),
                values: (0..CARDS as i8).collect(),
            },
        })
    }
}

impl Encode<Tricks> for Encoder {
    fn schema(&self) -> &Schema {
        &self.0
    }

    fn encode(&self, view: View, actions: &[Action], batch: &mut Batch) {
        let led = view.led.map_or(0, |rank| rank as i8 + 1);
        batch.tokens.push_row(0).copy_from_slice(&[view.lead, led]);
        ranks(view.played).for_each(|rank| batch.tokens.push_item(rank.into(), 1));
        for (index, &action) in actions.iter().enumerate() {
            if let Action::Play(rank) = action {
                batch.tokens.push_row(1);
                batch.tokens.push_item(rank.into(), 1);
                batch.options.push_row(1)[0] = 8 * i8::from(view.led.is_some_and(|led| rank > led));
                batch.options.push_item(rank.into(), 1);
                batch.pointers.push([index as u8, 0]);
            } else {
                batch.options.push_row(0);
                batch.pointers.push([NO_TOKEN; 2]);
            }
        }
        batch.end_position();
    }

    fn potential(&self, view: View) -> f32 {
        f32::from(view.lead) / 8.0
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::Fold
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, conformance::check_random_game};

    #[test]
    fn it_passes_the_conformance_suite() {
        for seed in 0..200 {
            check_random_game::<Tricks>(&6, &Encoder::default(), Seed(seed));
        }
    }
}
