//! Searches for the rival's choices and the chance that make our engine do what the logs say.

use std::collections::HashSet;

use tcg_core::{Action, CardId, Purpose, Request, State, Zone};
use tcg_game::{BySeat, Game, Seat, Status, fingerprint};

use super::answer;
use super::hints::Guess;
use super::ledger::{Ledger, Move};
use super::picture::Picture;
use super::story::Sighting;
use crate::follow::{self, card};

/// The choices tried for one observation. A long turn takes about a hundred.
const BUDGET: usize = 20_000;
/// More logs than this are a rival that stalls, and would take too long to go through.
const MOST_LOGS: usize = 3_000;

/// How near our engine came to the latest observation.
pub(super) enum Explanation {
    Exact(State),
    /// The logs fit, but the board or the options then differ.
    Near(State),
    /// Only some of the logs fit, up to this position.
    Partial(State),
}

impl Explanation {
    pub fn state(&self) -> &State {
        let (Self::Exact(state) | Self::Near(state) | Self::Partial(state)) = self;
        state
    }
}

/// One line of play, so far.
#[derive(Clone, Copy)]
struct Line {
    state: State,
    /// The logs that it has accounted for.
    at: usize,
    /// The logs' picture there, less the state's.
    gap: Picture,
    /// The viewer's prompts that it has answered.
    answered: usize,
    /// The coins and the draws that it has used.
    coins: usize,
    draws: usize,
    /// Each seat's next random card is at this log or later.
    dealt: BySeat<usize>,
    /// The next decision is at this log or later.
    least: usize,
    /// The rival's next pick for the open prompt is at this log or later.
    picked: usize,
    /// The sum of [`Ledger::found`] over the logs that the rival's picks stand for.
    found: u64,
    /// Where the rival's latest main menu was.
    menu: Option<usize>,
}

struct Search<'a> {
    viewer: Seat,
    ledger: &'a Ledger,
    sightings: &'a [Sighting],
    /// The rival's open decisions, each with its untried options, the likeliest last.
    open: Vec<(Line, Vec<Guess>)>,
    /// The rival's main menus that were reached before: the log, and what its picture leaves out.
    menus: HashSet<(usize, u64)>,
    best: Explanation,
    furthest: usize,
    options: Vec<Action>,
}

/// Plays on from `start`, through the viewer's answers to all `sightings` but the last.
pub(super) fn explain(
    start: &State,
    viewer: Seat,
    ledger: &Ledger,
    sightings: &[Sighting],
) -> Explanation {
    if ledger.entries.len() > MOST_LOGS {
        return Explanation::Partial(*start);
    }
    let mut search = Search {
        viewer,
        ledger,
        sightings,
        open: Vec::new(),
        menus: HashSet::new(),
        best: Explanation::Partial(*start),
        furthest: 0,
        options: Vec::new(),
    };
    search.extend(Line {
        state: *start,
        at: 0,
        gap: ledger.pictures[0].minus(&Picture::of(start, 0, 0)),
        answered: 0,
        coins: 0,
        draws: 0,
        dealt: BySeat::default(),
        least: 0,
        picked: 0,
        found: 0,
        menu: None,
    });
    for _ in 0..BUDGET {
        let Some((line, guesses)) = search.open.last_mut() else { break };
        match guesses.pop() {
            _ if matches!(search.best, Explanation::Exact(_)) => break,
            Some(guess) => {
                let line = line.after(guess, viewer.other(), ledger);
                search.extend(line);
            }
            None => drop(search.open.pop()),
        }
    }
    search.best
}

impl Line {
    fn after(&self, Guess { action, log }: Guess, rival: Seat, ledger: &Ledger) -> Line {
        let (mut line, next) = (*self, log.map_or(0, |log| log + 1));
        if is_menu(&self.state, rival) {
            (line.at, line.least) = (log.unwrap_or(line.at), line.least.max(next));
        } else if let Some(log) = log {
            line.found = line.found.wrapping_add(ledger.found(rival, log..next));
        }
        line.state.apply(action);
        line.picked = if follow::is_open(&line.state) { line.picked.max(next) } else { 0 };
        line
    }
}

pub(super) fn is_menu(state: &State, seat: Seat) -> bool {
    state.view(seat).prompt().is_some_and(|prompt| prompt.purpose == Purpose::Main)
}

/// A hash of what may differ between two lines that the same logs fit.
fn unpictured(Line { state, gap, .. }: &Line, viewer: Seat) -> u64 {
    let oracle = state.oracle();
    let cards = oracle.cards(viewer, Zone::Hand).chain(oracle.face_up_prizes(viewer.other()));
    let rest = fingerprint((oracle.unseen_progress(), gap.sizes.0));
    cards.map(fingerprint).fold(rest, u64::wrapping_add)
}

