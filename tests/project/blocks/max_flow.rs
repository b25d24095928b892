//! Maximum flow, against trying every cut.

use crate::max_flow::MaxFlow;
use crate::refusal::assert_refused;
use crate::support::Random;

type Edge = (usize, usize, i64);

fn cut_capacity(edges: &[Edge], is_inside: impl Fn(usize) -> bool) -> i64 {
    edges.iter().filter(|edge| is_inside(edge.0) && !is_inside(edge.1)).map(|edge| edge.2).sum()
}

/// Between the vertices 0 and 1.
fn smallest_cut(count: usize, edges: &[Edge]) -> i64 {
    let capacity = |set: u32| cut_capacity(edges, |vertex| (set >> vertex) & 1 == 1);
    (1..1 << count).step_by(4).map(capacity).min().unwrap()
}

fn assert_carries(network: &MaxFlow, count: usize, edges: &[Edge], amount: i64) {
    let mut surplus = vec![0; count];
    surplus[0] = amount;
    surplus[1] = -amount;
    for (edge, &(from, to, capacity)) in edges.iter().enumerate() {
        let flow = network.flow_on(edge);
        assert!((0..=capacity).contains(&flow));
        surplus[from] -= flow;
        surplus[to] += flow;
    }
    assert_eq!(surplus, vec![0; count]);
}

#[test]
fn agrees_as_loops_and_parallel_edges_are_added() {
    let mut random = Random(1);
    for _ in 0..2000 {
        let count = 2 + random.below(8);
        let widest = random.pick(&[1, 5, 1 << 55]);
        let mut network = MaxFlow::new(count);
        let mut edges = Vec::new();
        let mut sent = 0;
        for _ in 0..2 {
            for _ in 0..random.below(30) {
                let edge = (random.below(count), random.below(count), random.between(0, widest));
                assert_eq!(network.add_edge(edge.0, edge.1, edge.2), edges.len());
                edges.push(edge);
            }
            let best = smallest_cut(count, &edges);
            let limit = random.between(0, widest);
            let added = network.flow(0, 1, limit);
            assert_eq!(added, limit.min(best - sent));
            assert_carries(&network, count, &edges, sent + added);
            sent += added + network.flow(0, 1, i64::MAX);
            assert_eq!(sent, best);
            assert_carries(&network, count, &edges, best);
            let side = network.min_cut(0);
            assert_eq!(side[..2], [true, false]);
            assert_eq!(cut_capacity(&edges, |vertex| side[vertex]), best);
        }
    }
}

#[test]
fn larger_networks_end_with_a_cut_as_small_as_their_flow() {
    let mut random = Random(2);
    for _ in 0..100 {
        let count = 2 + random.below(300);
        let mut network = MaxFlow::new(count);
        let mut edges = Vec::new();
        for _ in 0..random.below(6 * count) {
            let [near, far] = [(); 2].map(|()| random.below(count));
            let (from, to) = random.pick(&[(0, near), (near, 1), (near, far), (far, near)]);
            let capacity = random.between(0, 20);
            network.add_edge(from, to, capacity);
            edges.push((from, to, capacity));
        }
        let sent = network.flow(0, 1, i64::MAX);
        assert_carries(&network, count, &edges, sent);
        let side = network.min_cut(0);
        assert_eq!(side[..2], [true, false]);
        assert_eq!(cut_capacity(&edges, |vertex| side[vertex]), sent);
    }
}

#[test]
fn takes_back_flow_from_the_shortest_path() {
    let mut network = MaxFlow::new(8);
    for path in [&[0, 2, 3, 1][..], &[2, 4, 5, 1], &[0, 6, 7, 3]] {
        for step in path.windows(2) {
            network.add_edge(step[0], step[1], 1);
        }
    }
    assert_eq!(network.flow(0, 1, i64::MAX), 2);
    assert_eq!(network.flow_on(1), 0);
}

#[test]
fn the_largest_capacities() {
    let mut network = MaxFlow::new(2);
    network.add_edge(0, 1, i64::MAX);
    network.add_edge(0, 1, i64::MAX);
    assert_eq!(
        [network.flow(0, 1, i64::MAX), network.flow(0, 1, i64::MAX), network.flow(0, 1, i64::MAX)],
        [i64::MAX, i64::MAX, 0]
    );
}

#[test]
fn a_narrowing_path_of_a_million() {
    let mut network = MaxFlow::new(1_000_000);
    for to in 1..1_000_000 {
        network.add_edge(to - 1, to, 1_000_006 - to as i64);
    }
    assert_eq!(network.flow(0, 999_999, i64::MAX), 7);
    assert!((0..999_999).all(|edge| network.flow_on(edge) == 7));
}

#[test]
fn a_path_of_a_million_with_a_way_in_at_every_vertex() {
    let mut network = MaxFlow::new(1_000_000);
    for to in (2..1_000_000).rev() {
        network.add_edge(0, to - 1, 1);
        network.add_edge(to - 1, to, i64::MAX);
    }
    assert_eq!(network.flow(0, 999_999, i64::MAX), 999_998);
}

#[test]
fn broken_constraints() {
    let mut network = MaxFlow::new(2);
    assert_refused("vertex 2 is outside 0..2", || network.add_edge(0, 2, 1));
    assert_refused("capacity -1 is negative", || network.add_edge(0, 1, -1));
    assert_refused("the source is the sink", || network.flow(1, 1, 1));
    assert_refused("vertex 2 is outside 0..2", || network.flow(2, 1, 1));
    assert_refused("limit -1 is negative", || network.flow(0, 1, -1));
    assert_refused("edge 0 is outside 0..0", || network.flow_on(0));
    assert_refused("vertex 2 is outside 0..2", || network.min_cut(2));
}
