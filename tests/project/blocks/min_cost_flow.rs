//! Minimum-cost flow, against trying every flow on every edge.

use crate::min_cost_flow::MinCostFlow;
use crate::refusal::assert_refused;
use crate::support::Random;
use std::collections::BTreeMap;

struct Edge {
    from: usize,
    to: usize,
    capacity: i64,
    cost: i64,
}

/// The (amount, cost) of these flows, if they go from vertex 0 to vertex 1.
fn measure(edges: &[Edge], flows: &[i64]) -> Option<(i64, i64)> {
    let mut surplus = [0; 6];
    let mut cost = 0;
    for (edge, &flow) in edges.iter().zip(flows) {
        assert!((0..=edge.capacity).contains(&flow));
        surplus[edge.from] -= flow;
        surplus[edge.to] += flow;
        cost += flow * edge.cost;
    }
    (surplus[1] >= 0 && surplus[2..] == [0; 4]).then_some((surplus[1], cost))
}

/// The least cost of each amount.
fn cheapest(edges: &[Edge]) -> Vec<i64> {
    let mut costs = BTreeMap::new();
    let mut flows = vec![0; edges.len()];
    loop {
        if let Some((amount, cost)) = measure(edges, &flows) {
            let least = costs.entry(amount).or_insert(cost);
            *least = cost.min(*least);
        }
        let Some(next) = (0..edges.len()).find(|&at| flows[at] < edges[at].capacity) else {
            return costs.into_values().collect();
        };
        flows[..next].fill(0);
        flows[next] += 1;
    }
}

#[test]
fn agrees_with_negative_costs_loops_and_parallel_edges() {
    let mut random = Random(1);
    for _ in 0..4000 {
        let count = 2 + random.below(4);
        let unit = random.pick(&[1, 1 << 50]);
        let mut network = MinCostFlow::new(count);
        let mut edges = Vec::new();
        for number in 0..random.below(11) {
            let [from, to] = [(); 2].map(|()| random.below(count));
            let capacity = random.between(0, 2);
            let cost = random.between(-2, 9) * unit;
            assert_eq!(network.add_edge(from, to, capacity, cost), number);
            edges.push(Edge { from, to, capacity, cost });
        }
        let costs = cheapest(&edges);
        if costs[0] < 0 {
            assert_refused("a cycle has a negative cost", || network.flow(0, 1, i64::MAX));
            continue;
        }
        let most = costs.len() as i64 - 1;
        let points = network.clone().slope(0, 1, i64::MAX);
        assert_eq!([points[0], points[points.len() - 1]], [(0, 0), (most, costs[most as usize])]);
        for pair in points.windows(2) {
            let rate = (pair[1].1 - pair[0].1) / (pair[1].0 - pair[0].0);
            for amount in pair[0].0..=pair[1].0 {
                assert_eq!(pair[0].1 + rate * (amount - pair[0].0), costs[amount as usize]);
            }
        }
        let limit = random.between(0, most);
        let paid = costs[limit as usize];
        assert_eq!(network.flow(0, 1, limit), (limit, paid));
        assert_eq!(network.flow(0, 1, i64::MAX), (most - limit, costs[most as usize] - paid));
        let flows: Vec<i64> = (0..edges.len()).map(|edge| network.flow_on(edge)).collect();
        assert_eq!(measure(&edges, &flows), Some((most, costs[most as usize])));
    }
}

fn cheapest_assignment(costs: &[Vec<i64>], taken: u32) -> i64 {
    let Some(row) = costs.first() else { return 0 };
    let free = (0..row.len()).filter(|column| (taken >> column) & 1 == 0);
    let total =
        |column: usize| row[column] + cheapest_assignment(&costs[1..], taken | (1 << column));
    free.map(total).min().unwrap()
}

#[test]
fn assignments_agree_with_every_permutation() {
    let mut random = Random(2);
    for _ in 0..300 {
        let mut network = MinCostFlow::new(14);
        let mut costs = vec![Vec::new(); 6];
        for (row, line) in costs.iter_mut().enumerate() {
            network.add_edge(12, row, 1, 0);
            network.add_edge(6 + row, 13, 1, 0);
            for column in 0..6 {
                line.push(random.between(-50, 50));
                network.add_edge(row, 6 + column, 1, line[column]);
            }
        }
        assert_eq!(network.flow(12, 13, 6), (6, cheapest_assignment(&costs, 0)));
    }
}

#[test]
fn the_largest_values() {
    let mut network = MinCostFlow::new(2);
    network.add_edge(0, 1, 1, -1 << 59);
    network.add_edge(0, 1, 1, 1 << 59);
    network.add_edge(0, 1, i64::MAX - 2, 0);
    assert_eq!(network.flow(0, 1, i64::MAX), (i64::MAX, 0));
}

#[test]
fn a_path_of_a_million() {
    let mut network = MinCostFlow::new(1_000_000);
    for to in 1..1_000_000 {
        network.add_edge(to - 1, to, 2, 3);
    }
    assert_eq!(network.flow(0, 999_999, 5), (2, 6 * 999_999));
}

#[test]
fn broken_constraints() {
    let mut network = MinCostFlow::new(2);
    assert_refused("vertex 2 is outside 0..2", || network.add_edge(0, 2, 1, 1));
    assert_refused("capacity -1 is negative", || network.add_edge(0, 1, -1, 1));
    assert_refused("too large", || network.add_edge(0, 1, 1, i64::MIN));
    assert_refused("the source is the sink", || network.flow(1, 1, 1));
    assert_refused("edge 0 is outside 0..0", || network.flow_on(0));
    network.add_edge(0, 1, i64::MAX, 2);
    assert_refused("does not fit", || network.flow(0, 1, i64::MAX));
}
