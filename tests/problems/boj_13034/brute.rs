//! Draws real segments between real points, and tries every game. Up to 16 corners.

#[path = "../../harness/kit/mod.rs"]
mod kit;

use std::collections::HashMap;

type Point = (i64, i64);
type Segment = (Point, Point);

fn main() {
    let count = kit::Reader::stdin().int(3, 16);
    // Points of a parabola are the corners of a convex polygon.
    let corner = |x: i64| (x, x * x);
    let segments: Vec<Segment> = (0..count).flat_map(|x| (0..x).map(move |y| (corner(x), corner(y)))).collect();
    let blocked_by = |&drawn: &Segment| {
        (0..segments.len()).filter(|&other| meet(drawn, segments[other])).map(|other| 1u128 << other).sum()
    };
    let blocked: Vec<u128> = segments.iter().map(blocked_by).collect();
    println!("{}", if wins((1 << segments.len()) - 1, &blocked, &mut HashMap::new()) { 1 } else { 2 });
}

/// No three corners lie on a line, so a turn of 0 means a shared end.
fn meet(first: Segment, second: Segment) -> bool {
    let turn = |(from, to): Segment, (x, y): Point| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0);
    let straddles = |line: Segment, (from, to): Segment| turn(line, from) * turn(line, to) <= 0;
    straddles(first, second) && straddles(second, first)
}

fn wins(drawable: u128, blocked: &[u128], known: &mut HashMap<u128, bool>) -> bool {
    if let Some(&result) = known.get(&drawable) {
        return result;
    }
    let mut moves = (0..blocked.len()).filter(|segment| (drawable >> segment) & 1 == 1);
    let result = moves.any(|segment| !wins(drawable & !blocked[segment], blocked, known));
    known.insert(drawable, result);
    result
}
