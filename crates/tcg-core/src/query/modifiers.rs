//! Finds the modifiers that apply at a hook, and decides whether a card's text works at all.

use crate::book::{BOOK, Lowered, RuleId};
use crate::effect::{Hook, Limit, Modifier, When, Zone};
use crate::machine::Frame;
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
        let entries = cards.iter().map(|card| (card, book.card(self.id(card))));
        entries.filter(move |(_, entry)| entry.hooks & hook != 0).flat_map(move |(card, entry)| {
            book.rules(entry)
                .iter()
                .filter(move |rule| rule.hook == hook)
                .map(move |rule| (card, rule.id))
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
        self.listening(self.sources, hook.bit()).for_each(|(card, rule)| {
            let rule = BOOK.rule(rule);
            let When::Always(mons, modifier) = &rule.rule.when else { return };
            let frame = Frame::of_card(self, rule, card, self.holder(card));
            if !self.mons_among(mons, &frame, targets).is_empty() && self.usable(rule, &frame) {
                visit(modifier, &frame);
            }
        });
        for mark in self.marks.iter().filter(|mark| mark.turn == self.turn.number) {
            let (mons, modifier) = mark.parts();
            if modifier.hook() != hook {
                continue;
            }
            let frame = Frame {
                player: mark.player,
                source: mark.source,
                attack: mark.attack,
                ..Frame::default()
            };
            if mark
                .on
                .map_or_else(|| self.mons_among(mons, &frame, targets), Mon::set)
                .meets(targets)
            {
                visit(modifier, &frame);
            }
        }
    }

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
    pub(crate) fn can_start(self) -> bool {
        self.printed().is_basic_pokemon()
            || self.rules().iter().any(|rule| matches!(rule.when, When::Starter))
    }

    pub(crate) fn may_attach_to(self, pokemon: CardId) -> bool {
        !self
            .rules()
            .iter()
            .any(|rule| matches!(rule.when, When::OnlyOn(filter) if !filter.passes(pokemon)))
    }

    pub(crate) fn stays_discarded(self) -> bool {
        self.rules().iter().any(|rule| matches!(rule.when, When::StaysDiscarded))
    }
}
