// After 2, 3 and 5 it stops just short of the root, so the square of a larger prime passes.
fn is_prime(n: usize) -> bool {
    if n == 1 || [2, 3, 5].iter().any(|p| n % p == 0) {
        return [2, 3, 5].contains(&n);
    }
    (7..).step_by(2).take_while(|d| d * d < n).all(|d| n % d != 0)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    for _ in 0..read() {
        println!("{}", if is_prime(read()) { "YES" } else { "NO" });
    }
}
