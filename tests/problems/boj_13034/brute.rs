//! Draws real segments between real points, and tries every game. Up to 16 corners.

#[path = "../../harness/kit/mod.rs"]
mod kit;
#[path = "../../../bins/blocks/minimax.rs"]
mod minimax;

type Point = (i64, i64);
type Segment = (Point, Point);
/// One bit a segment.
type Segments = u128;

fn main() {
    let corners = kit::Reader::stdin().int(3, 16);
    // Points of a parabola are the corners of a convex polygon.
    let mut segments = Vec::new();
    for from in 0..corners {
        segments.extend((0..from).map(|to| ((from, from * from), (to, to * to))));
    }
    let blocked: Vec<Segments> = segments.iter().map(|&drawn| met_by(drawn, &segments)).collect();

    let mut game = minimax::Minimax::new(|&drawable: &Segments| {
        let choices = (0..segments.len()).filter(|index| (drawable >> index) & 1 == 1);
        choices.map(|index| drawable & !blocked[index]).collect()
    });
    let all = (1 << segments.len()) - 1;
    println!("{}", if game.wins(&all) { 1 } else { 2 });
}

fn met_by(drawn: Segment, segments: &[Segment]) -> Segments {
    let mut met = 0;
    for (index, &other) in segments.iter().enumerate() {
        if straddles(drawn, other) && straddles(other, drawn) {
            met |= 1 << index;
        }
    }
    met
}

/// No three corners lie on a line, so a turn of 0 means a shared end.
fn straddles(line: Segment, (from, to): Segment) -> bool {
    turn(line, from) * turn(line, to) <= 0
}

fn turn((from, to): Segment, (x, y): Point) -> i64 {
    (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0)
}
