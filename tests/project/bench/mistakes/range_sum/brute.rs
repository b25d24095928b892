fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let mut values: Vec<_> = (0..n).map(|_| read()).collect();
    for _ in 0..queries {
        match (read(), read(), read()) {
            (1, p, x) => values[p - 1] = x,
            (_, l, r) => println!("{}", values[l - 1..r].iter().sum::<usize>()),
        }
    }
}
