//! How far a position seems from a win. It only orders the search, and proves nothing.

use tcg_core::{PokemonView, Purpose, Spot, View, Zone};

const PER_PRIZE: u32 = 6;
const PER_ENERGY: u32 = 4;
const FROM_THE_BENCH: u32 = 3;
const HP_PER_UNIT: u32 = 30;
const NO_ATTACK: u32 = 30;
/// An attack's damage counters that can no longer take enough Prize cards.
const HOPELESS: u32 = 100;

fn standing<'a>(view: View<'a>) -> impl Iterator<Item = PokemonView<'a>> + Clone {
    view.lineup(view.seat().other()).filter(|pokemon| !pokemon.is_down())
}

fn bounty(pokemon: PokemonView) -> u8 {
    pokemon.card().printed().prizes()
}

fn prizes_needed(view: View) -> u8 {
    view.count(view.seat(), Zone::Prizes) - view.prizes_owed(view.seat())
}

/// Whether two Knock Outs and one more Prize card could end the game.
pub(super) fn is_in_reach(view: View) -> bool {
    let mut bounties: Vec<_> = standing(view).map(bounty).collect();
    bounties.sort_unstable();
    bounties.len() <= 2 || prizes_needed(view) <= 1 + bounties.iter().rev().take(2).sum::<u8>()
}

/// `None` in the middle of most effects, where the board does not yet show what they will do.
pub(super) fn of(view: View) -> Option<u32> {
    let prompt = view.prompt()?;
    match prompt.purpose {
        Purpose::Main => Some(at_menu(view)),
        Purpose::Counters if prompt.repeats > 0 && view.turn().over => {
            let in_range = |it: &PokemonView| it.hp() <= 10 * (i16::from(prompt.repeats) + 1);
            let prizes: u8 = standing(view).filter(in_range).map(bounty).sum();
            let may_win = prizes >= prizes_needed(view) || standing(view).all(|it| in_range(&it));
            (!may_win).then_some(HOPELESS)
        }
        _ => None,
    }
}

/// The Prize cards that the opposing Active Pokémon leaves to take, and the work to Knock it Out.
fn at_menu(view: View) -> u32 {
    let Some(target) = view.pokemon(Spot::active(view.seat().other())) else { return 0 };
    let short = prizes_needed(view).saturating_sub(bounty(target));
    let others = standing(view).count().saturating_sub(1) as u8;
    let work = view.lineup(view.seat()).flat_map(|attacker| {
        let (energy, benched) = (attacker.energy(), !attacker.spot().is_active());
        attacker.attacks().map(move |(attack, cost)| {
            let unharmed = (target.hp() - attacker.damage_with(attack)).max(0) as u32;
            PER_ENERGY * u32::from(energy.missing_for(cost))
                + FROM_THE_BENCH * u32::from(benched || attacker.is_forbidden(attack))
                + unharmed.div_ceil(HP_PER_UNIT)
        })
    });
    PER_PRIZE * u32::from(short.min(others)) + work.min().unwrap_or(NO_ATTACK)
}
