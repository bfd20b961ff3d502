//! A position from the board alone, for when the logs could not be explained.

use tcg_core::{
    CardId, CardKind, Condition, DECK_SIZE, Deck, Layout, PokemonLayout, Progress, SideLayout,
    Spot, State, Zone,
};
use tcg_game::{BySeat, Game, Seat};

use super::stand_in;
use crate::follow::{card, seat};
use crate::protocol::{Area, Board, Card, Log, Pokemon};

/// The viewer's main menu as `board` shows it, with what is still true of an `earlier` position.
/// `logs` cover all that happened since that one, and may begin before it.
pub(super) fn rebuild(deck: &Deck, board: &Board, logs: &[Log], earlier: &State) -> Option<State> {
    let viewer = seat(board.your_index);
    let mut sides = BySeat::from_fn(|owner| side(board, owner));
    let face_up =
        BySeat(board.players.each_ref().map(|player| {
            player.prize.iter().filter_map(|it| CardId::new(it.id)).collect::<Vec<_>>()
        }));
    let rivals = sides[viewer.other()].prizes.iter_mut().zip(&face_up[viewer.other()]);
    rivals.for_each(|(place, &card)| *place = card);
    let prizes = known_prizes(earlier, viewer, logs, sides[viewer].prizes.len());
    let knows_prizes =
        fill_unseen(&mut sides[viewer], deck, prizes.unwrap_or_else(|| face_up[viewer].clone()));
    let layout = Layout { turn: board.turn.try_into().ok()?, player: viewer, sides };

    let mut turns = logs.rsplit(|log| matches!(log, Log::TurnStart { .. }));
    let (this_turn, their_turn) = (turns.next().unwrap_or_default(), turns.next());
    let supporter = this_turn.iter().find_map(|log| match *log {
        Log::Play { card_id, .. } if card(card_id).printed().kind == CardKind::Supporter => {
            Some(card(card_id))
        }
        _ => None,
    });
    let lost = their_turn.into_iter().flatten().filter_map(|log| match *log {
        Log::MoveCard {
            player_index,
            card_id,
            from_area: Area::Active | Area::Bench,
            to_area: Area::Discard,
            ..
        } if player_index == viewer.index() => Some(card(card_id)),
        _ => None,
    });
    let arrived = Seat::BOTH.into_iter().flat_map(|seat| {
        let places = (0..=u8::MAX).zip(board.players[seat.index()].lineup());
        places.filter(|(_, it)| it.appear_this_turn).map(move |(place, _)| Spot { seat, place })
    });
    let conditions = BySeat(board.players.each_ref().map(|player| {
        Condition::ALL.into_iter().filter(|&it| player.conditions()[it as usize]).collect()
    }));
    let progress = Progress {
        supporter: board
            .supporter_played
            .then(|| supporter.or(earlier.view(viewer).turn().supporter).unwrap_or_default()),
        stadium_played: board.stadium_played,
        energy_attached: board.energy_attached,
        retreated: board.retreated,
        arrived: arrived.collect(),
        conditions,
        lost: lost.collect(),
        face_up,
        knows_prizes,
    };
    State::rebuild(&layout, &progress, earlier).ok()
}

/// A card that we do not know cannot be in play, so it is counted among the discarded ones.
fn side(board: &Board, owner: Seat) -> SideLayout {
    let player = &board.players[owner.index()];
    let ids = |cards: &[Card]| cards.iter().map(|it| card(it.id)).collect::<Vec<_>>();
    let stadium = board.stadium.iter().find(|it| it.player_index == owner.index());
    let mut side = SideLayout {
        pokemon: player.lineup().map(pokemon).collect(),
        hand: ids(&player.hand),
        deck: vec![CardId::UNKNOWN; player.deck_count.min(DECK_SIZE)],
        prizes: vec![CardId::UNKNOWN; player.prize.len()],
        discard: ids(&player.discard),
        stadium: stadium.and_then(|it| CardId::new(it.id)),
    };
    side.hand.resize(player.hand_count.min(DECK_SIZE), CardId::UNKNOWN);
    let missing = DECK_SIZE.saturating_sub(cards(&side).count());
    side.discard.extend(std::iter::repeat_n(CardId::UNKNOWN, missing));
    side
}

fn cards(side: &SideLayout) -> impl Iterator<Item = CardId> {
    let piles = [&side.hand, &side.deck, &side.prizes, &side.discard].into_iter();
    piles.chain(side.pokemon.iter().map(|it| &it.cards)).flatten().copied().chain(side.stadium)
}

fn pokemon(official: &Pokemon) -> PokemonLayout {
    let known =
        |cards: &[Card]| cards.iter().filter_map(|it| CardId::new(it.id)).collect::<Vec<_>>();
    let top = CardId::new(official.id).unwrap_or_else(stand_in);
    let cards = [
        known(&official.pre_evolution),
        vec![top],
        known(&official.energy_cards),
        known(&official.tools),
    ];
    let counters = official.max_hp.saturating_sub(official.hp) / 10;
    PokemonLayout { cards: cards.concat(), counters: counters.clamp(0, u8::MAX.into()) as u8 }
}

fn remove(pile: &mut Vec<CardId>, card: CardId) -> bool {
    pile.iter().position(|&other| other == card).map(|at| pile.remove(at)).is_some()
}

/// The `left` Prize cards of the viewer, if it knew them all and the logs show which have gone.
fn known_prizes(earlier: &State, viewer: Seat, logs: &[Log], left: usize) -> Option<Vec<CardId>> {
    let mut prizes = Vec::from_iter(earlier.view(viewer).cards(viewer, Zone::Prizes));
    let taken = logs.iter().rev().filter_map(|log| match *log {
        Log::MoveCard { player_index, card_id, from_area: Area::Prize, .. }
            if player_index == viewer.index() =>
        {
            Some(card(card_id))
        }
        _ => None,
    });
    taken.take(prizes.len().checked_sub(left)?).for_each(|card| _ = remove(&mut prizes, card));
    (prizes.len() == left).then_some(prizes)
}

/// Shares the viewer's other cards between its deck and its Prize cards, some of which are `known`.
/// Returns whether that leaves no doubt.
fn fill_unseen(side: &mut SideLayout, deck: &Deck, mut known: Vec<CardId>) -> bool {
    let mut unseen = deck.cards().to_vec();
    cards(side).for_each(|card| _ = remove(&mut unseen, card));
    known.retain(|&card| remove(&mut unseen, card));
    let is_certain = known.len() == side.prizes.len();
    let places = side.prizes.iter_mut().chain(&mut side.deck);
    places.zip(known.into_iter().chain(unseen)).for_each(|(place, card)| *place = card);
    is_certain
}
