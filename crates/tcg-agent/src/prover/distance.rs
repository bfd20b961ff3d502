//! How far a position seems from a win. It only orders the search, and proves nothing.

use tcg_core::{PokemonView, Purpose, Spot, View, Zone};

/// Distances are in damage counters.
const PER_ENERGY: u32 = 8;
const FROM_THE_BENCH: u32 = 6;
const NO_ATTACK: u32 = 60;
/// An attack's damage counters that can no longer take enough Prize cards.
const HOPELESS: u32 = 200;
/// About the most that evolving, Abilities and Trainers add to the best attack in play.
const SURPRISE: u32 = 20;
const PRIZES: usize = 6;

fn standing<'a>(view: View<'a>) -> impl Iterator<Item = PokemonView<'a>> + Clone {
    view.lineup(view.seat().other()).filter(|pokemon| !pokemon.is_down())
}

fn bounty(pokemon: PokemonView) -> u8 {
    pokemon.card().printed().prizes()
}

fn prizes_needed(view: View) -> u8 {
    view.count(view.seat(), Zone::Prizes) - view.prizes_owed(view.seat())
}

fn counters(hp: i16) -> u32 {
    u32::from(hp.max(0).unsigned_abs()) / 10
}

/// The fewest damage counters that take `prizes` from these Pokémon, or else Knock them all Out.
fn cheapest<'a>(targets: impl Iterator<Item = PokemonView<'a>>, prizes: u8) -> u32 {
    let (mut by_prizes, mut all) = ([u32::MAX; PRIZES + 1], 0);
    by_prizes[0] = 0;
    for target in targets {
        let (cost, bounty) = (counters(target.hp()), usize::from(bounty(target)));
        for prizes in (1..=PRIZES).rev() {
            let with_it = by_prizes[prizes.saturating_sub(bounty)].saturating_add(cost);
            by_prizes[prizes] = by_prizes[prizes].min(with_it);
        }
        all += cost;
    }
    by_prizes[usize::from(prizes).min(PRIZES)].min(all)
}

/// Whether the damage that a win takes is not far beyond the best attack in play.
pub(super) fn is_in_reach(view: View) -> bool {
    let damages = view.lineup(view.seat()).flat_map(|attacker| {
        attacker.attacks().map(move |(attack, _)| counters(attacker.damage_with(attack)))
    });
    cheapest(standing(view), prizes_needed(view)) <= damages.max().unwrap_or(0) + SURPRISE
}

/// `None` in the middle of most effects, where the board does not yet show what they will do.
pub(super) fn of(view: View) -> Option<u32> {
    let prompt = view.prompt()?;
    match prompt.purpose {
        Purpose::Main => Some(at_menu(view)),
        Purpose::Counters if prompt.repeats > 0 && view.turn().over => {
            let left = u32::from(prompt.repeats) + 1;
            (cheapest(standing(view), prizes_needed(view)) > left).then_some(HOPELESS)
        }
        _ => None,
    }
}

/// The work to Knock Out the opposing Active Pokémon, and the damage that is needed beyond it.
fn at_menu(view: View) -> u32 {
    let Some(target) = view.pokemon(Spot::active(view.seat().other())) else { return 0 };
    let short = prizes_needed(view).saturating_sub(bounty(target));
    let others = standing(view).filter(|pokemon| !pokemon.spot().is_active());
    let work = view.lineup(view.seat()).flat_map(|attacker| {
        let (energy, benched) = (attacker.energy(), !attacker.spot().is_active());
        attacker.attacks().map(move |(attack, cost)| {
            let unharmed = counters(target.hp().saturating_sub(attacker.damage_with(attack)));
            PER_ENERGY * u32::from(energy.missing_for(cost))
                + FROM_THE_BENCH * u32::from(benched || attacker.is_forbidden(attack))
                + unharmed
        })
    });
    cheapest(others, short) + work.min().unwrap_or(NO_ATTACK)
}
