//! Repeats each line that it is sent, until one is `0`.
//!
//! - time: 120 s
//! - checked: no

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        if line == "0" {
            return;
        }
        println!("{line}");
    }
}
