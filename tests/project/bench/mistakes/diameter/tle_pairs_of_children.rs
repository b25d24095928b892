// It tries each pair of a vertex's children, which is quadratic in a star.
fn height(next: &[Vec<usize>], u: usize, from: usize, best: &mut usize) -> usize {
    let mut branches = vec![0];
    for &v in next[u].iter().filter(|&&v| v != from) {
        let branch = 1 + height(next, v, u, best);
        for other in &branches {
            *best = (*best).max(other + branch);
        }
        branches.push(branch);
    }
    branches.into_iter().max().unwrap()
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
        let mut best = 0;
        height(&next, 1, 0, &mut best);
        println!("{best}");
    }
}
