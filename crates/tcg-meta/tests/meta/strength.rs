use tcg_game::Seed;
use tcg_meta::{Games, Meta};

use crate::ladder::{Ladder, truths};
use crate::series;

const LADDER: Ladder = Ladder { teams: 1_000, games: 100_000, switching: 0.4, matchmaking: 1 };

#[test]
fn the_estimate_recovers_planted_strengths_and_raw_win_rates_do_not() {
    for matchmaking in [1, 5] {
        let meta = Meta::of(&Ladder { matchmaking, ..LADDER }.play(Seed(1)));
        let found = truths(&meta);
        for (archetype, truth) in found {
            let strength = archetype.strength.unwrap();
            assert!((strength.win_rate - truth).abs() < 0.025, "{archetype:?} is not {truth}");
        }
        let [(weakest, _), .., (strongest, _)] = found;
        assert!(weakest.strength.unwrap().high < strongest.strength.unwrap().low);
        assert!(weakest.results.win_rate > strongest.results.win_rate, "raw rates were not fooled");
    }
}

#[test]
fn about_nineteen_intervals_in_twenty_hold_the_planted_value() {
    let mut held = 0;
    for seed in 0..40 {
        let meta = Meta::of(&Ladder { teams: 200, games: 10_000, ..LADDER }.play(Seed(seed)));
        for (archetype, truth) in truths(&meta) {
            let strength = archetype.strength.unwrap();
            held += usize::from((strength.low..=strength.high).contains(&truth));
        }
    }
    assert!((218..=238).contains(&held), "{held} of 240");
}

#[test]
fn without_a_team_that_changed_decks_there_is_no_estimate() {
    let meta =
        Meta::of(&Ladder { teams: 50, games: 2_000, switching: 0.0, ..LADDER }.play(Seed(1)));
    assert!(meta.archetypes.iter().all(|archetype| archetype.strength.is_none()));
}

#[test]
fn a_team_with_one_deck_does_not_move_the_estimate_however_it_fares() {
    let strength = |record_of_the_loyal_team| {
        let mut games = Games::default();
        series(&mut games, ["lucario", "alakazam"], Some(["switcher", "yardstick"]), [700, 300]);
        series(&mut games, ["lopunny", "alakazam"], Some(["switcher", "yardstick"]), [500, 500]);
        series(
            &mut games,
            ["lopunny", "alakazam"],
            Some(["loyal", "yardstick"]),
            record_of_the_loyal_team,
        );
        let meta = Meta::of(&games);
        let of = |name| meta.archetypes.iter().find(|it| it.name.contains(name)).unwrap().strength;
        assert_eq!(of("Alakazam"), None);
        of("Lucario").unwrap()
    };
    let (unbeaten, winless) = (strength([1_000, 0]), strength([0, 1_000]));
    assert!(unbeaten.win_rate > 0.6 && (unbeaten.win_rate - winless.win_rate).abs() < 0.002);
    assert_eq!(unbeaten.teams, 1);
    assert!(unbeaten.high - unbeaten.low > 0.1, "one team's habits are no proof: {unbeaten:?}");
}
