//! The strongly connected components of a directed graph, in topological order: no edge leads to
//! an earlier component.
//!
//! ```
//! let components = scc::components(4, &[(3, 1), (1, 2), (2, 1), (2, 0)]);
//! assert_eq!(components.ids, [2, 1, 1, 0]);
//! assert_eq!(components.groups(), [vec![3], vec![1, 2], vec![0]]);
//! ```
//!
//! Cost: O(n + m).
//!
//! Why it is right: a depth-first search keeps each vertex on a stack until its component is known.
//! If nothing below a vertex reaches lower on that stack, the vertex and all above it are one
//! component (Tarjan). It closes after every component that it leads to, so the order is reversed.

const UNSEEN: u32 = u32::MAX;
const CLOSED: u32 = 1 << 31;
const NO_EDGE: u32 = u32::MAX;

pub struct Components {
    pub count: usize,
    /// Each vertex's component.
    pub ids: Vec<usize>,
}

impl Components {
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut sizes = vec![0; self.count];
        for &id in &self.ids {
            sizes[id] += 1;
        }
        let mut groups: Vec<_> = sizes.into_iter().map(Vec::with_capacity).collect();
        for (vertex, &id) in self.ids.iter().enumerate() {
            groups[id].push(vertex);
        }
        groups
    }
}

#[derive(Clone)]
struct Vertex {
    /// On the stack; or `UNSEEN`; or `CLOSED` plus its component, which is above any place.
    place: u32,
    /// The head of a linked list.
    first_edge: u32,
}

/// A vertex on the search's path.
struct Visit {
    place: u32,
    lowest_reached: u32,
    edge: u32,
}

#[track_caller]
pub fn components(vertex_count: usize, edges: &[(usize, usize)]) -> Components {
    assert!(vertex_count.max(edges.len()) < 1 << 31, "the graph is too large");
    let mut vertices = vec![Vertex { place: UNSEEN, first_edge: NO_EDGE }; vertex_count];
    let mut links = Vec::with_capacity(edges.len());
    for (edge, &(from, to)) in edges.iter().enumerate() {
        assert!(from.max(to) < vertex_count, "edge ({from}, {to}) is outside 0..{vertex_count}");
        links.push((to as u32, vertices[from].first_edge));
        vertices[from].first_edge = edge as u32;
    }
    let mut count = 0;
    let mut stack = Vec::new();
    let mut path = Vec::new();
    for root in 0..vertex_count {
        let mut entering = (vertices[root].place == UNSEEN).then_some(root);
        loop {
            if let Some(vertex) = entering.take() {
                let place = stack.len() as u32;
                vertices[vertex].place = place;
                stack.push(vertex);
                path.push(Visit {
                    place,
                    lowest_reached: place,
                    edge: vertices[vertex].first_edge,
                });
            }
            let Some(visit) = path.last_mut() else { break };
            if visit.edge != NO_EDGE {
                let (to, next_edge) = links[visit.edge as usize];
                visit.edge = next_edge;
                match vertices[to as usize].place {
                    UNSEEN => entering = Some(to as usize),
                    place => visit.lowest_reached = visit.lowest_reached.min(place),
                }
                continue;
            }
            let Visit { place, lowest_reached, .. } = *visit;
            path.pop();
            if lowest_reached == place {
                for member in stack.drain(place as usize..) {
                    vertices[member].place = CLOSED + count;
                }
                count += 1;
            } else if let Some(parent) = path.last_mut() {
                parent.lowest_reached = parent.lowest_reached.min(lowest_reached);
            }
        }
    }
    let ids = vertices.iter().map(|vertex| (CLOSED + count - 1 - vertex.place) as usize).collect();
    Components { count: count as usize, ids }
}
