//! What cards in the hand are worth. Each is worth less than playing it well, or none would be played.

use tcg_core::{CardId, CardKind, PokemonView, Purpose, View, Zone};
use tinyvec::ArrayVec;

use super::board::{charge, presence, same_line};
use super::plan::{Plan, energy_of};
use super::profile;

type Hand = ArrayVec<[CardId; 64]>;

/// A card that has been drawn but not seen. It may yet be played, and a card still held was not.
const UNSEEN: f32 = 21.0;

pub(super) fn score(view: View, plan: &Plan) -> f32 {
    let hand: Hand = view.cards(view.seat(), Zone::Hand).collect();
    hand.iter()
        .enumerate()
        .map(|(index, &card)| worth(view, plan, card, &hand[..index], &hand))
        .sum::<f32>()
}

/// Looking at the deck takes a card from it, which a nearly empty deck cannot spare.
pub(super) fn look_score(view: View, usual: f32) -> f32 {
    if view.count(view.seat(), Zone::Deck) > 5 { usual } else { -usual }
}

/// How much the viewer wants to pick `card`, where picking nothing scores 0.
pub(super) fn pick_score(view: View, plan: &Plan, card: CardId) -> f32 {
    let me = view.seat();
    let Some((prompt, (owner, zone))) = view.prompt().zip(view.picking_from()) else { return 0.0 };
    let mut hand: Hand = view.cards(me, Zone::Hand).collect();
    let remove = |hand: &mut Hand, card| {
        hand.iter().position(|&held| held == card).map(|at| hand.remove(at))
    };
    if zone == Zone::Hand {
        view.picked().chain([card]).for_each(|card| _ = remove(&mut hand, card));
    } else {
        hand.extend(view.picked());
    }
    let printed = card.printed();
    match prompt.purpose {
        _ if owner != me => 1.0 + f32::from(u8::from(profile::card(card).finds)),
        Purpose::ToActive => {
            let early = printed.attacks.iter().filter(|attack| attack.printed().cost.len() <= 1);
            let opener = early.map(|&attack| profile::attack(attack).extras).fold(0.0, f32::max);
            opener + 0.026 * f32::from(printed.hp)
                - 2.1 * f32::from(printed.retreat + printed.prizes())
                - profile::card(card).arrival
        }
        Purpose::ToBench => {
            let picked: Hand = view.picked().collect();
            bench_gain(view, plan, card, &picked) - 3.0 - profile::card(card).arrival
        }
        Purpose::Discard if prompt.attack.is_some() && prompt.least == 0 => 1.0,
        Purpose::Discard | Purpose::ToDeckTop | Purpose::ToDeck if zone == Zone::Hand => {
            -worth(view, plan, card, &hand, &hand)
        }
        Purpose::Evolve => 1.0 + plan.goal(card).power,
        _ => 0.1 + worth(view, plan, card, &hand, &hand),
    }
}

/// Points for Benching a Basic Pokémon after the `earlier` cards.
fn bench_gain(view: View, plan: &Plan, card: CardId, earlier: &[CardId]) -> f32 {
    let goal = plan.goal(card);
    let basics = earlier.iter().copied().filter(|card| card.printed().is_basic_pokemon());
    let board = view.lineup(view.seat()).map(PokemonView::card).chain(basics);
    let thin_board = [0.0, 32.0, 12.0, 4.0].get(board.clone().count()).unwrap_or(&0.0);
    thin_board
        + presence(card, goal, board.filter(|&other| same_line(goal, plan.goal(other))).count())
}

/// The worth of holding `card` besides the `earlier` cards of `hand`.
fn worth(view: View, plan: &Plan, card: CardId, earlier: &[CardId], hand: &[CardId]) -> f32 {
    let (me, about) = (view.seat(), profile::card(card));
    let earlier_that =
        |test: &dyn Fn(CardId) -> bool| earlier.iter().filter(|&&other| test(other)).count();
    let copies = earlier_that(&|other| other == card);
    let fading = 0.21_f32.powi(copies as i32);
    let skips = |stage_2| view.lineup(me).any(|pokemon| plan.skips_to(pokemon.card(), stage_2));
    match card.printed().kind {
        CardKind::Unknown => UNSEEN,
        CardKind::Pokemon if card.printed().is_basic_pokemon() => {
            let room = usize::from(view.bench_room(me))
                > earlier_that(&|other| other.printed().is_basic_pokemon());
            let needs_supporter = !hand.iter().any(|&held| profile::card(held).draws);
            let arrival = if needs_supporter { about.arrival } else { 0.3 * about.arrival };
            if room {
                (0.36 * (bench_gain(view, plan, card, earlier) + arrival)).max(1.0)
            } else {
                fading
            }
        }
        CardKind::Pokemon => {
            let bases = view.lineup(me).filter(|pokemon| card.evolves_from(pokemon.card()));
            let gain = 9.0 + 0.3 * (about.presence + about.arrival) + 0.008 * plan.goal(card).power;
            if bases.clone().count() > copies {
                gain * if bases.filter(|pokemon| !pokemon.arrived()).count() > copies {
                    1.0
                } else {
                    0.7
                }
            } else if skips(card) {
                fading
                    * if hand.iter().any(|&held| profile::card(held).skips_stage) {
                        gain
                    } else {
                        4.0
                    }
            } else {
                fading * if hand.iter().any(|&held| card.evolves_from(held)) { 1.9 } else { 1.4 }
            }
        }
        CardKind::BasicEnergy | CardKind::SpecialEnergy => {
            let provided = energy_of(card).unwrap_or(card.printed().energy_type);
            let gain = |pokemon: PokemonView| {
                let (goal, energy) = (plan.goal(pokemon.card()), pokemon.energy());
                let fuels = profile::card(pokemon.card()).fuel == Some(provided)
                    && energy.counting_as(provided) == 0;
                charge(goal, energy.plus(provided, 1)) - charge(goal, energy)
                    + if fuels { 16.0 } else { 0.0 }
            };
            let best = view.lineup(me).map(gain).fold(0.0, f32::max);
            let spare = earlier_that(&|other| {
                matches!(other.printed().kind, CardKind::BasicEnergy | CardKind::SpecialEnergy)
            });
            1.5 + 0.35 * best * 0.29_f32.powi(spare as i32)
        }
        CardKind::Supporter if about.draws => {
            [7.0, 3.0, 2.0][earlier_that(&|other| profile::card(other).draws).min(2)]
        }
        CardKind::Supporter => 2.6 * fading,
        CardKind::Item if about.skips_stage => {
            fading * if hand.iter().any(|&held| skips(held)) { 13.0 } else { 4.0 }
        }
        CardKind::Item => fading * if about.finds { 1.7 } else { 2.2 },
        CardKind::Tool | CardKind::Stadium => 1.6 * fading,
    }
}
