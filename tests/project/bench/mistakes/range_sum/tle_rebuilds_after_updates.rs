// The prefix sums are made again for each query that follows an update.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let mut values: Vec<_> = (0..n).map(|_| read()).collect();
    let mut prefix = vec![0; n + 1];
    let mut valid = 0;
    let mut output = String::new();
    for _ in 0..queries {
        if read() == 1 {
            let (p, x) = (read() - 1, read());
            values[p] = x;
            valid = valid.min(p);
            continue;
        }
        let (l, r) = (read(), read());
        while valid < r {
            prefix[valid + 1] = prefix[valid] + values[valid];
            valid += 1;
        }
        output += &format!("{}\n", prefix[r] - prefix[l - 1]);
    }
    print!("{output}");
}
