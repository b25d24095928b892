//! # Parcels
//!
//! - time: 15 s
//! - memory: 1 GB
//!
//! Google Kick Start 2019, Round A. Add one office to a grid, so that the largest Manhattan
//! distance to an office is least.
//!
//! For a limit, the cells that are too far from every old office must all be near the new one. A
//! Manhattan distance is the larger of the differences in row + column and in row - column, so
//! only the extremes of those two matter. A larger limit is never harder, so search for the least.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/grid.rs"]
mod grid;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/min_max.rs"]
mod min_max;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/search.rs"]
mod search;

use grid::Grid;

fn main() {
    let mut io = io::Io::new();
    for case in 1..=io.read() {
        let (rows, columns): (usize, usize) = io.read();
        let world = Grid::from(io.vec::<Vec<u8>>(rows));
        let offices = world.cells().filter(|&cell| world[cell] == b'1');
        let distances = world.bfs(offices, |_, _| true);
        let least = search::first_true(0..(rows + columns) as u32, |limit| fits(&distances, limit));
        writeln!(io, "Case #{case}: {}", least.unwrap());
    }
}

fn fits(distances: &Grid<Option<u32>>, limit: u32) -> bool {
    // In each diagonal direction, the places that are near enough to every far cell.
    let mut lows = [i64::MIN; 2];
    let mut highs = [i64::MAX; 2];
    for cell in distances.cells().filter(|&cell| distances[cell] > Some(limit)) {
        for (axis, place) in diagonals(cell).into_iter().enumerate() {
            chmax!(lows[axis], place - i64::from(limit));
            chmin!(highs[axis], place + i64::from(limit));
        }
    }
    let is_near = |cell, axis: usize| (lows[axis]..=highs[axis]).contains(&diagonals(cell)[axis]);
    distances.cells().any(|cell| is_near(cell, 0) && is_near(cell, 1))
}

fn diagonals((row, column): grid::Cell) -> [i64; 2] {
    [row as i64 + column as i64, row as i64 - column as i64]
}
