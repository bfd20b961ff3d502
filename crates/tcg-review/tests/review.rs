//! Saved games, causes and missed wins, on games between built-in players.

use std::fs;
use std::sync::{Arc, LazyLock};

use tcg_agent::{Prover, Scripted};
use tcg_core::{Action, Deck, State, View, Zone};
use tcg_features::Encoder;
use tcg_game::{BySeat, Game, GameRng, Player, RandomPlayer, Seat, Seed, Status, Stop, Table};
use tcg_review::{Board, Cause, Outcome, SavedGame, missed_win};
use tcg_rollout::{Contestant, Deadline, Deal, Finished, Sides};

fn decks(game: u32) -> BySeat<Deck> {
    static BUILTIN: LazyLock<Vec<(String, Deck)>> = LazyLock::new(|| tcg_decks::builtin().unwrap());
    let random = tcg_decks::random(&[], &mut Seed(game.into()).rng());
    let other = if game.is_multiple_of(3) { random } else { BUILTIN[game as usize / 3 % 8].1 };
    BySeat([BUILTIN[game as usize % 8].1, other])
}

fn play(game: u32, player: &dyn Player<State>) -> (Finished<State>, SavedGame) {
    let players = [Contestant::Rules(player), Contestant::Rules(&Scripted)];
    static ENCODER: LazyLock<Arc<Encoder>> = LazyLock::new(|| Encoder::new().into());
    let deal = Deal::nth(Seed(0), 2 * game);
    let games = [(deal, decks(game), deal.chance_seed().rng())];
    let sides = Sides { players, thinking: [None; 2], encoder: ENCODER.clone() };
    let played = sides.play(games, &Deadline::default()).unwrap().remove(0);
    let saved = SavedGame::record(&decks(game), &played.steps, ["one", "other"]);
    (played, saved)
}

#[test]
fn a_game_is_read_as_written_and_can_be_resumed_exactly() {
    let folder = tempfile::tempdir().unwrap();
    for game in 0..24 {
        let ((played, saved), file) =
            (play(game, &RandomPlayer), folder.path().join(game.to_string()));
        saved.write(&file).unwrap();
        assert!(SavedGame::read(&file).unwrap() == saved && saved.write(&file).is_err());
        assert_eq!(saved.end, Board::from(&played.end));
        assert_eq!(saved.positions().count(), saved.steps.len() + 1, "game {game}");
        assert!(saved.resume(saved.steps.len() / 2).unwrap().is_exact);
        assert!(saved.resume(saved.steps.len()).is_err());
    }
}

#[test]
fn a_game_that_no_longer_replays_is_resumed_from_its_boards() {
    for game in 0..24 {
        let (_, mut saved) = play(game, &Scripted);
        // As if the rules now dealt a hand of another size.
        saved.steps[0].luck.pop();
        assert!(saved.resume(1).is_err());
        for step in (0..saved.steps.len()).filter(|&at| saved.steps[at].board.turn > 1).step_by(17)
        {
            let resumed = saved.resume(step).unwrap();
            let shown = &saved.steps[resumed.step];
            assert!(!resumed.is_exact && resumed.step <= step && shown.purpose == "Main");
            let without_effects = Board { effects: Vec::new(), ..shown.board.clone() };
            assert_eq!(Board::from(&resumed.state), without_effects, "game {game}, step {step}");
            let mut table = Table::resume(resumed.state, Seed(0));
            while let Stop::Decide(seat) = table.stop() {
                let view = table.game().view(seat);
                table.play(Scripted.choose(view, table.actions(), &mut Seed(0).rng()));
            }
        }
    }
}

/// Plays well, but ends its turn at once when two Prize cards or fewer are left.
struct Timid;

impl Player<State> for Timid {
    fn choose(&self, view: View, actions: &[Action], rng: &mut GameRng) -> usize {
        let is_close = view.count(view.seat(), Zone::Prizes) <= 2;
        let pass = actions.iter().position(|&it| is_close && it == Action::EndTurn);
        pass.unwrap_or_else(|| Scripted.choose(view, actions, rng))
    }
}

#[test]
fn the_prover_wins_from_each_win_that_is_called_missed() {
    let mut found = 0;
    for game in 0..30 {
        let (played, saved) = play(game, &Timid);
        let Outcome::WonBy(winner, _) = saved.outcome else { continue };
        let loser = Seat::BOTH[1 - winner];
        let Some(step) = missed_win(&decks(game), &played.steps, loser) else { continue };
        let mut table = Table::resume(saved.resume(step).unwrap().state, Seed(9));
        let (turn, mut prover) = (saved.steps[step].board.turn, Prover::default());
        while let Stop::Decide(seat) = table.stop() {
            let view = table.game().view(seat);
            assert_eq!(view.turn().number, turn);
            let win = if seat == loser { prover.winning_move(view) } else { None };
            table.play(table.actions().iter().position(|&it| Some(it) == win).unwrap_or(0));
        }
        assert_eq!(table.game().status(), Status::Over(tcg_game::Outcome::Win(loser)));
        found += 1;
    }
    assert!(found >= 5, "{found}");
}

#[test]
fn each_cause_is_told_from_the_last_board() {
    let mut seen = Vec::new();
    for game in 0..100 {
        let SavedGame { outcome: Outcome::WonBy(seat, cause), end, .. } =
            play(game, &RandomPlayer).1
        else {
            continue;
        };
        let (winner, loser) = (&end.sides[seat], &end.sides[1 - seat]);
        assert!(match cause {
            Cause::Prizes => winner.prizes.is_empty(),
            Cause::NoPokemon => loser.pokemon.is_empty() && !winner.prizes.is_empty(),
            Cause::DeckOut => loser.deck.is_empty() && end.player != seat,
            Cause::Other => false,
        });
        seen.push(cause);
    }
    assert!([Cause::Prizes, Cause::NoPokemon, Cause::DeckOut].iter().all(|it| seen.contains(it)));
}

#[test]
fn other_files_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let packed = |text: &str| zstd::bulk::compress(text.as_bytes(), 0).unwrap();
    let whole = include_bytes!("format-1.game.zst");
    for (bytes, message) in [
        (b"4 Dreepy".to_vec(), "as a saved game"),
        (whole[..whole.len() / 2].to_vec(), "as a saved game"),
        (packed(r#"{"tcg_recording":1}"#), "missing field `tcg_game`"),
        (packed(r#"{"tcg_game":2}"#), "format 2"),
    ] {
        fs::write(&file, bytes).unwrap();
        assert!(SavedGame::read(&file).is_err_and(|error| error.to_string().contains(message)));
    }
}
