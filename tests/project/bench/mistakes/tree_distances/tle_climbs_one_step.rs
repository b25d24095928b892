// It climbs to the common ancestor one edge at a time, which is slow in a deep tree.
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
    let (mut parent, mut depth) = (vec![0; n + 1], vec![0; n + 1]);
    let mut stack = vec![1];
    while let Some(u) = stack.pop() {
        for &v in &next[u] {
            if v != parent[u] {
                (parent[v], depth[v]) = (u, depth[u] + 1);
                stack.push(v);
            }
        }
    }
    let mut output = String::new();
    for _ in 0..queries {
        let (mut a, mut b, mut steps) = (read(), read(), 0);
        while a != b {
            (a, b) = if depth[a] > depth[b] { (parent[a], b) } else { (a, parent[b]) };
            steps += 1;
        }
        output += &format!("{steps}\n");
    }
    print!("{output}");
}
