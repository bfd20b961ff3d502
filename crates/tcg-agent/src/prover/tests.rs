//! Against an exhaustive search of the real rules, on the small positions of random games.

use rand::Rng;
use tcg_core::{Action, CardId, Layout, PokemonLayout, Request, SideLayout, State, Zone};
use tcg_game::{BySeat, Game, Outcome, Player, RandomPlayer, Seat, Seed, Status, Stop, Table};

use super::Prover;
use crate::Scripted;

/// Every choice and every outcome of the rest of a turn, with nothing hidden.
struct Exhaustive {
    seat: Seat,
    turn: u16,
    /// Whether a line may look at or draw hidden cards other than Prize cards.
    may_peek: bool,
    nodes_left: u32,
}

impl Exhaustive {
    /// `None` if the position is not small.
    fn wins(state: &State, seat: Seat, may_peek: bool) -> Option<bool> {
        let turn = state.view(seat).turn().number;
        Exhaustive { seat, turn, may_peek, nodes_left: 1_500 }.search(state, 40)
    }

    fn search(&mut self, state: &State, depth: u32) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (mut next, mut actions) = (Vec::new(), Vec::new());
        let mut branch = |step: &dyn Fn(&mut State)| {
            next.push(*state);
            next.last_mut().into_iter().for_each(step);
        };
        state.actions(&mut actions);
        actions.iter().for_each(|&action| branch(&|state| state.apply(action)));
        match (state.status(), state.request()) {
            (Status::Over(outcome), _) => return Some(outcome == Outcome::Win(self.seat)),
            _ if state.view(self.seat).turn().number != self.turn => return Some(false),
            (Status::Chance(_), Some(Request::Coin | Request::Card { from: Zone::Prizes, .. })) => {
            }
            (Status::Chance(_), _) if !self.may_peek => return Some(false),
            _ => {}
        }
        if let Status::Chance(chance) = state.status() {
            let outcomes = (0..64).filter(|outcome| chance.among >> outcome & 1 != 0);
            outcomes.for_each(|outcome| branch(&|state| state.resolve(outcome)));
        }
        let is_mine = state.status() == Status::Act(self.seat);
        // Attacks and the end of the turn come last among the options, and decide soonest.
        for next in next.iter().rev() {
            if self.search(next, depth.checked_sub(1)?)? == is_mine {
                return Some(is_mine);
            }
        }
        Some(!is_mine)
    }
}

fn table(game: u64) -> Table<State> {
    let mut rng = Seed(5).child(game).rng();
    Table::new(&BySeat::from_fn(|_| tcg_decks::random(&[], &mut rng)), Seed(game))
}

/// The last decisions of a game between scripted players.
fn endgame(game: u64, decisions: usize) -> Vec<(State, Seat)> {
    let (mut table, mut rng, mut positions) = (table(game), Seed(game).rng(), Vec::new());
    while let Stop::Decide(seat) = table.stop() {
        positions.push((*table.game(), seat));
        table.play(Scripted.choose(table.game().view(seat), table.actions(), &mut rng));
    }
    let in_own_turn = |(state, seat): &(State, Seat)| {
        let turn = state.view(*seat).turn();
        turn.number > 0 && turn.player == *seat
    };
    positions.into_iter().rev().filter(in_own_turn).take(decisions).collect()
}

#[test]
fn it_claims_only_sure_wins_and_finds_all_that_need_no_hidden_card() {
    let (mut claims, mut refusals, mut rng) = (0, 0, Seed(1).rng());
    for (mut state, seat) in (0..120).flat_map(|game| endgame(game, 6)) {
        let Some(is_plain_win) = Exhaustive::wins(&state, seat, false) else { continue };
        let claim = Prover::new(100_000).winning_move(state.view(seat));
        assert!(claim.is_some() || !is_plain_win, "a win was missed");
        refusals += u32::from(claim.is_none());
        let Some(action) = claim else { continue };
        state.redeal(seat, &mut rng);
        assert_eq!(Prover::new(100_000).winning_move(state.view(seat)), claim, "it peeks");
        state.play(action).unwrap();
        let is_over = matches!(state.status(), Status::Over(_));
        let verdict = Exhaustive::wins(&state, seat, true);
        assert_ne!(verdict, Some(false), "{action:?} does not win");
        claims += u32::from(verdict.is_some() && !is_over);
    }
    assert!(claims > 100 && refusals > 100, "{claims} claims, {refusals} refusals");
}

