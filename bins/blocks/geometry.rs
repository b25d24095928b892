//! Points with integer coordinates: turns, angles, segments, areas and convex hulls. `io.read` and
//! `io.print` take a `Point`.
//!
//! ```
//! let points = [(0, 0), (4, 0), (1, 1), (2, 0), (0, 4)].map(|(x, y)| geometry::Point::new(x, y));
//! let hull = geometry::convex_hull(&points);
//! assert_eq!(hull, [points[0], points[1], points[4]]);
//! assert_eq!(geometry::twice_area(&hull), 16);
//! assert!(geometry::turn(points[0], points[1], points[2]) > 0);
//! assert!(geometry::segments_intersect((points[0], points[1]), (points[2], points[3])));
//! ```
//!
//! Cost: O(1); O(n) for an area; O(n log n) to sort, or for a hull. Coordinates may reach 10^18.
//!
//! Why it is right: all comes from the sign of a cross product, which is exact in `i128`. Along
//! the lower side of a hull every turn is to the left, so a point where the path does not turn left
//! is no corner; the upper side is the same from the other end (Andrew).

use crate::io::{Io, Printable, Readable};
use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

/// Ordered by x, and then by y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    /// Positive if `other` points to the left of `self`.
    pub fn cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    pub fn squared_length(self) -> i128 {
        self.dot(self)
    }
}

/// Positive if the path a, b, c turns left, negative if right, and 0 if all are on one line.
pub fn turn(a: Point, b: Point, c: Point) -> i128 {
    (b - a).cross(c - a)
}

/// For `sort_by`: counterclockwise from the positive x axis. The origin comes before all.
pub fn by_angle(first: &Point, second: &Point) -> Ordering {
    // Within one half of the plane, a cross product compares angles.
    let half = |point: &Point| match (point.y, point.x).cmp(&(0, 0)) {
        Ordering::Equal => 0,
        Ordering::Greater => 1,
        Ordering::Less => 2,
    };
    half(first).cmp(&half(second)).then_with(|| second.cross(*first).cmp(&0))
}

/// Its ends count.
pub fn is_on_segment(point: Point, (start, end): (Point, Point)) -> bool {
    turn(start, end, point) == 0 && (start - point).dot(end - point) <= 0
}

/// Touching counts.
pub fn segments_intersect(first: (Point, Point), second: (Point, Point)) -> bool {
    let separates = |(start, end): (Point, Point), (a, b): (Point, Point)| {
        turn(start, end, a).signum() * turn(start, end, b).signum() < 0
    };
    let has_end_of =
        |segment, (a, b): (Point, Point)| is_on_segment(a, segment) || is_on_segment(b, segment);
    let is_crossing = separates(first, second) && separates(second, first);
    is_crossing || has_end_of(first, second) || has_end_of(second, first)
}

/// Of a simple polygon. It is negative if the corners go clockwise.
pub fn twice_area(corners: &[Point]) -> i128 {
    // The partial sums may overflow, but the total fits.
    let triangles = corners.windows(2).map(|side| turn(corners[0], side[0], side[1]));
    triangles.fold(0, i128::wrapping_add)
}

/// The corners, counterclockwise from the least. Points along a side are left out.
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    if sorted.len() < 2 {
        return sorted;
    }
    let mut hull = half_hull(sorted.iter());
    hull.extend(half_hull(sorted.iter().rev()));
    hull
}

/// Without its last corner, which is the other half's first.
fn half_hull<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut corners = Vec::new();
    for &point in points {
        while matches!(corners[..], [.., before, last] if turn(before, last, point) <= 0) {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
    corners
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;
    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Readable for Point {
    fn read(io: &mut Io) -> Self {
        Self::new(io.read(), io.read())
    }
}

impl Printable for Point {
    fn print_to(&self, io: &mut Io) {
        (self.x, self.y).print_to(io);
    }
}
