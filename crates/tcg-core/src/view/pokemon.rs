use super::View;
use crate::effect::Zone;
use crate::set::Mon;
use crate::state::Fate;
use crate::{AttackId, CardId, Condition, Energy, EnergyType, Spot};

/// A Pokémon in play. One that is face down reads as [`CardId::UNKNOWN`], with no numbers.
#[derive(Clone, Copy)]
pub struct PokemonView<'a> {
    view: View<'a>,
    spot: Spot,
    mon: Mon,
}

impl<'a> PokemonView<'a> {
    pub(super) fn new(view: View<'a>, spot: Spot, mon: Mon) -> Self {
        PokemonView { view, spot, mon }
    }

    #[inline]
    fn if_seen<T: Default>(self, read: impl FnOnce(&'a crate::State, Mon) -> T) -> T {
        let state = self.view.state;
        let seen = state.turn.number > 0 || self.spot.seat == self.view.seat;
        if seen { read(state, self.mon) } else { T::default() }
    }

    /// Where it stands.
    pub fn spot(self) -> Spot {
        self.spot
    }

    /// The same Pokémon in another view of the same game, wherever it stands by then.
    pub fn find_in(self, later: View<'_>) -> Option<PokemonView<'_>> {
        later.lineup(self.spot.seat).find(|other| other.mon == self.mon)
    }

    /// Its top card.
    #[inline]
    pub fn card(self) -> CardId {
        self.if_seen(crate::State::species)
    }

    /// Its cards in [`Zone::Beneath`], [`Zone::Energy`] or [`Zone::Tool`].
    pub fn cards(self, zone: Zone) -> impl Iterator<Item = CardId> + Clone + 'a {
        self.view.known(self.view.state.cards_on(self.mon, zone))
    }

    /// Its HP with every modifier applied.
    #[inline]
    pub fn max_hp(self) -> i16 {
        self.if_seen(crate::State::max_hp)
    }

    /// The damage on it, which may exceed its HP until the running effect ends.
    #[inline]
    pub fn damage(self) -> i16 {
        self.view.state.pokemon(self.mon).damage
    }

    /// Its remaining HP, never below 0.
    #[inline]
    pub fn hp(self) -> i16 {
        if self.view.state.pokemon(self.mon).fate == Fate::Doomed {
            0
        } else {
            (self.max_hp() - self.damage()).max(0)
        }
    }

    /// The shots that the running attack has aimed at it and not yet fired.
    #[inline]
    pub fn aimed(self) -> u8 {
        self.view.state.pokemon(self.mon).aimed
    }

    /// Whether it will be Knocked Out when the running effect ends.
    #[inline]
    pub fn is_down(self) -> bool {
        self.view.state.is_down(self.mon)
    }

    /// What its attached cards provide.
    #[inline]
    pub fn energy(self) -> Energy {
        self.view.state.energy(self.mon)
    }

    /// Each attack that it has, with the present cost.
    #[inline]
    pub fn attacks(self) -> impl Iterator<Item = (AttackId, Energy)> + 'a {
        let attacks = self.if_seen(|state, mon| Some(state.attacks(mon)));
        attacks
            .into_iter()
            .flatten()
            .map(move |attack| (attack, self.view.state.attack_cost(self.mon, attack)))
    }

    /// The damage that one of its attacks would do to the opposing Active Pokémon as things stand,
    /// with every coin tails and all that the viewer knows could be paid for more damage paid.
    pub fn damage_with(self, attack: AttackId) -> i16 {
        let state = self.view.state;
        if state.turn.number == 0 {
            0
        } else {
            state.preview_damage(self.mon, attack, self.view.seat)
        }
    }

    /// Whether an effect forbids it this attack in the current turn.
    #[inline]
    pub fn is_forbidden(self, attack: AttackId) -> bool {
        self.view.state.attack_forbidden(self.mon, attack)
    }

    /// Its present Retreat Cost.
    pub fn retreat_cost(self) -> u8 {
        self.if_seen(crate::State::retreat_cost)
    }

    /// Its present Weakness.
    pub fn weakness(self) -> Option<EnergyType> {
        self.if_seen(crate::State::weakness)
    }

    /// Whether it has an Ability that works.
    pub fn has_ability(self) -> bool {
        self.if_seen(crate::State::has_ability)
    }

    /// Whether it is the viewer's, and has used its once-a-turn Ability.
    #[inline]
    pub fn used_ability(self) -> bool {
        self.spot.seat == self.view.seat && self.view.state.pokemon(self.mon).used_ability
    }

    /// Whether it was played or evolved in this turn.
    #[inline]
    pub fn arrived(self) -> bool {
        self.view.state.pokemon(self.mon).arrived
    }

    /// Whether it came from the Bench to the Active Spot in this turn.
    #[inline]
    pub fn promoted(self) -> bool {
        self.view.state.pokemon(self.mon).promoted
    }

    /// Whether it has a Special Condition.
    #[inline]
    pub fn is(self, condition: Condition) -> bool {
        self.view.state.conditions(self.mon).has(condition)
    }

    /// Whether its effect is asking the viewer's pending decision.
    pub fn is_acting(self) -> bool {
        self.view.asker().is_some_and(|frame| frame.this.contains(self.mon))
    }

    /// Whether the effect that asks the viewer's pending decision has chosen it.
    pub fn is_chosen(self) -> bool {
        self.view.asker().is_some_and(|frame| frame.chosen.contains(self.mon))
    }

    /// Whether the two are alike in all but their places on one Bench.
    pub(super) fn is_twin_of(self, other: PokemonView) -> bool {
        let state = self.view.state;
        let facts = |of: PokemonView| {
            let mut cards: Vec<CardId> =
                state.cards_of(of.mon).iter().map(|card| state.id(card)).collect();
            cards.sort_unstable();
            let marked = state.marks.iter().any(|mark| mark.on == Some(of.mon)).then_some(of.spot);
            (
                of.spot.seat,
                of.spot.is_active(),
                cards,
                of.damage(),
                of.arrived(),
                of.used_ability(),
                marked,
            )
        };
        self.card() != CardId::UNKNOWN && facts(self) == facts(other)
    }
}
