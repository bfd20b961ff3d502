//! Scoring the leaves of many searches at once.

use std::borrow::BorrowMut;

use tcg_game::{Batch, Encode, Evaluate, Game, Seat};

use crate::{Search, SearchError};

/// A decision with two or more options, which a search wants scored.
pub struct Leaf<'a, G: Game> {
    /// The position in one simulation's deal, which is never the true one.
    pub game: &'a G,
    /// The seat to act.
    pub seat: Seat,
    /// Its options.
    pub actions: &'a [G::Action],
}

/// Takes one leaf's scores, as [`Search::resume`] does.
pub type Reply<'a> = dyn FnMut(&[f32], f32) -> Result<(), SearchError> + 'a;

/// Scores leaves in batches.
pub trait Judge<G: Game> {
    /// Adds a leaf to the batch.
    fn ask(&mut self, leaf: Leaf<'_, G>);

    /// Replies for each leaf of the batch in turn, and empties it. It is not empty before.
    fn answer(&mut self, reply: &mut Reply<'_>) -> Result<(), SearchError>;
}

/// Has `judge` score one batch with the leaves of all `searches`. Returns whether there were any;
/// if not, every search is done.
pub fn advance<G: Game>(
    searches: &mut [impl BorrowMut<Search<G>>],
    judge: &mut (impl Judge<G> + ?Sized),
) -> Result<bool, SearchError> {
    for search in &mut *searches {
        search.borrow_mut().gather(|leaf| judge.ask(leaf));
    }
    let mut searches = searches.iter_mut().map(BorrowMut::borrow_mut).filter(|it| it.is_waiting());
    let Some(mut search) = searches.next() else { return Ok(false) };
    judge.answer(&mut |logits, value| {
        if !search.is_waiting() {
            search = searches.next().ok_or(SearchError::Mismatch)?;
        }
        search.resume(logits, value)
    })?;
    if search.is_waiting() || searches.next().is_some() {
        return Err(SearchError::Mismatch);
    }
    Ok(true)
}

/// Runs every search to the end of its budget.
pub fn finish<G: Game>(
    searches: &mut [impl BorrowMut<Search<G>>],
    judge: &mut (impl Judge<G> + ?Sized),
) -> Result<(), SearchError> {
    while advance(searches, judge)? {}
    Ok(())
}

/// Judges by a network's policy and its chances of a win and a loss.
pub struct Network<'a, G: Game> {
    encoder: &'a dyn Encode<G>,
    network: &'a dyn Evaluate,
    batch: Batch,
}

impl<'a, G: Game> Network<'a, G> {
    /// `encoder` writes the input that `network` reads.
    pub fn new(encoder: &'a dyn Encode<G>, network: &'a dyn Evaluate) -> Self {
        Network { encoder, network, batch: Batch::new(encoder.schema()) }
    }

    fn score(&self, reply: &mut Reply<'_>) -> Result<(), SearchError> {
        let scores = self.network.evaluate(&self.batch)?;
        for (leaf, [loss, _, win]) in (0..self.batch.len()).zip(scores.chances) {
            let logits = scores.logits.get(self.batch.options.of(leaf));
            reply(logits.ok_or(SearchError::Mismatch)?, win - loss)?;
        }
        Ok(())
    }
}

impl<G: Game> Judge<G> for Network<'_, G> {
    fn ask(&mut self, Leaf { game, seat, actions }: Leaf<'_, G>) {
        self.encoder.encode(game.view(seat), actions, &mut self.batch);
    }

    fn answer(&mut self, reply: &mut Reply<'_>) -> Result<(), SearchError> {
        let scored = self.score(reply);
        self.batch.clear();
        scored
    }
}

/// Holds every option as good as the next and every position as even, at no cost. Only the games
/// that a search sees to their end tell it anything.
#[derive(Debug, Default)]
pub struct Uniform {
    options: Vec<usize>,
    zeros: Vec<f32>,
}

impl<G: Game> Judge<G> for Uniform {
    fn ask(&mut self, leaf: Leaf<'_, G>) {
        self.options.push(leaf.actions.len());
        self.zeros.resize(self.zeros.len().max(leaf.actions.len()), 0.0);
    }

    fn answer(&mut self, reply: &mut Reply<'_>) -> Result<(), SearchError> {
        self.options.drain(..).try_for_each(|options| reply(&self.zeros[..options], 0.0))
    }
}
