//! The things that rows hold by id: cards, nobles and the backs of cards.

use tcg_game::ItemTable;

use super::columns::{Colours, FEW, FLAG, Field, MANY, SEVERAL, columns, counts};
use crate::{Card, Gems, Level, Noble};

columns! {
    Facts {
        cost: Colours = SEVERAL,
        total_cost: u8 = MANY,
        bonus: Colours = FLAG,
        points: u8 = FEW,
        level: u8 = FEW,
        noble: bool = FLAG,
        face_down: bool = FLAG,
    }
}

#[derive(Clone, Copy)]
pub enum Item {
    Card(Card),
    Noble(Noble),
    Back(Level),
}

impl Item {
    pub const COUNT: usize = Card::COUNT + Noble::COUNT + Level::ALL.len();

    #[inline]
    pub fn id(self) -> u16 {
        let id = match self {
            Item::Card(card) => card.index(),
            Item::Noble(noble) => Card::COUNT + noble.index(),
            Item::Back(level) => Card::COUNT + Noble::COUNT + level as usize,
        };
        id as u16
    }

    fn name(self) -> String {
        match self {
            Item::Card(card) => format!("{card:?}"),
            Item::Noble(noble) => format!("{noble:?}"),
            Item::Back(level) => format!("Back of level {level:?}"),
        }
    }

    fn facts(self) -> Facts {
        let priced = |cost: Gems, points| Facts {
            cost: counts(cost),
            total_cost: cost.total(),
            points,
            ..Facts::default()
        };
        match self {
            Item::Card(card) => Facts {
                bonus: counts(Gems::of(1, card.bonus())),
                level: card.level() as u8 + 1,
                ..priced(card.cost(), card.points())
            },
            Item::Noble(noble) => Facts { noble: true, ..priced(noble.demand(), Noble::POINTS) },
            Item::Back(level) => {
                Facts { level: level as u8 + 1, face_down: true, ..Facts::default() }
            }
        }
    }
}

pub fn table() -> ItemTable {
    let items = (Card::all().map(Item::Card))
        .chain(Noble::all().map(Item::Noble))
        .chain(Level::ALL.map(Item::Back));
    let (mut names, mut values) = (Vec::new(), vec![0; Item::COUNT * Facts::WIDTH]);
    for (item, row) in items.zip(values.chunks_exact_mut(Facts::WIDTH)) {
        names.push(item.name());
        item.facts().write(row);
    }
    ItemTable { names, features: Facts::features(), values }
}
