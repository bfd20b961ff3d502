//! What a Pokémon run learns: its decks, and any episodes.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use tcg_core::{Deck, State};
use tcg_decks::{Entrant, Field};
use tcg_game::{BySeat, Seed};
use tcg_learn::{Episodes, Rival, Task, Variety};
use tcg_players::{Playable, Shipped};

use super::Learning;
use super::lists::{Lists, balance};
use super::oracle::HiddenCards;
use super::replays::Report as Replays;
use super::task::plain_task;

/// A generalist is cloned and measured on this many pairings.
const PAIRINGS: u64 = 1000;

/// Without a deck of its `own`, it is a generalist's. If the run reads `--replays`, it leaves what
/// they gave in `replays`.
pub fn task<'a>(
    args: &'a Learning,
    own: Option<Deck>,
    field: &Field,
    variety: Variety,
    replays: &'a OnceLock<Replays>,
) -> Result<Task<'a, State>> {
    let teachers = args.replays.teachers()?;
    let builtin = Field::builtin()?;
    let teacher_decks = Vec::from_iter(teachers.decks.iter().map(|it| deck_name(it, &builtin)));
    let mut identity = BTreeMap::from([
        ("--deck".into(), own.map_or("any".into(), |own| deck_name(&own, &builtin))),
        ("--field".into(), field_name(field, &builtin)),
        ("--teacher-deck".into(), format!("[{}]", teacher_decks.join(", "))),
    ]);
    identity.extend(args.replays.identity());
    let episodes: Episodes<State> = Box::new(move || {
        let (lessons, report) = args.replays.read(&teachers)?;
        eprintln!("{}", replays.get_or_init(|| report));
        Ok(Box::new(lessons))
    });

    let entrants = balance(field, variety.balanced);
    let lists = Arc::new(Lists::new(&entrants, variety)?);
    let rival = |&Entrant { ref name, share, deck }: &Entrant| {
        let lists = lists.clone();
        let deal = move |seed: Seed| {
            let met = lists.vary(deck, seed.child(1));
            both_ways(own.unwrap_or_else(|| lists.to_meet(met, seed.child(0))), met)
        };
        Rival { name: name.clone(), share, deal: Arc::new(deal) }
    };
    let pairings = |draw: fn(&Lists, Seed) -> Deck| {
        let pair = |at| BySeat::from_fn(|seat| draw(&lists, Seed(at).child(seat.index() as u64)));
        Vec::from_iter((0..PAIRINGS).map(pair))
    };
    let (setups, trials) = match own {
        None => (pairings(Lists::varied), pairings(Lists::plain)),
        Some(own) => {
            // A single matchup is measured on that matchup, and a whole field on the mirror.
            let other = if let [only] = &entrants[..] { only.deck } else { own };
            let setups = entrants.iter().flat_map(|it| both_ways(own, it.deck).0);
            (setups.collect(), vec![BySeat([own, other])])
        }
    };
    let default = own.as_ref().map_or(State::SHIPPED[0], Shipped::for_deck);
    let plain = plain_task::<State>(trials[0], default)?;
    Ok(Task {
        field: entrants.iter().map(rival).collect(),
        setups,
        trials,
        reveal: Some(Arc::new(HiddenCards::new(plain.encoder.schema()))),
        episodes: (!args.replays.paths.is_empty()).then_some(episodes),
        identity,
        ..plain
    })
}

/// The setup for when `own` has each seat.
fn both_ways(own: Deck, other: Deck) -> BySeat<BySeat<Deck>> {
    BySeat([BySeat([own, other]), BySeat([other, own])])
}

fn checksum(deck: &Deck) -> Seed {
    deck.cards().iter().map(|card| card.number().into()).fold(Seed(0), Seed::child)
}

/// Names a deck by its cards, whichever file they came from and in whatever order.
fn deck_name(deck: &Deck, builtin: &Field) -> String {
    match builtin.entrants().iter().find(|known| known.deck == *deck) {
        Some(known) => known.name.clone(),
        None => format!("a list with checksum {:x}", checksum(deck).0),
    }
}

/// Names a field by its cards and its shares, in order.
fn field_name(field: &Field, builtin: &Field) -> String {
    let add = |sum: Seed, it: &Entrant| {
        sum.child(checksum(&it.deck).0).child((it.share as f32).to_bits().into())
    };
    match field.entrants() {
        [only] => deck_name(&only.deck, builtin),
        _ if field == builtin => "the built-in decks".into(),
        all => format!("{} lists with checksum {:x}", all.len(), all.iter().fold(Seed(0), add).0),
    }
}
