use tcg_core::{Case, Coverage};

use crate::support::*;

#[test]
fn coverage_records_the_rule_that_ran_and_the_side_that_its_condition_took() {
    let met = |target: &[&str]| {
        let (mut state, mut coverage) =
            (position(side(&[&["Moltres", FIRE]], &[]), side(&[target], &[])), Coverage::default());
        coverage.play(&mut state, attack("Fighting Wings")).unwrap();
        Case::all()
            .iter()
            .filter(|case| coverage.has(case))
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    let case = |what: &str| format!("Moltres (791), Fighting Wings: {what}");
    assert_eq!(met(&["Dreepy"]), [case("at work"), case("condition 1 false")]);
    assert_eq!(met(DRAGAPULT), [case("at work"), case("condition 1 true")]);
}
