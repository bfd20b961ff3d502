//! What `deck swap` and `deck tune` share: games of changed lists against a field, and the result.

use std::fmt;

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use tcg_arena::Comparison;
use tcg_core::{CardId, Deck};
use tcg_decks::{Difference, Field};
use tcg_kaggle::Agent;
use tcg_lab::Variant;
use tcg_rollout::{Deal, Weighted};
use tcg_stats::Verdict;

use super::pilots::Pilots;
use crate::arena::Scored;
use crate::games::GameName;
use crate::threads::Threads;
use crate::venue::{Played, Venue, VenueArgs};

#[derive(clap::Args)]
pub struct TrialArgs {
    #[command(flatten)]
    pilots: Pilots,
    /// Decides every game
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    venue: VenueArgs,
    #[command(flatten)]
    pub threads: Threads,
}

/// A player, ready to meet a field with any list.
pub struct Trial {
    pub field: Field,
    opponents: Weighted<usize>,
    venue: Box<dyn Venue>,
    names: [String; 2],
}

/// How a changed list did beside the original.
#[derive(Serialize)]
pub struct Finding {
    player: String,
    opponent: String,
    changes: Vec<Change>,
    before: Scored,
    after: Scored,
    gain: f64,
    low: f64,
    high: f64,
    pub verdict: Verdict,
    engine_version: u32,
}

#[derive(Serialize)]
struct Change {
    id: u16,
    card: String,
    before: usize,
    after: usize,
}

impl TrialArgs {
    pub fn open(&self) -> Result<Trial> {
        let players = [&self.pilots.player, self.pilots.opponent()];
        let names = players.map(|player| player.display().to_string());
        ensure!(!Agent::is_at(players[0]), "{} plays only its own deck", names[0]);
        let mut field = self.pilots.load_field()?;
        if Agent::is_at(players[1]) {
            ensure!(
                self.pilots.field.is_none(),
                "{} plays its own deck, so --field cannot apply",
                names[1]
            );
            // Its list is never dealt, so any will do.
            let own = tcg_decks::Entrant { name: names[1].clone(), ..field.entrants()[0].clone() };
            field = Field::new(vec![own]).unwrap_or(field);
        }
        let opponents = Weighted::new(field.entrants().iter().map(|it| it.share).enumerate())?;
        let venue = self.venue.open(GameName::Pokemon, &players, false)?;
        Ok(Trial { field, opponents, venue, names })
    }
}

impl Trial {
    pub fn batch(&self) -> u32 {
        self.venue.batch([0, 1])
    }

    /// The index of the field's deck that this deal is against.
    pub fn opponent(&self, deal: Deal) -> usize {
        *self.opponents.draw(deal.setup_seed())
    }

    pub fn play(&self, games: impl Iterator<Item = (Deal, Variant)>) -> Result<Vec<Played>> {
        let other = |deal| Variant::from(self.field.entrants()[self.opponent(deal)].deck);
        let games = games.map(|(deal, own)| (deal, [own, other(deal)].map(Some)));
        self.venue.play([0, 1], &Vec::from_iter(games))
    }

    pub fn finding(&self, decks: [&Deck; 2], comparison: Comparison) -> Finding {
        let change = |Difference { card, copies: [before, after] }| Change {
            id: card.number(),
            card: tcg_decks::label(card),
            before,
            after,
        };
        let ([player, opponent], [gain, low, high]) = (self.names.clone(), comparison.gain());
        Finding {
            player,
            opponent,
            changes: tcg_decks::compare(decks).into_iter().map(change).collect(),
            before: comparison.before.into(),
            after: comparison.after.into(),
            gain,
            low,
            high,
            verdict: comparison.edge.verdict(),
            engine_version: tcg_core::ENGINE_VERSION,
        }
    }
}

/// The copies that some options name. A name of several cards means the one that `deck` holds.
pub fn cards(options: &[String], deck: &Deck) -> Result<Vec<CardId>> {
    let mut cards = Vec::new();
    for words in options {
        for named in tcg_decks::find_copies(words)? {
            let held = Vec::from_iter(named.iter().copied().filter(|it| deck.cards().contains(it)));
            let (([card], _) | (_, [card])) = (&named[..], &held[..]) else {
                let labels = Vec::from_iter(named.into_iter().map(tcg_decks::label));
                bail!("`{words}` could be {}", labels.join(", or "))
            };
            cards.push(*card);
        }
    }
    Ok(cards)
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Change { card, before, after, .. } in &self.changes {
            writeln!(f, "{:+} {card}", *after as isize - *before as isize)?;
        }
        if self.changes.is_empty() {
            writeln!(f, "The lists are the same.")?;
        }
        writeln!(f, "\nPlayed by {}, against {}", self.player, self.opponent)?;
        for (label, scored) in [("Before:", &self.before), ("After: ", &self.after)] {
            write!(f, "{label} {scored}")?;
            match scored.games.errors {
                0 => writeln!(f),
                errors => writeln!(f, ", {errors} stalled or forfeited"),
            }?;
        }
        let [gain, low, high] = [self.gain, self.low, self.high].map(|share| 100.0 * share);
        writeln!(f, "Change: {gain:+.1} points (95%: {low:+.1} to {high:+.1}): {}", self.verdict)
    }
}
