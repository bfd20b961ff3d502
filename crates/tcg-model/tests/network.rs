//! The network and its files, on the toy game.

use std::fs;

use tcg_game::{
    Batch, Encode, Evaluate, Evaluation, Feature, Game, Kind, Schema, Seed, Stop, Table,
    toy::{Encoder, Tricks},
};
use tcg_model::{
    Backend, ModelError, Net, Output, Parameter, Precision, Scorer, Settings, Size, Stored,
};
use tch::Tensor;

const BACKENDS: [Backend; 2] = [Backend::CPU, Backend::REFERENCE];

/// Every position of a few games, which have from 2 to 9 tokens.
fn positions() -> Batch {
    let encoder = Encoder::default();
    let mut batch = Batch::new(encoder.schema());
    for seed in 0..3 {
        let mut table = Table::<Tricks>::new(&8, Seed(seed));
        while let Stop::Decide(seat) = table.stop() {
            encoder.encode(table.game().view(seat), table.actions(), &mut batch);
            table.play(1);
        }
    }
    batch
}

fn schema() -> Schema {
    Encoder::default().schema().clone()
}

fn untrained(size: Size) -> Stored {
    let net = Net::new(size.settings(), &schema()).unwrap();
    Stored::new(net.clone(), net.random_weights(Seed(1)))
}

fn scores(stored: &Stored, batch: &Batch) -> Evaluation {
    stored.policy(Backend::CPU).evaluate(batch).unwrap()
}

fn loss(out: Output) -> Tensor {
    out.logits.square().sum(None) + out.values.sum(None) + out.outcomes.square().sum(None)
}

fn gradient(stored: &Stored, backend: Backend, batches: &[&Batch]) -> Vec<f32> {
    let policy = stored.policy(backend);
    let mut gradient = policy.gradient();
    batches.iter().for_each(|batch| gradient.add(batch, |out| (loss(out), ())));
    gradient.total().try_into().unwrap()
}

/// The distance between two vectors, as a share of the second's length.
fn error(found: &[f32], expected: &[f32]) -> f32 {
    assert_eq!(found.len(), expected.len());
    let squares = found.iter().zip(expected).map(|(a, b)| (a - b).powi(2)).sum::<f32>();
    (squares / expected.iter().map(|it| it * it).sum::<f32>()).sqrt()
}

#[track_caller]
fn assert_close(left: &[f32], right: &[f32], tolerance: f32) {
    assert_eq!(left.len(), right.len());
    assert!(left.iter().zip(right).all(|(a, b)| (a - b).abs() < tolerance), "{left:?}\n{right:?}");
}

#[test]
fn a_position_scores_the_same_alone_as_packed_with_others() {
    let all = positions();
    for policy in Size::ALL.map(untrained).iter().flat_map(|it| BACKENDS.map(|on| it.policy(on))) {
        let together = policy.evaluate(&all).unwrap();
        for position in (0..all.len()).step_by(5) {
            let mut one = Batch::new(&schema());
            one.push_from(&all, position);
            let alone = policy.evaluate(&one).unwrap();
            assert_close(&alone.logits, &together.logits[all.options.of(position)], 1e-5);
            assert_close(&alone.values, &together.values[position..=position], 1e-5);
            assert_close(&alone.chances[0], &together.chances[position], 1e-5);
            assert!((alone.logits[0] - alone.logits[1]).abs() > 1e-4, "options look alike");
        }
    }
}

#[test]
fn options_do_not_see_each_other() {
    let (batch, mut changed) = (positions(), positions());
    changed.options.numbers[1] += 8;
    for stored in Size::ALL.map(untrained) {
        let [mut before, mut after] = [&batch, &changed].map(|it| scores(&stored, it).logits);
        assert_ne!(before.remove(1), after.remove(1));
        assert_close(&before, &after, 1e-6);
    }
}

#[test]
fn every_faster_path_gives_the_plain_outputs_and_gradients() {
    let (few, mut many) = (positions(), positions());
    // More rows than one block of a product, and more queries and keys than one vector.
    (0..4 * few.len()).for_each(|at| many.push_from(&few, at % few.len()));
    for row in 0..40 {
        many.options.push_row(0)[0] = row;
        many.pointers.push([row as u8 % 19, 0]);
    }
    for item in 0..19 {
        many.tokens.push_row(0);
        many.tokens.push_item(item % 5, 1 + item as u8 % 3);
    }
    many.end_position();
    // No width of these is a whole number of vectors, or of pairs.
    let odd =
        [Scorer::Pooled { state: 37, blocks: 1, option: 19 }, Scorer::Attending { blocks: 1 }]
            .map(|scorer| Settings { width: 21, heads: 3, blocks: 1, scorer });
    for settings in Size::ALL.map(Size::settings).into_iter().chain(odd) {
        let net = Net::new(settings, &schema()).unwrap();
        // Biases start at zero, where a mistake in them would not show.
        let weights = net.random_weights(Seed(1)).into_iter().map(|it| it + 0.002).collect();
        let stored = Stored::new(net.clone(), weights);
        let results = |backend: Backend| {
            let scores = stored.policy(backend).evaluate(&many).unwrap();
            let outputs = [scores.logits, scores.values, scores.chances.concat()];
            (outputs, gradient(&stored, backend, &[&many, &few]))
        };
        let (outputs, slopes) = results(Backend::REFERENCE);
        let [ours, theirs] = BACKENDS.map(|it| it.with(Precision::Bf16));
        let whole = Backend::CPU.with(Precision::Int16);
        for (backend, tolerance) in
            [(Backend::CPU, 1e-3), (whole, 0.03), (ours, 0.1), (theirs, 0.2)]
        {
            let (found, found_slopes) = results(backend);
            for (found, expected) in found.iter().zip(&outputs) {
                assert!(error(found, expected) < tolerance / 2.0, "{settings} on {backend}");
            }
            for Parameter { name, range, .. } in net.parameters() {
                let error = error(&found_slopes[range.clone()], &slopes[range.clone()]);
                assert!(error < tolerance, "{name} of {settings} on {backend} is {error} off");
            }
        }
    }
}

