// Jumps of up to 2^9 edges, each taken once, climb no more than 1023 edges.
const LEVELS: usize = 10;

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
    let (mut up, mut depth) = (vec![[1; LEVELS]; n + 1], vec![0; n + 1]);
    let mut stack = vec![1];
    while let Some(u) = stack.pop() {
        for &v in &next[u] {
            if v != up[u][0] {
                (up[v][0], depth[v]) = (u, depth[u] + 1);
                for k in 1..LEVELS {
                    up[v][k] = up[up[v][k - 1]][k - 1];
                }
                stack.push(v);
            }
        }
    }
    let mut output = String::new();
    for _ in 0..queries {
        let (mut a, mut b) = (read(), read());
        let both = depth[a] + depth[b];
        if depth[a] < depth[b] {
            (a, b) = (b, a);
        }
        for k in (0..LEVELS).rev() {
            if depth[up[a][k]] >= depth[b] {
                a = up[a][k];
            }
        }
        for k in (0..LEVELS).rev() {
            if up[a][k] != up[b][k] {
                (a, b) = (up[a][k], up[b][k]);
            }
        }
        let ancestor = if a == b { a } else { up[a][0] };
        output += &format!("{}\n", both - 2 * depth[ancestor]);
    }
    print!("{output}");
}
