//! Every block, so that editors and clippy see it. Written by `make sync`.

#![allow(dead_code, unused_imports, unused_macros)]

#[path = "../../../bins/blocks/binomial.rs"]
mod binomial;

#[path = "../../../bins/blocks/convolution.rs"]
mod convolution;

#[path = "../../../bins/blocks/dsu.rs"]
mod dsu;

#[path = "../../../bins/blocks/fenwick.rs"]
mod fenwick;

#[path = "../../../bins/blocks/grundy.rs"]
mod grundy;

#[path = "../../../bins/blocks/input.rs"]
mod input;

#[path = "../../../bins/blocks/io.rs"]
mod io;

#[path = "../../../bins/blocks/lazy_segment_tree.rs"]
mod lazy_segment_tree;

#[path = "../../../bins/blocks/lca.rs"]
mod lca;

#[path = "../../../bins/blocks/max_flow.rs"]
mod max_flow;

#[path = "../../../bins/blocks/min_cost_flow.rs"]
mod min_cost_flow;

#[path = "../../../bins/blocks/minimax.rs"]
mod minimax;

#[path = "../../../bins/blocks/modint.rs"]
mod modint;

#[path = "../../../bins/blocks/nimber.rs"]
mod nimber;

#[path = "../../../bins/blocks/number_theory.rs"]
mod number_theory;

#[path = "../../../bins/blocks/octal.rs"]
mod octal;

#[path = "../../../bins/blocks/primes.rs"]
mod primes;

#[path = "../../../bins/blocks/retrograde.rs"]
mod retrograde;

#[path = "../../../bins/blocks/scc.rs"]
mod scc;

#[path = "../../../bins/blocks/segment_tree.rs"]
mod segment_tree;

#[path = "../../../bins/blocks/shortest_path.rs"]
mod shortest_path;

#[path = "../../../bins/blocks/strings.rs"]
mod strings;

#[path = "../../../bins/blocks/two_sat.rs"]
mod two_sat;
