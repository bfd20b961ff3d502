//! Reads JSON of which little is wanted.
//!
//! Three fifths of an episode are the seats' observations, which nothing here needs, and
//! `serde_json` spends most of its time checking them. This reader passes over an unwanted value
//! by counting brackets, so a fault inside one goes unseen unless it unbalances them.

mod scan;

use std::fmt;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, Visitor};
use serde::forward_to_deserialize_any;

/// Episodes nest half as deep. The limit protects the stack.
const DEPTH_LIMIT: u32 = 32;

/// As [`serde_json::from_str`], which is left to say what is wrong with a text, and where.
pub fn from_str<'a, T: Deserialize<'a>>(text: &'a str) -> serde_json::Result<T> {
    skim(text).or_else(|Stuck| serde_json::from_str(text))
}

fn skim<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Stuck> {
    let mut skimmer = Skimmer { text, at: 0, depth: 0 };
    let value = T::deserialize(&mut skimmer)?;
    skimmer.peek().map_or(Ok(value), |_| Err(Stuck))
}

/// An error with no contents, so that results stay in registers.
#[derive(Debug, thiserror::Error)]
#[error("the text cannot be skimmed")]
struct Stuck;

impl de::Error for Stuck {
    fn custom<T: fmt::Display>(_: T) -> Stuck {
        Stuck
    }
}

struct Skimmer<'a> {
    text: &'a str,
    at: usize,
    depth: u32,
}

impl<'a> Skimmer<'a> {
    /// Moves to the next token, and returns its first byte.
    #[inline]
    fn peek(&mut self) -> Result<u8, Stuck> {
        loop {
            match *self.text.as_bytes().get(self.at).ok_or(Stuck)? {
                b' ' | b'\n' | b'\r' | b'\t' => self.at += 1,
                byte => return Ok(byte),
            }
        }
    }

    #[inline]
    fn expect(&mut self, byte: u8) -> Result<(), Stuck> {
        let found = self.peek()?;
        self.at += 1;
        if found == byte { Ok(()) } else { Err(Stuck) }
    }

    /// Passes a number, `true`, `false` or `null`.
    #[inline]
    fn word(&mut self) -> Result<&'a str, Stuck> {
        let (start, bytes) = (self.at, self.text.as_bytes());
        while let Some(b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.' | b'+' | b'-') =
            bytes.get(self.at)
        {
            self.at += 1;
        }
        self.text.get(start..self.at).filter(|word| !word.is_empty()).ok_or(Stuck)
    }

    /// Passes a whole number of up to 15 digits, if that is what comes next.
    #[inline]
    fn natural(&mut self) -> Option<u64> {
        let mut number = 0;
        for (digits, &byte) in self.text.as_bytes()[self.at..].iter().take(16).enumerate() {
            match byte {
                b'0'..=b'9' => number = 10 * number + u64::from(byte - b'0'),
                b'.' | b'e' | b'E' => break,
                _ => {
                    self.at += digits;
                    return (digits > 0).then_some(number);
                }
            }
        }
        None
    }

    #[inline]
    fn string<V: Visitor<'a>>(&mut self, visitor: V) -> Result<V::Value, Stuck> {
        let start = self.at;
        let (end, has_escapes) = scan::string_end(self.text.as_bytes(), start).ok_or(Stuck)?;
        self.at = end;
        if has_escapes {
            return rarely(&self.text[start..end], visitor);
        }
        visitor.visit_borrowed_str(&self.text[start + 1..end - 1])
    }

    #[inline]
    fn nested<T>(
        &mut self,
        close: u8,
        visit: impl FnOnce(Members<'_, 'a>) -> Result<T, Stuck>,
    ) -> Result<T, Stuck> {
        (self.at, self.depth) = (self.at + 1, self.depth + 1);
        if self.depth > DEPTH_LIMIT {
            return Err(Stuck);
        }
        let value = visit(Members { skimmer: self, close, is_first: true })?;
        self.depth -= 1;
        self.expect(close).map(|()| value)
    }
}

/// Reads one escaped string, fraction or negative number.
#[cold]
fn rarely<'a, V: Visitor<'a>>(token: &'a str, visitor: V) -> Result<V::Value, Stuck> {
    let mut json = serde_json::Deserializer::from_str(token);
    json.deserialize_any(visitor).and_then(|value| json.end().map(|()| value)).map_err(|_| Stuck)
}

