//! Geometry on a small lattice, against fractions, `atan2` and counting points.

use crate::geometry::{by_angle, convex_hull, is_on_segment, segments_intersect, twice_area};
use crate::geometry::{turn, Point};
use crate::io::Io;
use crate::support::Random;
use std::collections::BTreeSet;
use std::f64::consts::TAU;

/// Takes the lattice to the largest coordinates, which must change no answer.
const HUGE: i64 = 1_000_000_000_000_000_000 / 3;

fn point(random: &mut Random) -> Point {
    Point::new(random.between(-3, 3), random.between(-3, 3))
}

/// Evenly spaced points of the segment, each multiplied by `steps`.
fn points_along((start, end): (Point, Point), steps: i64) -> BTreeSet<Point> {
    (0..=steps).map(|step| start * steps + (end - start) * step).collect()
}

#[test]
fn segments_meet_where_they_share_a_point() {
    let mut random = Random(1);
    for _ in 0..3000 {
        let [a, b, c, d] = [(); 4].map(|()| point(&mut random));
        // Segments cross at a fraction with this denominator. 60 finds the ends of parallel ones.
        let steps = match (b - a).cross(d - c).abs() {
            0 => 60,
            denominator => denominator as i64,
        };
        let meets = !points_along((a, b), steps).is_disjoint(&points_along((c, d), steps));
        assert_eq!(segments_intersect((a, b), (c, d)), meets);
        assert_eq!(segments_intersect((a * HUGE, b * HUGE), (c * HUGE, d * HUGE)), meets);
        assert_eq!(is_on_segment(c, (a, b)), points_along((a, b), 60).contains(&(c * 60)));
    }
}

#[test]
fn angles_agree_with_atan2() {
    let angle = |point: Point| match (point.x, point.y) {
        (0, 0) => -1,
        (x, y) => ((y as f64).atan2(x as f64).rem_euclid(TAU) * 1e6).round() as i64,
    };
    let mut random = Random(2);
    for _ in 0..5000 {
        let [a, b] = [(); 2].map(|()| point(&mut random));
        assert_eq!(by_angle(&a, &b), angle(a).cmp(&angle(b)));
        assert_eq!(by_angle(&(a * HUGE), &(b * HUGE)), angle(a).cmp(&angle(b)));
    }
}

#[test]
fn a_hulls_corners_are_the_points_that_are_farthest_in_some_direction() {
    let mut random = Random(3);
    for _ in 0..300 {
        let points = BTreeSet::from_iter((0..random.below(12)).map(|_| point(&mut random)));
        let mut corners = BTreeSet::new();
        for direction in (0..25 * 25).map(|index| Point::new(index / 25 - 12, index % 25 - 12)) {
            let reach = |point: &Point| point.x * direction.x + point.y * direction.y;
            corners.extend(points.iter().copied().max_by_key(reach));
        }
        let hull = convex_hull(&Vec::from_iter(points.iter().chain(&points).copied()));
        assert_eq!(BTreeSet::from_iter(hull.clone()), corners);
        assert_eq!((hull.len(), hull.first()), (corners.len(), corners.first()));
        if hull.len() > 2 {
            assert_area_follows_pick(&hull);
        }
    }
}

/// Pick's theorem. It fails too if the corners are not counterclockwise.
fn assert_area_follows_pick(hull: &[Point]) {
    let mut expected = -2;
    for point in (0..49).map(|index| Point::new(index / 7 - 3, index % 7 - 3)) {
        let sides = (0..hull.len()).map(|at| turn(hull[at], hull[(at + 1) % hull.len()], point));
        // 2 inside, 1 on the border, and 0 outside.
        expected += sides.min().unwrap().signum() + 1;
    }
    assert_eq!(twice_area(hull), expected);
    let huge_and_reversed = Vec::from_iter(hull.iter().rev().map(|&corner| corner * HUGE));
    assert_eq!(twice_area(&huge_and_reversed), -expected * i128::from(HUGE).pow(2));
}

#[test]
fn a_point_is_read_as_two_numbers() {
    let point: Point = Io::with(Box::new(&b"3 -4"[..]), Box::new(std::io::sink())).read();
    assert_eq!((point.x, point.y, point.squared_length()), (3, -4, 25));
}
