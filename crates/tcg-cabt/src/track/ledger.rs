//! Moves the cards as a seat's logs say, knowing no rule, and notes what each log shows.

use tcg_core::{Action, AttackId, CardId, CardKind, Condition, DECK_SIZE, Spot, Zone};
use tcg_game::{BySeat, Seat};

use super::picture::{Fact, HIDDEN, Picture};
use super::stand_in;
use crate::follow::{card, seat};
use crate::protocol::{Area, Board, Log};

/// A run of logs, and the table between them.
pub(super) struct Ledger {
    pub entries: Vec<Entry>,
    /// The table before each entry, and after the last.
    pub pictures: Vec<Picture>,
    /// Each coin's entry, and whether it was heads.
    pub coins: Vec<(usize, bool)>,
}

/// What one log says of the choices and the chance behind it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub moved: Option<Move>,
    /// The Pokémon that it happened to.
    pub target: Option<Spot>,
    /// The choice from a main menu that would log it first.
    pub announces: Option<Action>,
    /// No effect that began before it goes on after it.
    pub starts_afresh: bool,
    /// This seat's opening hand has a Basic Pokémon.
    pub has_basic: Option<Seat>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub owner: Seat,
    /// `UNKNOWN` if it moved face down.
    pub card: CardId,
    /// `None` for a hidden pile that the log does not name.
    pub from: Option<Zone>,
    pub to: Zone,
    pub drawn: bool,
    /// It was picked from the deck for the hand.
    pub is_find: bool,
    /// The Pokémon that it was attached to.
    pub holder: Option<Spot>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub serial: u32,
    pub card: CardId,
}

impl Piece {
    pub fn new(id: u32, serial: u32) -> Piece {
        Piece { serial, card: card(id) }
    }
}

#[derive(Default)]
struct Pokemon {
    top: Piece,
    held: Vec<Piece>,
    damage: i64,
}

#[derive(Default)]
struct Side {
    active: Option<Pokemon>,
    bench: Vec<Pokemon>,
    conditions: [bool; Condition::ALL.len()],
    discard: Vec<Piece>,
    sizes: [i16; HIDDEN.len()],
}

#[derive(Default)]
pub(super) struct Table {
    sides: BySeat<Side>,
    stadium: Vec<Piece>,
    turn: i64,
    draws: i64,
    coins: Vec<(usize, bool)>,
    /// The Pokémon that are yet to be placed face down, the next one last.
    face_down: Vec<Piece>,
    /// The serial of a card that devolving has put in the hand, unless a log moves it elsewhere.
    devolved: Option<u32>,
    /// Whether the cards that were last looked at came from a deck.
    looks_at_deck: bool,
}

fn zone(area: Area) -> Zone {
    match area {
        Area::Deck | Area::DeckBottom => Zone::Deck,
        Area::Hand => Zone::Hand,
        Area::Prize => Zone::Prizes,
        Area::Looking => Zone::Looking,
        Area::Active | Area::Bench => Zone::Pokemon,
        Area::Stadium => Zone::Stadium,
        Area::Energy => Zone::Energy,
        Area::Tool => Zone::Tool,
        Area::PreEvolution => Zone::Beneath,
        Area::Discard | Area::Holding | Area::Player | Area::Unknown => Zone::Discard,
    }
}

fn remove(pile: &mut Vec<Piece>, serial: u32) -> bool {
    pile.iter().position(|piece| piece.serial == serial).map(|at| pile.swap_remove(at)).is_some()
}

impl Side {
    fn lineup(&self, seat: Seat) -> impl Iterator<Item = (Spot, &Pokemon)> {
        let bench = (0..=u8::MAX).map(move |index| Spot::bench(seat, index)).zip(&self.bench);
        self.active.iter().map(move |active| (Spot::active(seat), active)).chain(bench)
    }

    fn pokemon(&mut self, serial: u32) -> Option<&mut Pokemon> {
        self.active.iter_mut().chain(&mut self.bench).find(|it| it.top.serial == serial)
    }

