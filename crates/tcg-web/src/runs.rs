//! A run's log, read as it grows.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use serde_json::{Value, json};

/// The most of a log that one reply holds.
const BYTES_AT_ONCE: u64 = 4 << 20;

/// The events in the whole lines from byte `from` on, and the byte to go on from. A log that has
/// shrunk is another run's, and is read from its start.
pub(crate) fn events(log: &Path, from: u64) -> io::Result<Value> {
    let mut file = File::open(log)?;
    let facts = file.metadata()?;
    let from = if from > facts.len() { 0 } else { from };
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    let is_full = file.take(BYTES_AT_ONCE).read_to_end(&mut bytes)? as u64 == BYTES_AT_ONCE;
    let whole = match bytes.iter().rposition(|&byte| byte == b'\n') {
        Some(last) => last + 1,
        None if is_full => bytes.len(),
        None => 0,
    };
    // A run that was killed can leave half a line.
    let lines = bytes[..whole].split(|&byte| byte == b'\n');
    let events =
        lines.filter_map(|line| serde_json::from_slice(line).ok()).filter(Value::is_object);
    Ok(json!({
        "events": events.collect::<Vec<_>>(),
        "from": from,
        "next": from + whole as u64,
        "has_more": is_full,
        "idle_seconds": facts.modified()?.elapsed().unwrap_or_default().as_secs(),
    }))
}
