//! What one seat may know. No method here yields a hidden card, or a card's index.

mod afterstate;
mod blanks;
mod oracle;
mod outlook;
mod pokemon;

use std::mem::discriminant;

pub use afterstate::{Afterstate, Pause};
pub use oracle::Oracle;
pub use outlook::{Outlook, Prospect};
pub use pokemon::PokemonView;
use tcg_game::{Outcome, Seat};
use tinyvec::ArrayVec;

use crate::effect::{Modifier, Purpose, Zone};
use crate::machine::{Frame, Options, Wait};
use crate::set::{Card, CardSet};
use crate::{Action, AttackId, CardId, Spot, State};

/// A position as one seat knows it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    seat: Seat,
}

/// The current turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnView {
    /// 0 during set-up, then counts both players' turns.
    pub number: u16,
    /// Whose turn it is.
    pub player: Seat,
    /// Who went first, once that is chosen.
    pub first: Option<Seat>,
    /// The Supporter played.
    pub supporter: Option<CardId>,
    /// Whether a Stadium was played.
    pub stadium_played: bool,
    /// Whether the viewer has used the Stadium.
    pub stadium_used: bool,
    /// Whether the turn's Energy was attached.
    pub energy_attached: bool,
    /// Whether the turn's retreat was used.
    pub retreated: bool,
    /// Whether the main menu is closed, by an attack or otherwise.
    pub over: bool,
    /// The choices that the viewer has made from the main menu.
    pub menu_choices: u16,
}

/// The decision in front of the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PromptView {
    /// What it is for.
    pub purpose: Purpose,
    /// The card whose effect asks, or `UNKNOWN` if the rule book does.
    pub source: CardId,
    /// The attack that is running.
    pub attack: Option<AttackId>,
    /// The fewest picks that it needs.
    pub least: u8,
    /// The most picks that it takes.
    pub most: u8,
    /// The picks made so far.
    pub taken: u8,
    /// How many more times the effect will ask this.
    pub repeats: u8,
    /// The effect's running number, such as Energy left to pay or counters being moved.
    pub number: i16,
}

