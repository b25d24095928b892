fn splits(text: &str) -> bool {
    let words = ["dream", "dreamer", "erase", "eraser"];
    text.is_empty() || words.iter().filter_map(|word| text.strip_prefix(word)).any(splits)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    println!("{}", if splits(words[0]) { "YES" } else { "NO" });
}
