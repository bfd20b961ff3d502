//! Tree search against exhaustive search, and against hidden cards.

use std::sync::Arc;

use rand::Rng;
use splendor::{Action, Encoder, GOAL, Glimpse, Scripted, Splendor};
use tcg_game::{Game, Outcome, Player, RandomPlayer, Seat, Seed, Status, Stop, Table};
use tcg_search::{Budget, Judge, Playouts, Search, Settings, Uniform, finish};

/// Every decision of a game of `scripted` with some random moves.
fn decisions(seed: u64) -> Vec<(Splendor, Seat)> {
    let (mut table, mut rng) = (Table::<Splendor>::new(&(), Seed(seed)), Seed(!seed).rng());
    let mut decisions = Vec::new();
    while let Stop::Decide(seat) = table.stop() {
        decisions.push((*table.game(), seat));
        let player: &dyn Player<_> = if rng.random_bool(0.1) { &RandomPlayer } else { &Scripted };
        table.play(player.choose(table.game().view(seat), table.actions(), &mut rng));
    }
    decisions
}

fn has_secrets(game: &Splendor, seat: Seat) -> bool {
    game.view(seat).their_reserve().any(|card| matches!(card, Glimpse::Back(_)))
}

fn search(game: &Splendor, simulations: u32, judge: &mut impl Judge<Splendor>) -> Search<Splendor> {
    let mut search = Search::new(Arc::new(Encoder::new()), Settings::default(), Seed(1));
    search.start(game, Budget::simulations(simulations)).unwrap();
    finish(&mut [&mut search], judge).unwrap();
    search
}

/// For each option, whether `seat` wins before `rounds` are finished, against every reply and draw.
fn winning(game: &Splendor, seat: Seat, rounds: u16) -> impl Iterator<Item = bool> {
    let mut actions = Vec::<Action>::new();
    game.actions(&mut actions);
    actions.into_iter().map(move |action| {
        let mut next = *game;
        next.apply(action);
        wins(&next, seat, rounds)
    })
}

fn wins(game: &Splendor, seat: Seat, rounds: u16) -> bool {
    match game.status() {
        Status::Over(outcome) => outcome == Outcome::Win(seat),
        _ if game.view(seat).rounds() >= rounds => false,
        Status::Act(mover) if mover == seat => winning(game, seat, rounds).any(|won| won),
        Status::Act(_) => winning(game, seat, rounds).all(|won| won),
        Status::Chance(chance) => {
            (0..64).filter(|card| chance.among >> card & 1 == 1).all(|card| {
                let mut next = *game;
                next.resolve(card);
                wins(&next, seat, rounds)
            })
        }
    }
}

/// Whether a search that knows only the rules finds each win that `seat` can force in exactly
/// `rounds` rounds, this one included. A position counts if some option throws the win away.
fn found(games: u64, seat: Seat, rounds: u16, simulations: u32) -> Vec<bool> {
    let test = |(game, mover): (Splendor, Seat)| {
        let view = game.view(mover);
        let end = view.rounds() + rounds;
        let is_near = mover == seat && view.mine().points + 6 >= GOAL;
        if !is_near || has_secrets(&game, seat) || wins(&game, seat, end - 1) {
            return None;
        }
        let right = Vec::from_iter(winning(&game, seat, end));
        (right.contains(&true) && right.contains(&false))
            .then(|| right[search(&game, simulations, &mut Uniform::default()).best()])
    };
    (0..games).flat_map(decisions).filter_map(test).collect()
}

#[test]
fn every_win_that_can_be_forced_within_the_round_is_found() {
    for seat in Seat::BOTH {
        let found = found(500, seat, 1, 10_000);
        println!("{seat:?}: {} of {}", found.iter().filter(|&&it| it).count(), found.len());
        assert!(found.len() >= 150 && !found.contains(&false));
    }
}

#[test]
fn most_wins_that_take_a_turn_of_preparation_are_found() {
    let found = found(100, Seat::One, 2, 20_000);
    let count = found.iter().filter(|&&it| it).count();
    println!("{count} of {}", found.len());
    assert!(found.len() >= 20 && 3 * count >= 2 * found.len());
}

#[test]
fn the_rivals_blind_cards_change_no_finding() {
    let secret = (0..20).flat_map(decisions).filter(|(game, seat)| has_secrets(game, *seat));
    let mut changed = 0;
    for (game, seat) in secret.step_by(10).take(12) {
        let mut twin = game;
        twin.redeal(seat, &mut Seed(changed).rng());
        changed += u64::from(twin != game);
        // Playouts let the rival buy its reserve, so they would show a leak.
        let [one, other] =
            [game, twin].map(|game| search(&game, 50, &mut Playouts::new(&Scripted, Seed(2))));
        assert!(one.choices().eq(other.choices()));
    }
    assert!(changed >= 8, "{changed}");
}
