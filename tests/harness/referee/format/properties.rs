//! Follows one property through a list or through rows, an element at a time.

use super::model::Group;
use super::terms::{Graph, Property};
use std::collections::HashSet;

#[derive(Default)]
pub struct Tracker {
    /// How many elements there have been.
    pub length: usize,
    last: Option<i128>,
    /// The members' values, one after another. Only a permutation and a DAG need them.
    pub values: Vec<i128>,
    seen: Elements,
    /// For a graph that must be connected.
    components: Components,
}

impl Tracker {
    pub fn new(group: &Group, vertices: usize) -> Self {
        if !matches!(group.property, Property::Edges(Graph::Tree | Graph::Connected, _)) {
            return Self::default();
        }
        Self { components: Components::new(vertices), ..Self::default() }
    }

    /// The least value that the order allows next.
    pub fn floor(&self, group: &Group) -> Option<i128> {
        match group.property {
            Property::Sorted => self.last,
            Property::Increasing => Some(self.last? + 1),
            _ => None,
        }
    }

    /// `left` counts the elements that are still to come, with this one.
    pub fn admits(&mut self, group: &Group, element: &[i128], left: usize) -> bool {
        match group.property {
            Property::Sorted | Property::Increasing => self.floor(group) <= Some(element[0]),
            Property::Distinct | Property::Permutation => !self.seen.contains(element),
            Property::Edges(graph, _) => {
                let must_join = left < self.components.count;
                if must_join {
                    return !self.components.are_joined(element);
                }
                element[0] != element[1] && !self.seen.contains(&edge_key(graph, element))
            }
        }
    }

    pub fn add(&mut self, group: &Group, element: &[i128]) {
        self.length += 1;
        self.last = Some(element[0]);
        if matches!(group.property, Property::Permutation | Property::Edges(Graph::Acyclic, _)) {
            self.values.extend(element);
        }
        match group.property {
            Property::Sorted | Property::Increasing => {}
            Property::Distinct | Property::Permutation => self.seen.insert(element),
            // Each edge of a tree joins two components, so none can repeat.
            Property::Edges(Graph::Tree, _) => self.components.join(element),
            Property::Edges(graph, _) => {
                self.seen.insert(&edge_key(graph, element));
                if graph == Graph::Connected {
                    self.components.join(element);
                }
            }
        }
    }

    /// What only the whole can show.
    pub fn holds_at_end(&self, group: &Group) -> bool {
        match group.property {
            Property::Edges(Graph::Acyclic, _) => is_acyclic(&self.values),
            _ => true,
        }
    }
}

/// A set of elements that all have the same number of values.
#[derive(Default)]
struct Elements {
    /// Nearly all fit in a word, and a set of words waits far less for memory.
    words: HashSet<u64>,
    others: HashSet<Vec<i128>>,
}

impl Elements {
    fn contains(&self, element: &[i128]) -> bool {
        match as_word(element) {
            Some(word) => self.words.contains(&word),
            None => self.others.contains(element),
        }
    }

    fn insert(&mut self, element: &[i128]) {
        match as_word(element) {
            Some(word) => self.words.insert(word),
            None => self.others.insert(element.into()),
        };
    }
}

fn as_word(element: &[i128]) -> Option<u64> {
    let half = |value: i128| Some(u64::from(i32::try_from(value).ok()? as u32));
    match *element {
        [value] => Some(i64::try_from(value).ok()? as u64),
        [first, second] => Some((half(first)? << 32) | half(second)?),
        _ => None,
    }
}

/// Disjoint sets of vertices, whose names start at 0 or at 1.
#[derive(Default)]
struct Components {
    parents: Vec<u32>,
    /// A bound on the height of each root's tree.
    heights: Vec<u8>,
    count: usize,
}

impl Components {
    fn new(count: usize) -> Self {
        Self { parents: (0..=count as u32).collect(), heights: vec![0; count + 1], count }
    }

    fn are_joined(&self, edge: &[i128]) -> bool {
        self.root(edge[0]) == self.root(edge[1])
    }

    fn join(&mut self, edge: &[i128]) {
        let (mut lower, mut higher) = (self.root(edge[0]), self.root(edge[1]));
        if lower == higher {
            return;
        }
        if self.heights[lower] > self.heights[higher] {
            std::mem::swap(&mut lower, &mut higher);
        }
        self.parents[lower] = higher as u32;
        self.heights[higher] = self.heights[higher].max(self.heights[lower] + 1);
        self.count -= 1;
    }

    fn root(&self, vertex: i128) -> usize {
        let mut vertex = vertex as usize;
        while self.parents[vertex] as usize != vertex {
            vertex = self.parents[vertex] as usize;
        }
        vertex
    }
}

/// Only a digraph may have an edge in both directions.
fn edge_key(graph: Graph, edge: &[i128]) -> [i128; 2] {
    if graph == Graph::Directed || edge[0] < edge[1] {
        [edge[0], edge[1]]
    } else {
        [edge[1], edge[0]]
    }
}

/// Removes vertices that no edge enters, with their edges. A cycle's edges are never removed.
fn is_acyclic(names: &[i128]) -> bool {
    let (ends, vertices) = renumbered(names);
    let mut successors = vec![Vec::new(); vertices];
    let mut entering = vec![0u32; vertices];
    for edge in ends.chunks(2) {
        successors[edge[0]].push(edge[1]);
        entering[edge[1]] += 1;
    }
    let mut free: Vec<usize> = (0..vertices).filter(|&vertex| entering[vertex] == 0).collect();
    while let Some(vertex) = free.pop() {
        for &successor in &successors[vertex] {
            entering[successor] -= 1;
            if entering[successor] == 0 {
                free.push(successor);
            }
        }
    }
    entering.iter().all(|&edges| edges == 0)
}

/// With numbers from 0 for the names, which may be far apart; and how many there are.
fn renumbered(names: &[i128]) -> (Vec<usize>, usize) {
    let mut places: Vec<usize> = (0..names.len()).collect();
    places.sort_by_cached_key(|&place| names[place]);
    let mut numbers = vec![0; names.len()];
    let mut count = 0;
    let mut previous = None;
    for place in places {
        if previous != Some(names[place]) {
            count += 1;
        }
        previous = Some(names[place]);
        numbers[place] = count - 1;
    }
    (numbers, count)
}
