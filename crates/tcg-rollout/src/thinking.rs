//! Searching in many games at once.

use tcg_game::{Game, Table};
use tcg_search::{Budget, Judge, Search, Settings, advance};

use crate::{Deadline, RolloutError};

/// How a player searches at each decision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thinking {
    /// How the search works.
    pub settings: Settings,
    /// Its simulations. Games that share a batch would also share a clock, so there is none.
    pub simulations: u32,
}

impl Thinking {
    /// Searches each table's decision, and returns the searches unless the deadline cut them off.
    pub(crate) fn think<'a, G: Game>(
        self,
        decisions: impl Iterator<Item = (&'a Table<G>, &'a mut Search<G>)>,
        judge: &mut dyn Judge<G>,
        deadline: &Deadline,
    ) -> Result<Option<Vec<&'a mut Search<G>>>, RolloutError> {
        let mut searches = Vec::new();
        for (table, search) in decisions {
            search.start(table.game(), Budget::simulations(self.simulations))?;
            searches.push(search);
        }
        while advance(&mut searches, judge)? {
            if deadline.has_passed() {
                return Ok(None);
            }
        }
        Ok(Some(searches))
    }
}
