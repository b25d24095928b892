//! Graphs, against tables of distances and trying every order or set of edges.

use crate::graph::{bridges, minimum_spanning_tree, Graph};
use crate::permutations;
use crate::refusal::assert_refused;
use crate::support::Random;

type Edges = Vec<(usize, usize, i64)>;

/// With loops and repeats.
fn small_graphs(seed: u64) -> impl Iterator<Item = (usize, Edges)> {
    let mut random = Random(seed);
    (0..400).map(move |_| {
        let count = 1 + random.below(6);
        let edge_count = random.below(9);
        let edge = |_| (random.below(count), random.below(count), random.between(-3, 3));
        (count, (0..edge_count).map(edge).collect())
    })
}

/// Floyd and Warshall's.
fn distances(count: usize, edges: &[(usize, usize, i64)]) -> Vec<Vec<Option<u32>>> {
    let mut table = vec![vec![None; count]; count];
    for &(from, to, _) in edges {
        table[from][to] = Some(1);
    }
    for middle in 0..count {
        table[middle][middle] = Some(0);
        for from in 0..count {
            for to in 0..count {
                let through = table[from][middle].zip(table[middle][to]).map(|(a, b)| a + b);
                table[from][to] = table[from][to].into_iter().chain(through).min();
            }
        }
    }
    table
}

fn both_ways(edges: &[(usize, usize, i64)]) -> Edges {
    edges.iter().flat_map(|&(from, to, weight)| [(from, to, weight), (to, from, weight)]).collect()
}

fn groups(count: usize, edges: &[(usize, usize, i64)]) -> Vec<Vec<usize>> {
    let table = distances(count, &both_ways(edges));
    let reached = |from: usize| Vec::from_iter((0..count).filter(|&to| table[from][to].is_some()));
    (0..count).filter(|&vertex| reached(vertex)[0] == vertex).map(reached).collect()
}

#[test]
fn lists_and_searches_agree_with_the_edges() {
    for (count, edges) in small_graphs(1) {
        let directed = (Graph::directed(count, &edges), edges.clone());
        for (graph, arcs) in [directed, (Graph::undirected(count, &edges), both_ways(&edges))] {
            let table = distances(count, &arcs);
            for vertex in 0..graph.vertex_count() {
                let leaving = arcs.iter().filter(|arc| arc.0 == vertex);
                assert_eq!(graph[vertex], Vec::from_iter(leaving.map(|arc| (arc.1, arc.2))));
                let nearer = |to: usize| table[0][to].into_iter().chain(table[vertex][to]).min();
                assert_eq!(graph.bfs([0, vertex]), Vec::from_iter((0..count).map(nearer)));
            }
        }
        let pairs = Vec::from_iter(edges.iter().map(|edge| (edge.0, edge.1)));
        let mut components = Graph::undirected(count, &pairs).components();
        for component in &mut components {
            component[1..].sort();
        }
        assert_eq!(components, groups(count, &edges));
    }
}

#[test]
fn the_topological_order_is_the_first_that_fits() {
    for (count, mut edges) in small_graphs(2) {
        edges.truncate(4);
        let fits = |order: &Vec<usize>| {
            let place = |vertex| order.iter().position(|&other| other == vertex);
            edges.iter().all(|edge| place(edge.0) < place(edge.1))
        };
        let expected = permutations::of(&Vec::from_iter(0..count)).find(fits);
        assert_eq!(Graph::directed(count, &edges).topological_order(), expected);
    }
}

#[test]
fn the_spanning_tree_is_the_lightest_of_all() {
    let weight = |edges: &Edges| edges.iter().map(|edge| edge.2).sum::<i64>();
    for (count, edges) in small_graphs(3) {
        let components = groups(count, &edges);
        let choices = permutations::combinations(&edges, count - components.len());
        let forests = Vec::from_iter(choices.filter(|choice| groups(count, choice) == components));
        let chosen = minimum_spanning_tree(count, &edges);
        let tree = Vec::from_iter(chosen.iter().map(|&index| edges[index]));
        assert!(forests.contains(&tree));
        assert_eq!(Some(weight(&tree)), forests.iter().map(weight).min());
    }
}

#[test]
fn bridges_are_the_edges_whose_removal_splits() {
    for (count, edges) in small_graphs(4) {
        let splits = |&index: &usize| {
            let others = [&edges[..index], &edges[index + 1..]].concat();
            groups(count, &others) != groups(count, &edges)
        };
        assert_eq!(bridges(count, &edges), Vec::from_iter((0..edges.len()).filter(splits)));
    }
}

#[test]
fn a_long_path() {
    let edges = Vec::from_iter((1..300_000).map(|vertex| (vertex - 1, vertex)));
    assert_eq!(bridges(300_000, &edges).len(), edges.len());
    assert_eq!(Graph::directed(300_000, &edges).bfs([0])[299_999], Some(299_999));
}

#[test]
fn broken_constraints() {
    let line = Graph::directed(2, &[(0, 1)]);
    assert_refused("vertex 2 is outside 0..2", || Graph::undirected(2, &[(1, 2)]));
    assert_refused("vertex 2 is outside 0..2", || line[2].len());
    assert_refused("vertex 2 is outside 0..2", || line.bfs([2]));
    assert_refused("vertex 2 is outside 0..2", || bridges(2, &[(2, 0)]));
    assert_refused("vertex 2 is outside 0..2", || minimum_spanning_tree(2, &[(2, 0, 1)]));
    assert_refused("is directed", || line.components());
    assert_refused("is undirected", || Graph::undirected(2, &[(0, 1)]).topological_order());
}
