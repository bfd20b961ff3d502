//! Describes a card by its printed numbers and its effect data, so that rare cards borrow from
//! similar ones.

use tcg_core::effect::{
    Amount, Cards, Filter, Group, Modifier, Mons, Op, Quota, Rule, To, When, Who,
};
use tcg_core::{AttackId, CardId, CardKind, EnergyType, Tags, Zone};
use tcg_game::Feature;

use crate::schema::{COUNTERS, FEW, FLAG, Row, SEVERAL, inputs};

inputs! {
    /// The fixed facts of a card or an attack. A Pokémon also has the traits of its attacks.
    Trait: Feature.scale {
        Pokemon = FLAG, Item = FLAG, Tool = FLAG, Supporter = FLAG, Stadium = FLAG,
        BasicEnergy = FLAG, SpecialEnergy = FLAG, Attack = FLAG,
        Basic = FLAG, Stage1 = FLAG, Stage2 = FLAG, Ex = FLAG, Mega = FLAG, Tera = FLAG, AceSpec = FLAG,
        Colorless = FLAG, Grass = FLAG, Fire = FLAG, Water = FLAG, Lightning = FLAG, Psychic = FLAG,
        Fighting = FLAG, Darkness = FLAG, Metal = FLAG, Dragon = FLAG, AnyType = FLAG,
        Hp = COUNTERS, Retreat = FEW, Damage = COUNTERS, Cost = FEW, TypedCost = FEW,

        Activated = FLAG, Triggered = FLAG, Continuous = FLAG, Conditional = FLAG, HasCost = FLAG, Coin = FLAG,
        Draws = SEVERAL, OpponentDraws = SEVERAL, Looks = SEVERAL, Searches = FEW, Recovers = FEW,
        FindsPokemon = FLAG, FindsEnergy = FLAG, FindsTrainers = FLAG,
        ResetsMyHand = FLAG, DiscardsFromHand = FEW, DisruptsHand = FLAG, Mills = FLAG, StacksDeck = FLAG,
        Benches = FLAG, Attaches = FLAG, Evolves = FLAG, SwitchesMine = FLAG, SwitchesTheirs = FLAG,
        LeavesPlay = FLAG, SpendsMyEnergy = FLAG, StripsTheirCards = FLAG, Heals = FLAG, Copies = FLAG,
        ScalesDamage = FLAG, PiercesEffects = FLAG, Snipes = COUNTERS, PlacesCounters = SEVERAL,
        HurtsMine = FLAG, Inflicts = FLAG, ChangesPrizes = FLAG,
        ChangesHp = COUNTERS, RaisesDamage = COUNTERS, Protects = FLAG, ChangesCosts = FLAG,
        ChangesRetreat = FLAG, ProvidesMore = FLAG, Locks = FLAG, Permits = FLAG,
    }
}

/// Stands for an amount that depends on the position.
const TYPICAL_COUNT: i16 = 3;

pub(crate) fn describe_card(card: CardId, row: &mut Row<Trait>) {
    use Trait::*;
    let printed = card.printed();
    let kinds = [Pokemon, Item, Tool, Supporter, Stadium, BasicEnergy, SpecialEnergy];
    let Some(&kind) = kinds.get(printed.kind as usize) else { return };
    row.add(kind, true);
    let tags = [
        (Tags::BASIC, Basic),
        (Tags::STAGE_1, Stage1),
        (Tags::STAGE_2, Stage2),
        (Tags::EX, Ex),
        (Tags::MEGA, Mega),
        (Tags::TERA, Tera),
        (Tags::ACE_SPEC, AceSpec),
    ];
    tags.into_iter().for_each(|(tag, column)| row.add(column, printed.tags.has(tag)));
    if matches!(kind, Pokemon | BasicEnergy | SpecialEnergy) {
        row.add(type_column(printed.energy_type), true);
    }
    row.add(Hp, (printed.hp / 10) as i16);
    row.add(Retreat, printed.retreat);
    printed.attacks.last().into_iter().for_each(|&attack| describe_numbers(attack, row));
    let attack_rules = printed.attacks.iter().flat_map(|attack| attack.rules());
    card.rules().iter().chain(attack_rules).for_each(|rule| describe_rule(rule, row));
}

pub(crate) fn describe_attack(attack: AttackId, row: &mut Row<Trait>) {
    row.add(Trait::Attack, true);
    describe_numbers(attack, row);
    attack.rules().iter().for_each(|rule| describe_rule(rule, row));
}

fn type_column(energy: EnergyType) -> Trait {
    use Trait::*;
    let columns =
        [Colorless, Grass, Fire, Water, Lightning, Psychic, Fighting, Darkness, Metal, Dragon];
    columns.get(energy as usize).copied().unwrap_or(AnyType)
}

