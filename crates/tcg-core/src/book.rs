//! Every rule, lowered once, and the tables that find a card's rules.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::cards::{ATTACKS, CARDS, attack_texts, card_texts};
use crate::effect::Listen;
use crate::effect::lower::{Assembler, Instruction, Pc, requirements};
use crate::effect::words::*;
use crate::machine::Cause;
use crate::rules::{Facts, Play, Routine};
use crate::{AttackId, CardId, CardKind, Energy, Tags};

pub(crate) static BOOK: LazyLock<Book> = LazyLock::new(Book::write);

/// A power of two, so that a look-up needs no bounds check.
const CARD_SLOTS: usize = CARDS.len().next_power_of_two();

pub(crate) struct Book {
    code: Vec<Instruction>,
    rules: Vec<Lowered>,
    cards: Box<[Entry; CARD_SLOTS]>,
    attacks: Vec<Entry>,
    costs: Vec<Energy>,
    plain_attack: RuleId,
    pub branches: Vec<Pc>,
}

/// An index into the book's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleId(u16);

pub(crate) struct Lowered {
    pub id: RuleId,
    pub rule: &'static Rule,
    pub entry: Pc,
    /// Where its steps begin, once the player has agreed to them, and where they end.
    pub body: std::ops::Range<Pc>,
    pub needs: Vec<Cond>,
    /// The same needs for the main menu: those that are common facts, and the others.
    pub facts: Facts,
    pub other_needs: Vec<Cond>,
    /// The hook or event that it listens to, if any.
    pub listens: Option<Listen>,
    /// Its own bit among the rules whose uses are counted by name.
    pub name_bit: u64,
    pub knocks_out_self: bool,
    /// It is an attack that does not say when it hits.
    pub hits_first: bool,
}

/// The rules of one text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    start: u16,
    end: u16,
    /// The rule that runs when the card or attack is used or activated.
    pub main: Option<RuleId>,
    pub hooks: u64,
    pub implemented: bool,
    pub benched_from_hand: bool,
    /// Without these, the card cannot be played from the hand.
    pub gate: Facts,
    /// As a Pokémon in play, it may have an option of its own in the main menu.
    pub has_option: bool,
    /// Its name, for the gates of its Evolutions.
    pub name: Facts,
    pub play: Play,
    /// What its rules count as.
    pub cause: Cause,
    source: &'static [Rule],
}

#[derive(Default)]
struct Writer {
    assembler: Assembler,
    rules: Vec<Lowered>,
    names: u32,
}

/// Which kind of paragraph a rule comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    RuleBook,
    Card,
    Attack,
}

impl Writer {
    fn text(&mut self, rules: &'static [Rule], origin: Origin) -> Entry {
        let start = self.rules.len() as u16;
        let mut entry = Entry { start, implemented: true, source: rules, ..Entry::default() };
        for rule in rules {
            let id = self.rule(rule, origin);
            entry.benched_from_hand |= matches!(rule.when, When::BenchedFromHand);
            entry.hooks |= self.rules[usize::from(id.0)].listens.map_or(0, Listen::bit);
            if matches!(
                rule.when,
                When::Used | When::Copies(_) | When::Activated | When::BenchedFromHand
            ) {
                entry.main = Some(id);
            }
        }
        Entry { end: self.rules.len() as u16, ..entry }
    }

    fn rule(&mut self, rule: &'static Rule, origin: Origin) -> RuleId {
        let has = |test: fn(&Op) -> bool| rule.ops.iter().any(|op| op.any(&test));
        let hits_first = origin == Origin::Attack && !has(|op| matches!(op, Hit(..)));
        let mut body = 0;
        let entry = self.assembler.program(|code| {
            if rule.optional {
                code.ops(&[Ask(Purpose::Use), If(Not(&Did), &[Stop])]);
            }
            body = code.here();
            if rule.limit != Unlimited {
                code.op(Rules(Step::SpendUse));
            }
            if hits_first {
                code.op(HIT);
            }
            code.ops(rule.cost);
            code.ops(rule.ops);
            if origin == Origin::Card && matches!(rule.when, When::Used) {
                code.op(Rules(Step::DiscardTrainer));
            }
        });
        let named = matches!(rule.limit, OncePerName | OncePerGame);
        let name_bit = if named {
            1u64.checked_shl(self.names).expect("at most 64 rules are limited by name")
        } else {
            0
        };
        self.names += u32::from(named);
        let (id, needs) = (RuleId(self.rules.len() as u16), requirements(rule));
        let (facts, other_needs) = Facts::split(&needs, matches!(rule.when, When::Used));
        self.rules.push(Lowered {
            id,
            rule,
            entry,
            body: body..self.assembler.here(),
            needs,
            facts,
            other_needs,
            listens: match &rule.when {
                When::On(event, _) => Some((*event).into()),
                When::Always(_, modifier) => Some(modifier.listens()),
                _ => None,
            },
            name_bit,
            hits_first,
            knocks_out_self: has(|op| matches!(op, KnockOut(mons) if mons.group == Group::This)),
        });
        id
    }
}

