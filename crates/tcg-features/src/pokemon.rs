//! The token of one Pokémon in play.

use tcg_core::effect::Modifier;
use tcg_core::{Condition, PokemonView, Spot, View, Zone};
use tcg_game::Rows;

use crate::items;
use crate::observe::Scene;
use crate::schema::{Fact, Row, TokenKind};

const NEARLY_DOWN_COUNTERS: i16 = 8;
/// More attacks than this are as good as never.
const MOST_HITS: i16 = 4;

pub(crate) fn write_pokemon(view: View, pokemon: PokemonView, scene: &Scene, rows: &mut Rows) {
    let (spot, card, hp) = (pokemon.spot(), pokemon.card(), pokemon.hp());
    let mine = spot.seat == view.seat();
    let kind = match (mine, spot.is_active()) {
        (true, true) => TokenKind::MyActive,
        (true, false) => TokenKind::MyBench,
        (false, true) => TokenKind::TheirActive,
        (false, false) => TokenKind::TheirBench,
    };
    let mut row = Row::new(rows.push_row(kind as u8));
    row.add(Fact::Hp, hp / 10);
    row.add(Fact::MaxHp, pokemon.max_hp() / 10);
    row.add(Fact::Damage, pokemon.damage() / 10);
    row.add(Fact::NearlyDown, (NEARLY_DOWN_COUNTERS - hp / 10).max(0));
    row.add(Fact::Down, pokemon.is_down());
    row.add(Fact::PrizeValue, card.printed().prizes());

    let (energy, retreat, readiness) =
        (pokemon.energy().total(), pokemon.retreat_cost(), scene.readiness(spot));
    row.add(Fact::Energy, energy);
    row.add(Fact::RetreatCost, retreat);
    row.add(Fact::CanPayRetreat, energy >= retreat);
    row.add(Fact::MissingForCheapest, readiness.missing_for_cheapest);
    row.add(Fact::MissingForStrongest, readiness.missing_for_strongest);
    row.add(Fact::SpareEnergy, readiness.spare());
    let lacks = mine && readiness.missing_for_strongest > 0;
    row.add(Fact::WantedEnergyInHand, lacks && scene.hand.iter().any(|&it| readiness.wants(it)));
    row.add(Fact::ReadyDamage, readiness.ready / 10);
    row.add(Fact::NextDamage, readiness.next / 10);
    row.add(Fact::FullDamage, readiness.full / 10);
    if let Some(rival) =
        view.pokemon(Spot::active(spot.seat.other())).filter(|rival| rival.hp() > 0)
    {
        row.add(Fact::ReadyKnockOut, readiness.ready >= rival.hp());
        row.add(Fact::NextKnockOut, readiness.next >= rival.hp());
        row.add(Fact::RivalHpLeft, (rival.hp() - readiness.ready).max(0) / 10);
        row.add(Fact::HitsNeeded, ((rival.hp() - 1) / readiness.full.max(1) + 1).min(MOST_HITS));
        let (threat, prizes) = (scene.readiness(rival.spot()), card.printed().prizes());
        row.add(Fact::PrizesInReach, if threat.ready >= hp { prizes } else { 0 });
        row.add(Fact::PrizesNearReach, if threat.next >= hp { prizes } else { 0 });
        row.add(Fact::LastPrizes, prizes >= view.count(spot.seat.other(), Zone::Prizes));
        row.add(
            Fact::WeakToTheirActive,
            pokemon.weakness() == Some(rival.card().printed().energy_type),
        );
    }

    let danger = scene.threats[spot.seat].on_pokemon(pokemon);
    row.add(Fact::Threat, danger.damage / 10);
    row.add(Fact::PrizesThreatened, danger.prizes);
    row.add(Fact::NearlyThreatened, danger.nearness);

    row.add(Fact::HasAbility, pokemon.has_ability());
    row.add(Fact::UsedAbility, pokemon.used_ability());
    row.add(Fact::Arrived, pokemon.arrived());
    row.add(Fact::Promoted, pokemon.promoted());
    row.add(Fact::EvolutionInHand, mine && scene.hand.iter().any(|held| held.evolves_from(card)));
    row.add(Fact::Acting, pokemon.is_acting());
    row.add(Fact::Chosen, pokemon.is_chosen());
    row.add(Fact::Aimed, pokemon.aimed());
    let conditions = [Fact::Poisoned, Fact::Burned, Fact::Asleep, Fact::Paralyzed, Fact::Confused];
    Condition::ALL
        .into_iter()
        .zip(conditions)
        .for_each(|(condition, column)| row.add(column, pokemon.is(condition)));
    for mark in view.marks().filter(|mark| mark.on == Some(spot)) {
        let column = match mark.modifier {
            Modifier::Shield(..)
            | Modifier::Resists(..)
            | Modifier::Tough(1..)
            | Modifier::Weakness(None) => Fact::Protected,
            Modifier::CannotAttack | Modifier::CannotRepeat => Fact::AttackLocked,
            Modifier::CannotRetreat => Fact::RetreatLocked,
            _ => Fact::Hindered,
        };
        row.add(column, true);
    }

    // The Pokémon itself outweighs what it holds.
    rows.push_item(items::card(card), 2);
    items::push_cards(
        rows,
        &mut items::Pile::from_iter(pokemon.cards(Zone::Energy).chain(pokemon.cards(Zone::Tool))),
    );
}
