// On a mismatch the table of borders starts from nothing, and does not try the next shorter border.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let pattern = words[1].as_bytes();
    let mut border = vec![0; pattern.len() + 1];
    for i in 1..pattern.len() {
        let length = if pattern[i] == pattern[border[i]] { border[i] } else { 0 };
        border[i + 1] = length + usize::from(pattern[i] == pattern[length]);
    }
    let (mut length, mut count) = (0, 0);
    for letter in words[0].bytes() {
        while length > 0 && pattern.get(length) != Some(&letter) {
            length = border[length];
        }
        length += usize::from(pattern[length] == letter);
        count += usize::from(length == pattern.len());
    }
    println!("{count}");
}
