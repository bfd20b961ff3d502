//! The tokens of a position. Empty piles and places have none.

use tcg_core::effect::Modifier;
use tcg_core::{CardId, CardKind, Spot, View, Zone};
use tcg_game::{BySeat, NO_TOKEN, Rows};
use tinyvec::ArrayVec;

use crate::items::{self, Pile};
use crate::pokemon::write_pokemon;
use crate::readiness::Readiness;
use crate::schema::{Fact, Row, TokenKind};
use crate::threat::Threat;

const LOW_DECK: u8 = 8;
/// A known next draw stands out from the rest of the deck by this many copies.
const NEXT_DRAW_COPIES: u8 = 10;

/// What options need to know of the tokens that they point at.
#[derive(Default)]
pub(crate) struct Scene {
    pub hand: Pile,
    /// The cards that may be in the viewer's deck.
    pub deck: Pile,
    pub hand_token: u8,
    pub deck_token: u8,
    pub discard_token: u8,
    pub stadium_token: u8,
    pub turn_token: u8,
    /// What each seat's Pokémon face.
    pub threats: BySeat<Threat>,
    /// By seat and place.
    pokemon: BySeat<[Option<(u8, Readiness)>; 9]>,
}

impl Scene {
    pub fn token(&self, spot: Spot) -> u8 {
        self.at(spot).map_or(NO_TOKEN, |(token, _)| token)
    }

    pub fn readiness(&self, spot: Spot) -> Readiness {
        self.at(spot).unwrap_or_default().1
    }

    fn at(&self, spot: Spot) -> Option<(u8, Readiness)> {
        *self.pokemon[spot.seat].get(usize::from(spot.place))?
    }
}

pub(crate) fn write_tokens(view: View, rows: &mut Rows) -> Scene {
    let (me, rival) = (view.seat(), view.seat().other());
    let start = rows.kinds.len();
    let next_token = |rows: &Rows| (rows.kinds.len() - start) as u8;
    let mut scene = Scene { hand: view.cards(me, Zone::Hand).collect(), ..Scene::default() };
    scene.deck.extend(view.unseen());
    let searched = scene.deck.is_empty();
    scene.deck.extend(view.cards(me, Zone::Deck));

    scene.turn_token = next_token(rows);
    write_turn(view, rows);
    let in_play = || view.lineup(me).chain(view.lineup(rival));
    let weaknesses = BySeat::from_fn(|seat| view.pokemon(Spot::active(seat))?.weakness());
    for (pokemon, token) in in_play().zip(next_token(rows)..) {
        let (spot, readiness) = (pokemon.spot(), Readiness::of(pokemon));
        scene.pokemon[spot.seat][usize::from(spot.place)] = Some((token, readiness));
        let facing = spot.seat.other();
        scene.threats[facing].add(pokemon.card(), readiness, weaknesses[facing]);
    }
    in_play().for_each(|pokemon| write_pokemon(view, pokemon, &scene, rows));

    let pile = |rows: &mut Rows, kind: TokenKind, cards: &mut [CardId], facts: &[(Fact, bool)]| {
        if cards.is_empty() {
            return NO_TOKEN;
        }
        let token = next_token(rows);
        write_pile(rows, kind, cards, facts);
        token
    };
    scene.hand_token = pile(rows, TokenKind::Hand, &mut scene.hand, &[]);
    let next_draw = view.next_draw();
    let deck_facts = [(Fact::DeckSearched, searched), (Fact::NextDrawKnown, next_draw.is_some())];
    scene.deck_token = pile(rows, TokenKind::Deck, &mut scene.deck, &deck_facts);
    next_draw.into_iter().for_each(|card| rows.push_item(items::card(card), NEXT_DRAW_COPIES));
    let known = |seat, zone| view.cards(seat, zone).collect::<Pile>();
    scene.discard_token = pile(rows, TokenKind::MyDiscard, &mut known(me, Zone::Discard), &[]);
    pile(rows, TokenKind::TheirDiscard, &mut known(rival, Zone::Discard), &[]);
    let mut their_hand = known(rival, Zone::Hand);
    their_hand.extend(view.cards(rival, Zone::Looking));
    pile(rows, TokenKind::Known, &mut their_hand, &[]);

    let stadium = view.stadium();
    let stadium_facts = [
        (Fact::Mine, stadium.is_some_and(|(owner, _)| owner == me)),
        (Fact::Used, view.turn().stadium_used),
    ];
    let mut stadium: ArrayVec<[CardId; 1]> = stadium.map(|(_, card)| card).into_iter().collect();
    scene.stadium_token = pile(rows, TokenKind::Stadium, &mut stadium, &stadium_facts);
    scene
}

