fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut read = || numbers.next().unwrap();
    for _ in 0..read() {
        let n = read();
        let mut root = 0;
        for bit in (0..31).rev() {
            let larger: i64 = root + (1 << bit);
            if larger * larger <= n {
                root = larger;
            }
        }
        let log = (1..).take_while(|&k| 3i64.pow(k) <= n).count();
        println!("{root} {log}");
    }
}
