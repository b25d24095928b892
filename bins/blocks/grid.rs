//! A 2D array indexed by `(row, column)`, with neighbours, breadth-first search and rotation.
//!
//! ```
//! // Or `Grid::from(io.vec::<Vec<u8>>(rows))`, or `Grid::from_fn(rows, columns, |_| io.read())`.
//! let maze = grid::Grid::from(vec![b"S#.".to_vec(), b"...".to_vec()]);
//! let distances = maze.bfs(maze.find(b'S'), |_, to| maze[to] != b'#');
//! assert_eq!(distances[(0, 2)], Some(4));
//! assert_eq!(maze.neighbours4((0, 0)).count(), 2);
//! assert_eq!(maze.rotated().row(0), b".S");
//! ```
//!
//! Cost: O(1) a cell.
//!
//! Why it is right: the rows lie one after another, and both coordinates are checked, so a column
//! past the edge never lands in the next row. A search takes cells in the order that it reached
//! them, which is by distance, so the first way to reach a cell is a shortest one.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

pub type Cell = (usize, usize);
/// How far down, and how far right.
pub type Step = (isize, isize);

/// Clockwise from up.
pub const FOUR: [Step; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub const EIGHT: [Step; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks for the values row by row.
    pub fn from_fn(rows: usize, columns: usize, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(rows * columns);
        values.extend(Cells { next: (0, 0), rows, columns }.map(value));
        Self { rows, columns, values }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.rows, "row {row} is outside 0..{}", self.rows);
        &self.values[row * self.columns..][..self.columns]
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Row by row. Like the neighbours, it does not borrow the grid, so the loop may change it.
    pub fn cells(&self) -> Cells {
        Cells { next: (0, 0), rows: self.rows, columns: self.columns }
    }

    /// `None` past the edge.
    pub fn step(&self, cell: Cell, step: Step) -> Option<Cell> {
        self.neighbours(cell, &[step]).next()
    }

    pub fn neighbours4(&self, cell: Cell) -> Neighbours<'static> {
        self.neighbours(cell, &FOUR)
    }

    pub fn neighbours8(&self, cell: Cell) -> Neighbours<'static> {
        self.neighbours(cell, &EIGHT)
    }

    /// The cells inside the grid that are one of these steps away, such as a knight's.
    pub fn neighbours<'a>(&self, cell: Cell, steps: &'a [Step]) -> Neighbours<'a> {
        Neighbours { cell, steps: steps.iter(), rows: self.rows, columns: self.columns }
    }

    /// The fewest moves to each cell from any source, through sides where `can_move(from, to)`.
    #[track_caller]
    pub fn bfs(
        &self,
        sources: impl IntoIterator<Item = Cell>,
        can_move: impl FnMut(Cell, Cell) -> bool,
    ) -> Grid<Option<u32>> {
        self.bfs_by(&FOUR, sources, can_move)
    }

    /// Inlined, so that the loop over constant steps is unrolled.
    #[inline(always)]
    #[track_caller]
    pub fn bfs_by(
        &self,
        steps: &[Step],
        sources: impl IntoIterator<Item = Cell>,
        mut can_move: impl FnMut(Cell, Cell) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::new(self.rows, self.columns, None);
        // An eighth of the distances' size, so that it stays in the cache.
        let mut is_reached = Grid::new(self.rows, self.columns, false);
        let mut queue = VecDeque::new();
        for source in sources {
            is_reached[source] = true;
            queue.push_back((source, 0));
        }
        while let Some((from, distance)) = queue.pop_front() {
            distances[from] = Some(distance);
            for &step in steps {
                let Some(to) = self.step(from, step) else { continue };
                if !is_reached[to] && can_move(from, to) {
                    is_reached[to] = true;
                    queue.push_back((to, distance + 1));
                }
            }
        }
        distances
    }

    #[track_caller]
    fn position(&self, (row, column): Cell) -> usize {
        if row >= self.rows || column >= self.columns {
            refuse((row, column), self.rows, self.columns);
        }
        row * self.columns + column
    }
}

#[cold]
#[track_caller]
fn refuse(cell: Cell, rows: usize, columns: usize) -> ! {
    panic!("cell {cell:?} is outside a grid of {rows} by {columns}")
}

impl<T: Clone> Grid<T> {
    pub fn new(rows: usize, columns: usize, value: T) -> Self {
        Self { rows, columns, values: vec![value; rows * columns] }
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |(row, column)| self[(column, row)].clone())
    }

    /// A quarter turn clockwise.
    pub fn rotated(&self) -> Self {
        let value = |(row, column): Cell| self[(self.rows - 1 - column, row)].clone();
        Self::from_fn(self.columns, self.rows, value)
    }
}

impl<T: PartialEq> Grid<T> {
    /// The first cell that holds the value.
    pub fn find(&self, value: T) -> Option<Cell> {
        self.cells().find(|&cell| self[cell] == value)
    }
}

impl<T> From<Vec<Vec<T>>> for Grid<T> {
    #[track_caller]
    fn from(lines: Vec<Vec<T>>) -> Self {
        let rows = lines.len();
        let columns = lines.first().map_or(0, Vec::len);
        let mut values = Vec::with_capacity(rows * columns);
        for (row, line) in lines.into_iter().enumerate() {
            assert!(line.len() == columns, "row {row} has {} cells, not {columns}", line.len());
            values.extend(line);
        }
        Self { rows, columns, values }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.position(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let position = self.position(cell);
        &mut self.values[position]
    }
}

#[derive(Clone)]
pub struct Cells {
    next: Cell,
    rows: usize,
    columns: usize,
}

impl Iterator for Cells {
    type Item = Cell;
    fn next(&mut self) -> Option<Cell> {
        let (row, column) = self.next;
        if row == self.rows || self.columns == 0 {
            return None;
        }
        self.next = if column + 1 < self.columns { (row, column + 1) } else { (row + 1, 0) };
        Some((row, column))
    }
}

#[derive(Clone)]
pub struct Neighbours<'a> {
    cell: Cell,
    steps: std::slice::Iter<'a, Step>,
    rows: usize,
    columns: usize,
}

impl Iterator for Neighbours<'_> {
    type Item = Cell;
    fn next(&mut self) -> Option<Cell> {
        self.steps.find_map(|&(down, right)| {
            // Above the first row is a huge one.
            let row = self.cell.0.wrapping_add_signed(down);
            let column = self.cell.1.wrapping_add_signed(right);
            (row < self.rows && column < self.columns).then_some((row, column))
        })
    }
}
