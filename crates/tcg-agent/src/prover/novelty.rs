//! Keeps the search from drowning in the many positions that differ in nothing that matters.

use std::collections::{HashMap, HashSet};

use tcg_core::{Action, Outlook, Spot};
use tcg_game::{Seat, fingerprint};

/// What a position waits for each doubling of the number of those like it.
const PER_DOUBLING: u32 = 3;

/// The main menus that a search has come to.
#[derive(Default)]
pub(super) struct Novelty {
    options: HashSet<Action>,
    alike: HashMap<u64, u32>,
}

impl Novelty {
    /// How long a main menu at this `distance` should wait: not at all if it offers a new option.
    pub fn delay(&mut self, menu: &Outlook, distance: u32, scratch: &mut Vec<Action>) -> u32 {
        let (view, known) = (menu.view(), self.options.len());
        menu.actions(scratch);
        self.options.extend(scratch.iter().filter(|it| !matches!(it, Action::Attach(..))));
        let turn = view.turn();
        let actives = Seat::BOTH.map(|seat| view.pokemon(Spot::active(seat)).map(|it| it.card()));
        let kind = (distance, actives, turn.supporter, turn.energy_attached, turn.retreated);
        let alike = self.alike.entry(fingerprint(kind)).or_default();
        *alike += 1;
        if self.options.len() > known { 0 } else { PER_DOUBLING * alike.ilog2() }
    }
}
