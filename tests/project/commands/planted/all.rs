//! Problems with a planted bug, for `test_shrinking.py`. Each has `generate`, a wrong `solve`, and `brute`.
//! This file only gathers them for clippy.

#[path = "../../../harness/kit/mod.rs"]
#[allow(clippy::new_without_default)] // Only here is the kit a library.
pub mod kit;

pub mod first_occurrence;
pub mod graph_components;
pub mod greedy_knapsack;
pub mod grid_islands;
pub mod max_subarray;
pub mod narrow_sum;
pub mod nested_intervals;
pub mod overlapping_matches;
pub mod sorting_swaps;
pub mod tree_height;
