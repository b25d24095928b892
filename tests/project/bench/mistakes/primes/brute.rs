fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    for _ in 0..read() {
        let n = read();
        let is_prime = n > 1 && (2..).take_while(|d| d * d <= n).all(|d| n % d != 0);
        println!("{}", if is_prime { "YES" } else { "NO" });
    }
}
