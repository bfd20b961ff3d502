use pyo3::{
    exceptions::{PyIndexError, PyValueError},
    prelude::*,
};
use tcg_core::Action;

use crate::cards::Card;

/// One option at a decision. Copies of a card are one option, and several picks are several
/// decisions.
#[pyclass(module = "tcg", name = "Option", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Choice(pub Action);

#[pymethods]
impl Choice {
    /// Such as Play, Attach, Attack or EndTurn.
    #[getter]
    fn kind(&self) -> String {
        format!("{:?}", self.0).chars().take_while(char::is_ascii_alphabetic).collect()
    }

    /// The card that it names.
    #[getter]
    fn card(&self) -> Option<Card> {
        self.0.card().and_then(Card::known)
    }

    /// The name of its attack.
    #[getter]
    fn attack(&self) -> Option<&'static str> {
        if let Action::Attack(attack) = self.0 { Some(attack.printed().name) } else { None }
    }

    /// The seat and the place of the Pokémon that it names. Place 0 is the Active Spot.
    #[getter]
    fn spot(&self) -> Option<(usize, u8)> {
        self.0.spot().map(|spot| (spot.seat.index(), spot.place))
    }

    /// The number that it picks.
    #[getter]
    fn number(&self) -> Option<u8> {
        if let Action::Number(number) = self.0 { Some(number) } else { None }
    }

    fn __repr__(&self) -> String {
        format!("<Option {:?}>", self.0)
    }
}

/// The place among `actions` of an `Option`, or of an index.
pub fn index_of(given: &Bound<PyAny>, actions: &[Action]) -> PyResult<usize> {
    if let Ok(option) = given.cast_exact::<Choice>() {
        let action = option.get().0;
        let found = actions.iter().position(|&it| it == action);
        return found.ok_or_else(|| PyValueError::new_err(format!("{action:?} is not legal here")));
    }
    let (index, count): (i64, _) = (given.extract()?, actions.len());
    let found = usize::try_from(index).ok().filter(|&at| at < count);
    found.ok_or_else(|| PyIndexError::new_err(format!("there is no option {index} among {count}")))
}
