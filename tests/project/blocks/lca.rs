//! Lowest common ancestors, against lists of ancestors.

use crate::lca::Tree;
use crate::refusal::assert_refused;
use crate::support::Random;

#[test]
fn agrees_with_lists_of_ancestors() {
    let mut random = Random(1);
    for _ in 0..400 {
        let count = 1 + random.below(40);
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_cached_key(|_| random.next());
        // From the root down to the vertex itself.
        let mut lines = vec![vec![order[0]]; count];
        let mut edges = Vec::new();
        let reach = random.pick(&[1, 3, count]);
        for (index, &child) in order.iter().enumerate().skip(1) {
            let parent = order[index - 1 - random.below(index.min(reach))];
            lines[child] = [&lines[parent][..], &[child]].concat();
            edges.push(random.pick(&[(parent, child), (child, parent)]));
        }
        let tree = Tree::new(count, &edges, order[0]);
        for (first, line) in lines.iter().enumerate() {
            assert_eq!(tree.depth(first), line.len() - 1);
            assert_eq!(tree.parent(first), line.iter().copied().nth_back(1));
            for (second, other) in lines.iter().enumerate() {
                let shared = line.iter().filter(|vertex| other.contains(vertex)).count();
                assert_eq!(tree.lca(first, second), line[shared - 1]);
                assert_eq!(tree.distance(first, second), line.len() + other.len() - 2 * shared);
            }
        }
    }
}

#[test]
fn a_path_of_a_million() {
    let edges: Vec<_> = (1..1_000_000).map(|vertex| (vertex - 1, vertex)).collect();
    let tree = Tree::new(1_000_000, &edges, 400_000);
    for vertex in 0..1_000_000 {
        assert_eq!(tree.lca(vertex, 999_999), vertex.max(400_000));
    }
}

#[test]
fn broken_constraints() {
    assert_refused("vertex 0 is outside 0..0", || Tree::new(0, &[], 0));
    assert_refused("vertex 2 is outside 0..2", || Tree::new(2, &[(0, 2)], 0));
    assert_refused("vertex 1 is outside 0..1", || Tree::new(1, &[], 0).lca(0, 1));
    assert_refused("vertex 1 is outside 0..1", || Tree::new(1, &[], 0).distance(1, 0));
    assert_refused("not form a tree", || Tree::new(3, &[(0, 1)], 0));
    assert_refused("not form a tree", || Tree::new(3, &[(0, 1), (1, 0)], 0));
    assert_refused("not form a tree", || Tree::new(3, &[(0, 1), (2, 2)], 0));
    assert_refused("not form a tree", || Tree::new(2, &[(0, 1), (0, 0)], 0));
    assert_refused("not form a tree", || Tree::new(4, &[(1, 2), (2, 3), (3, 1)], 0));
}
