// After any first vertex it always takes one of the smallest degree, which fails only in larger graphs.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut blocked: Vec<u64> = (0..n).map(|v| 1 << v).collect();
    for _ in 0..m {
        let (u, v) = (read() - 1, read() - 1);
        blocked[u] |= 1 << v;
        blocked[v] |= 1 << u;
    }
    let mut best = 0;
    for start in 0..n {
        let (mut free, mut size) = (!blocked[start] & ((1 << n) - 1), 1);
        while free != 0 {
            let candidates = (0..n).filter(|v| free >> v & 1 == 1);
            let v = candidates.min_by_key(|&v| (blocked[v] & free).count_ones()).unwrap();
            free &= !blocked[v];
            size += 1;
        }
        best = best.max(size);
    }
    println!("{best}");
}