fn describe_numbers(attack: AttackId, row: &mut Row<Trait>) {
    let printed = attack.printed();
    row.add(Trait::Damage, (printed.damage / 10) as i16);
    for &energy in printed.cost {
        row.add(Trait::Cost, true);
        row.add(Trait::TypedCost, energy != EnergyType::Colorless);
    }
}

fn describe_rule(rule: &Rule, row: &mut Row<Trait>) {
    match &rule.when {
        When::Activated => row.add(Trait::Activated, true),
        When::On(..) => row.add(Trait::Triggered, true),
        When::Always(_, modifier) => {
            row.add(Trait::Continuous, true);
            describe_modifier(modifier, row);
        }
        _ => {}
    }
    row.add(Trait::Conditional, !rule.needs.is_empty());
    row.add(Trait::HasCost, !rule.cost.is_empty());
    describe_ops(rule.cost, 1, row);
    describe_ops(rule.ops, 1, row);
}

fn describe_ops(ops: &[Op], times: i16, row: &mut Row<Trait>) {
    use Trait::*;
    for op in ops {
        match op {
            Op::Draw(Who::Me, cards) => row.add(Draws, size(cards)),
            Op::Draw(Who::Opponent, cards) => row.add(OpponentDraws, size(cards)),
            Op::Look(cards) | Op::LookAtBottom(cards) => row.add(Looks, *cards),
            Op::Search(filter, quota, to) => {
                describe_pick(&Cards::In(Who::Me, Zone::Deck, filter), *quota, Some(*to), row)
            }
            Op::Keep(filter, _) => describe_finds(filter, row),
            Op::Take(cards, quota, to) => describe_pick(cards, *quota, Some(*to), row),
            Op::Pick(cards, quota) => describe_pick(cards, *quota, None, row),
            Op::Move(Cards::In(Who::Me, Zone::Hand, _), _) => row.add(ResetsMyHand, true),
            Op::Move(Cards::In(Who::Opponent, Zone::Hand, _), _) => row.add(DisruptsHand, true),
            Op::Move(_, To::DeckTop) => row.add(StacksDeck, true),
            Op::Move(Cards::Attached(mons, _), _) | Op::Spend(Cards::Attached(mons, _), ..) => {
                row.add(if is_theirs(mons) { StripsTheirCards } else { SpendsMyEnergy }, true);
            }
            Op::TakeAtRandom(..) => row.add(DisruptsHand, true),
            Op::Suffer(_) | Op::Endure => row.add(Protects, true),
            Op::Mill(..) => row.add(Mills, true),
            Op::Attach(..) | Op::AttachToOne(_) | Op::Distribute(_) => row.add(Attaches, true),
            Op::Evolve(_) | Op::SkipStage | Op::Devolve(..) | Op::Transform(..) => {
                row.add(Evolves, true)
            }
            Op::SwitchIn(mons) => {
                row.add(if is_theirs(mons) { SwitchesTheirs } else { SwitchesMine }, true)
            }
            Op::Remove(..) => row.add(LeavesPlay, true),
            Op::Heal(..) | Op::LiftCounters(..) | Op::Cure(_) => row.add(Heals, true),
            Op::UseAttack => row.add(Copies, true),
            Op::Hit(extra, ignoring) => {
                row.add(ScalesDamage, !matches!(extra, Amount::N(_)));
                row.add(Damage, size(extra) / 10);
                row.add(PiercesEffects, ignoring.effects);
            }
            Op::Damage(mons, ..) | Op::KnockOut(mons) if mons.group == Group::This => {
                row.add(HurtsMine, true)
            }
            Op::Damage(_, damage, _) => row.add(Snipes, times * size(damage) / 10),
            Op::Aim(_) => row.add(Snipes, times),
            Op::Counters(_, counters) => row.add(PlacesCounters, times * size(counters)),
            Op::Inflict(..) | Op::InflictOneOf(..) | Op::Envenom(..) => row.add(Inflicts, true),
            Op::TakePrizes(_) | Op::RaiseBounty(..) | Op::Win => row.add(ChangesPrizes, true),
            Op::Mark(_, modifier, _) | Op::Decree(_, modifier, _) => {
                describe_modifier(modifier, row)
            }
            Op::Flip(_) | Op::FlipEach(_) | Op::FlipUntilTails => row.add(Coin, true),
            Op::Opposing(theirs) => {
                let switches = theirs.iter().any(|op| matches!(op, Op::SwitchIn(_)));
                row.add(if switches { SwitchesTheirs } else { DisruptsHand }, true);
            }
            Op::Repeat(count, ops) => describe_ops(ops, times * size(count), row),
            _ => op.branches().into_iter().for_each(|ops| describe_ops(ops, times, row)),
        }
    }
}

