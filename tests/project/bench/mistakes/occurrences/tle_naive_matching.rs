// It compares the pattern afresh at each place, which is quadratic when most letters match.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let pattern = words[1].as_bytes();
    let matches = |window: &&[u8]| window.iter().zip(pattern).all(|(a, b)| a == b);
    println!("{}", words[0].as_bytes().windows(pattern.len()).filter(matches).count());
}
