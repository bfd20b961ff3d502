//! The hidden cards that a critic is shown in training.

use std::collections::HashMap;

use tcg_core::{CardId, State, Zone};
use tcg_game::{Kind, Rows, Schema, Seat};
use tcg_rollout::Reveal;

/// Each pile's name, whether it is the mover's, its zone, and the weight of one card in it. The
/// mover's own deck follows from its Prizes.
const PILES: [(&str, bool, Zone, f32); 4] = [
    ("HiddenHand", false, Zone::Hand, 0.45),
    ("HiddenDeck", false, Zone::Deck, 0.1),
    ("TheirPrizeCards", false, Zone::Prizes, 0.3),
    ("MyPrizeCards", true, Zone::Prizes, 0.3),
];

/// The item id of each card, by its number.
pub struct HiddenCards(Vec<u16>);

impl HiddenCards {
    pub fn new(schema: &Schema) -> Self {
        let items: HashMap<&String, u16> = schema.items.names.iter().zip(0..).collect();
        let cards = [CardId::UNKNOWN].into_iter().chain(CardId::all());
        HiddenCards(cards.map(|card| items[&format!("card {}", card.number())]).collect())
    }
}

impl Reveal<State> for HiddenCards {
    fn kinds(&self) -> Vec<Kind> {
        PILES.map(|(name, .., item_weight)| Kind { name: name.into(), item_weight }).into()
    }

    fn reveal(&self, state: &State, seat: Seat, rows: &mut Rows) {
        for (kind, (_, is_own, zone, _)) in (0..).zip(PILES) {
            rows.push_row(kind);
            for card in state.oracle().cards(if is_own { seat } else { seat.other() }, zone) {
                rows.push_item(self.0[usize::from(card.number())], 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tcg_game::{Batch, BySeat, Game, Seed, Stop, Table};

    use tcg_players::Playable;

    use super::*;

    #[test]
    fn the_critic_sees_the_hand_that_the_policy_cannot() {
        let (encoder, deck) = (State::encoder(), tcg_decks::load("dragapult").unwrap());
        let mut table = Table::<State>::new(&BySeat([deck; 2]), Seed(1));
        let Some(Stop::Decide(seat)) = (0..8).map(|_| table.play(0)).last() else { panic!() };
        let inputs = |state: &State| {
            let [mut public, mut hidden] = [(); 2].map(|()| Batch::new(encoder.schema()));
            encoder.encode(state.view(seat), table.actions(), &mut public);
            HiddenCards::new(encoder.schema()).reveal(state, seat, &mut hidden.tokens);
            (public, hidden.tokens)
        };
        let mut redealt = *table.game();
        redealt.redeal(seat, &mut Seed(2).rng());
        let ((public, hidden), other) = (inputs(table.game()), inputs(&redealt));
        assert!(public == other.0 && hidden != other.1);

        let names = &encoder.schema().items.names;
        let shown = hidden.items[hidden.items_of(0..1)].iter().map(|&id| &*names[usize::from(id)]);
        let hand = table.game().oracle().cards(seat.other(), Zone::Hand);
        assert!(hand.map(|card| format!("card {}", card.number())).eq(shown));
    }
}
