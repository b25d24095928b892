// The stack is the bits of a u64, so it forgets brackets that are nested more deeply.
fn is_balanced(text: &str) -> bool {
    let mut stack = 1u64;
    for bracket in text.chars() {
        let kind = u64::from("[]".contains(bracket));
        if "([".contains(bracket) {
            stack = stack << 1 | kind;
        } else if stack > 1 && stack & 1 == kind {
            stack >>= 1;
        } else {
            return false;
        }
    }
    stack == 1
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    for word in &words[1..] {
        println!("{}", if is_balanced(word) { "YES" } else { "NO" });
    }
}
