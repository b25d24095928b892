fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let mut next = vec![vec![]; n + 1];
    for _ in 1..n {
        let (u, v) = (read(), read());
        next[u].push(v);
        next[v].push(u);
    }
    for _ in 0..queries {
        let (a, b) = (read(), read());
        let mut stack = vec![(a, 0, 0)];
        while let Some((u, from, steps)) = stack.pop() {
            if u == b {
                println!("{steps}");
            }
            stack.extend(next[u].iter().filter(|&&v| v != from).map(|&v| (v, u, steps + 1)));
        }
    }
}
