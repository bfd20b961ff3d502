//! Actors and matches on the toy game.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use tcg_game::{
    Batch, BySeat, Evaluate, EvaluateError, Evaluation, Game, Player, RandomPlayer, Seat, Seed,
    Stop, Table,
    toy::{Encoder, Thrifty, Tricks},
};
use tcg_rollout::{
    Actors, Contestant, Deadline, Exploring, Match, Opponent, Pilot, Rollout, RolloutError, Score,
    SelfPlay, Thinking, Verdict, Weighted,
};
use tcg_search::Settings;

/// Gives folding this logit, and prefers a card that takes the trick.
struct Folding(f32);

impl Evaluate for Folding {
    fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
        let rows = batch.options.kinds.iter().zip(&batch.options.numbers);
        let logit = |(&kind, &takes): (&u8, &i8)| if kind == 0 { self.0 } else { takes.into() };
        Ok(Evaluation {
            logits: rows.map(logit).collect(),
            values: vec![0.0; batch.len()],
            chances: vec![[0.5, 0.0, 0.5]; batch.len()],
        })
    }
}

fn play(
    players: [Contestant<Tricks>; 2],
    seed: u64,
    threads: usize,
) -> Result<Score, RolloutError> {
    play_thinking(players, None, seed, threads)
}

/// Only the first player may search.
fn play_thinking(
    players: [Contestant<Tricks>; 2],
    thinking: Option<Thinking>,
    seed: u64,
    threads: usize,
) -> Result<Score, RolloutError> {
    let (encoder, setups) = (Arc::new(Encoder::default()), &Weighted::one(BySeat([6; 2])));
    let thinking = [thinking, None];
    let contest = Match { players, thinking, encoder, setups, games: 400, seed: Seed(seed) };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| contest.play(&Deadline::default(), |_| ()))
}

fn thinking(simulations: u32) -> Thinking {
    Thinking { settings: Settings::default(), simulations }
}

fn rounds(seed: u64, count: usize) -> Vec<Rollout> {
    rounds_against(&Weighted::one(opponent(6, Pilot::Learner)), None, seed, count)
}

/// Its id is the size of its hands.
fn opponent(cards: u8, pilot: Pilot<Tricks>) -> Opponent<Tricks> {
    Opponent { id: cards.into(), pilot, deal: Arc::new(move |_| BySeat([cards; 2])) }
}

fn rounds_against(
    lineup: &Weighted<Opponent<Tricks>>,
    search: Option<Exploring>,
    seed: u64,
    count: usize,
) -> Vec<Rollout> {
    let encoder = Arc::new(Encoder::default());
    let games = SelfPlay { encoder, games_per_actor: 16, streak: 16, search, reveal: None };
    let actors = Actors::spawn(&games, 2, Seed(seed)).unwrap();
    let round = |_| {
        actors.begin(Arc::new(Folding(-2.0)), lineup, 300, &Deadline::default());
        actors.finish().unwrap()
    };
    (0..count).flat_map(round).collect()
}

#[test]
fn search_improves_any_player_and_gives_one_score_on_any_number_of_threads() {
    for player in [Contestant::Network(&Folding(1.0)), Contestant::Rules(&RandomPlayer)] {
        let play = |threads| play_thinking([player; 2], Some(thinking(20)), 7, threads).unwrap();
        let score = play(1);
        assert!(score.rate() > 0.7 && score.games() == 400 && play(8) == score, "{score}");
    }
}

#[test]
fn each_searched_move_keeps_its_own_visits_across_rounds() {
    let exploring = Exploring { thinking: thinking(16), temperature: 0.001 };
    let pilots = [Pilot::Learner, Pilot::Frozen(Arc::new(Folding(-1.0)))];
    let lineup = Weighted::even(pilots.map(|pilot| opponent(6, pilot))).unwrap();
    for Rollout { positions, visits, trajectories, .. } in
        rounds_against(&lineup, Some(exploring), 7, 3)
    {
        assert_eq!(visits.len(), positions.pointers.len());
        for played in trajectories.iter().flat_map(|trajectory| &trajectory.moves) {
            let shares = &visits[positions.options.of(played.position)];
            assert!((shares.iter().sum::<f32>() - 1.0).abs() < 1e-5);
            assert!(shares.iter().all(|&share| share <= shares[played.choice]), "{shares:?}");
        }
    }
}

#[test]
fn a_seed_gives_one_score_on_any_number_of_threads() {
    let players = [Contestant::Network(&Folding(-1.0)), Contestant::Rules(&RandomPlayer)];
    let score = play(players, 7, 1).unwrap();
    assert_eq!((score.games(), score.verdict()), (400, Verdict::Better));
    assert_eq!(play(players, 7, 8).unwrap(), score);
    // Two seeds can give one score by chance.
    assert!((8..12).any(|seed| play(players, seed, 8).unwrap() != score));
}

#[test]
fn swapping_seats_cancels_the_luck_of_the_deal() {
    // The network's best option is always the teacher's choice.
    let score = play([Contestant::Network(&Folding(-1.0)), Contestant::Rules(&Thrifty)], 1, 2);
    let Score { wins, losses, .. } = score.unwrap();
    assert!(wins > 0 && wins == losses);
}

#[test]
fn the_score_is_the_first_players() {
    let score = play([Contestant::Network(&Folding(99.0)), Contestant::Rules(&Thrifty)], 1, 2);
    assert_eq!(score.unwrap(), Score { losses: 400, ..Score::default() });
}

#[test]
fn no_move_is_chosen_by_nan() {
    let score = play([Contestant::Network(&Folding(f32::NAN)), Contestant::Rules(&Thrifty)], 1, 2);
    assert!(matches!(score, Err(RolloutError::NotFinite)));
}

