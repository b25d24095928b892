//! A number of corners. At `max` it goes past the statement, to the most that the solution takes.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let corners = if random.is_max() {
        random.int(1000, 10u64.pow(18))
    } else {
        random.length(3, 16, 16) as u64
    };
    println!("{corners}");
}
