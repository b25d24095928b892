use std::collections::BTreeSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let values: Vec<_> = (0..n).map(|_| read()).collect();
    for _ in 0..queries {
        let (l, r) = (read(), read());
        println!("{}", values[l - 1..r].iter().collect::<BTreeSet<_>>().len());
    }
}
