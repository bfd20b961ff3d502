//! What each step does.

use super::{Cause, Options, Pile, Wait};
use crate::State;
use crate::book::BOOK;
use crate::condition::Conditions;
use crate::effect::{Cards, Hook, Op, Purpose, Quota, To, Who, Zone};
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::state::Fate;

impl State {
    pub(super) fn execute(&mut self, op: &'static Op, purpose: Purpose) {
        let player = self.frame.player;
        let amount = |amount| self.amount(amount, &self.frame);
        match op {
            Op::Pick(cards, _)
                if cards.zone() == Some((Who::Me, Zone::Deck)) && !self.frame.revealed =>
            {
                self.reveal()
            }
            Op::Pick(cards, quota) => self.pick(cards, *quota, purpose, CardSet::EMPTY),
            Op::PickMore(cards, quota) => self.pick(cards, *quota, purpose, self.frame.picked),
            Op::Choose(mons, quota) => {
                let among = self.mons(mons, &self.frame);
                self.frame.chosen = MonSet::EMPTY;
                self.ask_for_some(purpose, Options::Mons(among), self.bounds(*quota, among.len()));
            }
            Op::PickNumber(least, most) => {
                let most = amount(most);
                self.frame.number = most;
                if most > *least {
                    self.ask(purpose, Options::Numbers(*least as u8, most as u8));
                }
            }
            Op::PickAttack(mons) => {
                let tops =
                    self.mons(mons, &self.frame).iter().map(|mon| self.pokemon(mon).top.set());
                self.pick_attack(
                    purpose,
                    tops.fold(CardSet::EMPTY, |all, top| all | top),
                    Quota::Exactly(1),
                );
            }
            Op::PickAttackOf(cards, quota) => {
                self.pick_attack(purpose, self.cards(cards, &self.frame), *quota)
            }
            Op::Ask(purpose) => self.ask(*purpose, Options::YesNo),

            Op::Move(_, To::Looking) | Op::Show(Cards::In(..)) if !self.frame.revealed => {
                self.reveal()
            }
            Op::Move(cards, to) => {
                self.move_cards(self.cards(cards, &self.frame), *to);
                if let (To::Deck, Some((who, _))) = (to, cards.zone()) {
                    // The deck is shuffled even if nothing went into it.
                    self.shuffle(self.frame.seat(who));
                }
            }
            Op::Hold => self.frame.held |= self.frame.picked,
            Op::Show(cards) => self.show_to_both(self.cards(cards, &self.frame)),
            Op::TakeAtRandom(count, to) => {
                let zone = if *to == To::Discard { Zone::Discard } else { Zone::Deck };
                let count = amount(count);
                if zone == Zone::Deck && count > 0 {
                    self.shuffle(player.other());
                }
                self.transfer(player.other(), Pile::Hand, zone, count);
            }
            Op::ShowAtRandom => self.transfer(player.other(), Pile::Hand, Zone::Hand, 1),
            Op::PeekAtPrize(sight) => {
                let face_down = self.cards(&Cards::FaceDown(Who::Opponent), &self.frame);
                self.ask_for_some(
                    Purpose::Show,
                    Options::Peek(*sight),
                    (1, face_down.len().min(1)),
                );
            }
            Op::LookAtTheirs(count) => {
                self.transfer(player.other(), Pile::DeckTop, Zone::Looking, *count)
            }
            Op::Draw(who, count) => {
                self.transfer(self.frame.seat(*who), Pile::DeckTop, Zone::Hand, amount(count))
            }
            Op::Mill(who, count) => {
                self.transfer(self.frame.seat(*who), Pile::DeckTop, Zone::Discard, amount(count))
            }
            Op::MillBottom => self.transfer(player, Pile::DeckBottom, Zone::Discard, 1),
            Op::LookAtThatMany => {
                self.transfer(player, Pile::DeckTop, Zone::Looking, self.frame.number)
            }
            Op::Conceal => {
                let cards = self.zone(player, Zone::Looking);
                self.forget(cards | self.zone(player, Zone::Deck), player);
                self.ask_for_some(
                    Purpose::Prizes,
                    Options::Cards(CardSet::EMPTY),
                    (0, cards.len().min(1)),
                );
            }
            Op::Look(count) => self.transfer(player, Pile::DeckTop, Zone::Looking, *count),
            Op::LookAtBottom(count) => {
                self.transfer(player, Pile::DeckBottom, Zone::Looking, *count)
            }
            Op::DealPrizes(count) => self.transfer(player, Pile::DeckTop, Zone::Prizes, *count),
            Op::TakePrizes(count) => self.offer_prizes(player, amount(count) as u8),
            Op::Shuffle => self.shuffle(player),

            Op::Attach(cards, mons) => {
                let cards = self.reachable_cards(self.cards(cards, &self.frame));
                let target = self.mons(mons, &self.frame).first().filter(|_| !cards.is_empty());
                self.frame.did = target.is_some();
                target.into_iter().for_each(|mon| {
                    cards.iter().for_each(|card| self.attach_from_anywhere(card, mon))
                });
            }
            Op::Evolve(mons) => {
                let pair = self.frame.picked.first().zip(self.mons(mons, &self.frame).first());
                self.frame.did = pair.is_some();
                pair.into_iter().for_each(|(card, mon)| self.evolve(card, mon));
            }
            Op::SkipStage => {
                let any = self.stage_skips(player).next().is_some();
                self.ask_for_some(Purpose::Evolve, Options::StageSkips, (1, any.into()));
            }
            Op::Devolve(mons, to) => self.take_from_play(mons, *to, State::devolve),
            Op::Transform(mons, to) => {
                if let Some((card, mon)) =
                    self.frame.picked.first().zip(self.mons(mons, &self.frame).first())
                {
                    let old = self.transform(card, mon);
                    self.move_cards(old, *to);
                }
            }
            Op::MakeActive(mons) => {
                // A player who must switch its own Pokémon is not shielded from its own choice.
                let chosen = self.mons(mons, &self.frame);
                let incoming = (chosen.of(player) | self.reachable(chosen)).first();
                self.frame.did = incoming.is_some();
                if let Some(mon) = incoming {
                    self.frame.subject = self.actives.of(mon.owner());
                    self.make_active(mon);
                }
            }
            Op::Remove(mons, to) => self.take_from_play(mons, *to, |state, mon| {
                let cards = state.cards_of(mon);
                state.remove_from_play(mon);
                cards
            }),

            Op::Hit(extra, ignoring) => {
                let printed = self.frame.attack.map_or(0, |attack| attack.printed().damage as i16);
                self.deal_damage(
                    self.actives.of(player.other()),
                    printed.saturating_add(amount(extra)),
                    *ignoring,
                );
            }
            Op::Damage(mons, damage, ignoring) => {
                self.deal_damage(self.mons(mons, &self.frame), amount(damage), *ignoring)
            }
            Op::Aim(mons) => {
                self.mons(mons, &self.frame).iter().for_each(|mon| self.pokemon_mut(mon).aimed += 1)
            }
            Op::Volley(each, ignoring) => {
                for mon in self.in_order(self.in_play) {
                    let shots = std::mem::take(&mut self.pokemon_mut(mon).aimed);
                    self.deal_damage(mon.set(), each * i16::from(shots), *ignoring);
                }
            }
            Op::Counters(mons, count) => {
                self.place_counters(self.mons(mons, &self.frame), amount(count))
            }
            Op::Endure => self.endure(),
            Op::Suffer(counters) => self.suffer(10 * amount(counters)),
            Op::Heal(mons, damage) => {
                let damage = amount(damage);
                self.affect(mons, |state, mon| {
                    let pokemon = state.pokemon_mut(mon);
                    pokemon.healed |= pokemon.damage > 0 && damage > 0;
                    pokemon.damage = (pokemon.damage - damage).max(0);
                });
            }
            Op::LiftCounters(mons, count) => {
                let (damage, mons) =
                    (10 * amount(count), self.reachable(self.mons(mons, &self.frame)));
                if mons.is_empty() || self.is_under(Hook::CountersStay, mons) {
                    return self.finish_frame();
                }
                mons.iter().for_each(|mon| self.pokemon_mut(mon).damage -= damage);
            }
            Op::KnockOut(mons) => {
                self.affect(mons, |state, mon| state.pokemon_mut(mon).fate = Fate::Doomed)
            }
            Op::Inflict(mons, condition) => {
                self.affect(mons, |state, mon| state.inflict(mon, *condition))
            }
            Op::InflictOneOf(mons, conditions) => {
                let on = self.reachable(self.mons(mons, &self.frame));
                self.ask(
                    Purpose::Inflict,
                    Options::Conditions(conditions.iter().copied().collect(), on),
                );
            }
            Op::Envenom(mons, counters) => self.affect(mons, |state, mon| {
                state.inflict(mon, crate::Condition::Poisoned);
                state.sides[mon.owner()].extra_poison = counters - 1;
            }),
            Op::Cure(mons) => {
                for mon in self.mons_among(mons, &self.frame, self.actives).iter() {
                    self.sides[mon.owner()].conditions = Conditions::NONE;
                }
            }
            Op::Recover(condition) => self.sides[player].conditions.remove(*condition),
            Op::RecoverFromOne if self.sides[player].conditions == Conditions::NONE => {}
            Op::RecoverFromOne => self.ask(
                Purpose::Heal,
                Options::Conditions(self.sides[player].conditions, MonSet::EMPTY),
            ),
            Op::RaiseBounty(mons, extra) => self.raise_bounty(self.mons(mons, &self.frame), *extra),

            Op::Mark(mons, _, until) => {
                self.affect(mons, |state, mon| state.add_mark(Some(mon), *until))
            }
            Op::Decree(_, _, until) => self.add_mark(None, *until),

            Op::Flip(coins) => self.flip(Some(*coins as u8)),
            Op::FlipEach(coins) => self.flip(Some(amount(coins) as u8)),
            Op::FlipUntilTails => self.flip(None),
            Op::Let(value) => self.frame.number = amount(value),
            Op::UseAttack => self.use_attack(),
            Op::UseSupporter => {
                let rule = self
                    .frame
                    .picked
                    .first()
                    .and_then(|card| BOOK.card(self.id(card)).main)
                    .map(|rule| BOOK.rule(rule));
                if let Some(rule) = rule.filter(|rule| self.all_hold(&rule.needs, &self.frame)) {
                    (self.frame.pc, self.frame.did, self.frame.borrowed) =
                        (rule.entry, false, true);
                }
            }
            Op::Win => self.end(tcg_game::Outcome::Win(player)),
            Op::Handover => self.frame.player = player.other(),
            Op::EndTurn => self.turn.over = true,
            Op::Stop => self.finish_frame(),
            Op::Rules(step) => self.step(*step),
            _ => unreachable!("lowering leaves only plain steps"),
        }
    }

