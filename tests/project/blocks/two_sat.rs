//! 2-SAT, against trying every assignment.

use crate::refusal::assert_refused;
use crate::support::Random;
use crate::two_sat::TwoSat;

#[test]
fn agrees_with_every_assignment() {
    let mut random = Random(1);
    for _ in 0..500 {
        let count = 1 + random.below(8);
        let mut formula = TwoSat::new(count);
        let assignment = |bits: u32| Vec::from_iter((0..count).map(|bit| (bits >> bit) & 1 == 1));
        let mut solutions: Vec<_> = (0..1 << count).map(assignment).collect();
        while !solutions.is_empty() {
            assert!(solutions.contains(&formula.solve().expect("there is a solution")));
            let [first, second] = [(); 2].map(|()| (random.below(count), random.below(2) == 1));
            formula.either(first, second);
            solutions.retain(|values| values[first.0] == first.1 || values[second.0] == second.1);
        }
        assert_eq!(formula.solve(), None);
    }
}

#[test]
fn no_variables() {
    assert_eq!(TwoSat::new(0).solve(), Some(Vec::new()));
}

#[test]
fn a_chain_of_a_million_implications() {
    let mut formula = TwoSat::new(1_000_000);
    formula.either((0, true), (0, true));
    for variable in 1..1_000_000 {
        formula.either((variable - 1, false), (variable, true));
    }
    assert!(formula.solve() == Some(vec![true; 1_000_000]));
}

#[test]
fn broken_constraints() {
    assert_refused("variable 2 is outside 0..2", || TwoSat::new(2).either((0, true), (2, true)));
}
