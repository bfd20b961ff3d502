//! What an option changes. The engine plays it, and its forced follow-ups, on a blinded copy.

use std::iter;

use tcg_core::{Action, Afterstate, Pause, PokemonView, Purpose, Spot, View, Zone};
use tcg_game::Outcome;

use crate::observe::Scene;
use crate::readiness::Readiness;
use crate::schema::{Detail, Row};
use crate::summary::{Allowance, Summary, Totals};

pub(crate) struct Lookahead<'a> {
    view: View<'a>,
    scene: &'a Scene,
    start: Afterstate,
    before: Summary,
    scratch: Vec<Action>,
}

impl<'a> Lookahead<'a> {
    pub fn new(view: View<'a>, scene: &'a Scene) -> Self {
        Lookahead {
            view,
            scene,
            start: view.imagine(),
            before: Summary::of(view),
            scratch: Vec::new(),
        }
    }

    /// The changes are those with every coin tails; one more column says what a heads adds.
    pub fn describe(&mut self, action: Action, target: Option<Spot>, row: &mut Row<Detail>) {
        let mut after = self.start;
        let mut pause = after.play(action, &mut self.scratch);
        let lucky_hp = (pause == Pause::Coin).then(|| {
            let mut lucky = after;
            self.flip_until_done(&mut lucky, true);
            pause = self.flip_until_done(&mut after, false);
            Totals::of(lucky.view(), self.view.seat().other()).hp
        });
        let (view, later) = (self.view, after.view());
        let (me, before, now) = (view.seat(), &self.before, Summary::of(later));

        row.add(
            Detail::Wins,
            later.outcome() == Some(Outcome::Win(me))
                || (now.mine.prizes == 0 && before.mine.prizes > 0),
        );
        row.add(Detail::Loses, later.outcome() == Some(Outcome::Win(me.other())));
        let ends_turn = later.turn().over || later.turn().number != view.turn().number;
        row.add(Detail::EndsTurn, ends_turn);
        if view.turn().player == me && !view.turn().over {
            let is_last = ends_turn || matches!(action, Action::Attack(_));
            let left =
                if is_last { Allowance::of(view.turn(), iter::empty()) } else { now.allowance };
            row.add(Detail::AttachmentChange, left.attachment - before.allowance.attachment);
            row.add(Detail::SupporterChange, left.supporter - before.allowance.supporter);
        }
        row.add(
            Detail::AsksAgain,
            later.prompt().is_some_and(|prompt| prompt.purpose != Purpose::Main),
        );
        row.add(Detail::Reveals, pause == Pause::Reveal);
        row.add(Detail::Flips, lucky_hp.is_some());
        row.add(Detail::HeadsDamage, lucky_hp.map_or(0, |hp| now.theirs.hp - hp) / 10);
        row.add(Detail::PrizesTaken, before.mine.prizes - now.mine.prizes);
        row.add(Detail::PrizesGiven, before.theirs.prizes - now.theirs.prizes);
        row.add(Detail::TheirKnockOuts, before.theirs.standing - now.theirs.standing);
        row.add(Detail::TheirHpChange, (now.theirs.hp - before.theirs.hp) / 10);
        row.add(Detail::MyHpChange, (now.mine.hp - before.mine.hp) / 10);
        row.add(Detail::MyPokemonChange, now.mine.standing - before.mine.standing);
        row.add(Detail::MyEnergyChange, now.mine.energy_cards - before.mine.energy_cards);
        row.add(Detail::TheirEnergyChange, now.theirs.energy_cards - before.theirs.energy_cards);
        row.add(Detail::MyHandChange, now.mine.hand - before.mine.hand);
        row.add(Detail::TheirHandChange, now.theirs.hand - before.theirs.hand);
        for (zone, column) in
            [(Zone::Deck, Detail::MyDeckChange), (Zone::Discard, Detail::MyDiscardChange)]
        {
            row.add(column, i16::from(later.count(me, zone)) - i16::from(view.count(me, zone)));
        }
        let marks = |view: View| view.marks().filter(|mark| mark.player == me).count();
        row.add(Detail::NewMarks, marks(later) > marks(view));
        row.add(Detail::ActiveHpChange, (now.active_hp - before.active_hp) / 10);
        row.add(Detail::ActiveMissing, now.attacker.missing_for_strongest);
        row.add(Detail::ActiveMissingChange, missing_change(before.attacker, now.attacker));
        row.add(Detail::ReadyDamageChange, (now.attacker.ready - before.attacker.ready) / 10);
        row.add(Detail::ReadyPrizes, now.ready_prizes);
        row.add(Detail::ReadyPrizesChange, now.ready_prizes - before.ready_prizes);
        row.add(Detail::ExposedPrizesChange, now.exposed_prizes - before.exposed_prizes);
        if let Some(target) = target.and_then(|spot| view.pokemon(spot)) {
            self.describe_target(target, later, row);
        }
    }

    fn flip_until_done(&mut self, after: &mut Afterstate, first_is_heads: bool) -> Pause {
        let mut pause = after.flip(first_is_heads, &mut self.scratch);
        while pause == Pause::Coin {
            pause = after.flip(false, &mut self.scratch);
        }
        pause
    }

    fn describe_target(&self, target: PokemonView, later: View, row: &mut Row<Detail>) {
        let hp = target.hp() / 10;
        row.add(Detail::TargetIsActive, target.spot().is_active());
        row.add(Detail::TargetHp, hp);
        if let Some(prompt) =
            self.view.prompt().filter(|prompt| prompt.purpose == Purpose::Counters)
        {
            row.add(
                Detail::TargetInReach,
                (1..=prompt.number.max(i16::from(prompt.repeats) + 1)).contains(&hp),
            );
        }
        let Some(changed) = target.find_in(later) else {
            return row.add(Detail::TargetHpChange, -hp);
        };
        let (before, now) = (self.scene.readiness(target.spot()), Readiness::of(changed));
        let threat = &self.scene.threats[target.spot().seat];
        let [was, danger] = [threat.on_pokemon(target), threat.on_pokemon(changed)];
        row.add(Detail::TargetThreatened, danger.prizes);
        row.add(Detail::TargetThreatenedChange, danger.prizes - was.prizes);
        row.add(Detail::TargetNearlyThreatened, danger.nearness);
        row.add(Detail::TargetHpChange, changed.hp() / 10 - hp);
        row.add(
            Detail::TargetEnergyChange,
            i16::from(changed.energy().total()) - i16::from(target.energy().total()),
        );
        row.add(Detail::TargetMissing, now.missing_for_strongest);
        row.add(Detail::TargetMissingChange, missing_change(before, now));
        row.add(Detail::TargetSpareChange, i16::from(now.spare()) - i16::from(before.spare()));
        row.add(Detail::TargetReadyDamageChange, (now.ready - before.ready) / 10);
    }
}

fn missing_change(before: Readiness, now: Readiness) -> i16 {
    i16::from(now.missing_for_strongest) - i16::from(before.missing_for_strongest)
}
