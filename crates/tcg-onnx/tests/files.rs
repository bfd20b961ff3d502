//! Files and the runner, on the toy game. `tcg-cli`'s tests compare the scores with libtorch's.

use std::{fs, thread};

use tcg_game::{
    Batch, Encode, Evaluate, Feature, Game, Schema, Seed, Stop, Table,
    toy::{Encoder, Tricks},
};
use tcg_net::{Net, Size, Stored};
use tcg_onnx::{Model, OnnxError, Runner, Runtime};

fn schema() -> Schema {
    Encoder::default().schema().clone()
}

fn untrained(size: Size) -> Stored {
    let net = Net::new(size.settings(), &schema()).unwrap();
    Stored::new(net.clone(), net.random_weights(Seed(1)))
}

/// `None` until ONNX Runtime has been fetched.
fn runtime() -> Option<Runtime> {
    match Runtime::find() {
        Err(OnnxError::Absent(_)) => None,
        found => Some(found.unwrap()),
    }
}

#[test]
fn a_position_scores_the_same_alone_on_any_thread_as_among_others() {
    let Some(runtime) = runtime() else { return };
    let (encoder, mut all) = (Encoder::default(), Batch::new(&schema()));
    for seed in 0..5 {
        let mut table = Table::<Tricks>::new(&8, Seed(seed));
        while let Stop::Decide(seat) = table.stop() {
            encoder.encode(table.game().view(seat), table.actions(), &mut all);
            table.play(1);
        }
    }
    for stored in [Size::Tiny, Size::Large].map(untrained) {
        let runner = Runner::new(runtime.clone(), Model::export(&stored).unwrap()).unwrap();
        let together = runner.evaluate(&all).unwrap();
        let check = |position| {
            let mut one = Batch::new(&schema());
            one.push_from(&all, position);
            let alone = runner.evaluate(&one).unwrap();
            let logits = alone.logits.iter().zip(&together.logits[all.options.of(position)]);
            let mut pairs = logits.chain([(&alone.values[0], &together.values[position])]);
            assert!(pairs.all(|(left, right)| (left - right).abs() < 1e-5));
        };
        thread::scope(|scope| {
            scope.spawn(|| (0..all.len()).step_by(2).for_each(check));
            (1..all.len()).step_by(2).for_each(check);
        });
    }
}

#[test]
fn a_run_folder_a_policy_file_and_its_export_under_any_name_are_one_model() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["", "policy.safetensors", "a.onnx", "renamed"].map(|it| folder.path().join(it));
    let stored = untrained(Size::Tiny);
    let model = Model::export(&stored).unwrap();
    stored.save(&paths[1]).unwrap();
    paths[2..].iter().for_each(|path| model.save(path).unwrap());
    for path in paths {
        assert!(Model::open(&path, &schema()).unwrap().bytes() == model.bytes());
        assert_eq!(Model::game(&path).unwrap(), schema().game);
    }
}

#[test]
fn an_unusable_file_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("policy.onnx");
    let good = Model::export(&untrained(Size::Tiny)).unwrap().bytes().to_vec();
    let edited = |from: &str, to: &str| {
        let at = good.windows(from.len()).rposition(|it| it == from.as_bytes()).unwrap();
        [&good[..at], to.as_bytes(), &good[at + from.len()..]].concat()
    };
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    let refusal = |bytes: &[u8], schema: &Schema| {
        fs::write(&path, bytes).unwrap();
        Model::open(&path, schema).err().unwrap().to_string()
    };
    for (bytes, reason) in [
        (Vec::new(), "damaged"),
        (b"version https://git-lfs".to_vec(), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (flipped, "graph has changed"),
        (edited("\x03tcg\x12", "\x03abc\x12"), "another program"),
        (edited(r#"format":1"#, r#"format":2"#), "format is 2"),
        (edited("tricks", "bridge"), "it plays bridge"),
    ] {
        let error = refusal(&bytes, &schema());
        assert!(error.contains(reason) && error.contains("policy.onnx"), "{error}");
    }
    let mut grown = schema();
    grown.options.numbers.push(Feature { name: "new".into(), scale: 1.0 });
    let error = refusal(&good, &grown);
    assert!(error.contains("option number 1 is absent there, and new in this"), "{error}");
}