impl<'a> Deserializer<'a> for &mut Skimmer<'a> {
    type Error = Stuck;

    #[inline]
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stuck> {
        match self.peek()? {
            b'"' => self.string(visitor),
            b'{' => self.nested(b'}', |members| visitor.visit_map(members)),
            b'[' => self.nested(b']', |members| visitor.visit_seq(members)),
            _ => match self.natural() {
                Some(number) => visitor.visit_u64(number),
                None => match self.word()? {
                    "false" => visitor.visit_bool(false),
                    "true" => visitor.visit_bool(true),
                    "null" => visitor.visit_unit(),
                    number => rarely(number, visitor),
                },
            },
        }
    }

    #[inline]
    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stuck> {
        let bytes = self.text.as_bytes();
        match self.peek()? {
            b'"' => self.at = scan::string_end(bytes, self.at).ok_or(Stuck)?.0,
            b'{' | b'[' => self.at = scan::container_end(bytes, self.at).ok_or(Stuck)?,
            _ => drop(self.word()?),
        }
        visitor.visit_unit()
    }

    #[inline]
    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stuck> {
        if self.peek()? == b'"' { self.string(visitor) } else { Err(Stuck) }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stuck> {
        if self.peek()? == b'n' { self.deserialize_any(visitor) } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _name: &str,
        _variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Stuck> {
        visitor.visit_enum(BorrowedStrDeserializer::new(<&str>::deserialize(self)?))
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct
    }
}

/// The inside of an array or an object.
struct Members<'s, 'a> {
    skimmer: &'s mut Skimmer<'a>,
    close: u8,
    is_first: bool,
}

impl<'a> de::SeqAccess<'a> for Members<'_, 'a> {
    type Error = Stuck;

    #[inline]
    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stuck> {
        if self.skimmer.peek()? == self.close {
            return Ok(None);
        }
        if !std::mem::take(&mut self.is_first) {
            self.skimmer.expect(b',')?;
        }
        seed.deserialize(&mut *self.skimmer).map(Some)
    }
}

impl<'a> de::MapAccess<'a> for Members<'_, 'a> {
    type Error = Stuck;

    #[inline]
    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stuck> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    #[inline]
    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Stuck> {
        self.skimmer.expect(b':')?;
        seed.deserialize(&mut *self.skimmer)
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use serde::de::IgnoredAny;
    use serde_json::{Value, json};
    use tcg_game::{GameRng, Seed};

    use super::*;

    /// Its strings are thick with the characters that could mislead a count of brackets.
    fn value(rng: &mut GameRng, depth: u32) -> Value {
        let text = |rng: &mut GameRng| -> String {
            let letters = ['"', '\\', '\\', '{', '}', '[', ']', ',', 'é', '\n', 'a', ' '];
            let letters = &letters[if rng.random() { 0 } else { 3 }..];
            let length = rng.random_range(0..40);
            (0..length).map(|_| letters[rng.random_range(0..letters.len())]).collect()
        };
        let members = 0..rng.random_range(0..5);
        match rng.random_range(0..if depth == 0 { 5 } else { 9 }) {
            0 => json!(rng.random::<bool>().then(|| rng.random::<bool>())),
            1 => json!(rng.random::<u64>() >> rng.random_range(0..64)),
            2 => json!(f64::from(rng.random::<i16>()) / 8.0),
            3 => json!(rng.random::<i8>()),
            4 => json!(text(rng)),
            5 | 6 => members.map(|_| value(rng, depth - 1)).collect(),
            _ => members.map(|_| (text(rng), value(rng, depth - 1))).collect(),
        }
    }

    #[test]
    fn any_value_is_read_or_passed_over_in_any_layout_and_a_cut_is_noticed() {
        let mut rng = Seed(1).rng();
        for _ in 0..3000 {
            let pair = json!([value(&mut rng, 4), value(&mut rng, 4)]);
            for text in [format!("{pair}"), format!(" {pair:#}\n").replace("\n ", "\r\n\t")] {
                assert_eq!(skim::<Value>(&text).unwrap(), pair);
                assert_eq!(skim::<(IgnoredAny, Value)>(&text).unwrap().1, pair[1], "{text}");
                let cut = text.floor_char_boundary(rng.random_range(0..text.trim_end().len()));
                assert!(skim::<IgnoredAny>(&text[..cut]).is_err(), "{}", &text[..cut]);
            }
        }
    }

    #[test]
    fn faults_in_wanted_values_are_refused() {
        let deep = "[".repeat(100_000);
        for text in ["[1 2]", "[1,]", "[,1]", "{\"a\" 1}", "[1}", "[1] 2", "[nul]", "[1.]", &deep] {
            assert!(from_str::<Value>(text).is_err(), "{text}");
        }
    }
}
