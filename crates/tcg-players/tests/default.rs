//! The shipped player.

use splendor::Splendor;
use tcg_core::State;
use tcg_cpu::Format;
use tcg_game::{Batch, BySeat, Evaluate, Game, Seed, Stop, Table};
use tcg_players::{Brain, Named, Playable, Shipped};
use tcg_rollout::{Contestant, Deadline, Match, Weighted};

fn default<G: Playable>() -> std::sync::Arc<dyn Evaluate> {
    match Named::<G>::new("default".as_ref()).unwrap().load().unwrap() {
        Brain::Network(network) => network,
        Brain::Rules(_) => panic!("it has no weights"),
    }
}

#[test]
fn each_position_is_scored_by_the_policy_for_its_own_deck() {
    let (encoder, decks, panel) =
        (State::encoder(), tcg_decks::builtin().unwrap(), default::<State>());
    let specialised = |name: &str| ["dragapult", "hydrapple"].contains(&name);
    for (name, deck) in &decks {
        assert_eq!(
            Shipped::for_deck(deck).name,
            if specialised(name) { name } else { "generalist" }
        );
    }
    for pair in decks.chunks(2) {
        let setup = BySeat([pair[0].1, pair[1].1]);
        let (mut table, mut batch) =
            (Table::<State>::new(&setup, Seed(1)), Batch::new(encoder.schema()));
        let mut seats = Vec::new();
        while let Stop::Decide(seat) = table.stop() {
            encoder.encode(table.game().view(seat), table.actions(), &mut batch);
            seats.push(seat);
            table.play(0);
        }
        let own = BySeat::from_fn(|seat| {
            let stored = Shipped::for_deck(&setup[seat]).read(encoder.schema()).unwrap();
            stored.policy(Format::FP32).evaluate(&batch).unwrap()
        });
        let found = panel.evaluate(&batch).unwrap();
        for (at, seat) in seats.into_iter().enumerate() {
            let options = batch.options.of(at);
            assert_eq!(found.logits[options.clone()], own[seat].logits[options]);
            assert_eq!(found.values[at], own[seat].values[at]);
        }
    }
}

/// An input that changes its meaning and keeps its name would show here.
#[test]
fn every_shipped_policy_beats_the_scripted_player() {
    fn score<G: Playable>(setup: G::Setup) -> f64 {
        let contest = Match {
            players: [Contestant::Network(&*default::<G>()), Contestant::Rules(G::SCRIPTED)],
            thinking: [None; 2],
            encoder: G::encoder(),
            setups: &Weighted::even([BySeat::from_fn(|_| setup.clone())]).unwrap(),
            games: 60,
            seed: Seed(3),
        };
        contest.play(&Deadline::default(), |_| ()).unwrap().rate()
    }
    for name in ["dragapult", "hydrapple", "alakazam"] {
        assert!(score::<State>(BySeat([tcg_decks::load(name).unwrap(); 2])) > 0.6, "{name}");
    }
    assert!(score::<Splendor>(()) > 0.6);
}

#[test]
fn the_policies_are_under_15_mb() {
    let all = State::SHIPPED.iter().chain(Splendor::SHIPPED);
    assert!(all.map(|it| it.bytes.len()).sum::<usize>() < 15_000_000);
}
