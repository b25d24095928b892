//! The cheapest flow of each size. Costs may be negative, but no cycle's total may be.
//!
//! ```
//! let mut network = min_cost_flow::MinCostFlow::new(2);
//! network.add_edge(0, 1, 5, 10);
//! network.add_edge(0, 1, 2, -1);
//! assert_eq!(network.flow(0, 1, 3), (3, 8));
//! ```
//!
//! Cost: O(m log m) a path, and a path carries at least 1; O(n m) more if a cost is negative.
//!
//! Why it is right: a cheapest flow plus a cheapest path is a cheapest flow, where a reverse arc
//! takes flow back and refunds it. Adding a potential's difference to each cost keeps the order of
//! paths. With distances as potentials no arc with residual capacity is negative, so Dijkstra finds
//! the path.

use std::{cmp::Reverse, collections::BinaryHeap};

#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    /// Its reverse's place among the arcs of `to`.
    reverse: u32,
    residual: i64,
    cost: i64,
}

#[derive(Clone)]
pub struct MinCostFlow {
    arcs: Vec<Vec<Arc>>,
    /// Where each edge's reverse arc is. Its residual capacity is the edge's flow.
    reverses: Vec<(usize, usize)>,
}

impl MinCostFlow {
    pub fn new(vertex_count: usize) -> Self {
        Self { arcs: vec![Vec::new(); vertex_count], reverses: Vec::new() }
    }

    /// `cost` is for one unit, and at most 2^60 / n in size. Returns the edge's number.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        self.check(from.max(to));
        assert!(capacity >= 0, "the capacity {capacity} is negative");
        let path_cost = cost.saturating_abs().saturating_mul(self.arcs.len() as i64);
        assert!(path_cost <= 1 << 60, "the cost {cost} is too large");
        let forward = self.arcs[from].len() as u32;
        let backward = self.arcs[to].len() + usize::from(from == to);
        self.arcs[from].push(Arc {
            to: to as u32,
            reverse: backward as u32,
            residual: capacity,
            cost,
        });
        self.arcs[to].push(Arc { to: from as u32, reverse: forward, residual: 0, cost: -cost });
        self.reverses.push((to, backward));
        self.reverses.len() - 1
    }

    /// Sends up to `limit`, on top of earlier calls. Returns the (flow, cost) that it added.
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        let points = self.slope(source, sink, limit);
        points[points.len() - 1]
    }

    /// Like `flow`, but gives each (flow, cost) on the way. Cost is linear between them.
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        self.check(source.max(sink));
        assert!(source != sink, "the source is the sink");
        let mut potentials = self.first_potentials().expect("a cycle has a negative cost");
        let mut points = vec![(0, 0)];
        let mut sent = 0;
        let mut total = 0_i128;
        while sent < limit {
            let Some(path) = self.best_path(source, sink, &mut potentials) else { break };
            let amount = path.iter().map(|arc| arc.residual).fold(limit - sent, i64::min);
            for arc in path {
                let back = &mut self.arcs[arc.to as usize][arc.reverse as usize];
                back.residual += amount;
                let Arc { to, reverse, .. } = *back;
                self.arcs[to as usize][reverse as usize].residual -= amount;
            }
            sent += amount;
            total += i128::from(amount) * i128::from(potentials[sink] - potentials[source]);
            points.push((sent, i64::try_from(total).expect("the total cost does not fit i64")));
        }
        points
    }

    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        assert!(edge < self.reverses.len(), "edge {edge} is outside 0..{}", self.reverses.len());
        let (vertex, place) = self.reverses[edge];
        self.arcs[vertex][place].residual
    }

    /// Bellman-Ford from every vertex at once. Only a negative cycle outlasts n rounds.
    fn first_potentials(&self) -> Option<Vec<i64>> {
        let mut potentials = vec![0_i64; self.arcs.len()];
        for _ in 0..self.arcs.len() {
            let before = potentials.clone();
            for (from, arcs) in self.arcs.iter().enumerate() {
                for arc in arcs.iter().filter(|arc| arc.residual > 0) {
                    let through = potentials[from].checked_add(arc.cost)?;
                    potentials[arc.to as usize] = through.min(potentials[arc.to as usize]);
                }
            }
            if potentials == before {
                return Some(potentials);
            }
        }
        None
    }

    fn best_path(&self, source: usize, sink: usize, potentials: &mut [i64]) -> Option<Vec<Arc>> {
        let mut distances = vec![i64::MAX; self.arcs.len()];
        let mut arrivals = vec![None; self.arcs.len()];
        distances[source] = 0;
        let mut queue = BinaryHeap::from([(Reverse(-potentials[source]), source)]);
        loop {
            let (Reverse(key), from) = queue.pop()?;
            let distance = distances[from];
            if from == sink {
                break;
            }
            if key > distance - potentials[from] {
                continue;
            }
            for arc in &self.arcs[from] {
                let to = arc.to as usize;
                if arc.residual > 0 && distance + arc.cost < distances[to] {
                    distances[to] = distance + arc.cost;
                    arrivals[to] = Some((from, arc));
                    queue.push((Reverse(distances[to] - potentials[to]), to));
                }
            }
        }
        // The search stopped at the sink, so no potential may rise more than the sink's.
        let rise = distances[sink] - potentials[sink];
        for (potential, distance) in potentials.iter_mut().zip(distances) {
            *potential = distance.min(*potential + rise);
        }
        let mut path = Vec::new();
        let mut vertex = sink;
        while let Some((from, &arc)) = arrivals[vertex] {
            path.push(arc);
            vertex = from;
        }
        Some(path)
    }

    #[track_caller]
    fn check(&self, vertex: usize) {
        assert!(vertex < self.arcs.len(), "vertex {vertex} is outside 0..{}", self.arcs.len());
    }
}
