//! Strongly connected components, against who reaches whom.

use crate::refusal::assert_refused;
use crate::scc;
use crate::support::Random;

/// For each vertex, the set that it reaches, as bits.
fn reach(count: usize, edges: &[(usize, usize)]) -> Vec<u32> {
    let mut reached: Vec<u32> = (0..count).map(|vertex| 1 << vertex).collect();
    for (from, to) in edges.repeat(count) {
        reached[from] |= reached[to];
    }
    reached
}

#[test]
fn agrees_on_graphs_with_loops_and_parallel_edges() {
    let mut random = Random(1);
    for _ in 0..5000 {
        let count = 1 + random.below(14);
        let edges: Vec<_> = (0..random.below(3 * count))
            .map(|_| (random.below(count), random.below(count)))
            .collect();
        let components = scc::components(count, &edges);
        let groups = components.groups();
        let reached = reach(count, &edges);
        for (vertex, &id) in components.ids.iter().enumerate() {
            let mutual = (0..count).filter(|&other| reached[other] == reached[vertex]);
            assert_eq!(groups[id], Vec::from_iter(mutual));
        }
        assert!(groups.iter().all(|group| !group.is_empty()));
        assert!(edges.iter().all(|&(from, to)| components.ids[from] <= components.ids[to]));
    }
}

#[test]
fn no_vertices() {
    assert!(scc::components(0, &[]).groups().is_empty());
}

#[test]
fn a_path_and_a_cycle_of_a_million() {
    let mut edges: Vec<_> = (1..1_000_000).map(|to| (to - 1, to)).collect();
    assert!(scc::components(1_000_000, &edges).ids.into_iter().eq(0..1_000_000));
    edges.push((999_999, 0));
    assert_eq!(scc::components(1_000_000, &edges).count, 1);
}

#[test]
fn broken_constraints() {
    assert_refused("edge (0, 2) is outside 0..2", || scc::components(2, &[(0, 2)]));
    assert_refused("too large", || scc::components(1 << 31, &[]));
}
