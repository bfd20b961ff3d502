use tcg_meta::{Band, Date, Games, Meta, Record, Winner};

use crate::ladder::ids;
use crate::{series, win};

#[test]
fn shares_and_results_count_both_seats_and_half_a_draw() {
    let (dragapult, lucario) = (ids("dragapult"), ids("lucario"));
    let day = |day| Date::from_ymd_opt(2026, 8, day);
    let mut games = Games::default();
    games.add(Record { date: day(2), rating: Some(1210.0), ..win(&dragapult, &lucario) });
    games.add(Record { date: day(1), rating: Some(1000.0), ..win(&dragapult, &dragapult) });
    games.add(Record { date: day(1), winner: Winner::Neither, ..win(&lucario, &dragapult) });
    games.add(Record {
        rating: Some(f32::NAN),
        winner: Winner::Second,
        ..win(&lucario, &dragapult)
    });
    let meta = Meta::of(&games);

    let first = &meta.archetypes[0];
    assert_eq!((first.share, first.results.games, first.results.win_rate), (0.625, 5, 0.7));
    let days: Vec<_> = meta.days.iter().map(|it| (Some(it.of), it.games, it.shares[0])).collect();
    assert_eq!(days, [(day(1), 2, 0.75), (day(2), 1, 0.5)]);
    let bands: Vec<_> = meta.ratings.iter().map(|it| (it.of, it.shares[1])).collect();
    assert_eq!(
        bands,
        [(Band { from: 1000, below: 1050 }, 0.0), (Band { from: 1200, below: 1250 }, 0.5)]
    );
    let [ahead, behind] = [(0, 1), (1, 0)].map(|(a, b)| meta.matchup(a, b).unwrap().results);
    assert_eq!([ahead.games, ahead.wins, ahead.draws, behind.wins], [3, 2, 1, 0]);
    assert!(meta.matchup(0, 0).is_none() && (ahead.low + behind.high - 1.0).abs() < 1e-12);
}

#[test]
fn a_cycle_of_any_length_is_found_once_and_only_among_clear_wins() {
    let cycles = |ring: &[&str], closing_record| {
        let mut games = Games::default();
        ring.windows(2).for_each(|pair| series(&mut games, [pair[0], pair[1]], None, [70, 30]));
        series(&mut games, [ring[ring.len() - 1], ring[0]], None, closing_record);
        series(&mut games, [ring[0], "hydrapple"], None, [90, 10]);
        let meta = Meta::of(&games);
        let list = |&archetype: &usize| meta.archetypes[archetype].commonest.ids.clone();
        meta.cycles.iter().map(|cycle| cycle.iter().map(list).collect()).collect::<Vec<Vec<_>>>()
    };
    for ring in
        [&["lucario", "alakazam", "dragapult"][..], &["lucario", "garchomp", "lopunny", "alakazam"]]
    {
        let expected: Vec<_> = ring.iter().map(|name| ids(name).to_vec()).collect();
        assert_eq!(cycles(ring, [70, 30]), [expected]);
        assert!(cycles(ring, [55, 45]).is_empty() && cycles(ring, [30, 70]).is_empty());
    }
}

#[test]
fn no_games_make_an_empty_report() {
    let meta = Meta::of(&Games::default());
    assert!(meta.archetypes.is_empty() && meta.field().is_none());
    assert!(meta.to_string().starts_with("Games: 0.") && !meta.chart().contains("NaN"));
}
