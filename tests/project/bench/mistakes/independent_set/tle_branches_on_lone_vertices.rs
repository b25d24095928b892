// It also tries leaving out a vertex that has no neighbour, so a sparse graph takes up to 2^40 steps.
fn largest(neighbours: &[u64], free: u64) -> usize {
    if free == 0 {
        return 0;
    }
    let v = free.trailing_zeros() as usize;
    let rest = free & (free - 1);
    largest(neighbours, rest).max(1 + largest(neighbours, rest & !neighbours[v]))
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut neighbours = vec![0; n];
    for _ in 0..m {
        let (u, v) = (read() - 1, read() - 1);
        neighbours[u] |= 1 << v;
        neighbours[v] |= 1 << u;
    }
    println!("{}", largest(&neighbours, (1 << n) - 1));
}
