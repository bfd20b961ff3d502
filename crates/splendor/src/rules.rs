//! The course of a game: the deal, what each action does, and the ends of turns and rounds.

use std::cmp::{Ordering, Reverse};

use rand::Rng;
use tcg_game::{BySeat, Chance, Game, Outcome, Seat, Status};

use crate::state::{MARKET, NOBLES_DEALT, Phase, ROW, Reserved, level_at};
use crate::{Action, Card, Level, Noble, Splendor, View};

/// The points that make the current round the last.
pub const GOAL: u8 = 15;
/// The most tokens that a player may hold at the end of a turn.
pub const TOKEN_LIMIT: u8 = 10;
/// After this many rounds in a row without a purchase, the game is scored as it stands.
///
/// The published rules have no such limit, and let two players pass or swap tokens for ever.
pub const IDLE_ROUND_LIMIT: u8 = 25;

impl Game for Splendor {
    type Setup = ();
    type Action = Action;
    type View<'a> = View<'a>;

    fn new((): &()) -> Self {
        Splendor {
            decks: Level::ALL.map(Level::full_deck),
            market: [None; MARKET],
            nobles: 0,
            holdings: BySeat::default(),
            reserves: BySeat::default(),
            mover: Seat::Zero,
            phase: Phase::DealMarket { place: 0 },
            rounds: 0,
            idle_rounds: 0,
            bought_this_round: false,
        }
    }

    #[inline]
    fn status(&self) -> Status {
        let among = match self.phase {
            Phase::Main | Phase::ReturnTokens | Phase::ChooseNoble => {
                return Status::Act(self.mover);
            }
            Phase::Over(outcome) => return Status::Over(outcome),
            Phase::DealMarket { place } | Phase::Refill { place } => {
                self.decks[level_at(place) as usize]
            }
            Phase::DrawBlind(level) => self.decks[level as usize],
            Phase::DealNobles => (1 << Noble::COUNT) - 1 - u64::from(self.nobles),
        };
        Status::Chance(Chance { among })
    }

    fn actions(&self, out: &mut Vec<Action>) {
        out.clear();
        self.list_options(out);
    }

    fn apply(&mut self, action: Action) {
        self.holdings[self.mover] = self.holdings[self.mover].after(action, self.bank());
        match action {
            Action::Take(_) | Action::Pass | Action::Return(_) => self.wind_up_turn(),
            Action::Reserve(card) => {
                self.reserve(Reserved { card, blind: false });
                self.take_from_market(card);
            }
            Action::ReserveBlind(level) => self.phase = Phase::DrawBlind(level),
            Action::Buy { card, .. } => {
                self.bought_this_round = true;
                let mut reserve = self.reserves[self.mover].iter_mut();
                match reserve.find(|place| place.is_some_and(|held| held.card == card)) {
                    Some(place) => {
                        *place = None;
                        self.wind_up_turn();
                    }
                    None => self.take_from_market(card),
                }
            }
            Action::Receive(noble) => {
                self.nobles &= !(1 << noble.index());
                self.end_turn();
            }
        }
    }

    fn resolve(&mut self, outcome: u8) {
        match self.phase {
            Phase::DealMarket { place } => {
                self.market[usize::from(place)] = Some(self.draw(level_at(place), outcome));
                let full = usize::from(place) + 1 == MARKET;
                self.phase =
                    if full { Phase::DealNobles } else { Phase::DealMarket { place: place + 1 } };
            }
            Phase::DealNobles => {
                self.nobles |= 1 << outcome;
                if self.nobles().count() == NOBLES_DEALT {
                    self.phase = Phase::Main;
                }
            }
            Phase::Refill { place } => {
                self.market[usize::from(place)] = Some(self.draw(level_at(place), outcome));
                self.wind_up_turn();
            }
            Phase::DrawBlind(level) => {
                let card = self.draw(level, outcome);
                self.reserve(Reserved { card, blind: true });
                self.wind_up_turn();
            }
            Phase::Main | Phase::ReturnTokens | Phase::ChooseNoble | Phase::Over(_) => {}
        }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View<'_> {
        View::new(self, seat)
    }

    fn redeal(&mut self, seat: Seat, rng: &mut impl Rng) {
        let mut theirs = self.reserves[seat.other()];
        // All go back before any is drawn, or the old cards would sway the new ones.
        for hidden in theirs.iter().flatten().filter(|held| held.blind) {
            self.decks[hidden.card.level() as usize] |= hidden.card.bit();
        }
        for hidden in theirs.iter_mut().flatten().filter(|held| held.blind) {
            let level = hidden.card.level();
            let bit = Chance { among: self.decks[level as usize] }.sample(rng);
            hidden.card = self.draw(level, bit);
        }
        self.reserves[seat.other()] = theirs;
    }

    #[inline]
    fn fingerprint(view: View<'_>) -> Option<u64> {
        Some(view.fingerprint())
    }
}

impl Splendor {
    fn reserve(&mut self, reserved: Reserved) {
        if let Some(place) = self.reserves[self.mover].iter_mut().find(|place| place.is_none()) {
            *place = Some(reserved);
        }
    }

    /// The card is replaced at once, before any tokens are returned.
    fn take_from_market(&mut self, card: Card) {
        let level = card.level() as usize;
        let mut row = level * ROW..(level + 1) * ROW;
        if let Some(place) = row.find(|&place| self.market[place] == Some(card)) {
            self.market[place] = None;
            if self.decks[level] != 0 {
                self.phase = Phase::Refill { place: place as u8 };
                return;
            }
        }
        self.wind_up_turn();
    }

    /// After the action come the token limit and then at most one noble.
    fn wind_up_turn(&mut self) {
        let mine = self.holdings[self.mover];
        if mine.excess() > 0 {
            self.phase = Phase::ReturnTokens;
            return;
        }
        let mut suitors = self.suitors(mine.bonuses);
        match suitors.next() {
            None => self.end_turn(),
            Some(_) if suitors.next().is_some() => self.phase = Phase::ChooseNoble,
            Some(only) => self.apply(Action::Receive(only)),
        }
    }

    fn end_turn(&mut self) {
        self.phase = Phase::Main;
        self.mover = self.mover.other();
        if self.mover == Seat::Zero {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        self.rounds += 1;
        let bought = std::mem::take(&mut self.bought_this_round);
        self.idle_rounds = if bought { 0 } else { self.idle_rounds + 1 };
        let reached_goal = self.holdings.0.iter().any(|holdings| holdings.points >= GOAL);
        if reached_goal || self.idle_rounds >= IDLE_ROUND_LIMIT {
            self.phase = Phase::Over(self.outcome());
        }
    }

    /// The most points win, and then the fewest cards bought.
    fn outcome(&self) -> Outcome {
        let [zero, one] = self.holdings.0.map(|it| (it.points, Reverse(it.bonuses.total())));
        match zero.cmp(&one) {
            Ordering::Greater => Outcome::Win(Seat::Zero),
            Ordering::Less => Outcome::Win(Seat::One),
            Ordering::Equal => Outcome::Draw,
        }
    }
}
