//! The edits that merge the two ends of some edges. A format's edges are plain values, so no other
//! removal keeps the shape of its tree.

use super::counts::Count;
use super::edit::{runs, widths, Edit};
use super::graph::Graph;
use crate::format::kit::recording::Recording;
use std::sync::Arc;

/// Takes the draw `at` for a number of vertices, and contracts runs of edges, long runs first.
pub fn contractions(recording: &Recording, at: usize, reach: usize) -> Vec<Edit> {
    let Some(count) = Count::find(recording, at) else { return Vec::new() };
    let mut edits = Vec::new();
    for graph in Graph::find_all(recording, &count) {
        for width in widths(count.spare.min(graph.edge_count())) {
            edits.extend(contracting_runs(&graph, width, reach));
        }
    }
    edits
}

/// Contracts each of so many equal parts of the edges.
pub fn coarse_contractions(recording: &Recording, count: &Count, parts: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    for graph in Graph::find_all(recording, count) {
        let width = count.spare.min(count.value / parts);
        if width <= graph.edge_count() {
            edits.extend(contracting_runs(&graph, width, parts - 1));
        }
    }
    edits
}

fn contracting_runs(graph: &Arc<Graph>, width: usize, reach: usize) -> Vec<Edit> {
    let runs = runs(graph.edge_count(), width, reach);
    runs.into_iter().map(|edges| Edit::Contract { graph: graph.clone(), edges }).collect()
}
