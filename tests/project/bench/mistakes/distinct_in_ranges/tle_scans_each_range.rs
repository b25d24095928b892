// Stopping once every value is seen does not help a wide query that lacks one of them.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, queries) = (read(), read());
    let values: Vec<_> = (0..n).map(|_| read()).collect();
    let all = values.iter().fold(0u128, |mask, value| mask | 1 << value);
    let mut output = String::new();
    for _ in 0..queries {
        let (l, r) = (read(), read());
        let mut mask = 0;
        for value in &values[l - 1..r] {
            mask |= 1 << value;
            if mask == all {
                break;
            }
        }
        output += &format!("{}\n", mask.count_ones());
    }
    print!("{output}");
}
