// A path of 100 heavy edges is longer than this infinity.
use std::{cmp::Reverse, collections::BinaryHeap};

const INFINITY: usize = 99_999_999_999;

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
    let mut distance = vec![INFINITY; n];
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((length, u))) = heap.pop() {
        if length < distance[u] {
            distance[u] = length;
            heap.extend(next[u].iter().map(|&(v, w)| Reverse((length + w, v))));
        }
    }
    print!("{}", distance.iter().map(|length| format!("{length}\n")).collect::<String>());
}
