//! Small runs of the toy game.

use std::{path::Path, sync::Arc};

use tcg_game::{
    BySeat, Kind, Rows, Seat, Seed,
    toy::{Encoder, Thrifty, Tricks},
};
use tcg_learn::{Recipe, Request, Rival, Start, Task};
use tcg_model::Backend;
use tcg_rollout::{Deadline, Reveal};

struct TheirHand;

impl Reveal<Tricks> for TheirHand {
    fn kinds(&self) -> Vec<Kind> {
        vec![Kind { name: "their hand".into(), item_weight: 0.5 }]
    }

    fn reveal(&self, game: &Tricks, seat: Seat, rows: &mut Rows) {
        rows.push_row(0);
        game.hand(seat.other()).for_each(|rank| rows.push_item(rank.into(), 1));
    }
}

pub fn task() -> Task<'static, Tricks> {
    let rival = |(cards, share)| Rival {
        name: format!("{cards} cards"),
        share,
        deal: Arc::new(move |_| BySeat([cards; 2])),
    };
    Task {
        encoder: Arc::new(Encoder::default()),
        field: [(4, 1.0), (6, 3.0)].map(rival).into(),
        setups: vec![4, 6],
        trials: vec![6],
        default: None,
        target: None,
        reveal: Some(Arc::new(TheirHand)),
        teacher: &Thrifty,
        search: tcg_search::Settings::default(),
        episodes: None,
        identity: [("--deck".into(), "toy".into())].into(),
    }
}

/// A run without a time limit, whose recipe is `settings` at small sizes.
pub fn request(folder: &Path, settings: &str, moves: u64) -> Request {
    let sizes = "
        cpu.precision = 'fp32'
        cpu.games_per_actor = 16
        cpu.streak = 8
        cpu.iteration_moves = 256
        cpu.minibatch = 128
        cpu.cloning_minibatch = 256
        measure = { time_share = 0, games = 20, final_games = 200 }";
    Request {
        folder: folder.into(),
        recipe: Recipe::parse(&format!("{settings}\n{sizes}")).unwrap(),
        size: None,
        from: Start::Usual,
        seed: Seed(7),
        backend: Backend::CPU,
        threads: 2,
        team: Default::default(),
        deadline: Deadline::default(),
        moves: Some(moves),
        closes: true,
        pilots: Default::default(),
    }
}
