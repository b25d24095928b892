//! Counts down from the number in its case file, and waits to hear each number back.

fn main() {
    let case = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    let mut replies = std::io::stdin().lines();
    for number in (1..=case.trim().parse::<u32>().unwrap()).rev() {
        println!("{number}");
        assert_eq!(replies.next().unwrap().unwrap(), number.to_string());
    }
    println!("0");
}
