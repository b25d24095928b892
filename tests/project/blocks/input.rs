//! Each form of `input!`.

use crate::input;
use crate::io::{Io, Token};
use crate::support::attempt;

fn reading(text: &'static str) -> Io {
    Io::with(Box::new(text.as_bytes()), Box::new(std::io::sink()))
}

#[test]
fn plain_types_are_read_in_order() {
    let mut io = reading("7 -8 2.5 x word 9");
    input!(io, count: usize, change: i64, _: f64, letter: char, word: String);
    assert_eq!((count, change, letter, word.as_str()), (7, -8, 'x', "word"));
    assert_eq!(io.read::<u8>(), 9);
}

#[test]
fn markers_need_no_import() {
    let mut io = reading("1 +5 0 -4 가b ab");
    input!(io, first: Usize1, fifth: Usize1, zero: Isize1, negative: Isize1);
    input!(io, letters: Chars, bytes: Bytes);
    assert_eq!([first, fifth], [0usize, 4]);
    assert_eq!([zero, negative], [-1isize, -5]);
    assert_eq!(letters, ['가', 'b']);
    assert_eq!(bytes, b"ab");
}

#[test]
fn a_number_with_none_before_it_is_refused() {
    let zero = attempt(|| {
        let mut io = reading("0");
        input!(io, vertex: Usize1);
        vertex
    });
    assert!(zero.unwrap_err().ends_with("Usize1, got `0`"));
    let least = attempt(|| {
        let mut io = reading("-9223372036854775808");
        input!(io, place: Isize1);
        place
    });
    assert!(least.unwrap_err().ends_with("Isize1, got `-9223372036854775808`"));
}

#[test]
fn lengths_may_use_earlier_names_and_lists_nest() {
    let mut io = reading("2 3  1 2 3 4 5 6  #. .#  1 2 -7");
    input! {
        io,
        rows: usize,
        columns: u32,
        table: [[i32; columns]; rows],
        grid: [Chars; rows],
        nothing: [u8; rows - 2],
        edges: [(Usize1, Usize1, i64); rows - 1],
    }
    assert_eq!(table, [[1, 2, 3], [4, 5, 6]]);
    assert_eq!(grid, [['#', '.'], ['.', '#']]);
    assert_eq!(nothing, []);
    assert_eq!(edges, [(0, 1, -7)]);
}

#[test]
fn a_list_without_a_length_reads_it_first() {
    let mut io = reading("2 5 6  3  1 9  0  2 1 2  2 1 4  0");
    input!(io, values: [u8], successors: [[Usize1]], rows: [[i8]; 2]);
    assert_eq!(values, [5, 6]);
    assert_eq!(successors, [vec![8], vec![], vec![0, 1]]);
    assert_eq!(rows, [vec![1, 4], vec![]]);
}

#[test]
fn variables_may_be_mutable_or_patterns() {
    let mut io = reading("2 1  3  4 5");
    input!(io, mut values: [u8; 2], mut total: u8, (mut left, right): (u8, Usize1),);
    values.sort();
    total += 1;
    left += 1;
    assert_eq!((values, total, left, right), (vec![1, 2], 4, 5, 4));
}

#[test]
fn tuples_nest_and_have_any_length() {
    let mut io = reading("1 2 3 4 5  1 2 3 4 5 6 7  8");
    input!(io, nested: (Usize1, (u8, [Usize1; 2]), u8,), long: (u8, u8, u8, u8, u8, u8, u8));
    input!(io, single: (u8,));
    assert_eq!(nested, (0, (2, vec![2, 3]), 5));
    assert_eq!(long, (1, 2, 3, 4, 5, 6, 7));
    assert_eq!(single, (8,));
}

#[derive(Debug, PartialEq)]
struct Residue<const MODULUS: u64>(u64);

impl<const MODULUS: u64> Token for Residue<MODULUS> {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| Some(Self(u64::PARSE(token)? % MODULUS));
}

#[test]
fn a_type_of_several_words_may_stand_anywhere() {
    let mut io = reading("8  9 10  1 11  ab 1 12");
    input! {
        io,
        alone: Residue<7>,
        counted: [super::input::Residue<7>; 2],
        listed: [Residue<7>],
        mixed: (Vec<u8>, Usize1, Residue<7>)
    }
    assert_eq!(alone, Residue(1));
    assert_eq!(counted, [Residue(2), Residue(3)]);
    assert_eq!(listed, [Residue(4)]);
    assert_eq!(mixed, (b"ab".to_vec(), 0, Residue(5)));
}

#[test]
fn the_io_may_be_borrowed() {
    fn sum(io: &mut Io) -> i64 {
        input!(io, count: usize, values: [i64; count]);
        values.iter().sum()
    }
    let mut io = reading("2 3 4  1 5  6");
    assert_eq!([sum(&mut io), sum(&mut io)], [7, 5]);
    input!(&mut io, last: u8);
    assert_eq!(last, 6);
}

mod inner {
    #[test]
    fn a_module_calls_it_by_its_path() {
        let mut io = super::reading("3 4");
        crate::input!(io, pair: [Usize1; 2]);
        assert_eq!(pair, [2, 3]);
    }
}
