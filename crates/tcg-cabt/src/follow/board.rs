//! Compares every zone, Pokémon and turn flag.

use tcg_core::{CardId, Condition, Energy, EnergyType, PokemonView, Spot, State, Zone};
use tcg_game::{Game, Outcome, Seat};

use super::difference::{Mismatch, same, same_members};
use super::{card, seat};
use crate::protocol::{Board, Card, Player, Pokemon};

fn ids<'a>(cards: impl IntoIterator<Item = &'a Card>) -> impl Iterator<Item = CardId> {
    cards.into_iter().map(|official| card(official.id))
}

/// The Pokémon in play, and those of `piles` that lie outside them.
pub(super) fn compare_sides(state: &State, board: &Board, piles: &[Zone]) -> Result<(), Mismatch> {
    Seat::BOTH.into_iter().try_for_each(|owner| compare_side(state, board, owner, piles))
}

/// The viewer's hand, the face-up Prize cards, and the sizes of the hidden piles.
pub(super) fn compare_hidden_observed(state: &State, board: &Board) -> Result<(), Mismatch> {
    let view = state.view(seat(board.your_index));
    for (owner, player) in Seat::BOTH.into_iter().zip(&board.players) {
        let ours = [Zone::Deck, Zone::Hand, Zone::Prizes].map(|it| view.count(owner, it).into());
        same("the piles' sizes", [player.deck_count, player.hand_count, player.prize.len()], ours)?;
        let face_up = ids(player.prize.iter().filter(|card| card.id != 0));
        same_members("the face-up Prizes", face_up, state.oracle().face_up_prizes(owner))?;
        if owner == view.seat() {
            same_members("the hand", ids(&player.hand), view.cards(owner, Zone::Hand))?;
        }
    }
    Ok(())
}

pub(super) fn compare_turn(state: &State, board: &Board) -> Result<(), Mismatch> {
    let view = state.view(Seat::Zero);
    let outcome = usize::try_from(board.result).ok().map(|result| match result {
        winner @ (0 | 1) => Outcome::Win(seat(winner)),
        _ => Outcome::Draw,
    });
    same("the result", outcome, view.outcome())?;
    let turn = view.turn();
    same("the turn number", board.turn, turn.number.into())?;
    same("who went first", usize::try_from(board.first_player).ok().map(seat), turn.first)?;
    same("whether a Supporter was played", board.supporter_played, turn.supporter.is_some())?;
    same("whether a Stadium was played", board.stadium_played, turn.stadium_played)?;
    same("whether Energy was attached", board.energy_attached, turn.energy_attached)?;
    same("whether the player retreated", board.retreated, turn.retreated)
}

/// Maximum HP, Bench sizes and the Energy that cards provide. The simulator shows stale values of
/// these in the middle of an effect, so they are compared at each main menu.
pub(super) fn compare_derived(state: &State, board: &Board) -> Result<(), Mismatch> {
    for (owner, player) in Seat::BOTH.into_iter().zip(&board.players) {
        let view = state.view(owner);
        same(
            format_args!("seat {}'s Bench size", owner.index()),
            player.bench_max,
            view.bench_size(owner).into(),
        )?;
        for (official, ours) in player.active.iter().chain(&player.bench).zip(view.lineup(owner)) {
            let units = official
                .energies
                .iter()
                .filter_map(|&unit| EnergyType::ALL.get(usize::from(unit)).copied());
            let (name, spot) = (ours.card(), ours.spot());
            same(
                format_args!("the maximum HP of {name} in {spot:?}"),
                official.max_hp,
                ours.max_hp().into(),
            )?;
            same(
                format_args!("the Energy that {name} in {spot:?} has"),
                units.collect::<Energy>(),
                ours.energy(),
            )?;
        }
    }
    Ok(())
}

fn compare_side(state: &State, board: &Board, owner: Seat, piles: &[Zone]) -> Result<(), Mismatch> {
    let (player, oracle, number) = (&board.players[owner.index()], state.oracle(), owner.index());
    let bench = player
        .bench
        .iter()
        .zip(0..=u8::MAX)
        .map(|(pokemon, index)| (Spot::bench(owner, index), pokemon));
    let lineup = player.active.iter().map(|pokemon| (Spot::active(owner), pokemon)).chain(bench);
    same_members(
        "the Pokémon in play",
        lineup.clone().map(|(spot, pokemon)| (spot, card(pokemon.id))),
        oracle.lineup(owner).map(|pokemon| (pokemon.spot(), pokemon.card())),
    )?;
    for ((_, official), ours) in lineup.zip(oracle.lineup(owner)) {
        compare_pokemon(player, official, ours)?;
    }
    let zones = [
        (Zone::Hand, &player.hand[..]),
        (Zone::Discard, &player.discard),
        (Zone::Deck, &player.deck),
        (Zone::Prizes, &player.prize),
        (Zone::Stadium, &board.stadium),
        (Zone::Looking, board.looking.as_deref().unwrap_or_default()),
    ];
    for (zone, cards) in zones.into_iter().filter(|(zone, _)| piles.contains(zone)) {
        let owned = cards.iter().filter(|card| card.player_index == number);
        same_members(
            format_args!("seat {number}'s {zone:?}"),
            ids(owned),
            oracle.cards(owner, zone),
        )?;
    }
    Ok(())
}

fn compare_pokemon(player: &Player, official: &Pokemon, ours: PokemonView) -> Result<(), Mismatch> {
    let (name, spot) = (ours.card(), ours.spot());
    let parts = [
        (Zone::Energy, &official.energy_cards),
        (Zone::Tool, &official.tools),
        (Zone::Beneath, &official.pre_evolution),
    ];
    for (zone, cards) in parts {
        same_members(
            format_args!("the {zone:?} cards of {name} in {spot:?}"),
            ids(cards),
            ours.cards(zone),
        )?;
    }
    let knocked_out_by_effect = ours.is_down() && ours.damage() < ours.max_hp();
    let hp = if knocked_out_by_effect {
        0
    } else {
        official.max_hp.saturating_sub(ours.damage().into())
    };
    same(format_args!("the HP of {name} in {spot:?}"), official.hp.max(0), hp.max(0))?;
    same(
        format_args!("whether {name} in {spot:?} arrived this turn"),
        official.appear_this_turn,
        ours.arrived(),
    )?;

    let flags = player.conditions();
    let conditions =
        Condition::ALL.into_iter().zip(flags).filter(|&(_, has)| has && spot.is_active());
    same_members(
        format_args!("the Special Conditions of {name} in {spot:?}"),
        conditions.map(|(condition, _)| condition),
        Condition::ALL.into_iter().filter(|&condition| ours.is(condition)),
    )
}
