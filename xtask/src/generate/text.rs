//! Card sentences stay out of the repository; only a hash of each goes in.

use std::collections::HashMap;

use anyhow::{Result, ensure};

/// Straightens quotes, drops zero-width spaces, and leaves one plain space between words.
pub fn normalise(text: &str) -> String {
    let text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace('\u{200b}', "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Gives equal texts equal hashes, and refuses to give different texts the same one.
#[derive(Default)]
pub struct Hasher {
    texts: HashMap<u32, String>,
}

impl Hasher {
    /// 32-bit FNV-1a of the normalised text, or 0 for no text. Rules are bound to these values.
    pub fn hash(&mut self, text: &str) -> Result<u32> {
        let text = normalise(text);
        if text.is_empty() {
            return Ok(0);
        }
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = text.bytes().fold(0x811c_9dc5, step).max(1);
        let first = self.texts.entry(hash).or_insert_with(|| text.clone());
        ensure!(*first == text, "{first:?} and {text:?} have the same hash");
        Ok(hash)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typography_does_not_change_a_hash() {
        let mut hasher = Hasher::default();
        let plain = hasher.hash("It's \"one\" text").unwrap();
        assert_eq!(hasher.hash(" It’s\u{a0}“one”\n\u{200b} text ").unwrap(), plain);
        assert_eq!(hasher.hash(" \u{200b}").unwrap(), 0);
        assert_eq!(hasher.hash("foobar").unwrap(), 0xbf9c_f968);
    }

    #[test]
    fn a_collision_is_refused() {
        let mut hasher = Hasher::default();
        hasher.hash("costarring").unwrap();
        assert!(hasher.hash("liquid").unwrap_err().to_string().contains("same hash"));
    }
}
