//! The scripted player's strength, and that it sees only its own view.

use tcg_agent::Scripted;
use tcg_core::{Deck, State};
use tcg_game::{BySeat, Game, Outcome, Player, RandomPlayer, Seat, Seed, Stop, Table};

fn beats_random(deck: Deck, seat: Seat, seed: Seed) -> bool {
    let (mut table, mut rng) =
        (Table::<State>::new(&BySeat([deck, deck]), seed), seed.child(0).rng());
    while let Stop::Decide(mover) = table.stop() {
        let player: &dyn Player<State> = if mover == seat { &Scripted } else { &RandomPlayer };
        table.play(player.choose(table.game().view(mover), table.actions(), &mut rng));
    }
    table.stop() == Stop::Over(Outcome::Win(seat))
}

#[test]
fn beats_random_nine_times_in_ten_with_every_built_in_deck() {
    for (name, deck) in tcg_decks::builtin().unwrap() {
        let wins = (0..100)
            .filter(|&game| beats_random(deck, Seat::BOTH[game % 2], Seed(game as u64)))
            .count();
        assert!(wins >= 90, "{name} won {wins} of 100");
    }
}

#[test]
fn hidden_cards_never_change_a_choice() {
    let decks = tcg_decks::builtin().unwrap();
    for (game, pair) in (0..).zip(decks.windows(2)) {
        let (mut table, mut rng) = (
            Table::<State>::new(&BySeat([pair[0].1, pair[1].1]), Seed(game)),
            Seed(game).child(0).rng(),
        );
        while let Stop::Decide(seat) = table.stop() {
            let mut redealt = *table.game();
            redealt.redeal(seat, &mut rng);
            let choice = Scripted.choose(table.game().view(seat), table.actions(), &mut rng);
            assert_eq!(choice, Scripted.choose(redealt.view(seat), table.actions(), &mut rng));
            table.play(choice);
        }
    }
}
