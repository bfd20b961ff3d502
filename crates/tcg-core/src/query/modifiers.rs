//! Finds the modifiers that apply at a hook, and decides whether a card's text works at all.

use crate::book::{BOOK, Lowered, RuleId};
use crate::effect::{Hook, Limit, Modifier, When, Zone};
use crate::machine::{Cause, Frame};
use crate::set::{Card, CardSet, Mon, MonSet};
use crate::{CardId, State, Tags};

impl State {
    /// The rules of `cards` that listen to a hook or an event.
    pub(crate) fn listening(
        &self,
        cards: CardSet,
        hook: u64,
    ) -> impl Iterator<Item = (Card, RuleId)> {
        let book = &*BOOK;
        let (mut cards, mut rules) = (cards.iter(), None::<(Card, std::slice::Iter<Lowered>)>);
        std::iter::from_fn(move || {
            loop {
                if let Some((card, rest)) = &mut rules
                    && let Some(rule) = rest.find(|rule| rule.hook == hook)
                {
                    return Some((*card, rule.id));
                }
                let card = cards.find(|&card| book.card(self.id(card)).hooks & hook != 0)?;
                rules = Some((card, book.rules(book.card(self.id(card))).iter()));
            }
        })
    }

    /// Visits each modifier that applies at `hook` to any of `targets`, with the frame to read it in.
    #[inline]
    pub(crate) fn modifiers(
        &self,
        hook: Hook,
        targets: MonSet,
        mut visit: impl FnMut(&'static Modifier, &Frame),
    ) {
        if self.hooks & hook.bit() != 0 {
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
        for (card, rule) in self.listening(self.sources, hook.bit()) {
            let rule = BOOK.rule(rule);
            let When::Always(mons, modifier) = &rule.rule.when else { continue };
            let frame = Frame::of_card(self, rule, card, self.holder(card));
            let mut covered = self.mons_among(mons, &frame, targets);
            if !matches!(
                hook,
                Hook::Shield | Hook::AbilityLock | Hook::SelfKnockOutLock | Hook::ForbidPlay
            ) && !frame.this.is_empty()
            {
                // A shield against Abilities stops whatever a Pokémon or its cards keep up.
                covered = self.reachable_by(&Frame { cause: Cause::Ability, ..frame }, covered);
            }
            let repeated =
                rule.rule.limit == Limit::DoesNotStack && applied.contains(&Some(rule.id));
            if !covered.is_empty() && !repeated && self.usable(rule, &frame) {
                if rule.rule.limit == Limit::DoesNotStack {
                    applied = [Some(rule.id), applied[0]];
                }
                visit(modifier, &frame);
            }
        }
        for mark in &self.marks {
            if mark.modifier().bit() == hook.bit() && self.marked(mark, targets) {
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

    pub(crate) fn has_ability(&self, mon: Mon) -> bool {
        let removed_by_purpose = || {
            let rules = BOOK.rules(BOOK.card(self.species(mon)));
            rules.iter().any(|rule| rule.knocks_out_self)
                && self.is_under(Hook::SelfKnockOutLock, mon.set())
        };
        self.printed(mon).tags.has(Tags::ABILITY)
            && !self.is_under(Hook::AbilityLock, mon.set())
            && !(self.hooks & Hook::SelfKnockOutLock.bit() != 0 && removed_by_purpose())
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
    pub(crate) fn available(&self, rule: &Lowered, frame: &Frame) -> bool {
        let used_up = match rule.rule.limit {
            Limit::Unlimited | Limit::DoesNotStack => false,
            Limit::OncePerTurn => frame
                .this
                .first()
                .map_or(self.turn.stadium_used, |mon| self.pokemon(mon).used_ability),
            Limit::OncePerName => self.turn.names_used & rule.name_bit != 0,
            Limit::OncePerGame => self.sides[frame.player].spent & rule.name_bit != 0,
        };
        !used_up && self.all_hold(&rule.needs, frame)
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

    pub(crate) fn may_attach_to(self, pokemon: CardId) -> bool {
        !self.has_fact(|fact| matches!(fact, When::OnlyOn(filter) if !filter.passes(pokemon)))
    }

    pub(crate) fn stays_discarded(self) -> bool {
        self.has_fact(|fact| matches!(fact, When::StaysDiscarded))
    }
}
