use tcg_game::{Game, Kind, Rows, Seat};

/// Shows a critic what a seat cannot see. It takes the whole game, which no encoder or player is
/// ever given, and what it writes goes to [`crate::Rollout::secrets`] alone.
pub trait Reveal<G: Game>: Send + Sync + 'static {
    /// The kinds of row that [`Reveal::reveal`] writes.
    fn kinds(&self) -> Vec<Kind>;

    /// Appends at most one row of each kind, holding the items that are hidden from `seat`.
    fn reveal(&self, game: &G, seat: Seat, rows: &mut Rows);
}
