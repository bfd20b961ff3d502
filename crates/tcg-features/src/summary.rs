//! The figures of a position that an afterstate is compared by.

use tcg_core::{CardId, CardKind, PokemonView, Spot, TurnView, View, Zone};
use tcg_game::Seat;

use crate::readiness::Readiness;

/// The totals of one side.
#[derive(Clone, Copy)]
pub(crate) struct Totals {
    /// Pokémon that are not Knocked Out.
    pub standing: i16,
    pub hp: i16,
    pub energy_cards: i16,
    /// Prize cards left once those that are owed are taken.
    pub prizes: i16,
    pub hand: i16,
}

/// The viewer's side, the rival's, and the match-up of the two Active Pokémon.
pub(crate) struct Summary {
    pub mine: Totals,
    pub theirs: Totals,
    pub active_hp: i16,
    pub attacker: Readiness,
    /// The Prize cards that attacking now would take.
    pub ready_prizes: i16,
    /// The Prize cards that the rival's Active Pokémon would take with one more Energy.
    pub exposed_prizes: i16,
    pub allowance: Allowance,
}

/// Of what a turn allows once: whether it is used, or the hand holds a card for it.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub attachment: i16,
    pub supporter: i16,
}

impl Allowance {
    pub fn of(turn: TurnView, hand: impl Iterator<Item = CardId>) -> Allowance {
        let (mut attachment, mut supporter) = (turn.energy_attached, turn.supporter.is_some());
        for card in hand {
            let kind = card.printed().kind;
            attachment |= matches!(kind, CardKind::BasicEnergy | CardKind::SpecialEnergy);
            supporter |= kind == CardKind::Supporter;
        }
        Allowance { attachment: attachment.into(), supporter: supporter.into() }
    }
}

impl Totals {
    pub fn of(view: View, seat: Seat) -> Totals {
        let count = |zone| i16::from(view.count(seat, zone));
        let (standing, hp) = view
            .lineup(seat)
            .map(PokemonView::hp)
            .fold((0, 0), |(n, sum), hp| (n + i16::from(hp > 0), sum + hp));
        let prizes = count(Zone::Prizes) - i16::from(view.prizes_owed(seat));
        Totals { standing, hp, energy_cards: count(Zone::Energy), prizes, hand: count(Zone::Hand) }
    }
}

impl Summary {
    pub fn of(view: View) -> Summary {
        let seats = [view.seat(), view.seat().other()];
        let [mine, theirs] = seats.map(|seat| view.pokemon(Spot::active(seat)));
        let [attacker, defender] =
            [mine, theirs].map(|active| active.map(Readiness::of).unwrap_or_default());
        let prizes = |damage: i16, target: Option<PokemonView>| {
            target
                .filter(|target| (1..=damage).contains(&target.hp()))
                .map_or(0, |target| target.card().printed().prizes().into())
        };
        Summary {
            mine: Totals::of(view, seats[0]),
            theirs: Totals::of(view, seats[1]),
            active_hp: mine.map_or(0, PokemonView::hp),
            attacker,
            ready_prizes: prizes(attacker.ready, theirs),
            exposed_prizes: prizes(defender.next, mine),
            allowance: Allowance::of(view.turn(), view.cards(seats[0], Zone::Hand)),
        }
    }
}
