//! The tests of all the shipped blocks. As in a solution, each block is a module of the root, and
//! comes after its callers.

/// A block's tests are in the file of its name.
#[path = "."]
mod tests {
    mod binomial;
    mod convolution;
    mod dsu;
    mod fenwick;
    mod grundy;
    mod input;
    mod io;
    mod lazy_segment_tree;
    mod lca;
    mod max_flow;
    mod min_cost_flow;
    mod minimax;
    mod modint;
    mod nimber;
    mod number_theory;
    mod octal;
    mod primes;
    mod retrograde;
    mod scc;
    mod segment_tree;
    mod shortest_path;
    mod strings;
    mod two_sat;
}

mod refusal;
mod support;

#[path = "../../bins/blocks/binomial.rs"]
mod binomial;
#[path = "../../bins/blocks/convolution.rs"]
mod convolution;
#[path = "../../bins/blocks/dsu.rs"]
mod dsu;
#[path = "../../bins/blocks/fenwick.rs"]
mod fenwick;
#[path = "../../bins/blocks/grundy.rs"]
mod grundy;
#[path = "../../bins/blocks/input.rs"]
mod input;
#[allow(dead_code)]
#[path = "../../bins/blocks/io.rs"]
mod io;
#[path = "../../bins/blocks/lazy_segment_tree.rs"]
mod lazy_segment_tree;
#[path = "../../bins/blocks/lca.rs"]
mod lca;
#[path = "../../bins/blocks/max_flow.rs"]
mod max_flow;
#[path = "../../bins/blocks/min_cost_flow.rs"]
mod min_cost_flow;
#[path = "../../bins/blocks/minimax.rs"]
mod minimax;
#[path = "../../bins/blocks/modint.rs"]
mod modint;
#[path = "../../bins/blocks/nimber.rs"]
mod nimber;
#[path = "../../bins/blocks/number_theory.rs"]
mod number_theory;
#[path = "../../bins/blocks/octal.rs"]
mod octal;
#[path = "../../bins/blocks/primes.rs"]
mod primes;
#[path = "../../bins/blocks/retrograde.rs"]
mod retrograde;
#[path = "../../bins/blocks/scc.rs"]
mod scc;
#[path = "../../bins/blocks/segment_tree.rs"]
mod segment_tree;
#[path = "../../bins/blocks/shortest_path.rs"]
mod shortest_path;
#[path = "../../bins/blocks/strings.rs"]
mod strings;
#[path = "../../bins/blocks/two_sat.rs"]
mod two_sat;
