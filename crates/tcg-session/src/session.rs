//! The guard around tracking and thinking, which always has a legal answer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use serde_json::Value;
use tcg_agent::Clock;
use tcg_cabt::Tracker;
use tcg_cabt::protocol::Observation;
use tcg_core::Deck;

use crate::thinker::Thinker;
use crate::{Mind, Report, Settings};

/// Plays one seat for a whole match.
pub struct Session {
    deck: Deck,
    tracker: Tracker,
    thinker: Thinker,
    clock: Clock,
    report: Report,
    /// The tracker has dropped a game that is still going on.
    is_recovering: bool,
}

impl Session {
    /// A session that plays `deck`.
    pub fn new(deck: Deck, mind: Mind, settings: Settings) -> Session {
        Session {
            deck,
            tracker: Tracker::new(deck),
            thinker: Thinker::new(mind, settings, deck),
            clock: Clock::new(settings.think_seconds),
            report: Report::default(),
            is_recovering: false,
        }
    }

    /// Adds lists that the rival may be playing. Search knows the built-in ones and its own.
    pub fn expect_lists(&mut self, lists: &[Deck]) {
        self.thinker.expect_lists(lists);
    }

    /// The option indexes for an observation's prompt, or the deck's card ids if it has none.
    ///
    /// It does not panic, and whatever goes wrong the answer is legal, as long as the observation
    /// is JSON whose `select` has a `minCount`. [`Session::report`] counts each such case.
    pub fn answer(&mut self, observation: &str) -> Vec<usize> {
        let start = Instant::now();
        let answer = match catch_unwind(AssertUnwindSafe(|| self.think(observation))) {
            Ok(Some(answer)) => answer,
            Ok(None) => self.give_up("unreadable_observation", observation),
            Err(_) => {
                // What the tracker holds may be the cause, and it can start again from any menu.
                self.tracker.new_game();
                self.is_recovering = true;
                self.give_up("panic", observation)
            }
        };
        let spent = start.elapsed();
        self.clock.spend(spent);
        self.report.seconds += spent.as_secs_f64();
        self.report.slowest_seconds = self.report.slowest_seconds.max(spent.as_secs_f64());
        answer
    }

    /// Says that the next prompt is of another game. Kaggle's observations say so themselves.
    pub fn new_game(&mut self) {
        self.tracker.new_game();
        self.is_recovering = false;
    }

    /// What it has done since it was made.
    pub fn report(&self) -> &Report {
        &self.report
    }

    fn think(&mut self, json: &str) -> Option<Vec<usize>> {
        let observation = Observation::parse(json).ok()?;
        let remaining = observation.remaining_overage_time;
        if observation.asks_for_deck() {
            return Some(self.card_ids());
        }
        let frame = observation.into_frame()?;
        if !std::mem::take(&mut self.is_recovering) && self.tracker.is_new_game(&frame) {
            self.report.games += 1;
            self.clock.new_game();
            self.thinker.new_game();
        }
        remaining.into_iter().for_each(|seconds| self.clock.set_remaining(seconds));
        if let Some(surprise) = self.tracker.observe(frame) {
            self.report.fall_back(surprise.reason());
        }
        self.thinker.learn(self.tracker.rival_cards());
        let (mut clock, mut last) = (self.clock, Instant::now());
        let answer = self.tracker.answer(|state, actions| {
            clock.spend(std::mem::replace(&mut last, Instant::now()).elapsed());
            self.thinker.choose(state, actions, clock.allowance(), &mut self.report)
        });
        self.report.prompts += 1;
        Some(answer)
    }

    /// The last options, since a main menu ends with the end of the turn and so cannot loop.
    fn give_up(&mut self, reason: &str, json: &str) -> Vec<usize> {
        self.report.fall_back(reason);
        let observation: Value = serde_json::from_str(json).unwrap_or_default();
        let select = &observation["select"];
        if observation.is_object() && select.is_null() {
            return self.card_ids();
        }
        self.report.prompts += 1;
        let options = select["option"].as_array().map_or(1, Vec::len);
        (0..options).rev().take(select["minCount"].as_u64().unwrap_or(1) as usize).collect()
    }

    fn card_ids(&self) -> Vec<usize> {
        self.deck.cards().iter().map(|card| card.number().into()).collect()
    }
}
