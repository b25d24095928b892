fn longest(edges: &[(usize, usize)], from: usize) -> usize {
    let leaving = edges.iter().filter(|edge| edge.0 == from);
    leaving.map(|edge| 1 + longest(edges, edge.1)).max().unwrap_or(0)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let edges: Vec<_> = (0..m).map(|_| (read(), read())).collect();
    println!("{}", (1..=n).map(|v| longest(&edges, v)).max().unwrap());
}
