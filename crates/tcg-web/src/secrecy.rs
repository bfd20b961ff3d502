//! Tests that what a seat is sent does not depend on what is hidden from it.

use serde_json::json;
use tcg_core::{CardId, State, View, Zone};
use tcg_game::{BySeat, Game, Player, RandomPlayer, Seat, Seed, Status};
use tcg_rollout::Step;

use crate::record::{Asked, Record, options};
use crate::shown::{Eye, Shown, outcomes};

fn random_game<G: Shown>(setup: &G::Setup, seed: u64) -> Record<G> {
    let (mut record, rng) = (Record::new(G::new(setup)), &mut Seed(seed).rng());
    loop {
        let (game, actions) = (&record.end, options(&record.end));
        record.push(match game.status() {
            Status::Over(_) => return record,
            Status::Chance(request) => Step::Chance(request.sample(rng)),
            Status::Act(seat) => Step::Choice(
                actions[Player::<G>::choose(&RandomPlayer, game.view(seat), &actions, rng)],
            ),
        });
    }
}

/// Games between the built-in decks, and between random ones for the rarer cards.
fn pokemon_games() -> impl Iterator<Item = Record<State>> {
    let mut decks = Vec::from_iter(tcg_decks::builtin().unwrap().into_iter().map(|it| it.1));
    decks.extend((0..8).map(|seed| tcg_decks::random(&[], &mut Seed(seed).rng())));
    (1..decks.len()).map(move |at| random_game(&BySeat([decks[at - 1], decks[at]]), at as u64))
}

/// Returns how often a new deal did change the board with both hands open.
fn check_boards<G: Shown>(record: Record<G>) -> usize {
    let changes = record.steps.iter().filter(|taken| {
        let (game, mut twin) = (taken.from, taken.from);
        let Status::Act(seat) = game.status() else { return false };
        twin.redeal(seat, &mut Seed(1).rng());
        let sent = |game: &G| json!([game.board(Eye::Of(seat)), Asked::of(game, seat)]);
        assert_eq!(sent(&game), sent(&twin));
        game.board(Eye::Both) != twin.board(Eye::Both)
    });
    changes.count()
}

#[test]
fn dealing_the_hidden_cards_again_changes_no_board_and_no_option() {
    assert!(pokemon_games().step_by(3).map(check_boards).sum::<usize>() > 100);
    let splendor = (0..5).map(|seed| random_game::<splendor::Splendor>(&(), seed));
    assert!(splendor.map(check_boards).sum::<usize>() > 10);
}

#[test]
fn the_log_names_no_card_that_its_reader_cannot_see() {
    let seen = |view: View| -> Vec<CardId> {
        let zones = Seat::BOTH.into_iter().flat_map(|seat| Zone::ALL.map(|zone| (seat, zone)));
        zones.flat_map(|(seat, zone)| view.cards(seat, zone)).collect()
    };
    let leaks = |record: &Record<State>, eye| {
        let steps = outcomes(&record.steps, &record.end).enumerate();
        let leaks = steps.filter(|&(at, (taken, after))| {
            let seen = [&taken.from, after].map(|it| seen(it.view(Seat::Zero))).concat();
            let hidden = [Zone::Hand, Zone::Deck, Zone::Prizes];
            let hidden = hidden.into_iter().flat_map(|zone| after.oracle().cards(Seat::One, zone));
            let mut hidden = hidden
                .map(|card| card.printed().name)
                .filter(|name| !seen.iter().any(|card| card.printed().name.contains(name)));
            let lines = record.lines(at, at + 1, eye);
            hidden.any(|name| lines.iter().any(|line| line.text.contains(name)))
        });
        leaks.count()
    };
    for record in pokemon_games() {
        assert_eq!(leaks(&record, Eye::Of(Seat::Zero)), 0);
        assert!(leaks(&record, Eye::Both) > 0);
    }
}
