//! The score of a position for the viewer.

use tcg_core::effect::Modifier;
use tcg_core::{CardId, Condition, Energy, EnergyType, PokemonView, Spot, Tags, View, Zone};
use tcg_game::Outcome;
use tinyvec::ArrayVec;

use super::plan::{Goal, Plan};
use super::{hand, profile};

const WIN: f32 = 5_000.0;
const PRIZE: f32 = 100.0;
/// The share of a Knock Out's Prizes that damage short of it has earned, at most.
const DAMAGE_DEALT: f32 = 0.82;
const DAMAGE_TAKEN: f32 = 0.51;
/// The first attacker matters most, and a fourth hardly at all.
const ATTACKER_RANKS: [f32; 4] = [1.0, 0.75, 0.26, 0.1];
/// Points for a paid-up attack, for each point of its damage.
const POWER: f32 = 0.2;
const STAGE: f32 = 28.0;
const LOW_DECK: f32 = 9.0;

pub(super) fn score(view: View, plan: &Plan) -> f32 {
    let (me, rival) = (view.seat(), view.seat().other());
    let left = |seat| f32::from(view.count(seat, Zone::Prizes) - view.prizes_owed(seat));
    match view.outcome() {
        Some(Outcome::Win(winner)) => return if winner == me { WIN } else { -WIN },
        Some(Outcome::Draw) => return 0.0,
        None if view.turn().number == 0 => {}
        None if left(me) == 0.0 => return WIN,
        None if left(rival) == 0.0 => return -WIN,
        None => {}
    }
    let deck_out = |seat| (LOW_DECK - f32::from(view.count(seat, Zone::Deck))).max(0.0).powi(2);
    let turn = view.turn();
    let my_turn = turn.player == me && !turn.over && turn.number > 0;
    // The turn's attachment is lost if it is not used.
    let tempo = if my_turn && turn.energy_attached { 4.0 } else { 0.0 };
    let stadium = view.stadium().map_or(0.0, |(owner, _)| if owner == me { 5.8 } else { -3.8 });
    PRIZE * (left(rival) - left(me)) + my_side(view, plan) - their_side(view)
        + fight(view, my_turn)
        + hand::score(view, plan)
        + lasting_effects(view)
        + tempo
        + stadium
        - 1.5 * f32::from(view.count(rival, Zone::Hand))
        - 1.6 * deck_out(me)
        + 0.5 * deck_out(rival)
}

fn standing(view: View, mine: bool) -> impl Iterator<Item = PokemonView> {
    view.lineup(if mine { view.seat() } else { view.seat().other() })
        .filter(|pokemon| !pokemon.is_down())
}

fn bounty(card: CardId) -> f32 {
    PRIZE * f32::from(card.printed().prizes())
}

/// How much of a Knock Out this much damage is. Finishing one Pokémon beats scratching two.
fn wear(damage: i16, max_hp: i16) -> f32 {
    let share = (f32::from(damage) / f32::from(max_hp.max(1))).min(1.0);
    share * (0.6 + 0.4 * share)
}

fn stages(card: CardId) -> f32 {
    let tags = card.printed().tags;
    f32::from(u8::from(tags.has(Tags::STAGE_1)) + 2 * u8::from(tags.has(Tags::STAGE_2)))
}

/// Points for the Energy that counts towards a goal.
pub(super) fn charge(goal: Goal, energy: Energy) -> f32 {
    let cost = f32::from(goal.cost.total());
    let paid = (cost - f32::from(energy.missing_for(goal.cost))) / cost.max(1.0);
    POWER * goal.power * paid * (1.5 + 0.3 * paid) * 0.45_f32.powi(goal.steps.into())
}

/// Points for having a Pokémon in play beside `others` that are working towards the same attack.
pub(super) fn presence(card: CardId, goal: Goal, others: usize) -> f32 {
    let liability = 7.0 * f32::from(card.printed().prizes() - 1);
    let usefulness = 0.05 * goal.power + 0.67 * (goal.presence + profile::card(card).presence);
    let repeats = if goal.steps > 0 || stages(card) > 0.0 {
        [1.0, 1.0, 0.52, 0.4]
    } else {
        [1.0, 0.6, 0.23, 0.1]
    };
    2.0 + usefulness * repeats[others.min(3)] + STAGE * stages(card)
        - if stages(card) > 0.0 { 0.0 } else { liability }
}

pub(super) fn same_line(a: Goal, b: Goal) -> bool {
    (a.power, a.cost) == (b.power, b.cost)
}