#[test]
fn a_proof_is_carried_to_the_win_under_any_deal_with_no_budget_for_a_new_one() {
    let (mut rng, mut long_lines) = (Seed(2).rng(), 0);
    for (mut state, seat) in (200..260).flat_map(|game| endgame(game, 6)) {
        let (mut prover, turn) = (Prover::default(), state.view(seat).turn().number);
        let Some(first) = prover.winning_move(state.view(seat)) else { continue };
        prover.budget = 20;
        state.redeal(seat, &mut rng);
        state.apply(first);
        let (mut table, mut moves) = (Table::resume(state, Seed(rng.random())), 1);
        while let Stop::Decide(mover) = table.stop() {
            let (view, actions) = (table.game().view(mover), table.actions());
            assert_eq!(view.turn().number, turn);
            let index = if mover == seat {
                let action = prover.winning_move(view);
                actions.iter().position(|&it| Some(it) == action).expect("the proof holds")
            } else {
                Player::<State>::choose(&RandomPlayer, view, actions, &mut rng)
            };
            table.play(index);
            moves += 1;
        }
        assert_eq!(table.stop(), Stop::Over(Outcome::Win(seat)));
        long_lines += u32::from(moves > 1);
    }
    assert!(long_lines > 10, "{long_lines}");
}

/// Dragapult ex against a Dragapult ex that it cannot Knock Out, with one Prize card left to take.
fn one_prize_left(hand: &[&str], deck: &[&str]) -> State {
    let card = |name: &&str| CardId::all().find(|card| card.printed().name == *name).unwrap();
    let cards = |names: &[&str]| Vec::from_iter(names.iter().map(card));
    let side = |pokemon: &[&[&str]], hand: &[&str], deck: &[&str]| {
        let pokemon =
            pokemon.iter().map(|names| PokemonLayout { cards: cards(names), counters: 0 });
        let mut side = SideLayout {
            pokemon: pokemon.collect(),
            hand: cards(hand),
            deck: cards(deck),
            prizes: cards(&["Switch"]),
            ..SideLayout::default()
        };
        let placed =
            side.pokemon.iter().map(|it| it.cards.len()).sum::<usize>() + hand.len() + deck.len();
        side.discard = vec![card(&"Basic {P} Energy"); 59 - placed];
        side
    };
    let dragapult: &[&str] =
        &["Dreepy", "Drakloak", "Dragapult ex", "Basic {R} Energy", "Basic {P} Energy"];
    let sides = BySeat([
        side(&[dragapult], hand, deck),
        side(&[dragapult, &["Munkidori"]], &[], &["Switch"]),
    ]);
    State::try_from(&Layout { turn: 5, player: Seat::Zero, sides }).unwrap()
}

#[test]
fn a_coin_a_draw_and_a_card_that_may_be_a_prize_prove_nothing() {
    let first_move = |hand: &[&str], deck: &[&str]| {
        let state = one_prize_left(hand, deck);
        let action = Prover::default().winning_move(state.view(Seat::Zero));
        action.and_then(Action::card).map(|card| card.printed().name)
    };
    let (catcher, petrel) = ("Prime Catcher", "Team Rocket's Petrel");
    assert_eq!(first_move(&["Judge", catcher], &["Judge"]), Some(catcher));
    assert_eq!(first_move(&["Pokémon Catcher"], &["Judge"]), None);
    assert_eq!(first_move(&["Cheren"], &[catcher, "Judge", "Judge", "Judge"]), None);
    assert_eq!(first_move(&[petrel], &[catcher, "Judge"]), None);
    // The one Prize card cannot be both copies.
    assert_eq!(first_move(&[petrel], &[catcher, catcher]), Some(petrel));
}
