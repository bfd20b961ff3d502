//! Gives the simulator's options, which point at positions, their meaning as our actions.

use tcg_core::{Action, AttackId, CardId, Condition, Purpose, Spot, State};
use tcg_game::{Game, Status};

use super::difference::{Mismatch, same, same_members};
use super::{card, seat};
use crate::protocol::{Area, Card, Context, Frame, Pokemon, SelectOption};

fn spot(player: usize, area: Area, index: usize) -> Option<Spot> {
    match area {
        Area::Active => Some(Spot::active(seat(player))),
        Area::Bench => Some(Spot::bench(seat(player), index.try_into().ok()?)),
        _ => None,
    }
}

fn card_at(frame: &Frame, player: usize, area: Area, index: usize) -> Option<CardId> {
    let player = frame.current.players.get(player)?;
    let cards = match area {
        Area::Hand => &player.hand,
        Area::Discard => &player.discard,
        Area::Deck => frame.select.deck.as_ref().unwrap_or(&player.deck),
        Area::Stadium => &frame.current.stadium,
        Area::Looking => frame.current.looking.as_ref()?,
        _ => return None,
    };
    Some(card(cards.get(index)?.id))
}

fn meaning(frame: &Frame, option: SelectOption) -> Option<Action> {
    let me = frame.current.your_index;
    let attached = |player: usize, area, index, cards: fn(&Pokemon) -> &[Card], place: usize| {
        let side = frame.current.players.get(player)?;
        let holder =
            if area == Area::Active { side.active.first() } else { side.bench.get(index) }?;
        Some(Action::Attached(card(cards(holder).get(place)?.id), spot(player, area, index)?))
    };
    Some(match option {
        SelectOption::Number { number } => Action::Number(number.try_into().ok()?),
        SelectOption::Yes => Action::Yes,
        SelectOption::No => Action::No,
        SelectOption::Card { area: Area::Prize, .. } => Action::Prizes,
        SelectOption::Card { .. } if frame.select.context == Context::ToPrize => Action::Prizes,
        SelectOption::Card { player_index, area, index } => match spot(player_index, area, index) {
            Some(spot) => Action::Pokemon(spot),
            None => Action::Card(card_at(frame, player_index, area, index)?),
        },
        SelectOption::ToolCard { player_index, area, index, tool_index } => {
            attached(player_index, area, index, |holder| &holder.tools, tool_index)?
        }
        SelectOption::EnergyCard { player_index, area, index, energy_index }
        | SelectOption::Energy { player_index, area, index, energy_index, .. } => {
            attached(player_index, area, index, |holder| &holder.energy_cards, energy_index)?
        }
        SelectOption::Play { index } => Action::Play(card_at(frame, me, Area::Hand, index)?),
        SelectOption::Attach { area, index, in_play_area, in_play_index } => {
            Action::Attach(card_at(frame, me, area, index)?, spot(me, in_play_area, in_play_index)?)
        }
        SelectOption::Evolve { area, index, in_play_area, in_play_index } => {
            Action::Evolve(card_at(frame, me, area, index)?, spot(me, in_play_area, in_play_index)?)
        }
        SelectOption::Ability { area: Area::Hand, index } => {
            Action::Play(card_at(frame, me, Area::Hand, index)?)
        }
        SelectOption::Ability { area: Area::Stadium, .. } => Action::Stadium,
        SelectOption::Ability { area, index } => Action::Ability(spot(me, area, index)?),
        SelectOption::Retreat => Action::Retreat,
        SelectOption::Attack { attack_id } => Action::Attack(AttackId::new(attack_id)?),
        SelectOption::End => Action::EndTurn,
        SelectOption::Skill { card_id, .. } => Action::Trigger(card(card_id)),
        SelectOption::SpecialCondition { special_condition_type } => {
            Action::Condition(*Condition::ALL.get(special_condition_type as usize)?)
        }
        SelectOption::Discard { area, index } => Action::Discard(spot(me, area, index)?),
        SelectOption::Unknown => return None,
    })
}

fn translate(frame: &Frame, option: SelectOption) -> Result<Action, Mismatch> {
    meaning(frame, option).ok_or_else(|| Mismatch::new("an option", option, "no such action"))
}

/// Our picks for an answer to `asked`.
pub(super) fn answer(asked: &Frame, selected: Option<&[usize]>) -> Result<Vec<Action>, Mismatch> {
    let unreadable = || Mismatch::new("the answer", selected, "not among the options");
    let pick =
        |&index: &usize| translate(asked, *asked.select.option.get(index).ok_or_else(unreadable)?);
    selected.ok_or_else(unreadable)?.iter().map(pick).collect()
}

/// Compares who must answer, the distinct options, and how many may be picked.
pub(super) fn compare(state: &State, frame: &Frame) -> Result<(), Mismatch> {
    if frame.current.result >= 0 {
        return Ok(());
    }
    let (select, mover) = (&frame.select, seat(frame.current.your_index));
    let mut official = select
        .option
        .iter()
        .map(|&option| translate(frame, option))
        .collect::<Result<Vec<_>, _>>()?;
    official.sort_unstable();
    official.dedup();
    let mut ours = Vec::new();
    state.actions(&mut ours);
    ours.retain(|&action| action != Action::Done);
    if state.view(mover).prompt().is_some_and(|prompt| prompt.purpose == Purpose::Prizes)
        || ours.contains(&Action::Prizes)
    {
        ours = vec![Action::Prizes];
    }
    same_members(format_args!("the options of a {:?} prompt", select.context), official, ours)?;
    same("the seat to move", Status::Act(mover), state.status())?;
    let bounds = state.view(mover).prompt().map(|prompt| match prompt.purpose {
        Purpose::Prizes => (prompt.number as usize, prompt.number as usize),
        _ => (prompt.least.into(), prompt.most.into()),
    });
    same("the fewest and most picks", Some((select.min_count, select.max_count)), bounds)
}
