//! The commonest conditions of the main menu, as bits, so that most cards are judged by one test.

use std::ops::BitOr;

use crate::book::Lowered;
use crate::effect::Hook;
use crate::effect::words::*;
use crate::{CardKind, Printed, State, Tags};

/// What is true for the turn's player, or what a card needs to be true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts(u64);

impl Facts {
    pub const NONE: Facts = Facts(0);
    const NEVER: Facts = Facts(1);
    const DECK: Facts = Facts(1 << 1);
    const BENCH_ROOM: Facts = Facts(1 << 2);
    const MY_BENCH: Facts = Facts(1 << 3);
    const THEIR_BENCH: Facts = Facts(1 << 4);
    const THEIR_ENERGY: Facts = Facts(1 << 5);
    const LOST_POKEMON: Facts = Facts(1 << 6);
    const ENERGY_UNUSED: Facts = Facts(1 << 7);
    const SUPPORTER_UNUSED: Facts = Facts(1 << 8);
    const PAST_FIRST_TURN: Facts = Facts(1 << 9);
    /// The hand has one card, two cards, and so on.
    const HAND: std::ops::Range<u32> = 10..14;
    /// A Pokémon in play has a name with this remainder.
    const NAMES: std::ops::Range<u32> = 32..64;

    fn hand_of(cards: u32) -> Facts {
        Facts(((1 << cards.min(Facts::HAND.len() as u32)) - 1) << Facts::HAND.start)
    }

    pub fn name(key: u16) -> Facts {
        Facts(1 << (Facts::NAMES.start + u32::from(key) % Facts::NAMES.len() as u32))
    }

    fn when(self, holds: bool) -> Facts {
        Facts(self.0 * u64::from(holds))
    }

    #[inline]
    pub fn meet(self, needed: Facts) -> bool {
        needed.0 & !self.0 == 0
    }

    /// Splits off the needs that are facts. A card that is `in_hand` does not count itself.
    pub fn split(needs: &[Cond], in_hand: bool) -> (Facts, Vec<Cond>) {
        let facts = needs.iter().filter_map(|need| Facts::of(need, in_hand));
        let others = needs.iter().filter(|need| Facts::of(need, in_hand).is_none());
        (facts.fold(Facts::NONE, BitOr::bitor), others.copied().collect())
    }

    fn of(need: &Cond, in_hand: bool) -> Option<Facts> {
        let all = |mons: &Mons, group| {
            mons.group == group && mons.filter.is_any() && mons.tests.is_empty()
        };
        Some(match need {
            More(N(a), N(b)) if a > b => Facts::NONE,
            Exists(mons) if all(mons, Group::Side(Me)) || all(mons, Group::Side(Opponent)) => {
                Facts::NONE
            }
            Has(In(Me, Zone::Deck, filter)) if filter.is_any() => Facts::DECK,
            BenchRoom(Me) => Facts::BENCH_ROOM,
            Exists(mons) if all(mons, Group::Bench(Me)) => Facts::MY_BENCH,
            Exists(mons) if all(mons, Group::Bench(Opponent)) => Facts::THEIR_BENCH,
            Has(Attached(mons, filter))
                if all(mons, Group::Side(Opponent)) && **filter == ENERGY =>
            {
                Facts::THEIR_ENERGY
            }
            LostLastTurn(filter) if filter.is_any() => Facts::LOST_POKEMON,
            AtLeast(Count(In(Me, Zone::Hand, filter)), N(count @ 1..=3)) if filter.is_any() => {
                Facts::hand_of(*count as u32 + u32::from(in_hand))
            }
            _ => return None,
        })
    }

    /// What playing a card from the hand needs, at the least.
    pub fn to_play(printed: &Printed, main: Option<&Lowered>) -> Facts {
        match (printed.kind, main) {
            _ if printed.tags.has(Tags::BASIC) => Facts::BENCH_ROOM,
            (CardKind::Pokemon, Some(main)) if matches!(main.rule.when, When::BenchedFromHand) => {
                Facts::NONE
            }
            (CardKind::Pokemon, _) => Facts::name(printed.evolves_from),
            (CardKind::BasicEnergy | CardKind::SpecialEnergy, _) => Facts::ENERGY_UNUSED,
            (CardKind::Tool | CardKind::Stadium, _) => Facts::NONE,
            (CardKind::Item, Some(main)) => main.facts,
            (CardKind::Supporter, Some(main)) => {
                main.facts
                    | Facts::SUPPORTER_UNUSED
                    | Facts::PAST_FIRST_TURN.when(!main.rule.first_turn)
            }
            _ => Facts::NEVER,
        }
    }
}

impl BitOr for Facts {
    type Output = Facts;

    fn bitor(self, other: Facts) -> Facts {
        Facts(self.0 | other.0)
    }
}

impl State {
    #[inline]
    pub(super) fn facts(&self) -> Facts {
        let (turn, seat) = (&self.turn, self.turn.player);
        let mine = self.in_play.of(seat);
        Facts::DECK.when(!self.zone(seat, Zone::Deck).is_empty())
            | Facts::BENCH_ROOM.when(self.has_bench_room(seat))
            | Facts::MY_BENCH.when(self.benched(seat) > 0)
            | Facts::THEIR_BENCH.when(self.benched(seat.other()) > 0)
            | Facts::THEIR_ENERGY.when(!self.zone(seat.other(), Zone::Energy).is_empty())
            | Facts::LOST_POKEMON.when(!self.sides[seat].lost.is_empty())
            | Facts::ENERGY_UNUSED.when(!turn.energy_attached)
            | Facts::SUPPORTER_UNUSED.when(turn.supporter.is_none())
            | Facts::PAST_FIRST_TURN.when(turn.number > 1)
            | Facts::hand_of(self.zone(seat, Zone::Hand).half(seat).count_ones())
            | Facts(u64::MAX << Facts::NAMES.start).when(self.reach(Hook::AlsoEvolves).meets(mine))
            | self.reach.names[seat]
                .when(turn.number > 2 || self.reach(Hook::EvolvesAtOnce).meets(mine))
    }
}
