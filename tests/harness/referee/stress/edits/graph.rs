//! A graph that a format's draws hold, and what merging the two ends of its edges does to them.

use super::counts::{end_of_element, Count};
use super::dropping::{is_position, Removal, Repair};
use crate::format::kit::recording::{List, Recording};
use std::ops::Range;
use std::sync::Arc;

pub struct Graph {
    /// The draw that counts the vertices.
    count_at: usize,
    vertex_lists: Vec<usize>,
    /// 0 or 1.
    first_name: usize,
    edges: Vec<Edge>,
    /// The other draws that count the edges.
    edge_counts: Vec<usize>,
}

struct Edge {
    draws: Range<usize>,
    ends: [usize; 2],
}

impl Graph {
    /// One for each list whose elements name two of the things that are counted.
    pub fn find_all(recording: &Recording, count: &Count) -> Vec<Arc<Self>> {
        if !recording.knows_counts || !count.has_positions {
            return Vec::new();
        }
        let scope = count.at + 1..end_of_element(recording, count.at);
        let mut graphs = Vec::new();
        for (index, list) in recording.lists.iter().enumerate() {
            if !scope.contains(&list.bounds[0]) {
                continue;
            }
            let edges = edges_in(list, count.value, recording);
            let Some(first) = edges.first() else { continue };
            let mut draws = recording.draws[first.draws.clone()].iter();
            let is_from_zero = draws.any(|draw| is_position(draw, count.value) && draw.low == 0);
            let first_name = usize::from(!is_from_zero);
            let mut vertex_lists = count.groups.concat();
            vertex_lists.retain(|&other| other != index);
            let mut edge_counts = list.counted_by.clone();
            edge_counts.retain(|&other| other != count.at);
            let edges = longest_paths_first(edges, first_name, count.value);
            let count_at = count.at;
            graphs.push(Arc::new(Self { count_at, vertex_lists, first_name, edges, edge_counts }));
        }
        graphs
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// Changes the values that stay, and gives the draws that go. Of the vertices that merge, the
    /// one with the least name stays, so a root at the first one is still the root.
    pub fn contract(
        &self,
        run: Range<usize>,
        recording: &Recording,
        values: &mut [i128],
    ) -> Vec<Range<usize>> {
        let count = values[self.count_at] as usize;
        let edges = &self.edges[run];
        let mut leaders: Vec<usize> = (0..=count).collect();
        for edge in edges {
            let [one, other] = edge.ends.map(|end| find_leader(&mut leaders, end));
            leaders[one.max(other)] = one.min(other);
        }
        let mut new_names = Vec::new();
        let mut gone = Vec::new();
        for (name, &leader) in leaders.iter().enumerate() {
            if leader == name {
                new_names.push(name - gone.len());
            } else {
                new_names.push(new_names[leader]);
                let place = name - self.first_name;
                gone.push(place..place + 1);
            }
        }
        for (value, draw) in values.iter_mut().zip(&recording.draws).skip(self.count_at + 1) {
            if is_position(draw, count) {
                *value = new_names[draw.value as usize] as i128;
            }
        }
        for &count_at in &self.edge_counts {
            values[count_at] -= edges.len() as i128;
        }
        let lists = self.vertex_lists.clone();
        let vertices = Removal { count_at: self.count_at, lists, gone, repair: Repair::Nothing };
        values[self.count_at] = vertices.count_left(recording);
        let mut dropped = vertices.dropped_draws(recording);
        dropped.extend(edges.iter().map(|edge| edge.draws.clone()));
        dropped
    }
}

fn edges_in(list: &List, vertices: usize, recording: &Recording) -> Vec<Edge> {
    let mut edges = Vec::new();
    for draws in list.bounds.windows(2).map(|bounds| bounds[0]..bounds[1]) {
        let element = recording.draws[draws.clone()].iter();
        let mut ends = element.filter(|draw| is_position(draw, vertices));
        if let (Some(one), Some(other)) = (ends.next(), ends.next()) {
            edges.push(Edge { draws, ends: [one.value as usize, other.value as usize] });
        }
    }
    edges
}

/// The path from the root to the farthest vertex, then the branches off it, and last the edges that
/// a breadth-first search does not use. So a few runs hold all that adds nothing to the depth.
fn longest_paths_first(edges: Vec<Edge>, root: usize, last_name: usize) -> Vec<Edge> {
    let mut neighbours = vec![Vec::new(); last_name + 1];
    for (index, &Edge { ends: [one, other], .. }) in edges.iter().enumerate() {
        neighbours[one].push((other, index));
        neighbours[other].push((one, index));
    }
    let mut way_up = vec![None; last_name + 1];
    let mut by_depth = vec![root];
    let mut visited = 0;
    while let Some(&vertex) = by_depth.get(visited) {
        visited += 1;
        for &(next, edge) in &neighbours[vertex] {
            if next != root && way_up[next].is_none() {
                way_up[next] = Some((vertex, edge));
                by_depth.push(next);
            }
        }
    }
    let mut left: Vec<Option<Edge>> = edges.into_iter().map(Some).collect();
    let mut ordered = Vec::new();
    for mut vertex in by_depth.into_iter().rev() {
        while let Some((parent, edge)) = way_up[vertex].take() {
            ordered.extend(left[edge].take());
            vertex = parent;
        }
    }
    ordered.extend(left.into_iter().flatten());
    ordered
}

/// Of a disjoint-set forest, with path halving.
fn find_leader(leaders: &mut [usize], mut name: usize) -> usize {
    while leaders[name] != name {
        leaders[name] = leaders[leaders[name]];
        name = leaders[name];
    }
    name
}
