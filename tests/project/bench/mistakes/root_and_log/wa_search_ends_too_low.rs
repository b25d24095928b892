// The binary search takes the root to be at most 10^9.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut read = || numbers.next().unwrap();
    let mut output = String::new();
    for _ in 0..read() {
        let n = read();
        let (mut low, mut high) = (1, 1_000_000_001);
        while high - low > 1 {
            let middle = (low + high) / 2;
            if middle * middle <= n {
                low = middle;
            } else {
                high = middle;
            }
        }
        output += &format!("{low} {}\n", n.ilog(3));
    }
    print!("{output}");
}
