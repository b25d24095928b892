//! Matrices of `modint`s, indexed by `(row, column)`: products, powers and Gaussian elimination.
//! Elimination needs a prime modulus.
//!
//! ```
//! type Matrix = matrix::Matrix<998_244_353>;
//! let fibonacci = Matrix::new([[1, 1], [1, 0]]);
//! assert_eq!(fibonacci.pow(10)[(0, 1)].value(), 55);
//! assert_eq!(&fibonacci * &fibonacci.inverse().unwrap(), Matrix::identity(2));
//! assert_eq!(fibonacci.solve(&[5.into(), 3.into()]), Some(vec![3.into(), 2.into()]));
//! ```
//!
//! Cost: O(n^3) for a product or an elimination; O(n^3 log k) for a power.
//!
//! Why it is right: swapping rows, scaling one, and adding a multiple of one to another keep the
//! rank and the solutions, and change the determinant in known ways. They lead to a form in which
//! each pivot is a 1, alone in its column, where all of those can be read off.

use crate::modint::ModInt;
use std::ops::{Index, IndexMut, Mul};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<const M: u32> {
    rows: Vec<Vec<ModInt<M>>>,
    width: usize,
}

impl<const M: u32> Matrix<M> {
    /// From rows of integers or `modint`s.
    #[track_caller]
    pub fn new<Row>(rows: impl IntoIterator<Item = Row>) -> Self
    where
        Row: IntoIterator,
        Row::Item: Into<ModInt<M>>,
    {
        let convert = |row: Row| Vec::from_iter(row.into_iter().map(ModInt::new));
        let rows: Vec<_> = rows.into_iter().map(convert).collect();
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        Self { rows, width }
    }

    pub fn zero(height: usize, width: usize) -> Self {
        Self { rows: vec![vec![ModInt::default(); width]; height], width }
    }

    #[track_caller]
    pub fn identity(size: usize) -> Self {
        let mut identity = Self::zero(size, size);
        for index in 0..size {
            identity[(index, index)] = ModInt::new(1);
        }
        identity
    }

    pub fn rows(&self) -> &[Vec<ModInt<M>>] {
        &self.rows
    }

    /// The product with a column.
    #[track_caller]
    pub fn apply(&self, column: &[ModInt<M>]) -> Vec<ModInt<M>> {
        assert!(column.len() == self.width, "expected {} values, got {}", self.width, column.len());
        self.rows.iter().map(|row| dot(row, column)).collect()
    }

    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Self {
        let mut power = Self::identity(self.size());
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = &power * &power;
            if (exponent >> bit) & 1 == 1 {
                power = &power * self;
            }
        }
        power
    }

    #[track_caller]
    pub fn rank(&self) -> usize {
        let (pivots, _) = eliminate(&mut self.rows.clone(), self.width);
        pivots.len()
    }

    #[track_caller]
    pub fn determinant(&self) -> ModInt<M> {
        let (_, determinant) = eliminate(&mut self.rows.clone(), self.size());
        determinant
    }

    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        let size = self.size();
        let mut rows = self.rows.clone();
        for (row, unit) in rows.iter_mut().zip(Self::identity(size).rows) {
            row.extend(unit);
        }
        let (pivots, _) = eliminate(&mut rows, size);
        if pivots.len() < size {
            return None;
        }
        let right_half = rows.iter().map(|row| row[size..].to_vec());
        Some(Self::new(right_half))
    }

    /// One column x with `self.apply(x) == target`. Its free unknowns are 0.
    #[track_caller]
    pub fn solve(&self, target: &[ModInt<M>]) -> Option<Vec<ModInt<M>>> {
        let height = self.rows.len();
        assert!(target.len() == height, "expected {height} values, got {}", target.len());
        let mut rows = self.rows.clone();
        for (row, &value) in rows.iter_mut().zip(target) {
            row.push(value);
        }
        let (pivots, _) = eliminate(&mut rows, self.width);
        if rows[pivots.len()..].iter().any(|row| row[self.width].value() != 0) {
            return None;
        }
        let mut solution = vec![ModInt::default(); self.width];
        for (row, pivot) in rows.iter().zip(pivots) {
            solution[pivot] = row[self.width];
        }
        Some(solution)
    }

    #[track_caller]
    fn size(&self) -> usize {
        assert!(self.rows.len() == self.width, "the matrix is not square");
        self.width
    }
}

/// Reduces the first `width` columns. Gives each row's pivot, and those columns' determinant.
#[track_caller]
fn eliminate<const M: u32>(rows: &mut [Vec<ModInt<M>>], width: usize) -> (Vec<usize>, ModInt<M>) {
    let mut pivots = Vec::new();
    let mut determinant = ModInt::new(1);
    for column in 0..width {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|&row| rows[row][column].value() != 0) else {
            determinant = ModInt::new(0);
            continue;
        };
        rows.swap(top, found);
        let pivot = rows[top][column];
        determinant *= if found == top { pivot } else { -pivot };
        let inverse = pivot.inverse();
        let scaled: Vec<_> = rows[top][column..].iter().map(|&value| value * inverse).collect();
        for row in rows.iter_mut() {
            let factor = row[column];
            for (value, &term) in row[column..].iter_mut().zip(&scaled) {
                *value -= factor * term;
            }
        }
        rows[top][column..].copy_from_slice(&scaled);
        pivots.push(column);
    }
    (pivots, determinant)
}

/// With one reduction for the whole sum, not one for each product.
fn dot<const M: u32>(first: &[ModInt<M>], second: &[ModInt<M>]) -> ModInt<M> {
    let products = first.iter().zip(second).map(|(a, b)| a.value() as u64 * b.value() as u64);
    ModInt::new(products.map(i128::from).sum::<i128>())
}

impl<const M: u32> Mul for &Matrix<M> {
    type Output = Matrix<M>;
    #[track_caller]
    fn mul(self, other: Self) -> Matrix<M> {
        let height = other.rows.len();
        assert!(self.width == height, "{} columns do not match {height} rows", self.width);
        let mut transposed = Matrix::zero(other.width, height);
        for row in 0..height {
            for column in 0..other.width {
                transposed[(column, row)] = other[(row, column)];
            }
        }
        let rows = self.rows.iter().map(|row| transposed.apply(row)).collect();
        Matrix { rows, width: other.width }
    }
}

impl<const M: u32> Index<(usize, usize)> for Matrix<M> {
    type Output = ModInt<M>;
    fn index(&self, (row, column): (usize, usize)) -> &ModInt<M> {
        &self.rows[row][column]
    }
}

impl<const M: u32> IndexMut<(usize, usize)> for Matrix<M> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut ModInt<M> {
        &mut self.rows[row][column]
    }
}