fn write_pile(rows: &mut Rows, kind: TokenKind, cards: &mut [CardId], facts: &[(Fact, bool)]) {
    let mut row = Row::new(rows.push_row(kind as u8));
    let mut by_kind = [0_u8; CardKind::Unknown as usize + 1];
    cards.iter().for_each(|card| by_kind[card.printed().kind as usize] += 1);
    row.add(Fact::Cards, cards.len() as u8);
    row.add(Fact::Pokemon, by_kind[CardKind::Pokemon as usize]);
    row.add(Fact::Supporters, by_kind[CardKind::Supporter as usize]);
    row.add(
        Fact::Energies,
        by_kind[CardKind::BasicEnergy as usize] + by_kind[CardKind::SpecialEnergy as usize],
    );
    facts.iter().for_each(|&(fact, holds)| row.add(fact, holds));
    items::push_cards(rows, cards);
}

fn write_turn(view: View, rows: &mut Rows) {
    let (me, rival, turn) = (view.seat(), view.seat().other(), view.turn());
    let mut row = Row::new(rows.push_row(TokenKind::Turn as u8));
    row.add(Fact::TurnNumber, turn.number.min(50) as i16);
    row.add(Fact::SettingUp, turn.number == 0);
    row.add(Fact::FirstRound, matches!(turn.number, 1 | 2));
    row.add(Fact::MyTurn, turn.number > 0 && turn.player == me);
    row.add(Fact::WentFirst, turn.first == Some(me));
    row.add(Fact::SupporterPlayed, turn.supporter.is_some());
    row.add(Fact::StadiumPlayed, turn.stadium_played);
    row.add(Fact::EnergyAttached, turn.energy_attached);
    row.add(Fact::Retreated, turn.retreated);
    row.add(Fact::MenuChoices, turn.menu_choices as i16);

    let sides = [
        (
            me,
            [
                Fact::MyPrizes,
                Fact::MyHand,
                Fact::MyDeck,
                Fact::MyDeckLow,
                Fact::MyBenchRoom,
                Fact::LostPokemon,
            ],
        ),
        (
            rival,
            [
                Fact::TheirPrizes,
                Fact::TheirHand,
                Fact::TheirDeck,
                Fact::TheirDeckLow,
                Fact::TheirBenchRoom,
                Fact::TheyLostPokemon,
            ],
        ),
    ];
    for (seat, [prizes, hand, deck, deck_low, bench_room, lost]) in sides {
        let sign = if seat == me { -1 } else { 1 };
        row.add(prizes, view.count(seat, Zone::Prizes));
        row.add(Fact::PrizeLead, sign * i16::from(view.count(seat, Zone::Prizes)));
        row.add(hand, view.count(seat, Zone::Hand));
        row.add(deck, view.count(seat, Zone::Deck));
        row.add(deck_low, LOW_DECK.saturating_sub(view.count(seat, Zone::Deck)));
        row.add(bench_room, view.bench_room(seat));
        row.add(lost, view.lost_pokemon(seat));
    }
    row.add(Fact::PrizesOwed, view.prizes_owed(me));
    for mark in view.marks().filter(|mark| mark.on.is_none()) {
        match mark.modifier {
            Modifier::CannotPlay(_) if mark.player == me => row.add(Fact::TheirCardsLocked, true),
            Modifier::CannotPlay(_) => row.add(Fact::MyCardsLocked, true),
            Modifier::Deals(more, _) => row.add(Fact::Boost, more.typical(1) / 10),
            _ => row.add(Fact::Boost, true),
        }
    }

    let Some(prompt) = view.prompt() else { return };
    row.add(Fact::PicksNeeded, prompt.least.saturating_sub(prompt.taken));
    row.add(Fact::PicksLeft, prompt.most - prompt.taken);
    row.add(Fact::Repeats, prompt.repeats);
    row.add(Fact::PromptNumber, prompt.number.clamp(0, 8));
    rows.push_item(items::purpose(prompt.purpose), 1);
    match prompt.attack {
        Some(attack) => rows.push_item(items::attack(attack), 1),
        None if prompt.source != CardId::UNKNOWN => rows.push_item(items::card(prompt.source), 1),
        None => {}
    }
    items::push_cards(rows, &mut view.picked().collect::<Pile>());
}
