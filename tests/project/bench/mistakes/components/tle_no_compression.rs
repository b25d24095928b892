// The disjoint sets have neither path compression nor union by size.
fn find(parent: &[usize], mut v: usize) -> usize {
    while parent[v] != v {
        v = parent[v];
    }
    v
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut parent: Vec<_> = (0..=n).collect();
    for _ in 0..m {
        let (a, b) = (find(&parent, read()), find(&parent, read()));
        parent[a] = b;
    }
    println!("{}", (1..=n).filter(|&v| parent[v] == v).count());
}
