fn largest(joined: &[Vec<bool>], chosen: &mut Vec<usize>, v: usize) -> usize {
    if v == joined.len() {
        return chosen.len();
    }
    let mut best = largest(joined, chosen, v + 1);
    if chosen.iter().all(|&u| !joined[u][v]) {
        chosen.push(v);
        best = best.max(largest(joined, chosen, v + 1));
        chosen.pop();
    }
    best
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut joined = vec![vec![false; n]; n];
    for _ in 0..m {
        let (u, v) = (read() - 1, read() - 1);
        (joined[u][v], joined[v][u]) = (true, true);
    }
    println!("{}", largest(&joined, &mut vec![], 0));
}
