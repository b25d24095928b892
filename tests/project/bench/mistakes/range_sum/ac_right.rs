// A Fenwick tree.
fn add(tree: &mut [i64], mut place: usize, change: i64) {
    while place < tree.len() {
        tree[place] += change;
        place += place & place.wrapping_neg();
    }
}

fn prefix(tree: &[i64], mut end: usize) -> i64 {
    let mut sum = 0;
    while end > 0 {
        sum += tree[end];
        end &= end - 1;
    }
    sum
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let mut values: Vec<_> = (0..n).map(|_| read() as i64).collect();
    let mut tree = vec![0; n + 1];
    for i in 0..n {
        add(&mut tree, i + 1, values[i]);
    }
    let mut output = String::new();
    for _ in 0..queries {
        match (read(), read(), read()) {
            (1, p, x) => {
                add(&mut tree, p, x as i64 - values[p - 1]);
                values[p - 1] = x as i64;
            }
            (_, l, r) => output += &format!("{}\n", prefix(&tree, r) - prefix(&tree, l - 1)),
        }
    }
    print!("{output}");
}
