#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let n = random.length(3, 20, 1000);
    let mut values = random.list(n, |random| random.int(-1_000_000_000, 1_000_000_000));
    values.extend(random.permutation(n).iter().map(|&value| value as i64));
    for (from, to) in [random.tree(n), random.graph(n, 2), random.digraph(n, 2)].concat() {
        values.push(from as i64 - to as i64);
    }
    println!("{}\n{}", values.len(), kit::join(&values));
    println!("{} {} 1.5 0.25", random.int(0, u64::MAX), random.int(i8::MIN, i8::MAX));
    println!("{} {} {}", random.choice(&['x', 'y']), random.string(n, "ab"), random.grid(2, n, ".#").concat());
    println!("is {}", random.is_max());
}
