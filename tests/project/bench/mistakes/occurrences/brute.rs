fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    println!("{}", (0..words[0].len()).filter(|&i| words[0][i..].starts_with(words[1])).count());
}
