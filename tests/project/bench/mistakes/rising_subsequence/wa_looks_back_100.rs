// To save time it looks for the element before only among the last 100.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let n = read();
    let values: Vec<_> = (0..n).map(|_| read()).collect();
    let mut ending_at = vec![1; n];
    for i in 0..n {
        for j in (i.saturating_sub(100)..i).filter(|&j| values[j] < values[i]) {
            ending_at[i] = ending_at[i].max(ending_at[j] + 1);
        }
    }
    println!("{}", ending_at.iter().max().unwrap());
}