    fn lift(&mut self, serial: u32) -> Option<Pokemon> {
        if let Some(at) = self.bench.iter().position(|it| it.top.serial == serial) {
            return Some(self.bench.remove(at));
        }
        let active = self.active.take_if(|it| it.top.serial == serial)?;
        self.conditions = Default::default();
        Some(active)
    }

    fn resize(&mut self, zone: Zone, change: i16) {
        if let Some(at) = HIDDEN.iter().position(|&hidden| hidden == zone) {
            self.sizes[at] = self.sizes[at].saturating_add(change).clamp(-9_999, 9_999);
        }
    }

    /// Takes a card from under or beside whichever Pokémon has it.
    fn detach(&mut self, seat: Seat, serial: u32) -> Option<Spot> {
        let holds = |it: &Pokemon| it.held.iter().any(|piece| piece.serial == serial);
        let (spot, top) =
            self.lineup(seat).find(|(_, it)| holds(it)).map(|(spot, it)| (spot, it.top.serial))?;
        remove(&mut self.pokemon(top)?.held, serial).then_some(spot)
    }

    /// Takes a card whose log names no source.
    fn produce(&mut self, owner: Seat, piece: Piece, to: Zone) -> Move {
        let holder = self.detach(owner, piece.serial);
        let from = match holder {
            Some(_) => Some(to),
            None => remove(&mut self.discard, piece.serial).then_some(Zone::Discard),
        };
        Move { owner, card: piece.card, from, to, drawn: false, is_find: false, holder }
    }

    fn replace_top(&mut self, serial: u32, top: Piece) -> Option<Piece> {
        self.pokemon(serial).map(|pokemon| std::mem::replace(&mut pokemon.top, top))
    }

    /// As [`Side::replace_top`], which ends Special Conditions without a log.
    fn restage(&mut self, serial: u32, top: Piece) -> Option<Piece> {
        if self.is_active(serial) {
            self.conditions = Default::default();
        }
        self.replace_top(serial, top)
    }

    fn is_active(&self, serial: u32) -> bool {
        self.active.as_ref().is_some_and(|active| active.top.serial == serial)
    }

    fn suffer(&mut self, serial: u32, condition: Condition, recovers: bool) {
        if self.is_active(serial) {
            if !recovers && condition >= Condition::Asleep {
                self.conditions[Condition::Asleep as usize..].fill(false);
            }
            self.conditions[condition as usize] = !recovers;
        }
    }
}

impl Table {
    /// Before any card is dealt. `face_down` are the other seat's first Pokémon, where known.
    pub fn at_start(mut face_down: Vec<Piece>) -> Table {
        face_down.reverse();
        let mut table = Table { face_down, ..Table::default() };
        table.sides.0.iter_mut().for_each(|side| side.resize(Zone::Deck, DECK_SIZE as i16));
        table
    }

    /// At a main menu. Only changes in the hidden piles count, so those start from nothing.
    pub fn at_menu(board: &Board) -> Table {
        let piece = |card: &crate::protocol::Card| Piece::new(card.id, card.serial);
        let pokemon = |it: &crate::protocol::Pokemon| Pokemon {
            top: Piece::new(it.id, it.serial),
            held: it
                .pre_evolution
                .iter()
                .chain(&it.energy_cards)
                .chain(&it.tools)
                .map(piece)
                .collect(),
            damage: i64::from(it.max_hp) - i64::from(it.hp),
        };
        let sides = BySeat(board.players.each_ref().map(|player| Side {
            active: player.active.first().map(pokemon),
            bench: player.bench.iter().map(pokemon).collect(),
            conditions: player.conditions(),
            discard: player.discard.iter().map(piece).collect(),
            sizes: Default::default(),
        }));
        let stadium = board.stadium.iter().map(piece).collect();
        Table { sides, stadium, turn: board.turn.into(), ..Table::default() }
    }

