// It trusts the greedy order, except for ten items on each side of the first that does not fit.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, mut room) = (read(), read());
    let mut items: Vec<_> = (0..n).map(|_| (read(), read())).collect();
    items.sort_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
    let mut load = 0;
    let fitting = items
        .iter()
        .take_while(|item| {
            load += item.0;
            load <= room
        })
        .count();
    let (taken, doubtful) = items[..n.min(fitting + 10)].split_at(fitting.saturating_sub(10));
    room -= taken.iter().map(|item| item.0).sum::<usize>();
    let mut best = vec![taken.iter().map(|item| item.1).sum::<usize>(); room + 1];
    for &(weight, value) in doubtful {
        for used in (weight..=room).rev() {
            best[used] = best[used].max(best[used - weight] + value);
        }
    }
    println!("{}", best[room]);
}
