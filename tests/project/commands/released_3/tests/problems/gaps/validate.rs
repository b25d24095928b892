#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut input = kit::Reader::stdin();
    let (n, _word): (usize, String) = input.read();
    let values = input.vec::<i64>(n);
    assert!(values[0] != values[n - 1], "the ends differ");
}
