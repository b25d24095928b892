// A cell is marked only when it leaves the queue, so it enters once for each shortest path to it.
use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let grid: Vec<&[u8]> = words[2..].iter().map(|row| row.as_bytes()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    let start = words[2..].concat().find('S').unwrap();
    let mut seen = vec![vec![false; width]; height];
    let mut queue = VecDeque::from([(start / width, start % width, 0)]);
    while let Some((r, c, steps)) = queue.pop_front() {
        if grid[r][c] == b'G' {
            return println!("{steps}");
        }
        seen[r][c] = true;
        for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            if r < height && c < width && grid[r][c] != b'#' && !seen[r][c] {
                queue.push_back((r, c, steps + 1));
            }
        }
    }
    println!("-1");
}