impl Book {
    fn write() -> Book {
        let mut writer = Writer::default();
        for rule in &Routine::RULES {
            writer.rule(rule, Origin::RuleBook);
        }
        let plain_attack = writer.rule(const { &effect(&[]) }, Origin::Attack);
        let mut by_text = |texts: &mut dyn Iterator<Item = &'static Text>, origin| {
            let texts = texts.map(|text| (text.hash, text.rules)).chain([(0, &[][..])]);
            let entries: HashMap<u32, Entry> =
                texts.map(|(hash, rules)| (hash, writer.text(rules, origin))).collect();
            move |hash| entries.get(&hash).copied().unwrap_or_default()
        };
        let mut cards: Vec<Entry> = CARDS
            .iter()
            .map(|card| card.text)
            .map(by_text(&mut card_texts(), Origin::Card))
            .collect();
        let attacks = ATTACKS
            .iter()
            .map(|attack| attack.text)
            .map(by_text(&mut attack_texts(), Origin::Attack))
            .collect();
        for (entry, printed) in cards.iter_mut().zip(&CARDS) {
            let main = entry.main.map(|id| &writer.rules[usize::from(id.0)]);
            entry.gate = Facts::to_play(printed, main);
            entry.name = Facts::name(printed.name_key);
            entry.play = Play::of(printed, main);
            entry.cause = Cause::of(printed);
            entry.has_option = printed.tags.has(Tags::FOSSIL)
                || main.is_some_and(|main| matches!(main.rule.when, When::Activated));
        }
        cards.resize(CARD_SLOTS, Entry::default());
        Book {
            code: writer.assembler.code,
            branches: writer.assembler.branches,
            rules: writer.rules,
            cards: cards.try_into().ok().expect("it has just been resized"),
            attacks,
            costs: ATTACKS.iter().map(|attack| attack.cost.iter().copied().collect()).collect(),
            plain_attack,
        }
    }

    pub fn instruction(&self, pc: Pc) -> &Instruction {
        &self.code[usize::from(pc)]
    }

    pub fn len(&self) -> usize {
        self.code.len()
    }

    pub fn rule(&self, id: RuleId) -> &Lowered {
        &self.rules[usize::from(id.0)]
    }

    pub fn routine(&self, routine: Routine) -> &Lowered {
        &self.rules[routine as usize]
    }

    pub fn card(&self, card: CardId) -> &Entry {
        &self.cards[usize::from(card.0) % CARD_SLOTS]
    }

    pub fn attack(&self, attack: AttackId) -> &Entry {
        &self.attacks[usize::from(attack.0)]
    }

    pub fn printed_cost(&self, attack: AttackId) -> Energy {
        self.costs[usize::from(attack.0)]
    }

    /// What using an attack runs. One without a text just hits.
    pub fn attack_rule(&self, attack: AttackId) -> &Lowered {
        self.rule(self.attack(attack).main.unwrap_or(self.plain_attack))
    }

    pub fn rules(&self, entry: &Entry) -> &[Lowered] {
        &self.rules[usize::from(entry.start)..usize::from(entry.end)]
    }
}

impl CardId {
    /// Whether the engine plays all of this card's text.
    pub fn is_implemented(self) -> bool {
        let printed = self.printed();
        printed.kind != CardKind::Unknown
            && BOOK.card(self).implemented
            && printed.attacks.iter().all(|&attack| BOOK.attack(attack).implemented)
    }

    /// Its Ability, Trainer or Special Energy text, as data.
    pub fn rules(self) -> &'static [Rule] {
        BOOK.card(self).source
    }
}

impl AttackId {
    pub(crate) fn copies(self) -> bool {
        matches!(BOOK.attack_rule(self).rule.when, When::Copies(_))
    }

    /// Its text, as data.
    pub fn rules(self) -> &'static [Rule] {
        BOOK.attack(self).source
    }
}
