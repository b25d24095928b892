// With base 26 and modulus 2^64, only the last 64 letters have any effect on the hash.
use std::num::Wrapping;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let base = Wrapping(26u64);
    let append = |hash, letter: u8| hash * base + Wrapping(u64::from(letter));
    let wanted = words[1].bytes().fold(Wrapping(0), append);
    let power = words[1].bytes().fold(Wrapping(1), |power, _| power * base);
    let mut prefix = vec![Wrapping(0)];
    for (i, letter) in words[0].bytes().enumerate() {
        prefix.push(append(prefix[i], letter));
    }
    let length = words[1].len();
    let ends = length..prefix.len();
    println!(
        "{}",
        ends.filter(|&end| prefix[end] - prefix[end - length] * power == wanted).count()
    );
}
