// The last sum is not taken modulo 10^9 + 7.
const MODULUS: u64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut ending_in = [0; 26];
    for letter in words[0].bytes() {
        ending_in[usize::from(letter - b'a')] = (1 + ending_in.iter().sum::<u64>()) % MODULUS;
    }
    println!("{}", 1 + ending_in.iter().sum::<u64>());
}
