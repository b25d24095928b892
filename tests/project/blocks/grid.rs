//! Grids, against nested `Vec`s and comparing every two cells.

use crate::grid::{Cell, Grid, EIGHT};
use crate::refusal::assert_refused;
use crate::support::Random;

fn nested(random: &mut Random) -> Vec<Vec<usize>> {
    let columns = 1 + random.below(7);
    let rows = 1 + random.below(7);
    (0..rows).map(|_| (0..columns).map(|_| random.below(4)).collect()).collect()
}

fn gaps(first: Cell, second: Cell) -> (usize, usize) {
    (first.0.abs_diff(second.0), first.1.abs_diff(second.1))
}

fn is_beside(first: Cell, second: Cell) -> bool {
    matches!(gaps(first, second), (0, 1) | (1, 0))
}

fn is_around(first: Cell, second: Cell) -> bool {
    is_beside(first, second) || gaps(first, second) == (1, 1)
}

fn sorted(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells);
    cells.sort();
    cells
}

#[test]
fn holds_what_nested_vectors_hold() {
    let mut random = Random(1);
    for _ in 0..300 {
        let rows = nested(&mut random);
        let grid = Grid::from(rows.clone());
        assert_eq!((grid.rows(), grid.columns()), (rows.len(), rows[0].len()));
        assert_eq!(grid.values(), rows.concat());
        assert_eq!(Grid::from_fn(rows.len(), rows[0].len(), |(r, c)| rows[r][c]), grid);
        let mut copy = Grid::new(grid.rows(), grid.columns(), 9);
        for (row, column) in copy.cells() {
            copy[(row, column)] = rows[row][column];
            assert_eq!(grid.row(row), rows[row]);
            assert_eq!(grid.transposed()[(column, row)], rows[row][column]);
            assert_eq!(grid.rotated()[(column, rows.len() - 1 - row)], rows[row][column]);
        }
        assert_eq!(copy, grid);
        assert_eq!(grid.rotated().rotated().rotated().rotated(), grid);
        let first = rows.concat().iter().position(|&value| value == 3);
        assert_eq!(grid.find(3), first.map(|at| (at / grid.columns(), at % grid.columns())));
    }
}

#[test]
fn neighbours_are_the_cells_at_that_distance() {
    let mut random = Random(2);
    for _ in 0..50 {
        let grid = Grid::from(nested(&mut random));
        for cell in grid.cells() {
            let beside = sorted(grid.cells().filter(|&other| is_beside(cell, other)));
            assert_eq!(sorted(grid.neighbours4(cell)), beside);
            let around = sorted(grid.cells().filter(|&other| is_around(cell, other)));
            assert_eq!(sorted(grid.neighbours8(cell)), around);
            let jump = grid.cells().find(|other| other.0 + 2 == cell.0 && other.1 == cell.1 + 1);
            assert_eq!(grid.step(cell, (-2, 1)), jump);
        }
    }
}

fn by_relaxing(
    grid: &Grid<usize>,
    sources: &[Cell],
    is_move: impl Fn(Cell, Cell) -> bool,
) -> Grid<Option<u32>> {
    let start = |cell| sources.contains(&cell).then_some(0);
    let mut distances = Grid::from_fn(grid.rows(), grid.columns(), start);
    for distance in 0..grid.values().len() as u32 {
        let reached = Vec::from_iter(grid.cells().filter(|&c| distances[c] == Some(distance)));
        for to in grid.cells().filter(|&to| reached.iter().any(|&from| is_move(from, to))) {
            distances[to].get_or_insert(distance + 1);
        }
    }
    distances
}

#[test]
fn a_search_agrees_with_growing_by_rounds() {
    let mut random = Random(3);
    for _ in 0..300 {
        let grid = Grid::from(nested(&mut random));
        let cells = Vec::from_iter(grid.cells());
        let sources = Vec::from_iter((0..random.below(3)).map(|_| random.pick(&cells)));
        let can_climb = |from: Cell, to: Cell| grid[to] <= grid[from] + 1;
        let by_sides = by_relaxing(&grid, &sources, |a, b| is_beside(a, b) && can_climb(a, b));
        assert_eq!(grid.bfs(sources.clone(), can_climb), by_sides);
        let by_corners = by_relaxing(&grid, &sources, |a, b| is_around(a, b) && can_climb(a, b));
        assert_eq!(grid.bfs_by(&EIGHT, sources, can_climb), by_corners);
    }
}

#[test]
fn a_grid_may_have_no_cells() {
    for (rows, columns) in [(0, 0), (0, 3), (3, 0)] {
        let grid = Grid::new(rows, columns, 0);
        assert_eq!(grid.cells().count(), 0);
        assert_eq!(grid.rotated(), Grid::new(columns, rows, 0));
    }
}

#[test]
fn broken_constraints() {
    let mut grid = Grid::new(2, 3, 0);
    assert_refused("cell (0, 3) is outside a grid of 2 by 3", || grid[(0, 3)]);
    assert_refused("cell (2, 0) is outside", || grid[(2, 0)] = 1);
    assert_refused("cell (2, 0) is outside", || grid.bfs([(2, 0)], |_, _| true));
    assert_refused("row 2 is outside 0..2", || grid.row(2));
    assert_refused("row 1 has 1 cells, not 2", || Grid::from(vec![vec![1, 2], vec![3]]));
}
