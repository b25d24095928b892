fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    for _ in 0..read() {
        let n = read();
        let values: Vec<_> = (0..n).map(|_| read()).collect();
        let earlier_equals = |j: usize| (0..j).filter(|&i| values[i] == values[j]).count();
        println!("{}", (0..n).map(earlier_equals).sum::<usize>());
    }
}
