//! What each step does.

use super::{Cause, Options, Pile, Wait};
use crate::State;
use crate::book::BOOK;
use crate::condition::Conditions;
use crate::effect::{Cards, Event, Op, Purpose, Quota, To, Who, Zone};
use crate::set::{CardSet, Mon, MonSet};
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
                self.ask_for_some(purpose, Options::Mons(among), quota.bounds(among.len()));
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
                self.pick_attack(purpose, tops.fold(CardSet::EMPTY, |all, top| all | top));
            }
            Op::PickAttackOfCard => self.pick_attack(purpose, self.frame.picked),
            Op::Ask(purpose) => self.ask(*purpose, Options::YesNo),

            Op::Move(_, To::Looking) if !self.frame.revealed => self.reveal(),
            Op::Move(cards, to) => {
                self.move_cards(self.cards(cards, &self.frame), *to);
                if let (To::Deck, Some((who, _))) = (to, cards.zone()) {
                    // The deck is shuffled even if nothing went into it.
                    self.shuffle(self.frame.seat(who));
                }
            }
            Op::Draw(who, count) => {
                self.transfer(self.frame.seat(*who), Pile::DeckTop, Zone::Hand, amount(count))
            }
            Op::Mill(who, count) => {
                self.transfer(self.frame.seat(*who), Pile::DeckTop, Zone::Discard, amount(count))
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
                target
                    .into_iter()
                    .for_each(|mon| cards.iter().for_each(|card| self.attach(card, mon)));
            }
            Op::Evolve(mons) => {
                let pair = self.frame.picked.first().zip(self.mons(mons, &self.frame).first());
                self.frame.did = pair.is_some();
                pair.into_iter().for_each(|(card, mon)| self.evolve(card, mon));
            }
            Op::SkipStage => self.ask(Purpose::Evolve, Options::StageSkips),
            Op::Devolve(mons) => self.affect(mons, State::devolve),
            Op::MakeActive(mons) => {
                self.mons(mons, &self.frame).iter().for_each(|mon| self.make_active(mon))
            }
            Op::Remove(mons, to) => self.affect(mons, |state, mon| {
                state.move_cards(state.cards_of(mon), *to);
                state.remove_from_play(mon);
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
                for mon in self.in_play.iter() {
                    let shots = std::mem::take(&mut self.pokemon_mut(mon).aimed);
                    self.deal_damage(mon.set(), each * i16::from(shots), *ignoring);
                }
            }
            Op::Counters(mons, count) => {
                self.place_counters(self.mons(mons, &self.frame), amount(count))
            }
            Op::Heal(mons, damage) => self.heal(self.mons(mons, &self.frame), amount(damage)),
            Op::LiftCounters(mons, count) => {
                self.heal(self.mons(mons, &self.frame), 10 * amount(count))
            }
            Op::KnockOut(mons) => {
                self.affect(mons, |state, mon| state.pokemon_mut(mon).fate = Fate::Doomed)
            }
            Op::Inflict(mons, condition) => {
                self.affect(mons, |state, mon| state.inflict(mon, *condition))
            }
            Op::Cure(mons) => {
                for mon in self.mons_among(mons, &self.frame, self.actives).iter() {
                    self.sides[mon.owner()].conditions = Conditions::NONE;
                }
            }
            Op::Recover(condition) => self.sides[player].conditions.remove(*condition),
            Op::RecoverFromOne if self.sides[player].conditions == Conditions::NONE => {}
            Op::RecoverFromOne => self.ask(Purpose::Heal, Options::Conditions),
            Op::RaiseBounty(extra) => self.raise_bounty(self.frame.subject, *extra),

            Op::Mark(mons, _, until) => {
                self.affect(mons, |state, mon| state.add_mark(Some(mon), *until))
            }
            Op::Decree(_, _, until) => self.add_mark(None, *until),

            Op::Flip(coins) => {
                (self.frame.number, self.wait) = (0, Wait::Coins(Some(*coins as u8)))
            }
            Op::FlipUntilTails => (self.frame.number, self.wait) = (0, Wait::Coins(None)),
            Op::Let(value) => self.frame.number = amount(value),
            Op::UseAttack => {
                if let Some(rule) = self.frame.attack.map(|attack| BOOK.attack_rule(attack)) {
                    let frame = &mut self.frame;
                    (frame.rule, frame.pc, frame.cause, frame.did) =
                        (rule.id, rule.entry, Cause::Attack, false);
                }
            }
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
        if cards.zone() == Some((Who::Me, Zone::Deck)) && !self.zone(player, Zone::Deck).is_empty()
        {
            // Whatever is not in the deck must be among the Prize cards.
            self.show(self.zone(player, Zone::Deck) | self.zone(player, Zone::Prizes), player);
        }
        let among = self.reachable_cards(self.cards(cards, &self.frame)) - kept;
        let room = if purpose == Purpose::ToBench { self.bench_room(player) } else { u8::MAX };

        self.frame.picked = kept;
        self.ask_for_some(purpose, Options::Cards(among), quota.bounds(among.len().min(room)));
    }

    fn pick_attack(&mut self, purpose: Purpose, of: CardSet) {
        self.frame.did = false;
        if self.attacks_to_pick(of, purpose).next().is_some() {
            self.ask(purpose, Options::Attacks(of));
        }
    }

    fn heal(&mut self, mons: MonSet, damage: i16) {
        for mon in mons.iter() {
            let pokemon = self.pokemon_mut(mon);
            pokemon.damage = (pokemon.damage - damage).max(0);
        }
    }

    pub(crate) fn move_cards(&mut self, cards: CardSet, to: To) {
        let mut cards = self.reachable_cards(cards);
        if to != To::Discard {
            cards -=
                (cards & self.all_in(Zone::Discard)).keep(|card| self.id(card).stays_discarded());
        }
        self.frame.did = !cards.is_empty();
        match to {
            To::Hand => self.relocate(cards, Zone::Hand),
            To::HandShown => {
                self.relocate(cards, Zone::Hand);
                self.show(cards, self.frame.player.other());
            }
            To::Discard => {
                if self.frame.cause == Cause::Attack {
                    self.fire_from(cards, Event::DiscardedByOwnAttack, self.frame.this, None);
                }
                self.relocate(cards, Zone::Discard);
            }
            To::Looking => self.relocate(cards, Zone::Looking),
            To::Deck | To::DeckBottom => {
                for seat in
                    tcg_game::Seat::BOTH.into_iter().filter(|&seat| !cards.of(seat).is_empty())
                {
                    self.put_on_bottom(seat, cards.of(seat));
                    if to == To::Deck {
                        self.shuffle(seat);
                    }
                }
            }
            To::DeckTop | To::Bench | To::Active => {
                while let Some(card) = self.first_picked(cards) {
                    cards -= card.set();
                    match to {
                        To::DeckTop => self.put_on_top(card),
                        To::Bench => drop(self.put_on_bench(card)),
                        _ => drop(self.put_into_play(card, true)),
                    }
                }
            }
        }
    }
}

impl Quota {
    /// The fewest and the most that may be picked from this many.
    fn bounds(self, available: u8) -> (u8, u8) {
        let (least, most) = match self {
            Quota::Exactly(count) => (count, count),
            Quota::UpTo(most) => (0, most),
            Quota::OneTo(most) => (1, most),
            Quota::AllBut(kept) => (available.saturating_sub(kept), available.saturating_sub(kept)),
        };
        (least.min(available), most.min(available))
    }
}
