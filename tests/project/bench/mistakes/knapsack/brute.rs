fn best(items: &[(usize, usize)], room: usize) -> usize {
    match items {
        [] => 0,
        [(weight, _), rest @ ..] if *weight > room => best(rest, room),
        [(weight, value), rest @ ..] => best(rest, room).max(value + best(rest, room - weight)),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut read = || numbers.next().unwrap();
    let (n, room) = (read(), read());
    let items: Vec<_> = (0..n).map(|_| (read(), read())).collect();
    println!("{}", best(&items, room));
}
