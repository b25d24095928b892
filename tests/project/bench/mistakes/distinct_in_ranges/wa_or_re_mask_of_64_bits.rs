// Each distinct value gets a bit of a u64, and there may be 100 of them.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let values: Vec<_> = (0..n).map(|_| read()).collect();
    let mut distinct = values.clone();
    distinct.sort();
    distinct.dedup();
    let mut tree = vec![0u64; 2 * n];
    for i in 0..n {
        tree[n + i] = 1 << distinct.binary_search(&values[i]).unwrap();
    }
    for i in (1..n).rev() {
        tree[i] = tree[2 * i] | tree[2 * i + 1];
    }
    let mut output = String::new();
    for _ in 0..queries {
        let (mut l, mut r) = (n + read() - 1, n + read());
        let mut mask = 0;
        while l < r {
            mask |= tree[l] | tree[r - 1];
            (l, r) = ((l + 1) / 2, r / 2);
        }
        output += &format!("{}\n", mask.count_ones());
    }
    print!("{output}");
}
