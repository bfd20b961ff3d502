//! The legal options at each kind of decision.

use crate::gems::set_bits;
use crate::state::Phase;
use crate::{Action, Card, Gem, Gems, Holdings, Level, Splendor};

/// Two alike may be taken only from a pile of this many.
const PILE_FOR_A_PAIR: u8 = 4;

impl Splendor {
    pub(crate) fn list_options(&self, out: &mut Vec<Action>) {
        let mine = self.holdings[self.mover];
        match self.phase {
            Phase::Main => {
                list_takes(self.bank(), out);
                self.offered(self.mover).for_each(|card| list_payments(mine, card, out));
                self.list_reservations(out);
                if out.is_empty() {
                    out.push(Action::Pass);
                }
            }
            Phase::ReturnTokens => {
                mine.tokens
                    .for_each_pick(mine.excess(), &mut |gems| out.push(Action::Return(gems)));
            }
            Phase::ChooseNoble => out.extend(self.suitors(mine.bonuses).map(Action::Receive)),
            _ => {}
        }
    }

    fn list_reservations(&self, out: &mut Vec<Action>) {
        if self.reserves[self.mover].contains(&None) {
            out.extend(self.market.iter().flatten().map(|&card| Action::Reserve(card)));
            let stocked = Level::ALL.into_iter().filter(|&level| self.decks[level as usize] != 0);
            out.extend(stocked.map(Action::ReserveBlind));
        }
    }
}

fn list_takes(bank: Gems, out: &mut Vec<Action>) {
    let (takes, count) = &DIFFERENT_GEMS[usize::from(bank.colours_with(1))];
    out.extend_from_slice(&takes[..*count]);
    let pairs = set_bits(bank.colours_with(PILE_FOR_A_PAIR).into());
    out.extend(pairs.map(|colour| Action::Take(Gems::of(2, Gem::COLOURS[usize::from(colour)]))));
}

/// Lists the payment with the least gold first. Spare gold may stand in for any gems that are due.
#[inline]
fn list_payments(mine: Holdings, card: Card, out: &mut Vec<Action>) {
    let (lacking, gold) = (mine.lacking(card), mine.tokens[Gem::Gold]);
    let least_gold = lacking.total();
    if least_gold > gold {
        return;
    }
    let gems = mine.price(card) - lacking;
    for extra in 0..(gold - least_gold).min(gems.total()) + 1 {
        gems.for_each_pick(extra, &mut |kept| {
            let payment = gems - kept + Gems::of(least_gold + extra, Gem::Gold);
            out.push(Action::Buy { card, payment });
        });
    }
}

/// For each set of colours in stock, the ways to take different gems, and how many ways there are.
static DIFFERENT_GEMS: [([Action; 10], usize); 32] = {
    let mut table = [([Action::Pass; 10], 0); 32];
    let mut stocked: usize = 1;
    while stocked < table.len() {
        let (takes, count) = &mut table[stocked];
        let mut taken = 1;
        while taken <= stocked {
            let all_there_is = taken == stocked && stocked.count_ones() < 3;
            if taken & !stocked == 0 && (taken.count_ones() == 3 || all_there_is) {
                takes[*count] = Action::Take(one_of_each(taken));
                *count += 1;
            }
            taken += 1;
        }
        stocked += 1;
    }
    table
};

const fn one_of_each(colours: usize) -> Gems {
    let (mut gems, mut colour) = (Gems::NONE, 0);
    while colour < Gem::COLOURS.len() {
        gems.0[colour] = (colours >> colour & 1) as u8;
        colour += 1;
    }
    gems
}