    /// Applies an effect to each selected Pokémon that is not shielded from it.
    fn affect(&mut self, mons: &crate::effect::Mons, effect: impl Fn(&mut State, Mon)) {
        let reached = self.reachable(self.mons(mons, &self.frame));
        reached.iter().for_each(|mon| effect(self, mon));
        self.frame.did = !reached.is_empty();
    }

    fn reveal(&mut self) {
        self.repeat_step();
        self.wait = Wait::Reveal;
    }

    fn pick(&mut self, cards: &Cards, quota: Quota, purpose: Purpose, kept: CardSet) {
        let player = self.frame.player;
        let mut among = self.cards(cards, &self.frame) - kept;
        // A Trainer offers even the Tools that it could not move.
        if self.frame.cause == Cause::Attack || !among.meets(self.all_in(Zone::Tool)) {
            among = self.reachable_cards(among);
        }
        let owner = among.first().map_or(player, Card::owner);
        let room = if purpose == Purpose::ToBench { self.bench_room(owner) } else { u8::MAX };
        let (least, most) = self.bounds(quota, among.len().min(room));
        // The simulator shows a deck only along with a choice. What it lacks is among the Prizes.
        if most > 0 && cards.zone() == Some((Who::Me, Zone::Deck)) {
            self.show(self.zone(player, Zone::Deck) | self.zone(player, Zone::Prizes), player);
        }
        self.frame.picked = kept;
        self.ask_for_some(purpose, Options::Cards(among), (least, most));
    }

    fn pick_attack(&mut self, purpose: Purpose, of: CardSet, quota: Quota) {
        let any = self.attacks_to_pick(of, purpose).next().is_some();
        self.ask_for_some(purpose, Options::Attacks(of), self.bounds(quota, any.into()));
    }

    /// The fewest and the most that may be picked from this many.
    fn bounds(&self, quota: Quota, available: u8) -> (u8, u8) {
        let number = self.frame.number.clamp(0, u8::MAX.into()) as u8;
        let (least, most) = match quota {
            Quota::Exactly(count) => (count, count),
            Quota::UpTo(most) => (0, most),
            Quota::LeavingAtMost(kept) => (available.saturating_sub(kept), available),
            Quota::ExactlyThatMany => (number, number),
            Quota::UpToThatMany => (0, number),
            // A Supporter must do something, but an attack that borrows its effect need not.
            Quota::OneTo(most) => ((!self.frame.borrowed).into(), most),
            Quota::AllBut(kept) => (available.saturating_sub(kept), available.saturating_sub(kept)),
        };
        (least.min(available), most.min(available))
    }
}