    pub fn read(mut self, logs: &[Log]) -> Ledger {
        let (mut entries, mut pictures) = (Vec::with_capacity(logs.len()), vec![self.picture()]);
        for (at, &log) in logs.iter().enumerate() {
            entries.push(self.apply(at, log));
            pictures.push(self.picture());
        }
        Ledger { entries, pictures, coins: self.coins }
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        picture.count(Fact::Turn, self.turn);
        picture.count(Fact::CoinsFlipped, self.coins.len() as i64);
        picture.count(Fact::CardsDrawn, self.draws);
        self.stadium.iter().for_each(|piece| picture.add(Fact::Stadium(piece.card)));
        for seat in Seat::BOTH {
            let side = &self.sides[seat];
            picture.sizes[seat] = side.sizes;
            side.discard.iter().for_each(|piece| picture.add(Fact::Discarded(seat, piece.card)));
            for (spot, pokemon) in side.lineup(seat) {
                picture.add(Fact::Pokemon(spot, pokemon.top.card));
                picture.count(Fact::Damage(spot), pokemon.damage);
                pokemon.held.iter().for_each(|piece| picture.add(Fact::Holds(spot, piece.card)));
            }
            let conditions = Condition::ALL.into_iter().filter(|&it| side.conditions[it as usize]);
            conditions.for_each(|condition| picture.add(Fact::Suffers(seat, condition)));
        }
        picture
    }

    fn spot(&self, serial: u32) -> Option<Spot> {
        let mut all = Seat::BOTH.into_iter().flat_map(|seat| self.sides[seat].lineup(seat));
        all.find(|(_, pokemon)| pokemon.top.serial == serial).map(|(spot, _)| spot)
    }

    fn apply(&mut self, at: usize, log: Log) -> Entry {
        let mut entry = Entry::default();
        let owner = log.player().map_or(Seat::Zero, seat);
        entry.target = log.pokemon().and_then(|serial| self.spot(serial));
        let side = &mut self.sides[owner];
        match log {
            Log::HasBasicPokemon { has_basic_pokemon: true, .. } => entry.has_basic = Some(owner),
            Log::TurnStart { .. } => (self.turn, entry.starts_afresh) = (self.turn + 1, true),
            Log::TurnEnd { .. } => entry.announces = Some(Action::EndTurn),
            Log::Coin { head, .. } => self.coins.push((at, head)),
            Log::Draw { card_id, serial, .. } => {
                entry.moved = Some(self.draw(owner, Piece::new(card_id, serial)));
            }
            Log::DrawReverse { .. } => entry.moved = Some(self.draw(owner, Piece::default())),
            Log::MoveCard { card_id, serial, from_area, to_area, .. } => {
                entry.moved =
                    Some(self.shift(owner, Piece::new(card_id, serial), from_area, to_area));
            }
            Log::MoveCardReverse { from_area, to_area, .. } => {
                let placed = (zone(to_area) == Zone::Pokemon)
                    .then(|| self.face_down.pop().unwrap_or(Piece { serial: 0, card: stand_in() }));
                entry.moved =
                    Some(self.shift(owner, placed.unwrap_or_default(), from_area, to_area));
            }
            Log::Play { card_id, serial, .. } => {
                let piece = Piece::new(card_id, serial);
                let to = match piece.card.printed() {
                    printed if printed.hp > 0 => Area::Bench,
                    printed if printed.kind == CardKind::Stadium => Area::Stadium,
                    _ => Area::Discard,
                };
                entry.moved = Some(self.shift(owner, piece, Area::Hand, to));
                (entry.announces, entry.starts_afresh) = (Some(Action::Play(piece.card)), true);
            }
            Log::Attach { card_id, serial, serial_target: holder, .. }
            | Log::MoveAttached { card_id, serial, serial_after: holder, .. } => {
                let piece = Piece::new(card_id, serial);
                entry.moved = Some(side.produce(owner, piece, Zone::Energy));
                side.pokemon(holder).into_iter().for_each(|pokemon| pokemon.held.push(piece));
                entry.announces = entry.target.map(|spot| Action::Attach(piece.card, spot));
            }
            Log::Evolve { card_id, serial, serial_target, .. } => {
                let piece = Piece::new(card_id, serial);
                entry.moved = Some(side.produce(owner, piece, Zone::Pokemon));
                let lower = side.restage(serial_target, piece);
                side.pokemon(serial).into_iter().for_each(|pokemon| pokemon.held.extend(lower));
                entry.announces = entry.target.map(|spot| Action::Evolve(piece.card, spot));
            }
            Log::Devolve { card_id, serial, serial_target, .. } => {
                side.detach(owner, serial);
                side.restage(serial_target, Piece::new(card_id, serial));
                side.resize(Zone::Hand, 1);
                self.devolved = Some(serial_target);
            }
            Log::Change { serial_before, card_id_after, serial_after, .. } => {
                // The two cards trade places.
                let piece = Piece::new(card_id_after, serial_after);
                let moved = side.produce(owner, piece, Zone::Pokemon);
                let old = side.replace_top(serial_before, piece);
                side.discard.extend(old.filter(|_| moved.from == Some(Zone::Discard)));
                entry.moved = Some(moved);
            }
            Log::Switch { serial_bench, .. } => {
                let benched = side.bench.iter_mut().find(|it| it.top.serial == serial_bench);
                if let Some((active, benched)) = side.active.as_mut().zip(benched) {
                    std::mem::swap(active, benched);
                    side.conditions = Default::default();
                }
                entry.announces = Some(Action::Retreat);
            }
            Log::Attack { attack_id, .. } => {
                entry.announces = AttackId::new(attack_id).map(Action::Attack);
            }
            Log::HpChange { serial, value, .. } => {
                if let Some(pokemon) = side.pokemon(serial) {
                    pokemon.damage = (pokemon.damage - i64::from(value)).max(0);
                }
            }
            Log::Poisoned { serial, is_recover, .. } => {
                side.suffer(serial, Condition::Poisoned, is_recover)
            }
            Log::Burned { serial, is_recover, .. } => {
                side.suffer(serial, Condition::Burned, is_recover)
            }
            Log::Asleep { serial, is_recover, .. } => {
                side.suffer(serial, Condition::Asleep, is_recover)
            }
            Log::Paralyzed { serial, is_recover, .. } => {
                side.suffer(serial, Condition::Paralyzed, is_recover)
            }
            Log::Confused { serial, is_recover, .. } => {
                side.suffer(serial, Condition::Confused, is_recover)
            }
            Log::Shuffle { .. }
            | Log::HasBasicPokemon { .. }
            | Log::Result { .. }
            | Log::Unknown => {}
        }
        entry
    }

