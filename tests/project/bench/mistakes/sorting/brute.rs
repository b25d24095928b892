fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let n = read();
    let mut values: Vec<_> = (0..n).map(|_| read()).collect();
    while let Some(least) = (0..values.len()).min_by_key(|&i| values[i]) {
        println!("{}", values.remove(least));
    }
}
