//! What the player's own list can become: the attack that each of its Pokémon is working towards.

use tcg_core::{CardId, CardKind, Energy, EnergyType, View, Zone};

use super::profile;

/// The best attack of a Pokémon or of what it evolves into.
#[derive(Clone, Copy, Default)]
pub(super) struct Goal {
    pub power: f32,
    pub cost: Energy,
    /// The evolutions on the way.
    pub steps: u8,
    /// The best Ability on the way.
    pub presence: f32,
}

pub(super) struct Plan {
    goals: Vec<(CardId, Goal)>,
    /// The player's unseen cards, with the spare copies last: those are taken to be Prize cards.
    pub unseen: Vec<CardId>,
}

impl Goal {
    /// What a Pokémon can do as it is, given the Energy that its deck has.
    pub fn printed(card: CardId, supply: Energy) -> Goal {
        let attacks = card.printed().attacks.iter().map(|&attack| {
            let cost: Energy = attack.printed().cost.iter().copied().collect();
            (profile::attack(attack).power, cost)
        });
        let affordable = attacks.filter(|&(_, cost)| supply.missing_for(cost) == 0);
        let (power, cost) = affordable.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        Goal { power, cost, steps: 0, presence: profile::card(card).presence }
    }
}

impl Plan {
    pub fn of(view: View) -> Plan {
        let mut unseen: Vec<CardId> = view.unseen().collect();
        let mut cards = unseen.clone();
        Zone::ALL.into_iter().for_each(|zone| cards.extend(view.cards(view.seat(), zone)));
        let supply: Energy = cards.iter().filter_map(|&card| energy_of(card)).collect();
        cards.retain(|card| card.printed().kind == CardKind::Pokemon);
        cards.sort_unstable();
        cards.dedup();

        let mut goals: Vec<(CardId, Goal)> =
            cards.iter().map(|&card| (card, Goal::printed(card, supply))).collect();
        // Twice, so that a Stage 2's attack reaches its Basic.
        for (lower, higher) in [(); 2].into_iter().flat_map(|()| pairs(cards.len())) {
            let (evolved, goal) = (goals[higher].1, &mut goals[lower].1);
            if cards[higher].evolves_from(cards[lower]) {
                let presence = goal.presence.max(evolved.presence);
                *goal = if evolved.power > goal.power {
                    Goal { steps: evolved.steps + 1, presence, ..evolved }
                } else {
                    Goal { presence, ..*goal }
                };
            }
        }

        let copies =
            unseen.chunk_by(|a, b| a == b).flat_map(|copies| copies.iter().copied().enumerate());
        let mut ranked: Vec<(usize, CardId)> = copies.collect();
        ranked.sort_unstable();
        unseen = ranked.into_iter().map(|(_, card)| card).collect();
        Plan { goals, unseen }
    }

    pub fn goal(&self, card: CardId) -> Goal {
        self.goals
            .iter()
            .find(|(other, _)| *other == card)
            .map(|&(_, goal)| goal)
            .unwrap_or_default()
    }

    /// Whether `higher` is a Stage 2 whose Basic is `lower`.
    pub fn skips_to(&self, lower: CardId, higher: CardId) -> bool {
        self.goals
            .iter()
            .any(|&(middle, _)| higher.evolves_from(middle) && middle.evolves_from(lower))
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |lower| (0..count).map(move |higher| (lower, higher)))
}

/// The type that an Energy card provides at best.
pub(super) fn energy_of(card: CardId) -> Option<EnergyType> {
    use tcg_core::effect::{Modifier, When};
    let printed = card.printed();
    let best = card.rules().iter().find_map(|rule| match rule.when {
        When::Always(_, Modifier::Provides(_, energy, _)) => Some(energy),
        _ => None,
    });
    matches!(printed.kind, CardKind::BasicEnergy | CardKind::SpecialEnergy)
        .then(|| best.unwrap_or(printed.energy_type))
}
