//! The checks that every game and its encoder must pass. They are for tests, and panic on a fault.

use std::collections::HashMap;

use rand::Rng;

use crate::{Batch, Encode, Game, NO_TOKEN, Seed, Stop, Table};

/// Plays one random game twice, and checks at each decision that the options are distinct, that
/// the seed alone decides the game, that the encoding fits its schema, and that redealing what
/// the mover cannot see changes no byte of it. A fingerprint must hide as much, and no more.
pub fn check_random_game<G: Game>(setup: &G::Setup, encoder: &impl Encode<G>, seed: Seed) {
    let mut table = Table::<G>::new(setup, seed);
    let mut twin = Table::<G>::new(setup, seed);
    let mut rng = seed.child(0).rng();
    let mut fingerprints = HashMap::new();
    let encode = |game: &G, seat| {
        let (mut actions, mut batch) = (Vec::new(), Batch::new(encoder.schema()));
        game.actions(&mut actions);
        encoder.encode(game.view(seat), &actions, &mut batch);
        (actions, batch)
    };
    while let Stop::Decide(seat) = table.stop() {
        let seen = encode(table.game(), seat);
        let (actions, batch) = &seen;
        assert!(actions.len() >= 2, "a decision has options");
        for (index, action) in actions.iter().enumerate() {
            assert!(!actions[..index].contains(action), "{action:?} is offered twice");
        }
        check_layout(encoder, batch, actions.len());
        assert!(seen == encode(twin.game(), seat), "one seed gave two games");

        let mut redealt = *table.game();
        redealt.redeal(seat, &mut rng);
        assert_eq!(seen, encode(&redealt, seat), "hidden information reaches the encoding");
        let fingerprint = G::fingerprint(table.game().view(seat));
        assert_eq!(fingerprint, G::fingerprint(redealt.view(seat)), "a fingerprint peeks");
        if let Some(earlier) =
            fingerprint.and_then(|it| fingerprints.insert((it, seat), seen.clone()))
        {
            assert!(earlier == seen, "two positions share a fingerprint");
        }

        let choice = rng.random_range(0..actions.len());
        assert_eq!(table.play(choice), twin.play(choice));
    }
}

fn check_layout<G: Game>(encoder: &impl Encode<G>, batch: &Batch, options: usize) {
    let schema = encoder.schema();
    let tokens = batch.tokens.of(0).len();
    assert_eq!(
        (batch.len(), batch.options.of(0).len(), batch.pointers.len()),
        (1, options, options)
    );
    assert!((1..=schema.max_tokens).contains(&tokens));
    assert!(batch.pointers.iter().flatten().all(|&to| to == NO_TOKEN || usize::from(to) < tokens));
    for (rows, layout) in [(&batch.tokens, &schema.tokens), (&batch.options, &schema.options)] {
        assert!(rows.kinds.iter().all(|&kind| usize::from(kind) < layout.kinds.len()));
        assert!(rows.items.iter().all(|&item| usize::from(item) < schema.items.names.len()));
    }
}
