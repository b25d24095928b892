//! Shortest paths, against relaxing every edge n times.

use crate::refusal::assert_refused;
use crate::shortest_path::dijkstra;
use crate::support::Random;

type Edge = (usize, usize, u64);

fn relax_all(count: usize, edges: &[Edge], source: usize) -> Vec<Option<u64>> {
    let mut distances = vec![None; count];
    distances[source] = Some(0);
    for &(from, to, length) in &edges.repeat(count) {
        if let Some(distance) = distances[from] {
            distances[to] = Some(distances[to].unwrap_or(u64::MAX).min(distance + length));
        }
    }
    distances
}

fn length_of(path: &[usize], edges: &[Edge]) -> u64 {
    let shortest = |step: &[usize]| {
        let parallel = edges.iter().filter(|edge| [edge.0, edge.1] == step);
        parallel.map(|edge| edge.2).min().expect("the path takes a missing edge")
    };
    path.windows(2).map(shortest).sum()
}

#[test]
fn agrees_on_graphs_with_loops_parallel_edges_and_zero_lengths() {
    let mut random = Random(1);
    for _ in 0..3000 {
        let count = 1 + random.below(9);
        let longest = random.pick(&[1, 3, 1 << 60]);
        let edges: Vec<Edge> = (0..random.below(25))
            .map(|_| (random.below(count), random.below(count), random.next() % longest))
            .collect();
        let source = random.below(count);
        let paths = dijkstra(count, &edges, source);
        for (target, expected) in relax_all(count, &edges, source).into_iter().enumerate() {
            assert_eq!(paths.distance(target), expected);
            assert_eq!(paths.path(target).map(|path| length_of(&path, &edges)), expected);
            if let Some(path) = paths.path(target) {
                assert_eq!([path[0], path[path.len() - 1]], [source, target]);
                assert!((1..path.len()).all(|at| !path[..at].contains(&path[at])));
            }
        }
    }
}

#[test]
fn a_path_of_a_million() {
    let edges: Vec<Edge> = (1..1_000_000).map(|to| (to - 1, to, 1 << 40)).collect();
    let paths = dijkstra(1_000_000, &edges, 0);
    assert_eq!(paths.distance(999_999), Some(999_999 << 40));
    assert!(paths.path(999_999).unwrap().into_iter().eq(0..1_000_000));
}

#[test]
fn the_largest_distance() {
    assert_eq!(dijkstra(2, &[(0, 1, u64::MAX)], 0).distance(1), Some(u64::MAX));
}

#[test]
fn broken_constraints() {
    assert_refused("vertex 0 is outside 0..0", || dijkstra(0, &[], 0));
    assert_refused("vertex 2 is outside 0..2", || dijkstra(2, &[(0, 2, 1)], 0));
    assert_refused("vertex 2 is outside 0..2", || dijkstra(2, &[], 0).path(2));
    assert_refused("does not fit", || dijkstra(3, &[(0, 1, u64::MAX), (1, 2, 1)], 0));
}
