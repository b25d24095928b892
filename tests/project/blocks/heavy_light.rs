//! Ranges of positions, against lists of ancestors.

use crate::heavy_light::Tree;
use crate::refusal::assert_refused;
use crate::support::Random;
use std::ops::Range;

/// With each vertex's ancestors, from itself up to the root.
fn any_tree(random: &mut Random) -> (Tree, Vec<Vec<usize>>) {
    let count = 1 + random.below(25);
    let mut order = Vec::from_iter(0..count);
    order.sort_by_cached_key(|_| random.next());
    let reach = random.pick(&[1, 3, count]);
    let mut ancestors = vec![vec![order[0]]; count];
    let mut edges = Vec::new();
    for index in 1..count {
        let parent = order[index - 1 - random.below(index.min(reach))];
        ancestors[order[index]] = [&[order[index]], &ancestors[parent][..]].concat();
        edges.push((order[index], parent));
    }
    (Tree::new(count, &edges, order[0]), ancestors)
}

fn sorted_vertices(tree: &Tree, ranges: Vec<Range<usize>>) -> Vec<usize> {
    let mut vertices = Vec::from_iter(ranges.into_iter().flatten().map(|at| tree.vertices()[at]));
    vertices.sort();
    vertices
}

#[test]
fn subtrees_and_ancestors() {
    let mut random = Random(1);
    for _ in 0..300 {
        let (tree, ancestors) = any_tree(&mut random);
        for (vertex, above) in ancestors.iter().enumerate() {
            assert_eq!(tree.vertices()[tree.position(vertex)], vertex);
            assert_eq!(tree.depth(vertex), above.len() - 1);
            let below = (0..ancestors.len()).filter(|&other| ancestors[other].contains(&vertex));
            assert_eq!(sorted_vertices(&tree, vec![tree.subtree(vertex)]), Vec::from_iter(below));
            for (steps, &ancestor) in above.iter().enumerate() {
                assert_eq!(tree.ancestor(vertex, steps), Some(ancestor));
                let upwards = tree.path(vertex, ancestor).into_iter().flat_map(Range::rev);
                assert_eq!(Vec::from_iter(upwards.map(|at| tree.vertices()[at])), above[..=steps]);
            }
            assert_eq!(tree.ancestor(vertex, above.len()), None);
        }
    }
}

#[test]
fn paths() {
    let mut random = Random(2);
    for _ in 0..200 {
        let (tree, ancestors) = any_tree(&mut random);
        for (first, ours) in ancestors.iter().enumerate() {
            for (second, theirs) in ancestors.iter().enumerate() {
                let unshared =
                    (0..ancestors.len()).filter(|v| ours.contains(v) != theirs.contains(v));
                let mut expected = Vec::from_iter(unshared);
                assert_eq!(sorted_vertices(&tree, tree.edge_path(first, second)), expected);
                let highest = *ours.iter().find(|vertex| theirs.contains(vertex)).unwrap();
                assert_eq!(tree.lca(first, second), highest);
                expected.push(highest);
                expected.sort();
                assert_eq!(sorted_vertices(&tree, tree.path(first, second)), expected);
            }
        }
    }
}

#[test]
fn a_long_comb_has_few_ranges_in_a_path() {
    // The even vertices are the spine, and each has a tooth with a lower number than its successor.
    let edges = Vec::from_iter((1..200_000).map(|vertex| ((vertex - 1) / 2 * 2, vertex)));
    let tree = Tree::new(200_000, &edges, 0);
    assert!(tree.path(1, 199_999).len() <= 4);
}

#[test]
fn broken_constraints() {
    let tree = Tree::new(2, &[(0, 1)], 0);
    assert_refused("not form a tree", || Tree::new(3, &[(0, 1)], 0));
    assert_refused("not form a tree", || Tree::new(3, &[(0, 1), (1, 0)], 0));
    assert_refused("not form a tree", || Tree::new(2, &[(0, 1), (1, 0)], 0));
    assert_refused("vertex 0 is outside 0..0", || Tree::new(0, &[], 0));
    assert_refused("vertex 2 is outside 0..2", || tree.position(2));
    assert_refused("vertex 2 is outside 0..2", || tree.path(0, 2));
    assert_refused("vertex 2 is outside 0..2", || tree.ancestor(2, 0));
}
