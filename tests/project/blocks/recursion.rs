//! Recursive closures, against loops.

use crate::recursion::{memoised, on_large_stack, run, run_with};
use crate::refusal::assert_refused;
use crate::support::{attempt, Random};
use std::cell::Cell;

#[test]
fn subtree_sizes_agree_with_walking_up() {
    let mut random = Random(1);
    for count in 1..80 {
        let parents = Vec::from_iter((0..count).map(|vertex: usize| random.below(vertex.max(1))));
        let children = |vertex| Vec::from_iter((1..count).filter(|&v| parents[v] == vertex));
        let mut expected = vec![1; count];
        for mut vertex in 1..count {
            while vertex != 0 {
                vertex = parents[vertex];
                expected[vertex] += 1;
            }
        }
        let mut sizes = vec![1; count];
        run_with(&mut sizes[..], 0, |visit, sizes, vertex| {
            for child in children(vertex) {
                visit(sizes, child);
                sizes[vertex] += sizes[child];
            }
        });
        assert_eq!(sizes, expected);
        let size = run(0, |size, vertex| 1 + children(vertex).into_iter().map(size).sum::<usize>());
        assert_eq!(size, count);
    }
}

#[test]
fn a_memoised_body_runs_once_for_each_argument() {
    let mut table = [[1_u64; 30]; 30];
    for row in 1..30 {
        for column in 1..30 {
            table[row][column] = table[row - 1][column] + table[row][column - 1];
        }
    }
    let runs = Cell::new(0);
    let paths = memoised(|paths, (row, column): (usize, usize)| {
        runs.set(runs.get() + 1);
        match row.min(column) {
            0 => 1,
            _ => paths((row - 1, column)) + paths((row, column - 1)),
        }
    });
    let mut random = Random(2);
    for _ in 0..2000 {
        let (row, column) = (random.below(30), random.below(30));
        assert_eq!(paths((row, column)), table[row][column]);
    }
    assert!(runs.get() <= 30 * 30);
}

#[test]
fn a_large_stack_takes_a_million_calls_and_borrowed_state() {
    let mut visited = Vec::new();
    on_large_stack(512, || {
        run_with(&mut visited, 1_000_000, |visit, visited, depth| {
            if depth > 0 {
                visit(visited, depth - 1);
            }
            visited.push(depth);
        })
    });
    assert!(visited.into_iter().eq(0..=1_000_000));
}

#[test]
fn a_panic_on_the_large_stack_reaches_the_caller() {
    assert_eq!(attempt(|| on_large_stack::<()>(1, || panic!("deep"))), Err("deep".into()));
}

#[test]
fn broken_constraints() {
    assert_refused("in megabytes", || on_large_stack(256 << 20, || ()));
}
