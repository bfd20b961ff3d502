//! Finds the modifiers that apply at a hook, and decides whether a card's text works at all.

use tcg_game::Seat;

use crate::book::{BOOK, Lowered};
use crate::effect::{Filter, Harm, Hook, Limit, Listen, Modifier, When, Zone};
use crate::machine::{Cause, Frame};
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{CardId, State, Tags};

impl State {
    /// Visits the rules of `cards` that listen for a hook or an event.
    #[inline]
    pub(crate) fn listening(
        &self,
        cards: CardSet,
        at: Listen,
        mut visit: impl FnMut(Card, &'static Lowered),
    ) {
        let book = &*BOOK;
        for card in cards.keep(|card| book.card(self.id(card)).hooks & at.bit() != 0).iter() {
            let rules = book.rules(book.card(self.id(card))).iter();
            rules.filter(|rule| rule.listens == Some(at)).for_each(|rule| visit(card, rule));
        }
    }

    /// Visits each modifier that applies at `hook` to any of `targets`, with the frame to read it in.
    #[inline]
    pub(crate) fn modifiers(
        &self,
        hook: Hook,
        targets: MonSet,
        mut visit: impl FnMut(&'static Modifier, &Frame),
    ) {
        if self.reach(hook).meets(targets) {
            self.visit_modifiers(hook, targets, &mut visit);
        }
    }

    fn visit_modifiers(
        &self,
        hook: Hook,
        targets: MonSet,
        visit: &mut dyn FnMut(&'static Modifier, &Frame),
    ) {
        let mut applied = [None; 2];
        self.listening(self.sources, hook.into(), |card, rule| {
            let When::Always(mons, modifier) = &rule.rule.when else { return };
            let frame = Frame::of_card(self, rule, card, self.holder(card));
            let mut covered = self.mons_among(mons, &frame, targets);
            if !matches!(
                hook,
                Hook::Shield | Hook::AbilityLock | Hook::SelfKnockOutLock | Hook::ForbidPlay
            ) && !frame.this.is_empty()
                && self.reach(Hook::Shield).meets(covered)
            {
                // A shield against Abilities stops whatever a Pokémon or its cards keep up.
                covered = self.reachable_by(&Frame { cause: Cause::Ability, ..frame }, covered);
            }
            if hook == Hook::AbilityLock && frame.cause == Cause::Ability {
                // Asking whether the shield works would ask about this very lock.
                covered -= covered
                    .of(card.owner().other())
                    .keep(|mon| self.species(mon).repels_abilities());
            }
            let repeated =
                rule.rule.limit == Limit::DoesNotStack && applied.contains(&Some(rule.id));
            if !covered.is_empty() && !repeated && self.usable(rule, &frame) {
                if rule.rule.limit == Limit::DoesNotStack {
                    applied = [Some(rule.id), applied[0]];
                }
                visit(modifier, &frame);
            }
        });
        for mark in &self.marks {
            if mark.modifier().listens() == hook.into() && self.marked(mark, targets) {
                visit(mark.modifier(), &mark.frame());
            }
        }
    }

    /// Whether a lasting effect applies to any of `targets` now.
    pub(crate) fn marked(&self, mark: &crate::state::Mark, targets: MonSet) -> bool {
        mark.applies_in(self.turn.number)
            && mark
                .on
                .map_or_else(|| self.mons_among(mark.parts().0, &mark.frame(), targets), Mon::set)
                .meets(targets)
    }

    #[inline]
    pub(crate) fn any_modifier(
        &self,
        hook: Hook,
        targets: MonSet,
        test: impl Fn(&Modifier, &Frame) -> bool,
    ) -> bool {
        let mut found = false;
        self.modifiers(hook, targets, |modifier, frame| found = found || test(modifier, frame));
        found
    }

    #[inline]
    pub(crate) fn is_under(&self, hook: Hook, targets: MonSet) -> bool {
        self.any_modifier(hook, targets, |_, _| true)
    }

    /// Those of `mons` to which a modifier applies at `hook`.
    #[inline]
    pub(crate) fn all_under(&self, hook: Hook, mons: MonSet) -> MonSet {
        (mons & self.reach(hook)).keep(|mon| self.is_under(hook, mon.set()))
    }

    #[inline]
    pub(crate) fn has_ability(&self, mon: Mon) -> bool {
        let may_be_locked = self.reach(Hook::AbilityLock) | self.reach(Hook::SelfKnockOutLock);
        self.printed(mon).tags.has(Tags::ABILITY)
            && !(may_be_locked.contains(mon) && self.is_locked(mon))
    }

    fn is_locked(&self, mon: Mon) -> bool {
        let rules = BOOK.rules(BOOK.card(self.species(mon)));
        self.is_under(Hook::AbilityLock, mon.set())
            || (rules.iter().any(|rule| rule.knocks_out_self)
                && self.is_under(Hook::SelfKnockOutLock, mon.set()))
    }

    /// Whether a card's rule is not locked, not used up, and has what it needs.
    pub(crate) fn usable(&self, rule: &Lowered, frame: &Frame) -> bool {
        self.unlocked(frame) && self.available(rule, frame)
    }

    /// Whether the text of the frame's card works.
    pub(crate) fn unlocked(&self, frame: &Frame) -> bool {
        match frame.card.zip(frame.this.first()) {
            Some((card, mon)) if self.pokemon(mon).top == card => self.has_ability(mon),
            Some((card, _)) if self.all_in(Zone::Tool).contains(card) => {
                !self.is_under(Hook::ToolLock, frame.this)
            }
            _ => true,
        }
    }

    /// Whether a rule is not used up, and has what it needs.
    #[inline]
    pub(crate) fn available(&self, rule: &Lowered, frame: &Frame) -> bool {
        !self.is_used_up(rule, frame.player, frame.this.first())
            && self.all_hold(&rule.needs, frame)
    }

    #[inline]
    pub(crate) fn is_used_up(&self, rule: &Lowered, player: Seat, this: Option<Mon>) -> bool {
        match rule.rule.limit {
            Limit::Unlimited | Limit::DoesNotStack => false,
            Limit::OncePerTurn => {
                this.map_or(self.turn.stadium_used, |mon| self.pokemon(mon).used_ability)
            }
            Limit::OncePerName => self.turn.names_used & rule.name_bit != 0,
            Limit::OncePerGame => self.sides[player].spent & rule.name_bit != 0,
        }
    }

    pub(crate) fn spend_use(&mut self, frame: &Frame) {
        let rule = BOOK.rule(frame.rule);
        match (rule.rule.limit, frame.this.first()) {
            (Limit::Unlimited | Limit::DoesNotStack, _) => {}
            (Limit::OncePerTurn, Some(mon)) => self.pokemon_mut(mon).used_ability = true,
            (Limit::OncePerTurn, None) => self.turn.stadium_used = true,
            (Limit::OncePerName, _) => self.turn.names_used |= rule.name_bit,
            (Limit::OncePerGame, _) => self.sides[frame.player].spent |= rule.name_bit,
        }
    }
}

impl CardId {
    pub(crate) fn has_fact(self, test: impl Fn(&When) -> bool) -> bool {
        self.rules().iter().any(|rule| test(&rule.when))
    }

    pub(crate) fn can_start(self) -> bool {
        self.printed().is_basic_pokemon() || self.has_fact(|fact| matches!(fact, When::Starter))
    }

    fn repels_abilities(self) -> bool {
        self.has_fact(|fact| matches!(fact, When::Always(_, Modifier::Shield(Harm::Abilities, _))))
    }

    pub(crate) fn is_never_played(self) -> bool {
        self.has_fact(|fact| matches!(fact, When::NeverPlayed))
    }

    pub(crate) fn may_attach_to(self, pokemon: CardId) -> bool {
        self.only_on().is_none_or(|filter| filter.passes(pokemon))
    }

    /// The Pokémon that it may be attached to, if not all.
    #[inline]
    pub(crate) fn only_on(self) -> Option<&'static Filter> {
        self.rules()
            .iter()
            .find_map(|rule| if let When::OnlyOn(filter) = rule.when { Some(filter) } else { None })
    }

    pub(crate) fn stays_discarded(self) -> bool {
        self.has_fact(|fact| matches!(fact, When::StaysDiscarded))
    }
}
