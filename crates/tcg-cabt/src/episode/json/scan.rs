//! Finds where a JSON value ends, many bytes at a time. On x86-64 this needs only SSE2.

use wide::{u8x16, u8x64};

/// The `N` bytes from `at`, with zeros past the end. `None` if there is none.
#[inline]
fn block<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    let rest = bytes.get(at..)?;
    rest.first_chunk().copied().or_else(|| padded(rest))
}

#[cold]
fn padded<const N: usize>(rest: &[u8]) -> Option<[u8; N]> {
    (!rest.is_empty()).then(|| std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0)))
}

/// The end of the string that opens at `start`, and whether it has an escape.
#[inline]
pub fn string_end(bytes: &[u8], start: usize) -> Option<(usize, bool)> {
    let (mut at, mut has_escapes) = (start + 1, false);
    loop {
        let block = u8x16::from_array(block(bytes, at)?);
        let is = |byte| block.simd_eq(u8x16::splat(byte));
        let stops = (is(b'"') | is(b'\\')).to_bitmask();
        if stops == 0 {
            at += 16;
            continue;
        }
        at += stops.trailing_zeros() as usize;
        if bytes[at] == b'"' {
            return Some((at + 1, has_escapes));
        }
        (at, has_escapes) = (at + 2, true);
    }
}

/// The end of the array or object that opens at `start`. Each mask has a bit for each byte.
pub fn container_end(bytes: &[u8], start: usize) -> Option<usize> {
    let (mut at, mut depth, mut in_string, mut escaped) = (start, 0, 0, 0);
    loop {
        let block = u8x64::from_array(block(bytes, at)?);
        let find = |block: u8x64, byte| block.simd_eq(u8x64::splat(byte)).to_bitmask();
        let mut quotes = find(block, b'"') & !escaped;
        let mut backslashes = find(block, b'\\') & !escaped;
        escaped = 0;
        while backslashes != 0 {
            let first = lowest(backslashes);
            quotes &= !(first << 1);
            backslashes &= !(first | first << 1);
            escaped = first >> 63;
        }
        let quoted = running_parity(quotes) ^ in_string;
        in_string = (quoted >> 63).wrapping_neg();

        // Square brackets differ from curly ones only in this bit.
        let curled = block | u8x64::splat(0x20);
        let (opens, mut closes) = (find(curled, b'{') & !quoted, find(curled, b'}') & !quoted);
        let closed = closes.count_ones();
        if closed >= depth {
            for count in 1..=closed {
                if depth + (opens & (lowest(closes) - 1)).count_ones() == count {
                    return Some(at + closes.trailing_zeros() as usize + 1);
                }
                closes &= closes - 1;
            }
        }
        (at, depth) = (at + 64, depth + opens.count_ones() - closed);
    }
}

fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

/// Sets each bit that has an odd number of set bits at or below it.
fn running_parity(bits: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].iter().fold(bits, |bits, shift| bits ^ bits << shift)
}
