// The table is read but never written, so every path is walked.
fn longest(next: &[Vec<usize>], known: &mut [Option<usize>], u: usize) -> usize {
    if let Some(length) = known[u] {
        return length;
    }
    next[u].iter().map(|&v| 1 + longest(next, known, v)).max().unwrap_or(0)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut next = vec![vec![]; n + 1];
    for _ in 0..m {
        let (u, v) = (read(), read());
        next[u].push(v);
    }
    let mut known = vec![None; n + 1];
    println!("{}", (1..=n).map(|v| longest(&next, &mut known, v)).max().unwrap());
}
