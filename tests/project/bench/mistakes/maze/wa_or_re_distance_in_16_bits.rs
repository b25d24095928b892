// A path that snakes through the grid has more steps than an i16 holds.
use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let grid: Vec<&[u8]> = words[2..].iter().map(|row| row.as_bytes()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    let cells = words[2..].concat();
    let start = cells.find('S').unwrap();
    let mut distance = vec![None; cells.len()];
    distance[start] = Some(0i16);
    let mut queue = VecDeque::from([start]);
    while let Some(i) = queue.pop_front() {
        let (r, c) = (i / width, i % width);
        for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            if r < height && c < width && grid[r][c] != b'#' && distance[r * width + c].is_none() {
                distance[r * width + c] = distance[i].map(|steps| steps + 1);
                queue.push_back(r * width + c);
            }
        }
    }
    println!("{}", distance[cells.find('G').unwrap()].unwrap_or(-1));
}
