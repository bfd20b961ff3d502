//! All that a position shows, as plain numbers. Cards are the simulator's ids.

use serde::{Deserialize, Serialize};
use tcg_core::{CardId, Condition, EnergyType, PokemonView, State, Tags, Zone};
use tcg_game::{Game, Seat};

/// The table, with nothing hidden.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    /// 0 during set-up, then both players' turns are counted.
    pub turn: u16,
    /// The seat whose turn it is.
    pub player: usize,
    /// The Supporter played in this turn.
    pub supporter: Option<u16>,
    /// Whether a Stadium was played in this turn.
    pub stadium_played: bool,
    /// Whether the turn's Energy was attached.
    pub energy_attached: bool,
    /// Whether the turn's retreat was used.
    pub retreated: bool,
    /// By seat.
    pub sides: [Side; 2],
    /// The lasting effects that apply now or in a coming turn.
    pub effects: Vec<Effect>,
}

/// One seat's cards. Each pile is in order of id: a deck has no order until it is drawn from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "the names are the game's own")]
pub struct Side {
    pub pokemon: Vec<Pokemon>,
    pub hand: Vec<u16>,
    pub deck: Vec<u16>,
    pub prizes: Vec<u16>,
    pub discard: Vec<u16>,
    pub stadium: Option<u16>,
    /// Cards that an effect is looking at.
    pub looking: Vec<u16>,
    /// A Trainer card whose effect is running.
    pub resolving: Vec<u16>,
}

/// A Pokémon in play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pokemon {
    /// 0 for the Active Spot, then 1 to 8 for the Bench.
    pub place: u8,
    /// Its top card.
    pub card: u16,
    /// The cards under that, the Basic first.
    pub beneath: Vec<u16>,
    /// Its Energy cards.
    pub energy: Vec<u16>,
    /// The simulator's code for the type of each unit that they provide.
    pub units: Vec<u8>,
    /// Its Tools.
    pub tools: Vec<u16>,
    /// Its HP with every modifier applied.
    pub max_hp: i16,
    /// The damage on it.
    pub damage: i16,
    /// The simulator's codes for its Special Conditions.
    pub conditions: Vec<u8>,
    /// Whether it was played or evolved in this turn.
    pub arrived: bool,
}

/// A lasting effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// The card that made it.
    pub card: u16,
    /// The seat and place of the Pokémon that carries it, unless it covers a whole side.
    pub spot: Option<[u8; 2]>,
}

impl From<&State> for Board {
    fn from(state: &State) -> Board {
        let view = state.view(Seat::Zero);
        let turn = view.turn();
        let effects = view.marks().map(|mark| Effect {
            card: mark.source.number(),
            spot: mark.on.map(|spot| [spot.seat.index() as u8, spot.place]),
        });
        Board {
            turn: turn.number,
            player: turn.player.index(),
            supporter: turn.supporter.map(CardId::number),
            stadium_played: turn.stadium_played,
            energy_attached: turn.energy_attached,
            retreated: turn.retreated,
            sides: Seat::BOTH.map(|seat| Side::of(state, seat)),
            effects: effects.collect(),
        }
    }
}

impl Side {
    fn of(state: &State, seat: Seat) -> Side {
        let pile = |zone| sorted(state.oracle().cards(seat, zone));
        Side {
            pokemon: state.oracle().lineup(seat).map(Pokemon::from).collect(),
            hand: pile(Zone::Hand),
            deck: pile(Zone::Deck),
            prizes: pile(Zone::Prizes),
            discard: pile(Zone::Discard),
            stadium: pile(Zone::Stadium).pop(),
            looking: pile(Zone::Looking),
            resolving: pile(Zone::Resolving),
        }
    }
}

impl From<PokemonView<'_>> for Pokemon {
    fn from(pokemon: PokemonView) -> Pokemon {
        let mut beneath: Vec<_> = pokemon.cards(Zone::Beneath).collect();
        beneath.sort_by_key(|card| card.printed().tags.has(Tags::STAGE_1));
        let energy = pokemon.energy();
        let units = |kind: EnergyType| std::iter::repeat_n(kind as u8, energy.of(kind).into());
        let conditions = Condition::ALL.into_iter().filter(|&condition| pokemon.is(condition));
        Pokemon {
            place: pokemon.spot().place,
            card: pokemon.card().number(),
            beneath: beneath.into_iter().map(CardId::number).collect(),
            energy: sorted(pokemon.cards(Zone::Energy)),
            units: EnergyType::ALL.into_iter().flat_map(units).collect(),
            tools: sorted(pokemon.cards(Zone::Tool)),
            max_hp: pokemon.max_hp(),
            damage: pokemon.damage(),
            conditions: conditions.map(|condition| condition as u8).collect(),
            arrived: pokemon.arrived(),
        }
    }
}

fn sorted(cards: impl Iterator<Item = CardId>) -> Vec<u16> {
    let mut numbers: Vec<_> = cards.map(CardId::number).collect();
    numbers.sort_unstable();
    numbers
}
