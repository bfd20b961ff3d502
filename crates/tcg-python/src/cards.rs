//! Cards and decks.

use std::{collections::BTreeMap, ffi::CString, io, path::PathBuf};

use pyo3::{
    exceptions::{PyFileNotFoundError, PyTypeError, PyUserWarning, PyValueError},
    prelude::*,
};
use tcg_core::{AttackId, CardId};
use tcg_decks::{LoadError, Parsed};

use crate::checks::refused;

/// A card of the pool, by the official simulator's id.
#[pyclass(module = "tcg", frozen, eq, ord, hash)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Hash)]
pub struct Card(CardId);

impl Card {
    /// None for one that is face down.
    pub fn known(card: CardId) -> Option<Card> {
        (card != CardId::UNKNOWN).then_some(Card(card))
    }

    /// Sorted, since the engine's order means nothing.
    pub fn all(cards: impl IntoIterator<Item = CardId>) -> Vec<Card> {
        let mut cards = Vec::from_iter(cards);
        cards.sort_unstable();
        cards.into_iter().filter_map(Card::known).collect()
    }
}

#[pymethods]
impl Card {
    #[new]
    fn new(id: i64) -> PyResult<Self> {
        let card = u32::try_from(id).ok().and_then(CardId::new).and_then(Card::known);
        card.ok_or_else(|| PyValueError::new_err(format!("no card has the id {id}")))
    }

    /// All the cards of a name, or the one of a printing such as "Dreepy TWM 128".
    #[staticmethod]
    fn find(words: &str) -> PyResult<Vec<Card>> {
        tcg_decks::find(words).map(Card::all).map_err(refused)
    }

    #[getter]
    fn id(&self) -> u16 {
        self.0.number()
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.0.printed().name
    }

    /// Pokemon, Item, Tool, Supporter, Stadium, BasicEnergy or SpecialEnergy.
    #[getter]
    fn kind(&self) -> String {
        format!("{:?}", self.0.printed().kind)
    }

    #[getter]
    fn energy_type(&self) -> String {
        format!("{:?}", self.0.printed().energy_type)
    }

    #[getter]
    fn hp(&self) -> u16 {
        self.0.printed().hp
    }

    #[getter]
    fn retreat_cost(&self) -> u8 {
        self.0.printed().retreat
    }

    /// Each attack's name, printed damage and cost.
    #[getter]
    fn attacks(&self) -> Vec<(&'static str, u16, Vec<String>)> {
        let describe = |attack: &AttackId| {
            let printed = attack.printed();
            (
                printed.name,
                printed.damage,
                printed.cost.iter().map(|it| format!("{it:?}")).collect(),
            )
        };
        self.0.printed().attacks.iter().map(describe).collect()
    }

    fn __getnewargs__(&self) -> (u16,) {
        (self.id(),)
    }

    fn __repr__(&self) -> String {
        format!("<Card {}: {}>", self.id(), self.name())
    }
}

/// Sixty legal cards: a built-in deck by name, or a list in a file. `str` gives its list.
#[pyclass(module = "tcg", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deck(pub tcg_core::Deck);

#[pymethods]
impl Deck {
    #[new]
    fn new(py: Python, name_or_path: PathBuf) -> PyResult<Self> {
        let parsed = tcg_decks::load_with_notes(name_or_path).map_err(|error| match &error {
            LoadError::NotFound(_) => PyFileNotFoundError::new_err(error.to_string()),
            LoadError::Unreadable(_, cause) => {
                io::Error::new(cause.kind(), error.to_string()).into()
            }
            _ => refused(error),
        });
        Deck::with_warnings(py, parsed?)
    }

    /// Reads a list of names, as Pokémon TCG Live exports it, or of ids.
    #[staticmethod]
    fn parse(py: Python, text: &str) -> PyResult<Self> {
        Deck::with_warnings(py, tcg_decks::parse(text).map_err(refused)?)
    }

    /// From the official simulator's card ids.
    #[staticmethod]
    fn from_ids(ids: Vec<i64>) -> PyResult<Self> {
        let cards = ids.into_iter().map(|id| Ok(Card::new(id)?.0)).collect::<PyResult<Vec<_>>>()?;
        tcg_core::Deck::new(&cards).map(Deck).map_err(refused)
    }

    #[getter]
    pub fn ids(&self) -> Vec<usize> {
        self.0.cards().iter().map(|card| card.number().into()).collect()
    }

    #[getter]
    fn cards(&self) -> Vec<Card> {
        Card::all(*self.0.cards())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (Vec<usize>,))> {
        Ok((this.getattr("from_ids")?, (this.get().ids(),)))
    }

    fn __str__(&self) -> String {
        tcg_decks::to_live(&self.0)
    }
}

impl Deck {
    /// Says what was assumed in reading a list.
    fn with_warnings(py: Python, Parsed { deck, notes }: Parsed) -> PyResult<Self> {
        for note in notes {
            let text = CString::new(note.to_string().replace('\0', "\\0"))?;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &text, 1)?;
        }
        Ok(Deck(deck))
    }
}

/// Wherever a deck is wanted, a name or a path will do.
impl FromPyObject<'_, '_> for Deck {
    type Error = PyErr;

    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(deck) = given.cast::<Deck>() {
            return Ok(*deck.get());
        }
        let wrong = |_| PyTypeError::new_err("a deck is a Deck, a built-in name or a path");
        Deck::new(given.py(), given.extract().map_err(wrong)?)
    }
}

/// The built-in decks, by name.
#[pyfunction]
pub fn builtin_decks() -> PyResult<BTreeMap<String, Deck>> {
    let decks = tcg_decks::builtin().map_err(refused)?;
    Ok(decks.into_iter().map(|(name, deck)| (name, Deck(deck))).collect())
}