#[test]
fn no_game_is_dealt_twice_in_a_run_or_across_runs() {
    assert_eq!(rounds(7, 3), rounds(7, 3));
    let mut finished = HashSet::new();
    for trajectory in
        [7, 8].into_iter().flat_map(|run| rounds(run, 3)).flat_map(|it| it.trajectories)
    {
        assert!(trajectory.reward.is_none() || finished.insert((trajectory.game, trajectory.seat)));
    }
    assert!(finished.len() > 200);
}

#[test]
fn trajectories_cut_across_rounds_replay_to_their_rewards() {
    let mut choices = HashMap::<(Seed, Seat), Vec<usize>>::new();
    let mut rewards = Vec::new();
    for rollout in rounds(7, 4) {
        let mut learnable = 0;
        for trajectory in &rollout.trajectories {
            let whole = trajectory.moves.len() - usize::from(trajectory.reward.is_none());
            let known = choices.entry((trajectory.game, trajectory.seat)).or_default();
            known.extend(trajectory.moves[..whole].iter().map(|played| played.choice));
            rewards.extend(trajectory.reward.map(|it| (trajectory.game, trajectory.seat, it)));
            learnable += whole;
        }
        assert!(learnable >= 150 && learnable == rollout.learnable());
    }
    assert!(rewards.len() > 100);
    for (game, seat, reward) in rewards {
        let mut left = BySeat::from_fn(|seat| choices.get(&(game, seat)).into_iter().flatten());
        let mut table = Table::<Tricks>::new(&6, game);
        let outcome = loop {
            match table.stop() {
                Stop::Decide(mover) => table.play(*left[mover].next().unwrap()),
                Stop::Over(outcome) => break outcome,
            };
        };
        assert_eq!((outcome.reward(seat), left[seat].next()), (reward, None));
    }
}

#[test]
fn against_another_player_only_the_learners_seat_is_recorded_and_has_its_own_reward() {
    // This network takes its best option, which is the one that Thrifty chooses.
    for pilot in [Pilot::Frozen(Arc::new(Folding(-1.0))), Pilot::Rules(&Thrifty)] {
        let rollouts = rounds_against(&Weighted::one(opponent(6, pilot)), None, 7, 3);
        let (mut choices, mut rewards) = (HashMap::<Seed, Vec<usize>>::new(), Vec::new());
        for trajectory in rollouts.iter().flat_map(|it| &it.trajectories) {
            let whole = trajectory.moves.len() - usize::from(trajectory.reward.is_none());
            let known = choices.entry(trajectory.game).or_default();
            known.extend(trajectory.moves[..whole].iter().map(|played| played.choice));
            let Some(reward) = trajectory.reward else { continue };

            let (mut left, mut table) = (known.iter(), Table::<Tricks>::new(&6, trajectory.game));
            while let Stop::Decide(mover) = table.stop() {
                let (view, rng) = (table.game().view(mover), &mut Seed(0).rng());
                let theirs = Thrifty.choose(view, table.actions(), rng);
                table.play(if mover == trajectory.seat { *left.next().unwrap() } else { theirs });
            }
            assert!(matches!(table.stop(), Stop::Over(it) if it.reward(trajectory.seat) == reward));
            assert_eq!(left.next(), None);
            rewards.push((trajectory.seat, reward));
        }
        let finished = rollouts.iter().flat_map(|it| &it.finished).map(|it| it.reward.unwrap());
        assert!(finished.eq(rewards.iter().map(|(_, reward)| *reward)));
        assert!(Seat::BOTH.iter().all(|&seat| rewards.contains(&(seat, 1.0))));
    }
}

#[test]
fn opponents_are_met_as_often_as_their_weights_say() {
    let [shared, alone] = [(); 2].map(|()| Pilot::Frozen(Arc::new(Folding(-1.0))));
    let pilots = [Pilot::Learner, shared.clone(), shared, alone, Pilot::Rules(&Thrifty)];
    let weights = [0.25, 0.4, 0.1, 0.2, 0.05];
    let opponents = (1..).zip(pilots).map(|(cards, pilot)| opponent(cards, pilot));
    let rollouts = rounds_against(&Weighted::new(opponents.zip(weights)).unwrap(), None, 7, 1000);
    let games = Vec::from_iter(rollouts.iter().flat_map(|it| &it.finished));
    for (id, weight) in (1..).zip(weights) {
        let share = games.iter().filter(|it| it.opponent == id).count() as f64 / games.len() as f64;
        assert!((share - weight).abs() < 0.015, "{share} for {weight} in {} games", games.len());
    }
}

#[test]
fn few_of_sixteen_frozen_networks_are_in_play_at_once() {
    /// Counts forward passes, then positions.
    struct Counted(Arc<[AtomicUsize; 2]>);

    impl Evaluate for Counted {
        fn evaluate(&self, batch: &Batch) -> Result<Evaluation, EvaluateError> {
            self.0[0].fetch_add(1, Ordering::Relaxed);
            self.0[1].fetch_add(batch.len(), Ordering::Relaxed);
            Folding(-1.0).evaluate(batch)
        }
    }

    let counts = Arc::<[AtomicUsize; 2]>::default();
    let frozen = |_| opponent(6, Pilot::Frozen(Arc::new(Counted(counts.clone()))));
    rounds_against(&Weighted::even((0..16).map(frozen)).unwrap(), None, 7, 20);
    let [passes, positions] = counts.each_ref().map(|it| it.load(Ordering::Relaxed));
    // Drawn afresh for each of an actor's 16 games, a network would have about 1.3 to a pass.
    assert!(positions > 3 * passes, "{positions} positions in {passes} passes");
}
