//! `tcg deck odds`.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use tcg_core::{CardId, Deck};
use tcg_decks::{LAST_TURN, Odds};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name or a deck list file
    deck: PathBuf,
    /// A name, or an id; give several to add a line for any one of them [default: every name]
    #[arg(long = "card", value_name = "CARD")]
    cards: Vec<String>,
    /// The player's own turn to count draws up to
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=LAST_TURN as i64))]
    turn: u8,
}

#[derive(Serialize)]
struct Report {
    mulligan: f64,
    turn: u8,
    cards: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    name: String,
    copies: usize,
    first_seven: f64,
    opening_hand: f64,
    by_turn: f64,
    any_prized: f64,
    all_prized: f64,
}

/// A line's name, and the cards that count for it.
type Group = (String, Vec<CardId>);

pub fn run(args: Args, output: &Output) -> Result<()> {
    let deck = super::load(&args.deck)?.deck;
    let groups = if args.cards.is_empty() { by_name(&deck) } else { chosen(&deck, &args.cards)? };
    let line = |(name, cards): Group| {
        let odds = Odds::new(&deck, |card| cards.contains(&card));
        Line {
            name,
            copies: odds.copies(),
            first_seven: odds.in_seven(),
            opening_hand: odds.by_turn(0),
            by_turn: odds.by_turn(args.turn.into()),
            any_prized: 1.0 - odds.prized(0),
            all_prized: odds.prized(odds.copies()),
        }
    };
    let cards = groups.into_iter().map(line).collect();
    output.report(&Report { mulligan: tcg_decks::mulligan(&deck), turn: args.turn, cards })
}

fn by_name(deck: &Deck) -> Vec<Group> {
    let mut cards = *deck.cards();
    cards.sort_by_key(|card| (card.printed().kind, card.printed().name_key));
    let names = cards.chunk_by(|a, b| a.printed().name_key == b.printed().name_key);
    names.map(|cards| (cards[0].printed().name.into(), cards.to_vec())).collect()
}

fn chosen(deck: &Deck, queries: &[String]) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    for query in queries {
        let cards = tcg_decks::find(query)?;
        let name = match cards[..] {
            [card] => tcg_decks::label(card),
            _ => cards[0].printed().name.into(),
        };
        ensure!(cards.iter().any(|card| deck.cards().contains(card)), "the deck has no {name}");
        groups.push((name, cards));
    }
    if groups.len() > 1 {
        let all = groups.iter().flat_map(|(_, cards)| cards).copied().collect();
        groups.push(("Any of these".into(), all));
    }
    Ok(groups)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Mulligan: {:.1}%\n", 100.0 * self.mulligan)?;
        let by_turn = format!("By turn {}", self.turn);
        let titles = ["First seven", "Opening hand", &by_turn, "Any prized", "All prized"];
        writeln!(f, "{}  Card", titles.join("  "))?;
        for it in &self.cards {
            let chances =
                [it.first_seven, it.opening_hand, it.by_turn, it.any_prized, it.all_prized];
            for (title, chance) in titles.iter().zip(chances) {
                let digits = if chance > 0.0 && chance < 0.001 { 3 } else { 1 };
                write!(f, "{:1$.digits$}%  ", 100.0 * chance, title.len() - 1)?;
            }
            writeln!(f, "{} {}", it.copies, it.name)?;
        }
        writeln!(
            f,
            "\nAll but the first column follow any mulligans. Draws are one a turn, with no effects."
        )
    }
}