impl Search<'_> {
    /// Plays up to the rival's next decision or the latest observation, unless the logs disagree.
    fn extend(&mut self, mut line: Line) -> Option<()> {
        loop {
            let sighting = self.sightings.get(line.answered)?;
            match line.state.status() {
                Status::Over(_) => return None,
                Status::Chance(_) => self.resolve(&mut line, sighting)?,
                Status::Act(seat) if seat != self.viewer => {
                    self.place(&mut line, 0, sighting.logs)?;
                    return self.branch(line);
                }
                Status::Act(_) => {
                    self.place(&mut line, sighting.logs, sighting.logs)?;
                    self.suppose(&mut line);
                    line.answered += 1;
                    if line.answered == self.sightings.len() {
                        return self.conclude(line.state, sighting);
                    }
                    answer::play(&mut line.state, &sighting.picks)?;
                }
            }
        }
    }

    /// Finds the first log in this range before which the table is as in the line's position.
    fn place(&mut self, line: &mut Line, first: usize, last: usize) -> Option<()> {
        let picture = Picture::of(&line.state, line.coins, line.draws);
        let rival = self.viewer.other();
        // A find changes the piles' sizes as a draw does, so it is checked once its effect is over.
        let is_over = Seat::BOTH.into_iter().any(|seat| is_menu(&line.state, seat));
        let fits = |&(at, gap): &(usize, Picture)| {
            gap.may_follow(&line.gap) && (!is_over || self.ledger.found(rival, 0..at) == line.found)
        };
        let gap = |at: usize| (at, self.ledger.pictures[at].minus(&picture));
        (line.at, line.gap) = (first.max(line.least)..=last).map(gap).find(fits)?;
        line.least = line.at;
        if line.at > self.furthest && matches!(self.best, Explanation::Partial(_)) {
            (self.furthest, self.best) = (line.at, Explanation::Partial(line.state));
        }
        Some(())
    }

    fn conclude(&mut self, state: State, sighting: &Sighting) -> Option<()> {
        if follow::compare_observed(&state, &sighting.frame).is_ok() {
            self.best = Explanation::Exact(state);
        } else if matches!(self.best, Explanation::Partial(_)) {
            self.best = Explanation::Near(state);
        }
        Some(())
    }

    fn branch(&mut self, mut line: Line) -> Option<()> {
        let rival = self.viewer.other();
        if is_menu(&line.state, rival) {
            // A choice that changed nothing need not have been made.
            if line.menu.replace(line.at) == Some(line.at)
                || !self.menus.insert((line.at, unpictured(&line, self.viewer)))
            {
                return None;
            }
            self.suppose(&mut line);
        }
        line.state.actions(&mut self.options);
        let from = line.at.max(line.picked);
        let mut guesses = self.ledger.guesses(from, line.state.view(rival), &self.options);
        guesses.reverse();
        self.open.push((line, guesses));
        Some(())
    }

    /// Puts the cards that the rival is about to show where they will come from.
    fn suppose(&self, line: &mut Line) {
        let rival = self.viewer.other();
        for zone in [Zone::Hand, Zone::Deck] {
            line.state.suppose(self.viewer, rival, zone, self.ledger.leaving(line.at, rival, zone));
        }
    }

    fn resolve(&self, line: &mut Line, sighting: &Sighting) -> Option<()> {
        let viewer = self.viewer;
        match line.state.request()? {
            Request::Coin => {
                let &(log, heads) = self.ledger.coins.get(line.coins)?;
                (line.coins, line.least) = (line.coins + 1, line.least.max(log + 1));
                line.state.resolve(if heads { Request::HEADS } else { Request::TAILS });
            }
            Request::Reveal => {
                self.suppose(line);
                let size = usize::from(line.state.view(viewer).count(viewer, Zone::Deck));
                // The simulator shows the deck with a prompt, and asks nothing if no card fits.
                match sighting.frame.select.deck.as_ref().filter(|deck| deck.len() == size) {
                    Some(deck) => {
                        let cards = deck.iter().map(|seen| card(seen.id));
                        line.state.suppose(viewer, viewer, Zone::Deck, cards);
                        line.state.resolve(0);
                    }
                    None => line.state.search_in_vain(viewer),
                }
            }
            Request::Card { seat, from, to } => {
                let card = self.dealt(line, sighting, seat, from, to)?;
                line.state.resolve_as(viewer, card).then_some(())?;
            }
        }
        (line.least <= sighting.logs).then_some(())
    }

    /// The card that chance moves next, or `UNKNOWN` if any will do.
    fn dealt(
        &self,
        line: &mut Line,
        sighting: &Sighting,
        owner: Seat,
        from: Zone,
        to: Zone,
    ) -> Option<CardId> {
        let view = line.state.view(self.viewer);
        // A card that is only shown is logged as going to be looked at, and coming back.
        let logged_to = if from == to { Zone::Looking } else { to };
        let fits = |moved: &Move| {
            (moved.owner, moved.from, moved.to) == (owner, Some(from), logged_to)
                && moved.drawn == ((from, to) == (Zone::Deck, Zone::Hand))
        };
        let mut logs = line.at.max(line.dealt[owner])..sighting.logs;
        let (log, moved) =
            logs.find_map(|log| Some((log, self.ledger.entries[log].moved.filter(fits)?)))?;
        (line.dealt[owner], line.least) = (log + 1, line.least.max(log + 1));
        line.draws += usize::from(moved.drawn);
        if from == to {
            let named = self.ledger.looked_at(log, owner, from);
            let face_up = turned_face_up(&line.state, sighting, owner);
            return Some(named.or(face_up.filter(|_| from == Zone::Prizes)).unwrap_or_default());
        }
        // An effect, or the check of an opening hand, reads these before any log names them.
        let inspected = to == Zone::Looking || (to == Zone::Hand && view.turn().number == 0);
        if moved.card != CardId::UNKNOWN || !inspected {
            return Some(moved.card);
        }
        let place = usize::from(view.count(owner, to));
        Some(self.ledger.leaving(log, owner, to).nth(place).unwrap_or_default())
    }
}

/// One of `owner`'s Prize cards that is face up in the observation, and not yet in `state`.
fn turned_face_up(state: &State, sighting: &Sighting, owner: Seat) -> Option<CardId> {
    let prizes = sighting.frame.current.players[owner.index()].prize.iter().map(|it| card(it.id));
    let shown = || state.oracle().face_up_prizes(owner);
    let copies = |of| prizes.clone().filter(|&it| it == of).count();
    let is_new = |&it: &CardId| copies(it) > shown().filter(|&other| other == it).count();
    prizes.clone().filter(|&it| it != CardId::UNKNOWN).find(is_new)
}
