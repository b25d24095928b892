// The heap gives the farthest vertex first, so vertices are improved again and again.
use std::collections::BinaryHeap;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut next = vec![vec![]; n];
    for _ in 0..m {
        let (u, v, w) = (read() - 1, read() - 1, read());
        next[u].push((v, w));
        next[v].push((u, w));
    }
    let mut distance = vec![usize::MAX; n];
    distance[0] = 0;
    let mut heap = BinaryHeap::from([(0, 0)]);
    while let Some((length, u)) = heap.pop() {
        if length > distance[u] {
            continue;
        }
        for &(v, w) in &next[u] {
            if length + w < distance[v] {
                distance[v] = length + w;
                heap.push((length + w, v));
            }
        }
    }
    print!("{}", distance.iter().map(|length| format!("{length}\n")).collect::<String>());
}
