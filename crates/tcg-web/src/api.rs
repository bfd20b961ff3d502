//! The page's calls. Each takes a JSON object and gives one.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tcg_cabt::episode::{SIZE_LIMIT, Source};
use tcg_core::{Deck, State};
use tcg_game::{BySeat, Seat, Seed};

use crate::error::{Error, Result};
use crate::library::{LOG, Library};
use crate::mind::{Hosted, Players};
use crate::record::Record;
use crate::review::Reviewed;
use crate::roster::{Lineup, Pick, Roster};
use crate::shelf::Shelf;
use crate::sitting::{Played, Sitting};
use crate::tables::Table;
use crate::{pokemon, replay, runs};

/// The one call whose body is a file.
const UPLOAD: &str = "upload";

/// The most bytes that a call takes.
pub(crate) fn body_limit(call: &str) -> usize {
    if call == UPLOAD { SIZE_LIMIT as usize } else { 1 << 20 }
}

pub(crate) struct Api {
    library: Arc<Library>,
    roster: Roster,
    sittings: Shelf<Box<dyn Played>>,
    /// The games of a match stay together.
    reviews: Shelf<Vec<Box<dyn Reviewed>>>,
    seed: Seed,
    dealt: AtomicU64,
}

#[derive(Deserialize)]
#[serde(tag = "call", content = "with", rename_all = "snake_case")]
enum Call {
    Cards {},
    Catalogue {},
    Start { setup: Setup, lineup: Lineup },
    Show { id: u64 },
    Move { id: u64, version: u64, option: usize },
    Undo { id: u64 },
    Hint { id: u64 },
    ReviewPlay { id: u64 },
    ReviewFile { path: PathBuf },
    Frames { id: u64, game: usize },
    Judge { id: u64, game: usize, judge: Pick, from: usize },
    PlayOn { id: u64, game: usize, frame: usize, lineup: Lineup },
    Run { path: PathBuf, from: u64 },
    Table { path: PathBuf },
}

#[derive(Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Setup {
    Pokemon { deck: List, opponent_deck: List },
    Splendor { first: bool },
}

/// Never a path: the page must not make the program read one of its choosing.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum List {
    BuiltIn(String),
    Text(String),
}

fn parse<T: DeserializeOwned>(call: &str, body: &[u8]) -> Result<T> {
    let with: Value = serde_json::from_slice(body).map_err(Error::refused)?;
    serde_json::from_value(json!({ "call": call, "with": with })).map_err(Error::refused)
}

fn built_in_decks() -> Vec<(String, Deck)> {
    tcg_decks::builtin().unwrap_or_default()
}

impl List {
    /// Adds what was assumed in reading it to `notes`.
    fn deck(&self, whose: &str, notes: &mut Vec<String>) -> Result<Deck> {
        let refused = |cause| Error::refused(format!("{whose} is not playable:\n{cause}"));
        match self {
            List::BuiltIn(name) => {
                let found = built_in_decks().into_iter().find(|(own, _)| own == name);
                found.map(|(_, deck)| deck).ok_or_else(|| refused(format!("there is no `{name}`")))
            }
            List::Text(text) => {
                let parsed =
                    tcg_decks::parse(text).map_err(|faults| refused(faults.to_string()))?;
                notes.extend(parsed.notes.iter().map(|note| format!("{whose}, {note}")));
                Ok(parsed.deck)
            }
        }
    }
}

impl Api {
    pub fn new(paths: &[PathBuf], players: Box<dyn Players>, seed: Seed) -> Api {
        let library = Arc::new(Library::new(paths));
        let roster = Roster::new(players, library.clone());
        let (sittings, reviews) = (Shelf::new(), Shelf::new());
        Api { library, roster, sittings, reviews, seed, dealt: AtomicU64::new(0) }
    }