fn describe_pick(cards: &Cards, quota: Quota, to: Option<To>, row: &mut Row<Trait>) {
    let most = match quota {
        Quota::Exactly(most) | Quota::UpTo(most) | Quota::OneTo(most) => most.min(5),
        Quota::AllBut(_)
        | Quota::LeavingAtMost(_)
        | Quota::ExactlyThatMany
        | Quota::UpToThatMany => 2,
    };
    row.add(Trait::Benches, to == Some(To::Bench));
    row.add(Trait::StacksDeck, to == Some(To::DeckTop));
    match (cards.zone(), cards) {
        (Some((Who::Me, Zone::Deck)), _) => row.add(Trait::Searches, most),
        (Some((Who::Me, Zone::Discard)), _) => row.add(Trait::Recovers, most),
        (Some((Who::Me, Zone::Hand)), _) if to == Some(To::Discard) => {
            row.add(Trait::DiscardsFromHand, most)
        }
        (_, Cards::Attached(mons, _)) if to.is_some() => {
            row.add(
                if is_theirs(mons) { Trait::StripsTheirCards } else { Trait::SpendsMyEnergy },
                true,
            );
        }
        _ => {}
    }
    if let Cards::In(Who::Me, Zone::Deck | Zone::Discard | Zone::Looking, filter) = cards {
        describe_finds(filter, row);
    }
}

fn describe_finds(filter: &Filter, row: &mut Row<Trait>) {
    use CardKind::*;
    let finds = |kinds: &[CardKind]| {
        CardId::all().any(|card| filter.passes(card) && kinds.contains(&card.printed().kind))
    };
    row.add(Trait::FindsPokemon, finds(&[Pokemon]));
    row.add(Trait::FindsEnergy, finds(&[BasicEnergy, SpecialEnergy]));
    row.add(Trait::FindsTrainers, finds(&[Item, Tool, Supporter, Stadium]));
}

fn describe_modifier(modifier: &Modifier, row: &mut Row<Trait>) {
    use Modifier::*;
    match modifier {
        Hp(change) => row.add(Trait::ChangesHp, size(change) / 10),
        Deals(more, _) => row.add(Trait::RaisesDamage, size(more) / 10),
        Boosts(_, more) => row.add(Trait::RaisesDamage, more / 10),
        Weakness(Some(_)) | AlsoType(_) | MoreCounters(..) | AttacksTwice => {
            row.add(Trait::RaisesDamage, 5_i16)
        }
        Weakness(None) | Weakened(_) | Resists(..) | Tough(_) | Shrugs(..) | Shield(..)
        | Immune | ImmuneTo(_) | FallsToHand => row.add(Trait::Protects, true),
        AttackCost(_) | AnyEnergyLess | CostBecomes(..) => row.add(Trait::ChangesCosts, true),
        RetreatCost(_) | FreeRetreat | CannotRetreat | RetreatNeedsHeads => {
            row.add(Trait::ChangesRetreat, true)
        }
        Provides(..) => row.add(Trait::ProvidesMore, true),
        NoAbilities | NoSelfKnockOut | NoTools | CannotAttack | CannotRepeat | CannotPlay(_)
        | AttackNeedsHeads(_) | CannotBePowered | CannotReturnToHand | CountersStay
        | StaysConfused => row.add(Trait::Locks, true),
        RecallsAttacks | LendsAttacks | AttacksFirstTurn | MayFlipAgain | EvolvesAtOnce(_)
        | EvolvesAnyTurn | AlsoEvolvesInto(_) | SecondTool | BenchSize(_) => {
            row.add(Trait::Permits, true)
        }
        Bounty(..) => row.add(Trait::ChangesPrizes, true),
        Reacts(_, ops) => describe_ops(ops, 1, row),
    }
}

fn is_theirs(mons: &Mons) -> bool {
    use Who::Opponent;
    matches!(
        mons.group,
        Group::Side(Opponent) | Group::Active(Opponent) | Group::Bench(Opponent) | Group::Everyone
    )
}

fn size(amount: &Amount) -> i16 {
    amount.typical(TYPICAL_COUNT)
}

/// The names of what a card's texts do, such as `Draws` or `Heals`.
pub fn effects(card: CardId) -> Vec<String> {
    let traits = Trait::all();
    let mut values = vec![0; traits.len()];
    describe_card(card, &mut Row::new(&mut values));
    let present = traits
        .into_iter()
        .zip(values)
        .skip(Trait::Activated.into())
        .filter(|&(_, value)| value != 0);
    present.map(|(feature, _)| feature.name).collect()
}
