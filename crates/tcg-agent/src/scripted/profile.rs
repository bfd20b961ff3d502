//! What each card and attack is good for, read once from its effect data.

use std::sync::LazyLock;

use tcg_core::effect::{Amount, Cond, Event, Group, Modifier, Op, Rule, Test, When, Who};
use tcg_core::{AttackId, CardId, EnergyType};

/// Stands for a count that depends on the position, once a deck is doing what it was built for.
const TYPICAL_COUNT: i16 = 4;

static ATTACKS: LazyLock<Vec<AttackProfile>> =
    LazyLock::new(|| AttackId::all().map(AttackProfile::read).collect());
static CARDS: LazyLock<Vec<CardProfile>> = LazyLock::new(|| {
    [CardId::UNKNOWN].into_iter().chain(CardId::all()).map(CardProfile::read).collect()
});

#[derive(Clone, Copy, Default)]
pub(super) struct AttackProfile {
    /// Its usual damage to all targets.
    pub power: f32,
    /// Points for what it does besides damaging the Active Pokémon.
    pub extras: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct CardProfile {
    /// Points for having its text in play.
    pub presence: f32,
    /// Points for the effect that playing it from the hand sets off.
    pub arrival: f32,
    /// It draws three cards or more.
    pub draws: bool,
    /// It evolves a Basic Pokémon straight to Stage 2.
    pub skips_stage: bool,
    /// It finds cards.
    pub finds: bool,
    /// Its Ability works only with this Energy attached.
    pub fuel: Option<EnergyType>,
}

pub(super) fn attack(attack: AttackId) -> AttackProfile {
    ATTACKS[usize::from(attack.number()) - 1]
}

pub(super) fn card(card: CardId) -> &'static CardProfile {
    &CARDS[usize::from(card.number())]
}

fn typical(amount: &Amount) -> f32 {
    match amount {
        // Those who count their hand keep a large one.
        Amount::Per(_, Amount::Count(cards))
            if cards.zone() == Some((Who::Me, tcg_core::Zone::Hand)) =>
        {
            amount.typical(10)
        }
        _ => amount.typical(TYPICAL_COUNT),
    }
    .into()
}

impl AttackProfile {
    fn read(attack: AttackId) -> AttackProfile {
        let mut profile = AttackProfile { power: attack.printed().damage.into(), extras: 0.0 };
        attack.rules().iter().for_each(|rule| profile.add(rule.ops, 1.0));
        profile
    }

    fn add(&mut self, ops: &[Op], times: f32) {
        for op in ops {
            let (damage, extras) = match op {
                Op::Hit(extra, _) => (typical(extra), 0.0),
                Op::Damage(mons, amount, _) if mons.group == Group::This => {
                    (-0.3 * typical(amount), 0.0)
                }
                Op::Damage(_, amount, _) => (typical(amount), 0.1 * typical(amount)),
                Op::Counters(mons, amount) if mons.group == Group::Chosen => {
                    (10.0 * typical(amount), 3.0 * typical(amount))
                }
                Op::Counters(_, amount) => (10.0 * typical(amount), 0.0),
                Op::Aim(_) => (20.0, 4.0),
                Op::UseAttack => (170.0, 10.0),
                Op::Decree(_, Modifier::CannotPlay(_), _) => (0.0, 16.0),
                Op::Mark(mons, ..) | Op::Inflict(mons, _) if mons.group != Group::This => {
                    (0.0, 4.0)
                }
                Op::Search(..) | Op::Draw(..) | Op::Evolve(_) | Op::Mill(Who::Opponent, _) => {
                    (0.0, 6.0)
                }
                Op::Distribute(_) | Op::AttachToOne(_) | Op::Attach(..) => (0.0, 15.0),
                Op::Repeat(count, ops) => {
                    self.add(ops, times * typical(count));
                    continue;
                }
                _ => {
                    op.branches().into_iter().for_each(|ops| self.add(ops, times));
                    continue;
                }
            };
            self.power += times * damage;
            self.extras += times * extras;
        }
    }
}

impl CardProfile {
    fn read(card: CardId) -> CardProfile {
        let mut profile = CardProfile::default();
        card.rules().iter().for_each(|rule| profile.add(rule));
        profile
    }

    fn add(&mut self, rule: &Rule) {
        let has = |test: fn(&Op) -> bool| rule.ops.iter().any(|op| op.any(&test));
        self.draws |= has(|op| matches!(op, Op::Draw(Who::Me, cards) if cards.typical(2) >= 3));
        self.skips_stage |= has(|op| matches!(op, Op::SkipStage));
        self.finds |= has(|op| matches!(op, Op::Search(..) | Op::Look(_) | Op::Pick(..)));
        let mut subjects: Vec<_> = rule
            .needs
            .iter()
            .filter_map(|need| if let Cond::Exists(mons) = need { Some(mons) } else { None })
            .collect();
        match &rule.when {
            // An Ability that gives up its Pokémon is worth what it does, and no more.
            When::Activated if has(|op| matches!(op, Op::Remove(..) | Op::KnockOut(_))) => {}
            When::Activated => self.presence += 9.0,
            When::On(Event::PlayedFromHand, _) => self.arrival += 8.0,
            When::On(..) => self.presence += 5.0,
            When::Always(_, Modifier::CannotAttack) => {}
            When::Always(mons, _) => {
                self.presence += 6.0;
                subjects.push(mons);
            }
            _ => {}
        }
        for test in
            subjects.iter().filter(|mons| mons.group == Group::This).flat_map(|mons| mons.tests)
        {
            if let Test::Powered(energy, _) = test {
                self.fuel = Some(*energy);
            }
        }
    }
}