    fn draw(&mut self, owner: Seat, piece: Piece) -> Move {
        self.draws += 1;
        Move { drawn: true, is_find: false, ..self.shift(owner, piece, Area::Deck, Area::Hand) }
    }

    /// A Pokémon leaves play with its top card; the logs of its other cards only place them.
    fn shift(&mut self, owner: Seat, piece: Piece, from: Area, to: Area) -> Move {
        if to == Area::Looking {
            self.looks_at_deck = zone(from) == Zone::Deck;
        }
        let (side, mut pokemon, mut holder) = (&mut self.sides[owner], None, None);
        match zone(from) {
            _ if self.devolved.take() == Some(piece.serial) => side.resize(Zone::Hand, -1),
            Zone::Pokemon => pokemon = side.lift(piece.serial),
            Zone::Energy | Zone::Tool | Zone::Beneath => holder = side.detach(owner, piece.serial),
            Zone::Discard => _ = remove(&mut side.discard, piece.serial),
            Zone::Stadium => _ = remove(&mut self.stadium, piece.serial),
            hidden => side.resize(hidden, -1),
        }
        let placed = || pokemon.unwrap_or(Pokemon { top: piece, ..Pokemon::default() });
        match zone(to) {
            Zone::Pokemon if to == Area::Active => side.active = Some(placed()),
            Zone::Pokemon => side.bench.push(placed()),
            Zone::Discard => side.discard.push(piece),
            Zone::Stadium => self.stadium.push(piece),
            hidden => side.resize(hidden, 1),
        }
        let (from, to) = (zone(from), zone(to));
        let is_find = to == Zone::Hand
            && (from == Zone::Deck || (from == Zone::Looking && self.looks_at_deck));
        Move { owner, card: piece.card, from: Some(from), to, drawn: false, is_find, holder }
    }
}
