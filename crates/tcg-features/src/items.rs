//! The things that rows hold by id: cards, attacks and the purposes of decisions.

use std::sync::LazyLock;

use tcg_core::{AttackId, CardId, Purpose};
use tcg_game::{Batch, ItemTable, Rows};

use crate::card::{Trait, describe_attack, describe_card};
use crate::schema::{Row, TokenKind};

/// Some of one seat's cards.
pub(crate) type Pile = tinyvec::ArrayVec<[CardId; 64]>;

static FIRST_ATTACK: LazyLock<u16> =
    LazyLock::new(|| card(CardId::all().last().unwrap_or_default()) + 1);

pub(crate) fn purpose(purpose: Purpose) -> u16 {
    purpose as u16
}

pub(crate) fn card(card: CardId) -> u16 {
    Purpose::ALL.len() as u16 + card.number()
}

pub(crate) fn attack(attack: AttackId) -> u16 {
    *FIRST_ATTACK + attack.number() - 1
}

/// Adds cards to the newest row's bag. They are sorted, so that their order tells nothing.
pub(crate) fn push_cards(rows: &mut Rows, cards: &mut [CardId]) {
    cards.sort_unstable();
    for copies in cards.chunk_by(|a, b| a == b) {
        rows.push_item(card(copies[0]), copies.len() as u8);
    }
}

/// The cards of its own that the seat to act has in an encoded position, some of them repeatedly.
/// They are all of its deck but lower Stages in play, a Stadium, and Prize cards that it has found.
pub fn own_cards(batch: &Batch, position: usize) -> impl Iterator<Item = CardId> {
    use TokenKind::*;
    let (tokens, own) =
        (&batch.tokens, [MyActive, MyBench, Hand, Deck, MyDiscard].map(|it| it as u8));
    let rows = tokens.of(position).filter(move |&row| own.contains(&tokens.kinds[row]));
    let items = rows.flat_map(|row| &tokens.items[tokens.items_of(row..row + 1)]);
    items.filter_map(|item| CardId::new(item.checked_sub(card(CardId::UNKNOWN))?.into()))
}

/// In the order of the functions above.
pub(crate) fn table() -> ItemTable {
    let mut table = ItemTable { names: Vec::new(), features: Trait::all(), values: Vec::new() };
    let mut add = |name: String, describe: &dyn Fn(&mut Row<Trait>)| {
        let start = table.values.len();
        table.names.push(name);
        table.values.resize(start + table.features.len(), 0);
        describe(&mut Row::new(&mut table.values[start..]));
    };
    for purpose in Purpose::ALL {
        add(format!("purpose {purpose:?}"), &|_| ());
    }
    for card in [CardId::UNKNOWN].into_iter().chain(CardId::all()) {
        add(format!("card {}", card.number()), &|row| describe_card(card, row));
    }
    for attack in AttackId::all() {
        add(format!("attack {}", attack.number()), &|row| describe_attack(attack, row));
    }
    table
}
