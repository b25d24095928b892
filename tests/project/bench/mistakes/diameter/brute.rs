fn farthest(next: &[Vec<usize>], u: usize, from: usize) -> usize {
    next[u].iter().filter(|&&v| v != from).map(|&v| 1 + farthest(next, v, u)).max().unwrap_or(0)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    for _ in 0..read() {
        let n = read();
        let mut next = vec![vec![]; n + 1];
        for _ in 1..n {
            let (u, v) = (read(), read());
            next[u].push(v);
            next[v].push(u);
        }
        println!("{}", (1..=n).map(|v| farthest(&next, v, 0)).max().unwrap());
    }
}
