//! Matrices, against the definitions, and trying every column in a small field.

use crate::matrix::Matrix;
use crate::modint::ModInt;
use crate::permutations;
use crate::refusal::assert_refused;
use crate::support::Random;
use std::collections::HashSet;

fn any<const M: u32>(random: &mut Random, height: usize, width: usize) -> Matrix<M> {
    let mut matrix = Matrix::zero(height, width);
    for index in 0..height * width {
        let value = random.next() as i64;
        matrix[(index / width, index % width)] = random.pick(&[0, -1, value]).into();
    }
    matrix
}

fn products_and_powers<const M: u32>() {
    let mut random = Random(1);
    for _ in 0..100 {
        let [height, inner, width] = [(); 3].map(|()| random.below(6));
        let left = any::<M>(&mut random, height, inner);
        let right = any::<M>(&mut random, inner, width);
        let mut expected = Matrix::zero(height, width);
        for (row, column) in (0..height * width).map(|index| (index / width, index % width)) {
            expected[(row, column)] = (0..inner).map(|k| left[(row, k)] * right[(k, column)]).sum();
        }
        assert_eq!(&left * &right, expected);

        let square = any::<M>(&mut random, width, width);
        let mut power = Matrix::identity(width);
        for exponent in 0..20 {
            assert_eq!(square.pow(exponent), power);
            power = &power * &square;
        }
    }
}

#[test]
fn products_and_powers_follow_the_definition() {
    products_and_powers::<1>();
    products_and_powers::<998_244_353>();
    products_and_powers::<{ u32::MAX }>();
    let shear = Matrix::<1000>::new([[1, 1], [0, 1]]);
    assert_eq!(shear.pow(u64::MAX), Matrix::new([[1, u64::MAX], [0, 1]]));
}

#[test]
fn determinants_agree_with_the_sum_over_permutations() {
    let mut random = Random(2);
    for size in [0, 1, 2, 3, 4, 5].repeat(40) {
        let matrix = any::<7>(&mut random, size, size);
        let mut expected = ModInt::new(0);
        for order in permutations::of(&Vec::from_iter(0..size)) {
            let term: ModInt<7> = (0..size).map(|row| matrix[(row, order[row])]).product();
            let swaps = permutations::combinations(&order, 2).filter(|pair| pair[0] > pair[1]);
            expected += if swaps.count() % 2 == 0 { term } else { -term };
        }
        assert_eq!(matrix.determinant(), expected);
        let product = matrix.inverse().map(|inverse| &inverse * &matrix);
        assert_eq!(product, (expected.value() != 0).then(|| Matrix::identity(size)));
    }
}

#[test]
fn ranks_and_solutions_agree_with_trying_every_column() {
    let mut random = Random(3);
    let columns = |length| {
        let digits = vec![Vec::from_iter((0..3).map(ModInt::<3>::new)); length];
        Vec::from_iter(permutations::product(&digits))
    };
    for _ in 0..200 {
        let [height, width] = [(); 2].map(|()| random.below(5));
        let matrix = any::<3>(&mut random, height, width);
        assert_eq!(matrix.rows().len(), height);
        let image: HashSet<_> = columns(width).iter().map(|x| matrix.apply(x)).collect();
        assert_eq!(3_usize.pow(matrix.rank() as u32), image.len());
        for target in columns(height) {
            let reached = matrix.solve(&target).map(|x| matrix.apply(&x));
            assert_eq!(reached.as_ref(), image.get(&target));
        }
    }
}

#[test]
fn broken_constraints() {
    let wide = Matrix::<7>::zero(2, 3);
    assert_refused("differ in length", || Matrix::<7>::new([vec![1], vec![1, 2]]));
    assert_refused("3 columns do not match 2 rows", || &wide * &wide);
    assert_refused("not square", || wide.pow(1));
    assert_refused("not square", || wide.determinant());
    assert_refused("not square", || wide.inverse());
    assert_refused("expected 3 values, got 0", || wide.apply(&[]));
    assert_refused("expected 2 values, got 0", || wide.solve(&[]));
    assert_refused("2 has no inverse modulo 4", || Matrix::<4>::new([[2]]).determinant());
}
