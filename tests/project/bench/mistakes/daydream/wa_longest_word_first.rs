// In `dreamerase`, taking the longest word from the front leaves `ase`.
const WORDS: [&str; 4] = ["dreamer", "eraser", "dream", "erase"];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut rest = words[0];
    while let Some(shorter) = WORDS.iter().find_map(|word| rest.strip_prefix(word)) {
        rest = shorter;
    }
    println!("{}", if rest.is_empty() { "YES" } else { "NO" });
}
