//! What a file says of itself: its format, its network and the names of its inputs.

use serde::{Deserialize, Serialize};
use tcg_game::{RowSchema, Schema};
use tcg_net::{Net, Settings, same_game};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Header {
    format: u64,
    pub game: String,
    net: Settings,
    max_tokens: usize,
    tokens: RowSchema,
    options: RowSchema,
    items: Vec<String>,
}

impl Header {
    pub fn new(net: &Net) -> Self {
        let Schema { game, max_tokens, tokens, options, items } = net.schema().clone();
        let net = net.settings();
        Header { format: FORMAT, game, net, max_tokens, tokens, options, items: items.names }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        tcg_net::parse_header(text, FORMAT)
    }

    /// A graph reads its inputs by place, so unlike stored weights it cannot follow a change.
    pub fn check(&self, schema: &Schema) -> Result<(), String> {
        if !same_game(&self.game, &schema.game) {
            return Err(format!("it plays {}, not {}", self.game, schema.game));
        }
        let old = lists(&self.tokens, &self.options, &self.items);
        let new = lists(&schema.tokens, &schema.options, &schema.items.names);
        for ((list, old), (_, new)) in old.into_iter().zip(new) {
            if let Some(at) = (0..old.len().max(new.len())).find(|&at| old.get(at) != new.get(at)) {
                let [old, new] = [old, new].map(|it| it.get(at).copied().unwrap_or("absent"));
                return Err(format!(
                    "it was exported for other features ({list} {at} is {old} there, and {new} \
                     in this release); export it again from its policy file"
                ));
            }
        }
        Ok(())
    }
}

fn lists<'a>(
    tokens: &'a RowSchema,
    options: &'a RowSchema,
    items: &'a [String],
) -> [(&'static str, Vec<&'a str>); 5] {
    let kinds = |rows: &'a RowSchema| rows.kinds.iter().map(|it| &*it.name).collect();
    let numbers = |rows: &'a RowSchema| rows.numbers.iter().map(|it| &*it.name).collect();
    [
        ("token kind", kinds(tokens)),
        ("token number", numbers(tokens)),
        ("option kind", kinds(options)),
        ("option number", numbers(options)),
        ("item", items.iter().map(String::as_str).collect()),
    ]
}
