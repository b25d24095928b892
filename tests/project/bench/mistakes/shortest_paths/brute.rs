fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let edges: Vec<_> = (0..m).map(|_| (read() - 1, read() - 1, read())).collect();
    let mut distance = vec![usize::MAX / 2; n];
    distance[0] = 0;
    for _ in 0..n {
        for &(u, v, w) in &edges {
            distance[v] = distance[v].min(distance[u] + w);
            distance[u] = distance[u].min(distance[v] + w);
        }
    }
    distance.iter().for_each(|length| println!("{length}"));
}