/// A lasting effect.
#[derive(Clone, Copy, Debug)]
pub struct MarkView {
    /// The card that made it.
    pub source: CardId,
    /// Whose effect it was.
    pub player: Seat,
    /// What it does.
    pub modifier: &'static Modifier,
    /// The Pokémon that carries it; `None` if it covers a player's whole side.
    pub on: Option<Spot>,
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, seat: Seat) -> Self {
        View { state, seat }
    }

    /// The viewer.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if let Wait::Over(outcome) = self.state.wait { Some(outcome) } else { None }
    }

    /// The current turn.
    #[inline]
    pub fn turn(self) -> TurnView {
        let turn = &self.state.turn;
        // The simulator does not tell a seat of the rival's Abilities and choices.
        let mine = turn.player == self.seat;
        TurnView {
            number: turn.number,
            player: turn.player,
            first: self.state.first,
            supporter: turn.supporter,
            stadium_played: turn.stadium_played,
            stadium_used: turn.stadium_used && mine,
            energy_attached: turn.energy_attached,
            retreated: turn.retreated,
            over: turn.over,
            menu_choices: if mine { turn.menu_choices } else { 0 },
        }
    }

    /// The pending decision, if it is the viewer's.
    #[inline]
    pub fn prompt(self) -> Option<PromptView> {
        let Wait::Decision(prompt) = &self.state.wait else { return None };
        let frame = self.asker().copied().unwrap_or_default();
        (prompt.seat == self.seat).then_some(PromptView {
            purpose: prompt.purpose,
            source: frame.source,
            attack: frame.attack,
            least: prompt.least,
            most: prompt.most,
            taken: prompt.taken,
            repeats: frame.repeats as u8 + frame.held.of(self.seat).len() + frame.waiting.len(),
            number: if let Options::Prizes(count) = prompt.options {
                count.into()
            } else {
                frame.number
            },
        })
    }

    /// The effect that asks the viewer's pending decision, if one does.
    fn asker(self) -> Option<&'a Frame> {
        let Wait::Decision(prompt) = &self.state.wait else { return None };
        // These belong to no effect, and the rule book's own frame holds only leftovers.
        let bare = matches!(
            prompt.options,
            Options::Menu | Options::SecondAttack | Options::Triggers | Options::Prizes(_)
        );
        (prompt.seat == self.seat && !bare).then_some(&self.state.frame)
    }

    /// The cards picked for the viewer's pending decision, or that it is about to place.
    pub fn picked(self) -> impl Iterator<Item = CardId> + 'a {
        let concerns_picks = match &self.state.wait {
            Wait::Decision(prompt) if prompt.seat == self.seat => match prompt.options {
                Options::Cards(_) => true,
                Options::Mons(_) => matches!(prompt.purpose, Purpose::AttachTo | Purpose::Evolve),
                _ => false,
            },
            _ => false,
        };
        self.known(if concerns_picks { self.state.frame.picked } else { CardSet::EMPTY })
    }

    /// The zone that the viewer's pending decision picks cards from.
    pub fn picking_from(self) -> Option<(Seat, Zone)> {
        let Wait::Decision(prompt) = &self.state.wait else { return None };
        let Options::Cards(among) = prompt.options else { return None };
        let card = among.first().filter(|_| prompt.seat == self.seat)?;
        Zone::ALL
            .into_iter()
            .find(|&zone| self.state.all_in(zone).contains(card))
            .map(|zone| (card.owner(), zone))
    }

    #[inline]
    fn known(self, cards: CardSet) -> impl Iterator<Item = CardId> + Clone + 'a {
        (cards & self.state.known_to(self.seat)).iter().map(move |card| self.state.id(card))
    }

    /// How many cards a zone holds.
    #[inline]
    pub fn count(self, seat: Seat, zone: Zone) -> u8 {
        self.state.zone(seat, zone).len()
    }

    /// The cards that the viewer knows to be in a zone, in no meaningful order.
    #[inline]
    pub fn cards(self, seat: Seat, zone: Zone) -> impl Iterator<Item = CardId> + Clone + 'a {
        self.known(self.state.zone(seat, zone))
    }

    /// The viewer's own cards that may be in its deck or among its Prize cards, by ascending id
    /// so that their order betrays nothing. There are none once it has searched its deck.
    pub fn unseen(self) -> impl Iterator<Item = CardId> + 'a {
        let cards = self.state.hidden_from(self.seat).of(self.seat);
        let mut ids: ArrayVec<[CardId; Card::PER_SEAT]> =
            cards.iter().map(|card| self.state.id(card)).collect();
        ids.sort_unstable();
        ids.into_iter()
    }

    /// The top card of the viewer's deck, if it knows it.
    pub fn next_draw(self) -> Option<CardId> {
        let top = self.state.deck_end(self.seat, true);
        if top.len() == 1 { self.known(top).next() } else { None }
    }

    /// The Stadium in play, and its owner.
    pub fn stadium(self) -> Option<(Seat, CardId)> {
        self.state.all_in(Zone::Stadium).first().map(|card| (card.owner(), self.state.id(card)))
    }

    /// A side's Pokémon, the Active one first.
    #[inline]
    pub fn lineup(self, seat: Seat) -> impl Iterator<Item = PokemonView<'a>> + Clone {
        self.state.lineup(seat).map(move |(spot, mon)| PokemonView::new(self, spot, mon))
    }

    /// The Pokémon in a spot.
    #[inline]
    pub fn pokemon(self, spot: Spot) -> Option<PokemonView<'a>> {
        self.state.at(spot).map(|mon| PokemonView::new(self, spot, mon))
    }

    /// Whether two options are the same, or differ only between twin Pokémon on a Bench.
    pub fn equivalent(self, a: Action, b: Action) -> bool {
        let twins =
            |a, b| self.pokemon(a).zip(self.pokemon(b)).is_some_and(|(a, b)| a.is_twin_of(b));
        a == b
            || (discriminant(&a) == discriminant(&b)
                && a.card() == b.card()
                && a.spot().zip(b.spot()).is_some_and(|(a, b)| twins(a, b)))
    }

    /// How many Pokémon a Bench may hold.
    pub fn bench_size(self, seat: Seat) -> u8 {
        self.state.bench_size(seat)
    }

    /// How many more Pokémon a Bench can take.
    pub fn bench_room(self, seat: Seat) -> u8 {
        self.state.bench_room(seat)
    }

    /// Whether a Pokémon of `seat` was Knocked Out in its rival's latest turn.
    pub fn lost_pokemon(self, seat: Seat) -> bool {
        !self.state.sides[seat].lost.is_empty()
    }

    /// The Prize cards that `seat` has earned and not yet taken, counting Pokémon that have no HP
    /// left while an effect is still running.
    pub fn prizes_owed(self, seat: Seat) -> u8 {
        let state = self.state;
        let pending = state.in_play.of(seat.other()).iter().filter(|&mon| state.is_down(mon));
        let offered = match state.wait {
            Wait::Decision(crate::machine::Prompt {
                options: Options::Prizes(count),
                seat: taker,
                ..
            }) if taker == seat => count,
            _ => 0,
        };
        let owed =
            pending.map(|mon| state.bounty(mon)).chain(state.sides[seat].prizes_due).sum::<u8>();
        (owed + offered).min(self.count(seat, Zone::Prizes))
    }

    /// The lasting effects that apply now or in a coming turn.
    #[inline]
    pub fn marks(self) -> impl Iterator<Item = MarkView> + Clone + 'a {
        self.state.marks.iter().map(move |mark| MarkView {
            source: mark.source,
            player: mark.player,
            modifier: mark.modifier(),
            on: mark
                .on
                .and_then(|mon| self.state.lineup(mon.owner()).find(|&(_, other)| other == mon))
                .map(|(spot, _)| spot),
        })
    }
}
