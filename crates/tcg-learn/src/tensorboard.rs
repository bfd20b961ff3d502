//! The log's numbers as a TensorBoard event file: protocol buffers, framed as TFRecords.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use prost::Message;
use serde_json::json;

use crate::{Event, Role, Standing};

/// `tensorflow.Event`, with the fields that are used here.
#[derive(Message)]
struct Record {
    #[prost(double, tag = "1")]
    wall_time: f64,
    #[prost(uint64, tag = "2")]
    step: u64,
    #[prost(string, optional, tag = "3")]
    file_version: Option<String>,
    #[prost(message, optional, tag = "5")]
    summary: Option<Summary>,
}

#[derive(Message)]
struct Summary {
    #[prost(message, repeated, tag = "1")]
    values: Vec<Scalar>,
}

#[derive(Message)]
struct Scalar {
    #[prost(string, tag = "1")]
    tag: String,
    /// Optional, or a zero would be left out.
    #[prost(float, optional, tag = "2")]
    simple_value: Option<f32>,
}

/// One call's event file.
pub(crate) struct Board(File);

impl Board {
    /// TensorBoard reads a folder's files in the order of their names.
    pub fn create(folder: &Path, call: u64) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut board = Board(File::create(folder.join(format!("events.out.tfevents.{call:06}")))?);
        board.write(Record { file_version: Some("brain.Event:2".into()), ..Record::default() })?;
        Ok(board)
    }

    /// Plots an event's numbers against the run's moves, or cloning's against its steps.
    pub fn plot(&mut self, event: &Event, moves: u64, steps: u64) -> io::Result<()> {
        let (step, numbers) = match event {
            Event::Update { moves_per_s, metrics, .. } => {
                let speed = ("update/moves_per_s".into(), *moves_per_s);
                (moves, [numbers("update", &json!(metrics)), vec![speed]].concat())
            }
            Event::Cloning { .. } => (steps, numbers("cloning", &json!(event))),
            Event::Probe { win_rate, .. } => (moves, vec![("probe/win_rate".into(), *win_rate)]),
            Event::Challenge { score, .. } => (moves, vec![("probe/best".into(), score.rate())]),
            Event::Standings { opponents, .. } => (moves, standings(opponents)),
            _ => return Ok(()),
        };
        let scalar = |(tag, value): (String, f64)| Scalar { tag, simple_value: Some(value as f32) };
        let summary = Some(Summary { values: numbers.into_iter().map(scalar).collect() });
        self.write(Record { step, summary, ..Record::default() })
    }

    fn write(&mut self, record: Record) -> io::Result<()> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.0.write_all(&frame(&Record { wall_time: now.as_secs_f64(), ..record }.encode_to_vec()))
    }
}

/// The length and the data, each followed by its masked checksum.
fn frame(data: &[u8]) -> Vec<u8> {
    let checksum =
        |bytes| crc32c::crc32c(bytes).rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes();
    let length = (data.len() as u64).to_le_bytes();
    [&length[..], &checksum(&length), data, &checksum(data)].concat()
}

fn numbers(group: &str, object: &serde_json::Value) -> Vec<(String, f64)> {
    let entries = object.as_object().into_iter().flatten();
    entries.filter_map(|(key, value)| Some((format!("{group}/{key}"), value.as_f64()?))).collect()
}

/// Snapshots come and go, so they share two charts.
fn standings(opponents: &[Standing]) -> Vec<(String, f64)> {
    let is_snapshot = |it: &&Standing| matches!(it.role, Role::Snapshot(_));
    let (snapshots, others): (Vec<_>, Vec<_>) = opponents.iter().partition(is_snapshot);
    let mut rows = Vec::from_iter(others.iter().map(|it| match it.role {
        Role::Seat(_) => (format!("field/{}", it.name), it.share, it.win_rate),
        _ => (it.name.clone(), it.share, it.win_rate),
    }));
    let share: f32 = snapshots.iter().map(|it| it.share).sum();
    if share > 0.0 {
        let win_rate = snapshots.iter().map(|it| it.share * it.win_rate).sum::<f32>() / share;
        rows.push(("snapshots".into(), share, win_rate));
    }
    let charts = |(name, share, win_rate): (String, f32, f32)| {
        [(format!("share/{name}"), share.into()), (format!("win_rate/{name}"), win_rate.into())]
    };
    rows.into_iter().flat_map(charts).collect()
}
