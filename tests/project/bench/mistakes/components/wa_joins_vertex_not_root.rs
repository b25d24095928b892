// A union moves the vertex itself, and not the root of its set.
fn find(parent: &mut [usize], v: usize) -> usize {
    if parent[v] != v {
        parent[v] = find(parent, parent[v]);
    }
    parent[v]
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut parent: Vec<_> = (0..=n).collect();
    for _ in 0..m {
        let (u, v) = (read(), read());
        parent[u] = find(&mut parent, v);
    }
    println!("{}", (1..=n).filter(|&v| parent[v] == v).count());
}
