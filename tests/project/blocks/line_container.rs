//! The lowest line, against trying every line.

use crate::line_container::Lines;
use crate::refusal::assert_refused;
use crate::support::{attempt, Random};

#[test]
fn agrees_with_every_line_at_any_scale() {
    let mut random = Random(1);
    let scales = [(3, 9, 5), (1 << 30, 1 << 60, 1 << 30), (2, 1 << 61, 1 << 60), (99, 999, 20)];
    for (steepest, highest, farthest) in scales.repeat(20) {
        let mut lines = Lines::new();
        let mut list = Vec::new();
        for _ in 0..80 {
            for _ in 0..5 {
                let x = random.between(-farthest, farthest);
                let lowest = list.iter().map(|(slope, intercept)| slope * x + intercept).min();
                assert_eq!(lines.min_at(x), lowest);
            }
            let line = (random.between(-steepest, steepest), random.between(-highest, highest));
            lines.add(line.0, line.1);
            list.push(line);
        }
    }
}

#[test]
fn every_tangent_of_a_parabola_is_lowest_somewhere() {
    let mut lines = Lines::new();
    for x in -2000..2000 {
        lines.add(-2 * x, x * x);
    }
    assert!((-2000..2000).all(|x| lines.min_at(x) == Some(-x * x)));
}

#[test]
fn the_ends_of_i64_give_the_answer_or_a_refusal() {
    let ends = [i64::MIN, i64::MIN + 1, -1, 0, 1, i64::MAX];
    let mut random = Random(2);
    for _ in 0..200 {
        let list = [(); 3].map(|()| (random.pick(&ends), random.pick(&ends)));
        let mut lines = Lines::new();
        for (slope, intercept) in list {
            lines.add(slope, intercept);
        }
        let x = random.pick(&ends);
        let values = list.map(|(slope, intercept)| slope as i128 * x as i128 + intercept as i128);
        let lowest = i64::try_from(values.into_iter().min().unwrap()).ok();
        assert_eq!(attempt(|| lines.min_at(x).unwrap()).ok(), lowest);
    }
}

#[test]
fn broken_constraints() {
    let mut lines = Lines::new();
    lines.add(2, 0);
    assert_refused("does not fit i64", || lines.min_at(i64::MAX));
}
