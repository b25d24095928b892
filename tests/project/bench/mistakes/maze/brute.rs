fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let width: usize = words[1].parse().unwrap();
    let cells = words[2..].concat();
    let mut reached: Vec<_> = cells.bytes().map(|cell| cell == b'S').collect();
    let goal = cells.find('G').unwrap();
    for steps in 1.. {
        let before = reached.clone();
        for (i, _) in cells.bytes().enumerate().filter(|&(_, cell)| cell != b'#') {
            reached[i] |= i % width > 0 && before[i - 1];
            reached[i] |= (i + 1) % width > 0 && before[i + 1];
            reached[i] |= i >= width && before[i - width];
            reached[i] |= i + width < cells.len() && before[i + width];
        }
        if reached[goal] || reached == before {
            return println!("{}", if reached[goal] { steps } else { -1 });
        }
    }
}