#[test]
fn items_need_no_fixed_features() {
    let (mut schema, batch) = (schema(), positions());
    (schema.items.features, schema.items.values) = (Vec::new(), Vec::new());
    let net = Net::new(Size::Tiny.settings(), &schema).unwrap();
    let stored = Stored::new(net.clone(), net.random_weights(Seed(1)));
    let [ours, theirs] = BACKENDS.map(|backend| gradient(&stored, backend, &[&batch]));
    assert!(error(&ours, &theirs) < 1e-3);
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let batch = positions();
    for stored in Size::ALL.map(untrained) {
        let gradient = gradient(&stored, Backend::CPU, &[&batch]);
        // The first layers lie behind everything else, pooling and attention included.
        let first = stored.net.parameters().iter().find(|it| it.name == "token.numbers.weight");
        let range = first.unwrap().range.clone();
        let length = gradient[range.clone()].iter().map(|it| it * it).sum::<f32>().sqrt();
        let [below, above] = [-0.01, 0.01].map(|step| {
            let mut moved = stored.clone();
            range.clone().for_each(|at| moved.weights[at] += step * gradient[at] / length);
            loss(moved.policy(Backend::CPU).forward(&batch)).double_value(&[]) as f32
        });
        assert_close(&[(above - below) / 0.02 / length], &[1.0], 0.02);
    }
}

#[test]
fn a_file_restores_weights_extras_and_notes_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut stored) = (folder.path().join("policy"), untrained(Size::Tiny));
    stored.extras.insert("mean".into(), stored.net.random_weights(Seed(2)));
    stored.notes = "a note".into();
    stored.save(&path).unwrap();
    let loaded = Stored::load(&path, &schema()).unwrap();
    assert!(loaded.weights == stored.weights && loaded.extras == stored.extras);
    assert_eq!((loaded.net.settings(), loaded.notes), (Size::Tiny.settings(), stored.notes));
}

#[test]
fn inputs_are_matched_by_name_and_new_ones_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("policy");
    let (mut grown, mut batch) = (schema(), positions());
    grown.game += "/2";
    grown.items.names.insert(0, "joker".into());
    grown.items.values.insert(0, 99);
    grown.tokens.kinds.insert(0, Kind { name: "new".into(), item_weight: 1.0 });
    grown.options.numbers.insert(0, Feature { name: "new".into(), scale: 1.0 });
    batch.tokens.items.iter_mut().chain(&mut batch.options.items).for_each(|id| *id += 1);
    batch.tokens.kinds.iter_mut().for_each(|kind| *kind += 1);
    batch.options.numbers = batch.options.numbers.iter().flat_map(|&old| [7, old]).collect();
    batch.options.width += 1;
    for stored in [Size::Tiny, Size::Large].map(untrained) {
        stored.save(&path).unwrap();
        let later = scores(&Stored::load(&path, &grown).unwrap(), &batch);
        assert_close(&later.logits, &scores(&stored, &positions()).logits, 1e-5);
    }
}

#[test]
fn a_failed_save_leaves_the_previous_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, good) = (folder.path().join("policy"), untrained(Size::Tiny));
    good.save(&path).unwrap();
    let mut next = good.clone();
    next.weights[5] = f32::NAN;
    assert!(matches!(next.save(&path), Err(ModelError::NotFinite(_))));
    next.weights[5] = 1.0;
    fs::create_dir(folder.path().join("policy.partial")).unwrap();
    assert!(matches!(next.save(&path), Err(ModelError::Io { .. })));
    assert!(Stored::load(&path, &schema()).unwrap().weights == good.weights);
}

#[test]
fn an_unusable_file_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("policy");
    untrained(Size::Tiny).save(&path).unwrap();
    let good = fs::read(&path).unwrap();
    let edited = |from: &str, to: &str| {
        let at = good.windows(from.len()).position(|it| it == from.as_bytes()).unwrap();
        [&good[..at], to.as_bytes(), &good[at + from.len()..]].concat()
    };
    for (bytes, reason) in [
        (Vec::new(), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (edited("\"tcg\"", "\"abc\""), "another program"),
        (edited(r#"format\":1"#, r#"format\":2"#), "format is 2"),
        (edited("tricks", "bridge"), "it plays bridge"),
        (edited(r#"heads\":2"#, r#"heads\":0"#), "heads must divide"),
        (edited(r#"width\":64"#, r#"width\":32"#), "wrong shape"),
        (edited("logit.weight", "lagit.weight"), "lacks logit.weight"),
    ] {
        fs::write(&path, bytes).unwrap();
        let error = Stored::load(&path, &schema()).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
