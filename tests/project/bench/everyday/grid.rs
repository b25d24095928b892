//! `grid block|plain` adds up the distances from a maze's first cell.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/grid.rs"]
mod grid;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use std::collections::VecDeque;

fn main() {
    let mut io = io::Io::new();
    let (rows, _columns): (usize, usize) = io.read();
    let add_up = if std::env::args().any(|word| word == "block") { by_block } else { plain };
    let maze = io.vec(rows);
    io.print(add_up(maze));
}

fn by_block(maze: Vec<Vec<u8>>) -> usize {
    let maze = grid::Grid::from(maze);
    let distances = maze.bfs([(0, 0)], |_, to| maze[to] != b'#');
    distances.values().iter().flatten().map(|&distance| distance as usize).sum()
}

fn plain(maze: Vec<Vec<u8>>) -> usize {
    let rows = maze.len();
    let columns = maze[0].len();
    let mut distances = vec![vec![usize::MAX; columns]; rows];
    distances[0][0] = 0;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, column)) = queue.pop_front() {
        for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let r = row.wrapping_add_signed(down);
            let c = column.wrapping_add_signed(right);
            if r < rows && c < columns && maze[r][c] != b'#' && distances[r][c] == usize::MAX {
                distances[r][c] = distances[row][column] + 1;
                queue.push_back((r, c));
            }
        }
    }
    distances.iter().flatten().filter(|&&distance| distance != usize::MAX).sum()
}
