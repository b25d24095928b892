//! Adds digit by digit as at school, never turning the text into a number.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut input = kit::Reader::stdin();
    let mut sums = String::new();
    for _ in 0..input.read::<u32>() {
        let (mut left, mut right) = input.read::<(Vec<u8>, Vec<u8>)>();
        let (mut digits, mut carry) = (Vec::new(), 0);
        while !left.is_empty() || !right.is_empty() || carry > 0 {
            carry +=
                [left.pop(), right.pop()].iter().flatten().map(|digit| digit - b'0').sum::<u8>();
            digits.push(char::from(b'0' + carry % 10));
            carry /= 10;
        }
        sums.extend(digits.iter().rev().chain(&['\n']));
    }
    print!("{sums}");
}
