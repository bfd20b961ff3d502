//! What a match's games show beyond its score.

use std::collections::BTreeMap;

use serde::Serialize;
use tcg_arena::{Ending, Series, Unfinished};
use tcg_game::Seat;
use tcg_kaggle::{FaultKind, Status};
use tcg_review::Cause;
use tcg_rollout::{Deal, Score};

use super::Reviewed;
use crate::venue::Record;

/// Arrays are by side, the player and then the opponent, unless they say otherwise.
#[derive(Default)]
pub struct Tally {
    /// Single games, whatever series they were in.
    pub games: Score,
    pub going_first: Score,
    pub going_second: Score,
    pub unfinished: Unfinished,
    /// Why each side lost.
    pub causes: Option<[Causes; 2]>,
    pub forfeits: BTreeMap<(usize, FaultKind), Forfeits>,
    pub accounts: [Option<Status>; 2],
}

/// Each loss is counted once.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Causes {
    pub prizes: u32,
    pub no_pokemon: u32,
    pub deck_out: u32,
    pub other: u32,
    /// Absent if the games were not searched.
    pub missed_win: Option<u32>,
}

#[derive(Serialize)]
pub struct Forfeits {
    pub player: String,
    pub kind: FaultKind,
    pub games: u32,
    pub example: String,
}

impl Tally {
    pub fn new(has_causes: bool, finds_missed_wins: bool) -> Tally {
        let own = Causes { missed_win: finds_missed_wins.then_some(0), ..Causes::default() };
        Tally { causes: has_causes.then(|| [own, Causes::default()]), ..Tally::default() }
    }

    pub fn add(&mut self, series: &Series<Reviewed>, names: &[String; 2]) {
        for &(ending, Reviewed { ref played, missed_win }) in &series.games {
            self.games = self.games + ending.score();
            self.unfinished.add(ending);
            if let Some(went_first) = played.went_first {
                let part = if went_first { &mut self.going_first } else { &mut self.going_second };
                *part = *part + ending.score();
            }
            if let Some((causes, cause)) = self.causes.as_mut().zip(played.cause) {
                causes[usize::from(ending == Ending::Won)].add(cause, missed_win.is_some());
            }
            if let Record::Official(official) = &played.record {
                self.add_official(official, played.deal, names);
            }
        }
    }

    fn add_official(&mut self, played: &tcg_kaggle::Played, deal: Deal, names: &[String; 2]) {
        if let tcg_kaggle::Ending::ForfeitedBy(seat, fault) = &played.ending {
            let (side, kind) = (deal.side(Seat::BOTH[*seat]), fault.kind);
            let (player, example) = (names[side].clone(), fault.detail.clone());
            let first = Forfeits { player, kind, games: 0, example };
            self.forfeits.entry((side, kind)).or_insert(first).games += 1;
        }
        for (seat, status) in Seat::BOTH.into_iter().zip(played.statuses.clone()) {
            if let Some(Status { failure, report }) = status {
                let total = self.accounts[deal.side(seat)].get_or_insert_default();
                total.report += report;
                total.failure = total.failure.take().or(failure);
            }
        }
    }
}

impl Causes {
    fn add(&mut self, cause: Cause, missed_a_win: bool) {
        *match cause {
            _ if missed_a_win => self.missed_win.get_or_insert(0),
            Cause::Prizes => &mut self.prizes,
            Cause::NoPokemon => &mut self.no_pokemon,
            Cause::DeckOut => &mut self.deck_out,
            Cause::Other => &mut self.other,
        } += 1;
    }
}
