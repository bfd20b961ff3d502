//! A bot that takes any sure win, and otherwise develops its board and then hits hardest.
//!
//! ```sh
//! cargo run --release -p example-bot
//! ```

use tcg_agent::{Prover, Scripted};
use tcg_core::game::{BySeat, Game, GameRng, Outcome, Player, Seat, Seed, Stop, Table};
use tcg_core::{Action, CardId, Deck, DeckError, Spot, State, View};

const GAMES: u64 = 100;

struct Eager;

impl Player<State> for Eager {
    fn choose(&self, view: View, actions: &[Action], _: &mut GameRng) -> usize {
        let winning = Prover::default().winning_move(view);
        let active = view.pokemon(Spot::active(view.seat()));
        let worth = |action| match action {
            _ if Some(action) == winning => i16::MAX,
            Action::Evolve(..) | Action::Play(_) => 2000,
            Action::Attach(_, spot) => 1000 + i16::from(spot.is_active()),
            Action::Attack(attack) => active.map_or(0, |pokemon| pokemon.damage_with(attack)),
            Action::EndTurn | Action::Done | Action::No => -1,
            Action::Retreat => -2,
            _ => 0,
        };
        (0..actions.len()).max_by_key(|&index| worth(actions[index])).unwrap_or(0)
    }
}

/// The games that `Eager` wins in seat 0.
fn wins_against(opponent: &dyn Player<State>) -> Result<usize, DeckError> {
    let named = |name| CardId::all().find(|card| card.printed().name == name);
    let list = [
        ("Dreepy", 4),
        ("Drakloak", 4),
        ("Dragapult ex", 4),
        ("Buddy-Buddy Poffin", 4),
        ("Ultra Ball", 4),
        ("Basic {R} Energy", 20),
        ("Basic {P} Energy", 20),
    ];
    let cards = list.into_iter().flat_map(|(name, copies)| vec![named(name); copies]).flatten();
    let deck = Deck::new(&Vec::from_iter(cards))?;

    let players = BySeat([&Eager, opponent]);
    let is_won = |&game: &u64| {
        let (mut table, mut rng) =
            (Table::<State>::new(&BySeat([deck; 2]), Seed(game)), Seed(game).child(0).rng());
        while let Stop::Decide(seat) = table.stop() {
            table.play(players[seat].choose(table.game().view(seat), table.actions(), &mut rng));
        }
        table.stop() == Stop::Over(Outcome::Win(Seat::Zero))
    };
    Ok((0..GAMES).filter(is_won).count())
}

fn main() -> Result<(), DeckError> {
    println!("It won {} of {GAMES} games against the scripted player", wins_against(&Scripted)?);
    Ok(())
}

#[test]
fn it_beats_random_play() {
    assert!(wins_against(&tcg_core::game::RandomPlayer).unwrap() > 70);
}
