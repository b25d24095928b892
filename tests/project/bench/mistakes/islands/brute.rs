fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let width: usize = words[1].parse().unwrap();
    let cells = words[2..].concat();
    let land: Vec<_> = cells.match_indices('#').map(|(i, _)| (i / width, i % width)).collect();
    let mut labels: Vec<_> = (0..land.len()).collect();
    for (i, a) in land.iter().enumerate() {
        for (j, b) in land.iter().enumerate() {
            if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 {
                let (old, new) = (labels[i], labels[j]);
                labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            }
        }
    }
    println!("{}", (0..land.len()).filter(|&i| labels[i] == i).count());
}
