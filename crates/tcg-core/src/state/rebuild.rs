//! A position in the middle of a turn, from a description of the board.

use tcg_game::{BySeat, Seat};

use super::{Fate, Layout, LayoutError, State};
use crate::effect::{To, Zone};
use crate::set::{Mon, MonSet};
use crate::{CardId, Condition, Spot};

/// What a [`Layout`] leaves out of a turn that is under way.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The Supporter played, which may be [`CardId::UNKNOWN`].
    pub supporter: Option<CardId>,
    /// Whether a Stadium was played.
    pub stadium_played: bool,
    /// Whether the turn's Energy was attached.
    pub energy_attached: bool,
    /// Whether the turn's retreat was used.
    pub retreated: bool,
    /// The Pokémon that were played or evolved in this turn.
    pub arrived: Vec<Spot>,
    /// The Special Conditions of each Active Pokémon.
    pub conditions: BySeat<Vec<Condition>>,
    /// The player's Pokémon that were Knocked Out in the rival's last turn.
    pub lost: Vec<CardId>,
    /// Each side's Prize cards that lie face up.
    pub face_up: BySeat<Vec<CardId>>,
    /// Whether the player knows which of its cards are Prize cards.
    pub knows_prizes: bool,
}

impl State {
    /// The main menu of a turn under way. What no board shows, such as lasting effects and used
    /// Abilities, is taken over from an `earlier` position of the game as far as it still applies.
    pub fn rebuild(
        layout: &Layout,
        progress: &Progress,
        earlier: &State,
    ) -> Result<State, LayoutError> {
        let (mut state, player) = (State::try_from(layout)?, layout.player);
        Seat::BOTH.into_iter().for_each(|seat| state.inherit(seat, earlier));
        let turn = &mut state.turn;
        (turn.supporter, turn.stadium_played) = (progress.supporter, progress.stadium_played);
        (turn.energy_attached, turn.retreated) = (progress.energy_attached, progress.retreated);
        for &spot in &progress.arrived {
            state.at(spot).into_iter().for_each(|mon| state.pokemon_mut(mon).arrived = true);
        }
        for seat in Seat::BOTH {
            state.sides[seat].conditions = progress.conditions[seat].iter().copied().collect();
            for &id in &progress.face_up[seat] {
                let face_down = state.zone(seat, Zone::Prizes) - state.face_up;
                if let Some(card) = state.copy_of(id, face_down, seat) {
                    state.move_cards(card.set(), To::FaceUpPrize);
                }
            }
        }
        if state.sides[player].lost.is_empty() {
            let lost = progress.lost.iter().map(|&card| (card, Fate::StruckDown));
            drop(state.sides[player].lost.fill(lost));
        }
        if progress.knows_prizes {
            state.show(state.zone(player, Zone::Deck) | state.zone(player, Zone::Prizes), player);
        }
        state.refresh_reach();
        Ok(state)
    }

    fn inherit(&mut self, seat: Seat, earlier: &State) {
        let (old, same_turn) = (&earlier.sides[seat], earlier.turn.number == self.turn.number);
        let side = &mut self.sides[seat];
        (side.spent, side.last_attack, side.extra_poison) =
            (old.spent, old.last_attack, old.extra_poison);
        if same_turn {
            (side.lost, side.prizes_taken) = (old.lost, old.prizes_taken);
            self.turn = earlier.turn;
            (self.turn.over, self.turn.in_checkup, self.turn.attacks) = (false, false, 0);
        }
        let inherit_marks = |state: &mut State, from: Option<Mon>, to: Option<Mon>| {
            for mut mark in earlier.marks {
                let owner = mark.on.map_or(mark.player, Mon::owner);
                if mark.on == from && owner == seat && mark.turn >= state.turn.number {
                    mark.on = to;
                    state.marks.push(mark);
                }
            }
        };
        inherit_marks(self, None, None);
        // A Pokémon is taken for the first one of its kind that is still in the same part of play.
        let mut paired = MonSet::EMPTY;
        for (spot, before) in earlier.lineup(seat) {
            let heir = self.lineup(seat).find(|&(now, mon)| {
                now.is_active() == spot.is_active()
                    && self.species(mon) == earlier.species(before)
                    && !paired.contains(mon)
            });
            let Some((_, mon)) = heir else { continue };
            paired |= mon.set();
            inherit_marks(self, Some(before), Some(mon));
            if old.last_attacker.contains(before) {
                self.sides[seat].last_attacker |= mon.set();
            }
            if same_turn {
                let (was, is) = (*earlier.pokemon(before), self.pokemon_mut(mon));
                (is.used_ability, is.promoted) = (was.used_ability, was.promoted);
                (is.healed, is.hurt) = (was.healed, was.hurt);
            }
        }
    }
}
