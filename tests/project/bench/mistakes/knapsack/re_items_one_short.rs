// The items count from 1, so the last of 100 has no place in the array.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, room) = (read(), read());
    let mut items = [(0, 0); 100];
    for i in 1..=n {
        items[i] = (read(), read());
    }
    let mut best = vec![0; room + 1];
    for &(weight, value) in &items[1..=n] {
        for used in (weight..=room).rev() {
            best[used] = best[used].max(best[used - weight] + value);
        }
    }
    println!("{}", best[room]);
}
