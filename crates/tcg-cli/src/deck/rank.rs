//! `tcg deck rank`.

mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tcg_core::Deck;
use tcg_decks::{Entrant, Field};
use tcg_kaggle::Agent;
use tcg_meta::Meta;

use super::pilots::Pilots;
use crate::games::GameName;
use crate::output::Output;
use crate::replays;
use crate::roster::{Roster, RosterArgs, split_entry};
use report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The decks that you could bring, each a DECK or PLAYER@DECK [default: the field's]
    #[arg(value_name = "DECK")]
    candidates: Vec<PathBuf>,
    #[command(flatten)]
    usual: Pilots,
    /// Who plays the field's deck of this name; may be repeated. `--opponent none` tests no others
    #[arg(long = "pilot", value_name = "PLAYER@NAME")]
    pilots: Vec<PathBuf>,
    /// Test only this many of the field's decks, the commonest first
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    top: u16,
    /// Ladder episodes or an imported set, for each matchup's real win rate; may be repeated
    #[arg(long, value_name = "PATH")]
    replays: Vec<PathBuf>,
    #[command(flatten)]
    roster: RosterArgs,
}

/// A deck, and who plays it.
struct Piloted {
    name: String,
    deck: Deck,
    player: PathBuf,
    /// Its number in the roster.
    entry: usize,
}

/// A deck of the field.
struct Opponent {
    entrant: Entrant,
    /// Absent if it is not tested.
    piloted: Option<Piloted>,
}

pub fn run(args: Args, output: &Output) -> Result<()> {
    let mut roster = Roster::default();
    let field = args.opponents(&args.usual.load_field()?, &mut roster)?;
    let tested = Vec::from_iter(field.iter().filter_map(|opponent| opponent.piloted.as_ref()));
    ensure!(!tested.is_empty(), "no deck of the field has a player: give --opponent or --pilot");
    let candidates = args.candidates(&tested, &mut roster)?;
    let meta = args.meta()?;

    let pairings = candidates.iter().flat_map(|own| tested.iter().map(|it| [own.entry, it.entry]));
    let matchups =
        roster.play(&args.roster, GameName::Pokemon, pairings.filter(|[a, b]| a != b))?;
    output.report(&Report::new(&candidates, &field, &matchups, meta.as_ref(), &args))
}

impl Args {
    /// The field's decks, the commonest first.
    fn opponents(&self, field: &Field, roster: &mut Roster) -> Result<Vec<Opponent>> {
        let mut entrants = field.entrants().to_vec();
        entrants.sort_by(|a, b| b.share.total_cmp(&a.share));
        let pilots = self.pilots(&entrants)?;
        let usual = self.usual.opponent();
        let opponent = |(rank, entrant): (usize, Entrant)| {
            let is_wanted = rank < self.top.into() && usual != Path::new("none");
            let player = pilot_of(&pilots, &entrant.name).or(is_wanted.then_some(usual));
            let piloted = player.map(|it| Piloted::new(&entrant.name, entrant.deck, it, roster));
            Ok(Opponent { piloted: piloted.transpose()?, entrant })
        };
        ensure_plays_any_deck(usual)?;
        entrants.into_iter().enumerate().map(opponent).collect()
    }

    fn candidates(&self, tested: &[&Piloted], roster: &mut Roster) -> Result<Vec<Piloted>> {
        ensure_plays_any_deck(&self.usual.player)?;
        let mut candidates = Vec::new();
        for given in &self.candidates {
            let (player, decks) = split_entry(given).unwrap_or((&self.usual.player, given));
            for Entrant { name, deck, .. } in super::load_field(decks)?.entrants() {
                candidates.push(Piloted::new(name, *deck, player, roster)?);
            }
        }
        if self.candidates.is_empty() {
            let pilots = Vec::from_iter(self.pilots.iter().filter_map(|it| split_entry(it)));
            for Piloted { name, deck, .. } in tested {
                let player = pilot_of(&pilots, name).unwrap_or(&self.usual.player);
                candidates.push(Piloted::new(name, *deck, player, roster)?);
            }
        }
        Ok(candidates)
    }

    /// Each `--pilot`, as its player and its deck's name.
    fn pilots(&self, field: &[Entrant]) -> Result<Vec<(&Path, &Path)>> {
        let mut pilots = Vec::new();
        for pilot in &self.pilots {
            let (player, name) = split_entry(pilot)
                .with_context(|| format!("--pilot {} is not PLAYER@NAME", pilot.display()))?;
            let names = || Vec::from_iter(field.iter().take(20).map(|it| &*it.name)).join(", ");
            let is_known = field.iter().any(|it| pilot_of(&[(player, name)], &it.name).is_some());
            ensure!(is_known, "the field has no deck `{}`; it has {}", name.display(), names());
            let is_repeated = pilot_of(&pilots, &name.to_string_lossy()).is_some();
            ensure!(!is_repeated, "`{}` has more than one --pilot", name.display());
            pilots.push((player, name));
        }
        Ok(pilots)
    }

    fn meta(&self) -> Result<Option<Meta>> {
        if self.replays.is_empty() {
            return Ok(None);
        }
        let ladder = replays::with_bar(|bar| tcg_ladder::read(&self.replays, bar))?;
        let meta = Meta::of(&replays::meta::games(&ladder.matches));
        ensure!(meta.games > 0, "--replays holds no finished game");
        Ok(Some(meta))
    }
}

impl Piloted {
    fn new(name: &str, deck: Deck, player: &Path, roster: &mut Roster) -> Result<Piloted> {
        let entry = roster.enter(format!("{}@{name}", player.display()), player, Some(deck))?;
        Ok(Piloted { name: name.into(), deck, player: player.into(), entry })
    }
}

fn pilot_of<'a>(pilots: &[(&'a Path, &Path)], deck: &str) -> Option<&'a Path> {
    pilots.iter().find(|(_, name)| name.as_os_str().eq_ignore_ascii_case(deck)).map(|it| it.0)
}

fn ensure_plays_any_deck(player: &Path) -> Result<()> {
    let name = player.display();
    ensure!(!Agent::is_at(player), "{name} plays only its own deck: give it as {name}@DECK");
    Ok(())
}