    pub fn call(&self, call: &str, body: &[u8]) -> Result<Value> {
        static POOL: LazyLock<Value> = LazyLock::new(pokemon::cards::pool);
        if call == UPLOAD {
            return self.upload(body);
        }
        match parse(call, body)? {
            Call::Cards {} => Ok(POOL.clone()),
            Call::Catalogue {} => Ok(self.catalogue()),
            Call::Start { setup, lineup } => self.start(&setup, &lineup),
            Call::Show { id } => self.sittings.with(id, |it| Ok(it.show())),
            Call::Move { id, version, option } => {
                self.sittings.with(id, |it| it.play(version, option))
            }
            Call::Undo { id } => self.sittings.with(id, |it| it.undo()),
            Call::Hint { id } => self.sittings.with(id, |it| it.hint()),
            Call::ReviewPlay { id } => {
                Ok(self.keep(vec![self.sittings.with(id, |it| Ok(it.review()))?]))
            }
            Call::ReviewFile { path } => Ok(self.keep(replay::read(&self.library.game(&path)?)?)),
            Call::Frames { id, game } => self.reviews.with(id, |games| {
                let mut frames = nth(games, game)?.frames();
                frames["winners"] = games.iter().map(|game| json!(game.winner())).collect();
                Ok(frames)
            }),
            Call::Judge { id, game, judge, from } => {
                self.reviews.with(id, |games| nth(games, game)?.judge(&self.roster, &judge, from))
            }
            Call::PlayOn { id, game, frame, lineup } => self.reviews.with(id, |games| {
                let sitting =
                    nth(games, game)?.play_on(frame, &self.roster, &lineup, self.deal())?;
                Ok(json!({ "id": self.sittings.add(sitting) }))
            }),
            Call::Run { path, from } => {
                let log = self.library.admit(&path.join(LOG))?;
                runs::events(&log, from).map_err(|cause| Error::Unreadable(log, cause))
            }
            Call::Table { path } => Ok(json!(Table::read(&self.library.table(&path)?)?)),
        }
    }

    fn catalogue(&self) -> Value {
        let contents = self.library.contents();
        let deck = |(name, deck): (String, Deck)| json!({ "name": name, "cards": Vec::from_iter(deck.cards().map(|it| it.number())) });
        let mut catalogue = json!(contents);
        catalogue["players"] = self.roster.list(&contents.policies);
        catalogue["decks"] = built_in_decks().into_iter().map(deck).collect();
        catalogue
    }

    fn deal(&self) -> Seed {
        self.seed.child(self.dealt.fetch_add(1, Ordering::Relaxed))
    }

    fn start(&self, setup: &Setup, lineup: &Lineup) -> Result<Value> {
        let mut notes = Vec::new();
        let sitting = match setup {
            Setup::Pokemon { deck, opponent_deck } => {
                let own = deck.deck("Your deck", &mut notes)?;
                let theirs = opponent_deck.deck("The opponent's deck", &mut notes)?;
                self.sit::<State>(&BySeat([own, theirs]), Seat::Zero, lineup)?
            }
            Setup::Splendor { first } => {
                self.sit::<splendor::Splendor>(&(), Seat::BOTH[usize::from(!first)], lineup)?
            }
        };
        Ok(json!({ "id": self.sittings.add(sitting), "notes": notes }))
    }

    fn sit<G: Hosted>(
        &self,
        setup: &G::Setup,
        person: Seat,
        lineup: &Lineup,
    ) -> Result<Box<dyn Played>> {
        let party = self.roster.party(lineup, person, self.deal())?;
        Ok(Box::new(Sitting::new(Record::new(G::new(setup)), party)?))
    }

    fn keep(&self, games: Vec<Box<dyn Reviewed>>) -> Value {
        json!({ "id": self.reviews.add(games) })
    }

    /// The readers take files, and tell the kinds apart by what is in them.
    fn upload(&self, bytes: &[u8]) -> Result<Value> {
        let failed = |cause| Error::refused(format!("cannot keep the file: {cause}"));
        let folder = tempfile::tempdir().map_err(failed)?;
        let path = folder.path().join("The file");
        fs::write(&path, bytes).map_err(failed)?;
        Ok(self.keep(replay::read(&Source::from(&*path))?))
    }
}

fn nth(games: &mut [Box<dyn Reviewed>], game: usize) -> Result<&mut Box<dyn Reviewed>> {
    games.get_mut(game).ok_or_else(|| Error::NotFound("the match has no such game".into()))
}