fn my_side(view: View, plan: &Plan) -> f32 {
    let (mut score, mut goals, mut charges) =
        (0.0, ArrayVec::<[Goal; 9]>::new(), ArrayVec::<[f32; 9]>::new());
    for pokemon in standing(view, true) {
        let (card, energy) = (pokemon.card(), pokemon.energy());
        let (goal, worn) = (plan.goal(card), wear(pokemon.damage(), pokemon.max_hp()));
        score +=
            presence(card, goal, goals.iter().filter(|&&other| same_line(goal, other)).count());
        score += 0.03 * f32::from(pokemon.max_hp() - card.printed().hp as i16)
            - DAMAGE_TAKEN * bounty(card) * worn;
        score += (0.3 + 0.008 * goal.power)
            * (f32::from(energy.total()) + 2.5 * pokemon.cards(Zone::Tool).count() as f32);
        if profile::card(card).fuel.is_some_and(|fuel| energy.counting_as(fuel) > 0) {
            score += 23.0;
        }
        goals.push(goal);
        charges.push(charge(goal, energy) * (1.0 - 0.5 * worn));
    }
    charges.sort_unstable_by(|a, b| b.total_cmp(a));
    let thin_board = [-200.0, -55.0, -23.0, -5.0].get(goals.len()).unwrap_or(&0.0);
    score
        + thin_board
        + charges.iter().zip(ATTACKER_RANKS).map(|(charge, weight)| charge * weight).sum::<f32>()
}

/// What the rival loses with this Pokémon, apart from Prize cards.
fn threat(pokemon: PokemonView) -> f32 {
    let card = pokemon.card();
    let goal = Goal::printed(card, Energy::default().plus(EnergyType::Rainbow, 9));
    let energy = pokemon.energy();
    let ability = if pokemon.has_ability() { goal.presence } else { 0.0 };
    1.9 + 0.98 * (STAGE * stages(card) + charge(goal, energy) + ability)
        + 4.0 * f32::from(energy.total())
        + 3.0 * pokemon.cards(Zone::Tool).count() as f32
}

fn their_side(view: View) -> f32 {
    let worth = |pokemon: PokemonView| {
        let damage = pokemon.damage() + 20 * i16::from(pokemon.aimed());
        threat(pokemon) - DAMAGE_DEALT * bounty(pokemon.card()) * wear(damage, pokemon.max_hp())
    };
    standing(view, false).map(worth).sum()
}

/// Points for the best attack of a Pokémon that lacks at most `lacking` Energy.
fn strike(view: View, attacker: PokemonView, target: PokemonView, lacking: u8) -> f32 {
    let (energy, prizes) = (attacker.energy(), bounty(target.card()));
    let usable = attacker.attacks().filter(|&(attack, cost)| {
        energy.missing_for(cost) <= lacking && !attacker.is_forbidden(attack)
    });
    let points = usable.map(|(attack, _)| {
        let (damage, max_hp) = (attacker.damage_with(attack), target.max_hp());
        let harm = if damage < target.hp() {
            DAMAGE_DEALT
                * prizes
                * (wear(target.damage() + damage, max_hp) - wear(target.damage(), max_hp))
        } else if prizes >= PRIZE * f32::from(view.count(attacker.spot().seat, Zone::Prizes)) {
            10.0 * PRIZE
        } else {
            prizes * (1.0 - 0.5 * DAMAGE_DEALT * wear(target.damage(), max_hp)) + threat(target)
        };
        harm + profile::attack(attack).extras
    });
    points.fold(0.0, f32::max)
}

/// The attack that the viewer can make, less the one that it stands to take.
fn fight(view: View, my_turn: bool) -> f32 {
    let active = |seat| view.pokemon(Spot::active(seat)).filter(|pokemon| !pokemon.is_down());
    let (Some(mine), Some(theirs)) = (active(view.seat()), active(view.seat().other())) else {
        return 0.0;
    };
    let (turn, retreat) = (view.turn(), mine.retreat_cost());
    let immobile = mine.is(Condition::Asleep) || mine.is(Condition::Paralyzed);
    let from_bench = || {
        let bench = view.lineup(view.seat()).filter(|pokemon| !pokemon.spot().is_active());
        bench.map(|pokemon| strike(view, pokemon, theirs, 0)).fold(0.0, f32::max)
    };
    let can_retreat = !(immobile || my_turn && turn.retreated) && retreat <= mine.energy().total();
    let after_retreat =
        if can_retreat { 0.56 * from_bench() - 16.0 * f32::from(retreat) } else { 0.0 };
    let sure = if mine.is(Condition::Confused) { 0.31 } else { f32::from(u8::from(!immobile)) };
    let now = (sure * strike(view, mine, theirs, 0)).max(after_retreat);
    let attack = if my_turn && turn.number > 1 {
        0.9 * now
    } else {
        0.2 * now + 0.15 * strike(view, mine, theirs, 1)
    };
    attack - 0.079 * strike(view, theirs, mine, 1) - f32::from(retreat)
        + f32::from(theirs.retreat_cost())
}

fn lasting_effects(view: View) -> f32 {
    let me = view.seat();
    let marks = view.marks().filter(|mark| mark.player == me).map(|mark| match mark.modifier {
        Modifier::CannotPlay(_) => 16.0,
        Modifier::Deals(..) | Modifier::Bounty(..) => 0.0,
        Modifier::CannotAttack | Modifier::CannotRepeat
            if mark.on.is_some_and(|spot| spot.seat == me) =>
        {
            -8.0
        }
        _ => 6.4,
    });
    let afflictions = |seat| {
        let active = view.pokemon(Spot::active(seat));
        active.map_or(0, |active| {
            Condition::ALL.into_iter().filter(|&condition| active.is(condition)).count()
        }) as f32
    };
    marks.sum::<f32>() + 4.6 * (afflictions(me.other()) - afflictions(me))
}
