use std::fmt;
use std::sync::LazyLock;

use tcg_core::CardId;

/// The made-up set whose numbers are the simulator's ids. It names cards with no known printing.
const ID_SET: &str = "ID";

static TABLE: LazyLock<Vec<(Printing, CardId)>> = LazyLock::new(|| {
    let rows = include_str!("printings.txt").lines().filter(|row| !row.starts_with('#'));
    rows.flat_map(|row| {
        let (set, entries) = row.split_once(' ').expect("a row has a set and entries");
        entries.split(' ').map(move |text| entry(set, text).expect("an entry is number=id"))
    })
    .collect()
});

fn entry(set: &str, text: &str) -> Option<(Printing, CardId)> {
    let (number, id) = text.split_once('=')?;
    Some((Printing::new(set, number), CardId::new(id.parse().ok()?)?))
}

/// A set code and a collector number, such as `TWM 130`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printing {
    set: String,
    number: String,
}

impl Printing {
    pub(crate) fn new(set: &str, number: &str) -> Printing {
        // Live and Limitless spell the promo set differently, and cards say "095/167" for 95.
        let set = set.to_uppercase().replace("PR-SV", "SVP");
        let number = number.split('/').next().unwrap_or(number).trim_start_matches('0');
        Printing { set, number: number.to_uppercase() }
    }

    /// The one printing that the competition lists for this card. The newest cards have none.
    pub fn of(card: CardId) -> Option<Printing> {
        TABLE.iter().find(|(_, listed)| *listed == card).map(|(printing, _)| printing.clone())
    }

    pub(crate) fn by_id(card: CardId) -> Printing {
        Printing::new(ID_SET, &card.number().to_string())
    }

    pub(crate) fn has_known_set(&self) -> bool {
        TABLE.iter().any(|(printing, _)| printing.set == self.set)
    }

    /// The cards known to have this printing.
    pub(crate) fn cards(&self) -> Vec<CardId> {
        if self.set == ID_SET {
            return self.number.parse().ok().and_then(CardId::new).into_iter().collect();
        }
        TABLE.iter().filter(|(printing, _)| printing == self).map(|&(_, card)| card).collect()
    }
}

impl fmt::Display for Printing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.set, self.number)
    }
}
