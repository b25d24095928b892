fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, m) = (read(), read());
    let mut labels: Vec<_> = (0..n).collect();
    for _ in 0..m {
        let (old, new) = (labels[read() - 1], labels[read() - 1]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    println!("{}", (0..n).filter(|&v| labels[v] == v).count());
}
