//! One decision: the prover first, then search, then the mind alone.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tcg_agent::{Belief, Prover, Scripted};
use tcg_core::{Action, CardId, Deck, State, View};
use tcg_features::Encoder;
use tcg_game::{Batch, Encode, Evaluate, Game, GameRng, Player, Seed, Status, best};
use tcg_search::{Budget, Search, SearchError, finish};

use crate::{Mind, Report, Settings};

/// A decision with less time than this gets the mind alone.
const WORTH_THINKING: Duration = Duration::from_millis(1);
/// The simulator lets an Ability loop run until the clock is out. No useful turn is this long.
const STALLING: u16 = 150;

/// The encoder whose inputs a [`Mind::Network`] must read.
pub fn encoder() -> &'static Arc<Encoder> {
    Encoder::shared()
}

pub(crate) struct Thinker {
    mind: Mind,
    prover: Option<Prover>,
    searcher: Option<Searcher>,
    batch: Batch,
    rng: GameRng,
}

struct Searcher {
    search: Search<State>,
    simulations: u32,
    /// The lists that a rival may be playing.
    lists: Vec<Deck>,
    /// How many of the rival's cards the search's deals take into account.
    shown: Option<usize>,
}

impl Thinker {
    pub fn new(mind: Mind, settings: Settings, deck: Deck) -> Thinker {
        let searcher = settings.search.map(|simulations| {
            let style = tcg_search::Settings::broad();
            let builtin = tcg_decks::builtin().into_iter().flatten().map(|(_, deck)| deck);
            Searcher {
                search: Search::new(encoder().clone(), style, settings.seed.child(1)),
                simulations,
                lists: builtin.chain([deck]).collect(),
                shown: None,
            }
        });
        Thinker {
            mind,
            prover: settings.prover.then(Prover::default),
            searcher,
            batch: Batch::new(encoder().schema()),
            rng: settings.seed.child(0).rng(),
        }
    }

    pub fn new_game(&mut self) {
        self.prover.iter_mut().for_each(Prover::forget);
        self.searcher.iter_mut().for_each(|searcher| searcher.search.forget());
    }

    pub fn expect_lists(&mut self, lists: &[Deck]) {
        if let Some(searcher) = &mut self.searcher {
            searcher.lists.extend(lists);
            searcher.shown = None;
        }
    }

    /// Takes note of all the cards that the rival has shown.
    pub fn learn(&mut self, shown: impl Iterator<Item = CardId>) {
        let Some(searcher) = &mut self.searcher else { return };
        let shown: Vec<_> = shown.collect();
        if searcher.shown.replace(shown.len()) != Some(shown.len()) {
            let belief = Belief::new(&searcher.lists, &shown, &mut self.rng);
            searcher.search.deal_with(move |state, seat, rng| belief.deal(state, seat, rng));
            searcher.search.forget();
        }
    }

    /// An index into `actions`, which may lack some of the position's options.
    pub fn choose(
        &mut self,
        state: &State,
        actions: &[Action],
        time: Duration,
        report: &mut Report,
    ) -> usize {
        let Status::Act(seat) = state.status() else { return 0 };
        let (view, has_time) = (state.view(seat), time >= WORTH_THINKING);
        let index = |action| actions.iter().position(|&other| other == action);
        if view.turn().menu_choices >= STALLING && actions.contains(&Action::EndTurn) {
            report.fall_back("stalling");
            let ends = |action: &Action| matches!(action, Action::Attack(_) | Action::EndTurn);
            return actions.iter().position(ends).unwrap_or(0);
        }
        if let Some(prover) = self.prover.as_mut().filter(|it| has_time || it.has_proof(view)) {
            let had_proof = prover.has_proof(view);
            match prover.winning_move(view).and_then(index) {
                Some(chosen) => {
                    report.proved += 1;
                    return chosen;
                }
                None if had_proof => report.fall_back("proof_failed"),
                None => {}
            }
        }
        if let Some(searcher) = self.searcher.as_mut().filter(|_| has_time) {
            match searcher.best(&self.mind, state, time).ok().and_then(index) {
                Some(chosen) => {
                    (report.decisions, report.searched) =
                        (report.decisions + 1, report.searched + 1);
                    return chosen;
                }
                None => report.fall_back("search_failed"),
            }
        }
        let consult = || match &self.mind {
            Mind::Rules(player) => Some(player.choose(view, actions, &mut self.rng)),
            Mind::Network(network) => ask(&**network, view, actions, &mut self.batch),
        };
        let chosen = catch_unwind(AssertUnwindSafe(consult)).ok().flatten();
        let chosen = chosen.filter(|&chosen| chosen < actions.len());
        report.decisions += u64::from(chosen.is_some());
        chosen.unwrap_or_else(|| {
            report.fall_back("mind_failed");
            Scripted.choose(view, actions, &mut self.rng)
        })
    }
}

fn ask(network: &dyn Evaluate, view: View, actions: &[Action], batch: &mut Batch) -> Option<usize> {
    batch.clear();
    encoder().encode(view, actions, batch);
    let logits = network.evaluate(batch).ok()?.logits;
    (logits.len() == actions.len() && logits.iter().all(|it| it.is_finite())).then(|| best(&logits))
}

impl Searcher {
    fn best(&mut self, mind: &Mind, state: &State, time: Duration) -> Result<Action, SearchError> {
        let search = &mut self.search;
        search.start(state, Budget { simulations: self.simulations, time: Some(time) })?;
        finish(&mut [&mut *search], &mut *mind.judge(&**encoder(), Seed(0)))?;
        let mut actions = Vec::new();
        state.actions(&mut actions);
        actions.get(search.best()).copied().ok_or(SearchError::Mismatch)
    }
}
