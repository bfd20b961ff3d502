//! The row of one legal option.

use tcg_core::{Action, CardId, CardKind, Energy, Purpose, Spot, View, Zone};
use tcg_game::{Batch, NO_TOKEN};

use crate::afterstate::Lookahead;
use crate::items::{self, Pile};
use crate::observe::Scene;
use crate::schema::{Detail, OptionKind, Row};

pub(crate) fn write_options(view: View, scene: &Scene, actions: &[Action], batch: &mut Batch) {
    let (me, picked) = (view.seat(), view.picked().collect::<Pile>());
    let purpose = view.prompt().map_or(Purpose::Main, |prompt| prompt.purpose);
    let mut lookahead = Lookahead::new(view, scene);
    for &action in actions {
        let (kind, source) = kind_and_source(view, scene, action);
        let target = match action {
            Action::Attack(_) => Some(Spot::active(me.other())),
            Action::Retreat => Some(Spot::active(me)),
            _ => action.spot(),
        };
        let card = match action {
            Action::Ability(spot) => view.pokemon(spot).map(|pokemon| pokemon.card()),
            Action::Stadium => view.stadium().map(|(_, card)| card),
            Action::Pokemon(_) => picked.iter().min().copied(),
            Action::Yes => view.prompt().map(|prompt| prompt.source),
            _ => action.card(),
        };

        let mut row = Row::new(batch.options.push_row(kind as u8));
        match action {
            Action::Number(number) => row.add(Detail::Number, number),
            Action::Condition(condition) => row.add(Detail::Number, condition as u8),
            _ => {}
        }
        action
            .card()
            .into_iter()
            .for_each(|card| describe_card(view, scene, &picked, card, &mut row));
        lookahead.describe(action, target, &mut row);

        card.into_iter().for_each(|card| batch.options.push_item(items::card(card), 1));
        if let Action::Attack(attack) = action {
            batch.options.push_item(items::attack(attack), 1);
        }
        if purpose != Purpose::Main {
            batch.options.push_item(items::purpose(purpose), 1);
        }
        batch.pointers.push([source, target.map_or(NO_TOKEN, |spot| scene.token(spot))]);
    }
}

fn kind_and_source(view: View, scene: &Scene, action: Action) -> (OptionKind, u8) {
    let me = view.seat();
    let active = scene.token(Spot::active(me));
    match action {
        Action::Play(_) => (OptionKind::Play, scene.hand_token),
        Action::Attach(..) => (OptionKind::Attach, scene.hand_token),
        Action::Evolve(..) => (OptionKind::Evolve, scene.hand_token),
        Action::Ability(_) => (OptionKind::Ability, scene.hand_token),
        Action::Discard(_) => (OptionKind::Discard, scene.turn_token),
        Action::Stadium => (OptionKind::Stadium, scene.stadium_token),
        Action::Attack(_) => (OptionKind::Attack, active),
        Action::Retreat => (OptionKind::Retreat, scene.turn_token),
        Action::EndTurn => (OptionKind::EndTurn, scene.turn_token),
        Action::Card(_) | Action::Prizes => {
            match view.picking_from().filter(|&(owner, _)| owner == me) {
                Some((_, Zone::Hand)) => (OptionKind::GiveCard, scene.hand_token),
                Some((_, Zone::Deck | Zone::Looking)) => (OptionKind::TakeCard, scene.deck_token),
                Some((_, Zone::Discard)) => (OptionKind::TakeCard, scene.discard_token),
                _ => (OptionKind::TakeCard, scene.turn_token),
            }
        }
        Action::Attached(_, spot) if spot.seat == me => (OptionKind::MyAttached, scene.turn_token),
        Action::Attached(..) => (OptionKind::TheirAttached, scene.turn_token),
        Action::Pokemon(spot) if spot.seat == me => (OptionKind::MyPokemon, scene.turn_token),
        Action::Pokemon(_) => (OptionKind::TheirPokemon, scene.turn_token),
        Action::Number(_) | Action::Condition(_) => (OptionKind::Number, scene.turn_token),
        Action::Trigger(_) => (OptionKind::Trigger, scene.turn_token),
        Action::Yes => (OptionKind::Yes, scene.turn_token),
        Action::No => (OptionKind::No, scene.turn_token),
        Action::Done => (OptionKind::Done, scene.turn_token),
    }
}

/// How a card relates to the viewer's others, which a small network is slow to work out.
fn describe_card(
    view: View,
    scene: &Scene,
    picked: &[CardId],
    card: CardId,
    row: &mut Row<Detail>,
) {
    let copies = |cards: &[CardId]| cards.iter().filter(|&&other| other == card).count() as u8;
    row.add(Detail::CopiesInHand, copies(&scene.hand));
    row.add(Detail::CopiesInDeck, copies(&scene.deck));
    row.add(Detail::CopiesPicked, copies(picked));
    let turn = view.turn();
    let playable = match card.printed().kind {
        CardKind::Supporter => turn.supporter.is_none(),
        CardKind::BasicEnergy | CardKind::SpecialEnergy => {
            describe_energy(view, scene, card, row);
            !turn.energy_attached
        }
        CardKind::Pokemon => {
            let (mut evolves_now, mut damage) = (false, 0);
            for pokemon in view.lineup(view.seat()) {
                let fits = card.evolves_from(pokemon.card());
                row.add(Detail::CopiesInPlay, pokemon.card() == card);
                row.add(Detail::EvolvesFromInPlay, fits);
                evolves_now |= fits && !pokemon.arrived();
                if fits {
                    damage =
                        damage.max(payable_damage(card, scene.readiness(pokemon.spot()).energy));
                }
            }
            row.add(Detail::EvolvedDamage, (damage / 10) as i16);
            row.add(Detail::CardThreatened, scene.threats[view.seat()].on_card(card).prizes);
            row.add(Detail::EvolvesNow, evolves_now);
            row.add(
                Detail::EvolvesFromInHand,
                scene.hand.iter().any(|&held| card.evolves_from(held)),
            );
            row.add(Detail::EvolutionInHand, scene.hand.iter().any(|held| held.evolves_from(card)));
            card.printed().is_basic_pokemon() && view.bench_room(view.seat()) > 0
        }
        _ => true,
    };
    row.add(Detail::PlayableThisTurn, playable);
}

fn describe_energy(view: View, scene: &Scene, card: CardId, row: &mut Row<Detail>) {
    let mut completed = 0;
    for spot in view.lineup(view.seat()).map(|pokemon| pokemon.spot()) {
        let readiness = scene.readiness(spot);
        if readiness.wants(card) {
            row.add(Detail::WantedBy, true);
            row.add(Detail::WantedByActive, spot.is_active());
            if readiness.missing_for_strongest == 1 {
                completed = completed.max(readiness.full);
            }
        }
    }
    row.add(Detail::CompletesDamage, completed / 10);
}

/// The most printed damage of the card's attacks that `energy` pays for.
fn payable_damage(card: CardId, energy: Energy) -> u16 {
    let attacks = card.printed().attacks.iter().map(|attack| attack.printed());
    let payable = attacks.filter(|it| energy.missing_for(it.cost.iter().copied().collect()) == 0);
    payable.map(|attack| attack.damage).max().unwrap_or(0)
}
