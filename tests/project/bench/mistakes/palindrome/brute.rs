fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let letters = words[0].as_bytes();
    let is_palindrome = |part: &[u8]| part.iter().eq(part.iter().rev());
    let lengths = 1..=letters.len();
    println!(
        "{}",
        lengths.filter(|&length| letters.windows(length).any(is_palindrome)).max().unwrap()
    );
}
