//! The `export` command: its files score real positions as libtorch does.
#![cfg(feature = "train")]

mod support;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use rand::Rng;
use serde_json::json;
use support::tcg;
use tcg_game::{Batch, BySeat, Encode, Evaluate, Evaluation, Game, Player, Seed, Stop, Table};
use tcg_model::{Backend, Net, Size, Stored};
use tcg_onnx::Runner;

/// 1,000 positions in all.
const BATCH_SIZES: [usize; 7] = [1, 2, 7, 40, 250, 300, 400];
const TOLERANCE: f32 = 1e-4;

#[test]
fn pokemon_policies_agree_with_libtorch() {
    let decks = tcg_decks::builtin().unwrap();
    let pairs = decks.iter().zip(decks.iter().rev()).map(|(one, other)| BySeat([one.1, other.1]));
    check(&tcg_features::Encoder::new(), &tcg_agent::Scripted, &Vec::from_iter(pairs));
}

#[test]
fn splendor_policies_agree_with_libtorch() {
    check(&splendor::Encoder::new(), &splendor::Scripted, &[()]);
}

#[test]
fn default_is_exported_as_the_policy_for_a_deck() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("default.onnx").display().to_string();
    let bytes = |more: &[&str]| {
        assert!(tcg(&[&["export", "default", "--out", &file], more].concat()).0);
        fs::read(&file).unwrap()
    };
    assert!(
        bytes(&[]) == bytes(&["--deck", "lucario"])
            && bytes(&[]) != bytes(&["--deck", "dragapult"])
    );
    assert!(bytes(&["--game", "splendor"]).windows(8).any(|word| word == b"splendor"));
}

#[test]
fn only_weights_are_exported_and_never_over_a_policy() {
    let refusal = |player, out| tcg(&["export", player, "--out", out]).2;
    assert!(refusal("scripted", "a.onnx").contains("no weights to export"));
    assert!(refusal("Cargo.toml", "a.onnx").contains("Cargo.toml is not a usable policy"));
    assert!(refusal("Cargo.toml", "policy.safetensors").contains("must end in .onnx"));
}

fn check<G: Game>(encoder: &dyn Encode<G>, player: &dyn Player<G>, setups: &[G::Setup]) {
    let (schema, batches) = (encoder.schema(), positions(encoder, player, setups));
    let folder = tempfile::tempdir().unwrap();
    let [policy, file] = ["policy.safetensors", "policy.onnx"].map(|it| folder.path().join(it));
    for size in Size::ALL {
        let stored = spread_weights(Net::new(size.settings(), schema).unwrap());
        stored.save(&policy).unwrap();
        let (succeeded, report, stderr) =
            tcg(&["export", folder.path().to_str().unwrap(), "--out", file.to_str().unwrap()]);
        assert!(succeeded && report["path"] == json!(file), "{stderr}");

        let score = |network: &dyn Evaluate| -> Vec<_> {
            batches.iter().map(|batch| network.evaluate(batch).unwrap()).collect()
        };
        let expected = score(&stored.policy(Backend::REFERENCE));
        let found = score(&Runner::open(&file, schema).unwrap());
        let in_rust = score(&stored.policy(Backend::CPU));
        let pairs =
            [&found, &in_rust].into_iter().flat_map(|it| numbers(it).zip(numbers(&expected)));
        let differences = pairs.map(|(a, b)| (a - b).abs());
        let ours = differences.max_by(f32::total_cmp).unwrap();
        let python = in_python(&file, &batches, &expected);
        println!("{} {}: ours {ours:?}, Python {python:?}", schema.game, size.name());
        assert!(ours < TOLERANCE && python.is_none_or(|it| it < TOLERANCE));
        assert!(numbers(&expected).any(|number| number.abs() > 1.0), "the scores are too faint");
    }
}

/// Untrained weights have no biases and faint heads, which would hide a fault in either.
fn spread_weights(net: std::sync::Arc<Net>) -> Stored {
    let (mut weights, mut rng) = (net.random_weights(Seed(1)), Seed(2).rng());
    for parameter in net.parameters() {
        let is_head = ["logit", "value", "outcome"].iter().any(|it| parameter.name.starts_with(it));
        for weight in &mut weights[parameter.range.clone()] {
            if parameter.name.ends_with("bias") {
                *weight = rng.random_range(-0.5..0.5);
            } else if is_head {
                *weight *= 20.0;
            }
        }
    }
    Stored::new(net, weights)
}

fn positions<G: Game>(
    encoder: &dyn Encode<G>,
    player: &dyn Player<G>,
    setups: &[G::Setup],
) -> [Batch; BATCH_SIZES.len()] {
    let mut tables = setups.iter().cycle().zip(0..).map(|(it, n)| Table::<G>::new(it, Seed(n)));
    let (mut table, mut rng) = (tables.next().unwrap(), Seed(3).rng());
    BATCH_SIZES.map(|size| {
        let mut batch = Batch::new(encoder.schema());
        while batch.len() < size {
            let Stop::Decide(seat) = table.stop() else {
                table = tables.next().unwrap();
                continue;
            };
            encoder.encode(table.game().view(seat), table.actions(), &mut batch);
            table.play(player.choose(table.game().view(seat), table.actions(), &mut rng));
        }
        batch
    })
}

fn numbers(scores: &[Evaluation]) -> impl Iterator<Item = f32> {
    scores.iter().flat_map(|it| [&it.logits, &it.values, it.chances.as_flattened()].concat())
}

/// The largest difference under Python's runner, if `cargo xtask test` has provided it.
fn in_python(file: &Path, batches: &[Batch], expected: &[Evaluation]) -> Option<f32> {
    let tools = env::var_os("TCG_PYTHON_TOOLS")?;
    let cases = batches.iter().zip(expected).map(|(batch, it)| {
        json!({ "batch": batch, "logits": it.logits, "values": it.values, "chances": it.chances })
    });
    let cases_file = file.with_extension("json");
    fs::write(&cases_file, serde_json::Value::from_iter(cases).to_string()).unwrap();
    let mut python = Command::new("python3");
    python.arg("tests/check_onnx.py").args([file, &cases_file]).env("PYTHONPATH", tools);
    let output = python.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Some(String::from_utf8(output.stdout).unwrap().trim().parse().unwrap())
}
