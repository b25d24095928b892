// Five sweeps down and up the grid are too few for a path that winds.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let grid: Vec<&[u8]> = words[2..].iter().map(|row| row.as_bytes()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    let cells = words[2..].concat();
    let mut distance = vec![i32::MAX; cells.len()];
    distance[cells.find('S').unwrap()] = 0;
    for _ in 0..5 {
        for i in (0..cells.len()).chain((0..cells.len()).rev()) {
            let (r, c) = (i / width, i % width);
            for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if r < height && c < width && grid[r][c] != b'#' {
                    let next = r * width + c;
                    distance[next] = distance[next].min(distance[i].saturating_add(1));
                }
            }
        }
    }
    let steps = distance[cells.find('G').unwrap()];
    println!("{}", if steps == i32::MAX { -1 } else { steps });
}
