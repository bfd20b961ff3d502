//! A player's games against itself, as a course.

use rand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tcg_game::{Course, Game, Lesson, Player, Seat, Seed, Stop, Table, held_out};
use tcg_rollout::{Deadline, MAX_DECISIONS};

use crate::{Team, recipe::Cloning};

/// The held-out games are spread among the first, which are played however short the time.
const HELD_OUT_EVERY: usize = 10;

pub(crate) struct Demonstrations<'a, G: Game> {
    teacher: &'a dyn Player<G>,
    setups: &'a [G::Setup],
    seed: Seed,
    held_out: usize,
    games: Vec<Demonstration>,
}

#[derive(Serialize, Deserialize)]
struct Demonstration {
    /// It alone decides the deal, and the side of the split.
    number: usize,
    /// At each decision, the option that the teacher chose and the one that was played.
    moves: Vec<[u16; 2]>,
    /// By seat, if the game was played out.
    rewards: Option<[f32; 2]>,
}

impl<'a, G: Game> Demonstrations<'a, G> {
    /// Plays as many of the recipe's games as the deadline allows, and at least two. Each rank
    /// plays its share, and gets them all.
    pub fn play(
        teacher: &'a dyn Player<G>,
        setups: &'a [G::Setup],
        cloning: Cloning,
        seed: Seed,
        deadline: &Deadline,
        team: &Team,
    ) -> Self {
        let wanted = cloning.games as usize;
        let empty = Self { teacher, setups, seed, held_out: held_out(wanted), games: Vec::new() };
        let numbers = (team.rank()..wanted).step_by(team.size());
        let numbers = numbers.take_while(|&number| number < 2 || !deadline.has_passed());
        let play = |number| empty.demonstrate(number, cloning.random_share);
        let own: Vec<_> = numbers.par_bridge().map(play).collect();
        let mut games = Vec::from_iter(team.gather(own).into_iter().flatten());
        games.sort_unstable_by_key(|game| game.number);
        Self { games, ..empty }
    }

    /// A `random_share` of the moves are played at random, so that the lessons also cover
    /// positions that a student blunders into.
    fn demonstrate(&self, number: usize, random_share: f64) -> Demonstration {
        let (mut table, mut moves) = (self.deal(number), Vec::new());
        let mut rng = self.seed.child(number as u64).child(0).rng();
        while let Stop::Decide(seat) = table.stop()
            && moves.len() < MAX_DECISIONS as usize
        {
            let chosen = self.teacher.choose(table.game().view(seat), table.actions(), &mut rng);
            let strays = rng.random::<f64>() < random_share;
            let played = if strays { rng.random_range(0..table.actions().len()) } else { chosen };
            moves.push([chosen as u16, played as u16]);
            table.play(played);
        }
        let outcome = if let Stop::Over(outcome) = table.stop() { Some(outcome) } else { None };
        let rewards = outcome.map(|outcome| Seat::BOTH.map(|seat| outcome.reward(seat)));
        Demonstration { number, moves, rewards }
    }

    fn deal(&self, number: usize) -> Table<G> {
        // The stride keeps the held-out games from all having one setup.
        let setup = &self.setups[(number + number / HELD_OUT_EVERY) % self.setups.len()];
        Table::new(setup, self.seed.child(number as u64))
    }
}

impl<G: Game> Course<G> for Demonstrations<'_, G> {
    fn episodes(&self) -> usize {
        self.games.len()
    }

    fn lessons(&self, episode: usize) -> usize {
        self.games[episode].moves.len()
    }

    fn is_held_out(&self, episode: usize) -> bool {
        let number = self.games[episode].number;
        number.is_multiple_of(HELD_OUT_EVERY) && number / HELD_OUT_EVERY < self.held_out
    }

    fn teach(&self, episode: usize, learn: &mut dyn FnMut(Lesson<G>)) {
        let Demonstration { number, moves, rewards } = &self.games[episode];
        let (mut table, mut right) = (self.deal(*number), Vec::new());
        for [chosen, played] in moves.iter().map(|both| both.map(usize::from)) {
            let Stop::Decide(seat) = table.stop() else { return };
            let (game, options) = (table.game(), table.actions());
            right.clear();
            self.teacher.ties(game.view(seat), options, chosen, &mut right);
            let reward = rewards.map(|rewards| rewards[seat.index()]);
            learn(Lesson { game, seat, options, chosen, right: &right, reward, weight: 1.0 });
            table.play(played);
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use tcg_game::toy::{Thrifty, Tricks};

    use super::*;
    use crate::Recipe;

    pub fn toy(games: u32, random_share: f64) -> Demonstrations<'static, Tricks> {
        let usual = Recipe::load("default".as_ref()).unwrap().cloning;
        let cloning = Cloning { games, random_share, ..usual };
        Demonstrations::play(
            &Thrifty,
            &[6],
            cloning,
            Seed(1),
            &Deadline::default(),
            &Team::default(),
        )
    }

    #[test]
    fn a_lesson_holds_the_teachers_choice_even_where_the_game_strayed() {
        let (course, mut strayed) = (toy(20, 0.5), 0);
        for episode in 0..course.episodes() {
            let Demonstration { moves, rewards, .. } = &course.games[episode];
            strayed += moves.iter().filter(|[chosen, played]| chosen != played).count();
            let mut lessons = 0;
            course.teach(episode, &mut |Lesson { game, seat, options, chosen, reward, .. }| {
                assert_eq!(chosen, Thrifty.choose(game.view(seat), options, &mut Seed(0).rng()));
                assert_eq!(reward, Some(rewards.unwrap()[seat.index()]));
                lessons += 1;
            });
            assert_eq!(lessons, course.lessons(episode));
        }
        assert!(strayed > 20);
    }
}
