use std::sync::Arc;

use splendor::Splendor;
use tcg_core::State;
use tcg_game::{Batch, Encode, Game, Player};
use tcg_search::Settings;

use crate::{Shipped, shipped};

/// A game with all that its players need.
pub trait Playable: Game {
    /// Whom `scripted` stands for.
    const SCRIPTED: &'static dyn Player<Self>;
    /// The policies of `default`. The first suits any setup.
    const SHIPPED: &'static [Shipped];

    /// What writes its networks' inputs.
    fn encoder() -> Arc<dyn Encode<Self>>;

    /// How it is searched.
    fn search() -> Settings;

    /// The index in [`Playable::SHIPPED`] of the policy for an encoded position.
    fn shipped_for(_batch: &Batch, _position: usize) -> usize {
        0
    }
}

impl Playable for State {
    const SCRIPTED: &'static dyn Player<Self> = &tcg_agent::Scripted;
    const SHIPPED: &'static [Shipped] = &shipped::POKEMON;

    fn encoder() -> Arc<dyn Encode<Self>> {
        tcg_features::Encoder::shared().clone()
    }

    fn search() -> Settings {
        Settings::broad()
    }

    fn shipped_for(batch: &Batch, position: usize) -> usize {
        shipped::index_for(tcg_features::own_cards(batch, position))
    }
}

impl Playable for Splendor {
    const SCRIPTED: &'static dyn Player<Self> = &splendor::Scripted;
    const SHIPPED: &'static [Shipped] = &shipped::SPLENDOR;

    fn encoder() -> Arc<dyn Encode<Self>> {
        Arc::new(splendor::Encoder::new())
    }

    /// Reasonable moves differ little in value, so the priors get less weight against it.
    fn search() -> Settings {
        Settings { exploration: 0.7, caution: 0.15, ..Settings::default() }
    }
}
