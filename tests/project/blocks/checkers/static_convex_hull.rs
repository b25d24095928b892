//! A hull's corners are fixed, but for which comes first.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    for case in 1..=input.read::<usize>() {
        let count = answer.read();
        let claimed = output.int(0, usize::MAX);
        if claimed != count {
            kit::reject(&format!("hull {case}: expected {count} corners, got {claimed}"));
        }
        if from_the_least(output.vec(count)) != from_the_least(answer.vec(count)) {
            kit::reject(&format!("hull {case}: the corners, or their order, differ"));
        }
    }
    output.finish();
    kit::accept();
}

fn from_the_least(mut corners: Vec<(i64, i64)>) -> Vec<(i64, i64)> {
    let least = (0..corners.len()).min_by_key(|&index| corners[index]);
    corners.rotate_left(least.unwrap_or(0));
    corners
}
