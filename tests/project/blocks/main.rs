//! The tests of all the shipped blocks. As in a solution, each block is a module of the root, and
//! comes after its callers.

/// A block's tests are in the file of its name.
#[path = "."]
mod tests {
    mod big_integer;
    mod binomial;
    mod bitset;
    mod convolution;
    mod dsu;
    mod fast_hash;
    mod fenwick;
    mod geometry;
    mod graph;
    mod grid;
    mod grundy;
    mod heavy_light;
    mod input;
    mod io;
    mod lazy_segment_tree;
    mod lca;
    mod line_container;
    mod matrix;
    mod max_flow;
    mod min_cost_flow;
    mod min_max;
    mod minimax;
    mod modint;
    mod multiset;
    mod nimber;
    mod number_theory;
    mod octal;
    mod ordered_set;
    mod permutations;
    mod prefix_sums;
    mod primes;
    mod random;
    mod recursion;
    mod retrograde;
    mod rolling_hash;
    mod scc;
    mod search;
    mod segment_tree;
    mod shortest_path;
    mod strings;
    mod two_sat;
}

mod refusal;
mod support;

#[path = "../../../bins/blocks/big_integer.rs"]
mod big_integer;
#[path = "../../../bins/blocks/binomial.rs"]
mod binomial;
#[path = "../../../bins/blocks/bitset.rs"]
mod bitset;
#[path = "../../../bins/blocks/convolution.rs"]
mod convolution;
#[path = "../../../bins/blocks/dsu.rs"]
mod dsu;
#[path = "../../../bins/blocks/fast_hash.rs"]
mod fast_hash;
#[path = "../../../bins/blocks/fenwick.rs"]
mod fenwick;
#[path = "../../../bins/blocks/geometry.rs"]
mod geometry;
#[path = "../../../bins/blocks/graph.rs"]
mod graph;
#[path = "../../../bins/blocks/grid.rs"]
mod grid;
#[path = "../../../bins/blocks/grundy.rs"]
mod grundy;
#[path = "../../../bins/blocks/heavy_light.rs"]
mod heavy_light;
#[path = "../../../bins/blocks/input.rs"]
mod input;
#[allow(dead_code)]
#[path = "../../../bins/blocks/io.rs"]
mod io;
#[path = "../../../bins/blocks/lazy_segment_tree.rs"]
mod lazy_segment_tree;
#[path = "../../../bins/blocks/lca.rs"]
mod lca;
#[path = "../../../bins/blocks/line_container.rs"]
mod line_container;
#[path = "../../../bins/blocks/matrix.rs"]
mod matrix;
#[path = "../../../bins/blocks/max_flow.rs"]
mod max_flow;
#[path = "../../../bins/blocks/min_cost_flow.rs"]
mod min_cost_flow;
#[path = "../../../bins/blocks/min_max.rs"]
mod min_max;
#[path = "../../../bins/blocks/minimax.rs"]
mod minimax;
#[path = "../../../bins/blocks/modint.rs"]
mod modint;
#[path = "../../../bins/blocks/multiset.rs"]
mod multiset;
#[path = "../../../bins/blocks/nimber.rs"]
mod nimber;
#[path = "../../../bins/blocks/number_theory.rs"]
mod number_theory;
#[path = "../../../bins/blocks/octal.rs"]
mod octal;
#[path = "../../../bins/blocks/ordered_set.rs"]
mod ordered_set;
#[path = "../../../bins/blocks/permutations.rs"]
mod permutations;
#[path = "../../../bins/blocks/prefix_sums.rs"]
mod prefix_sums;
#[path = "../../../bins/blocks/primes.rs"]
mod primes;
#[path = "../../../bins/blocks/random.rs"]
mod random;
#[path = "../../../bins/blocks/recursion.rs"]
mod recursion;
#[path = "../../../bins/blocks/retrograde.rs"]
mod retrograde;
#[path = "../../../bins/blocks/rolling_hash.rs"]
mod rolling_hash;
#[path = "../../../bins/blocks/scc.rs"]
mod scc;
#[path = "../../../bins/blocks/search.rs"]
mod search;
#[path = "../../../bins/blocks/segment_tree.rs"]
mod segment_tree;
#[path = "../../../bins/blocks/shortest_path.rs"]
mod shortest_path;
#[path = "../../../bins/blocks/strings.rs"]
mod strings;
#[path = "../../../bins/blocks/two_sat.rs"]
mod two_sat;
