//! A maximum flow, and a minimum cut, by pushing and relabelling.
//!
//! ```
//! let mut network = max_flow::MaxFlow::new(3);
//! network.add_edge(0, 1, 5);
//! network.add_edge(1, 2, 3);
//! assert_eq!(network.flow(0, 2, i64::MAX), 3);
//! assert_eq!(network.min_cut(0), [true, true, false]);
//! ```
//!
//! Cost: O(n^2 m), and mostly far less.
//!
//! Why it is right: flow along an arc adds residual capacity to its reverse, so it can be taken
//! back. Excess runs downhill, and no height exceeds the distance to the sink along arcs with
//! residual capacity. So excess at height n is held back by a full cut. It is then drained to the
//! source in the same way.

use std::collections::VecDeque;

#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    /// Its reverse's place among the arcs of `to`.
    reverse: u32,
    residual: i64,
}

#[derive(Clone)]
pub struct MaxFlow {
    arcs: Vec<Vec<Arc>>,
    /// Where each edge's reverse arc is. Its residual capacity is the edge's flow.
    reverses: Vec<(usize, usize)>,
}

impl MaxFlow {
    pub fn new(vertex_count: usize) -> Self {
        Self { arcs: vec![Vec::new(); vertex_count], reverses: Vec::new() }
    }

    /// Returns the edge's number, counted from 0.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64) -> usize {
        self.check(from.max(to));
        assert!(capacity >= 0, "the capacity {capacity} is negative");
        let forward = self.arcs[from].len();
        let backward = self.arcs[to].len() + usize::from(from == to);
        self.arcs[from].push(Arc { to: to as u32, reverse: backward as u32, residual: capacity });
        self.arcs[to].push(Arc { to: from as u32, reverse: forward as u32, residual: 0 });
        self.reverses.push((to, backward));
        self.reverses.len() - 1
    }

    /// Sends up to `limit`, on top of earlier calls. Returns the flow that it added.
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize, limit: i64) -> i64 {
        self.check(source.max(sink));
        assert!(source != sink, "the source is the sink");
        assert!(limit >= 0, "the limit {limit} is negative");
        let mut excess = vec![0; self.arcs.len()];
        excess[source] = limit;
        for place in 0..self.arcs[source].len() {
            self.push(&mut excess, source, place);
        }
        while self.drain(&mut excess, sink) {}
        let sent = std::mem::take(&mut excess[sink]);
        while self.drain(&mut excess, source) {}
        sent
    }

    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        assert!(edge < self.reverses.len(), "edge {edge} is outside 0..{}", self.reverses.len());
        let (vertex, place) = self.reverses[edge];
        self.arcs[vertex][place].residual
    }

    /// After a maximum flow: whether each vertex is on the source's side of a minimum cut.
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        self.check(source);
        let distances = self.distances(source, |arc| arc.residual > 0);
        distances.into_iter().map(|distance| distance < self.arcs.len()).collect()
    }

    /// Stops once its heights are stale, and says whether there is more to do.
    fn drain(&mut self, excess: &mut [i64], target: usize) -> bool {
        let count = self.arcs.len();
        let is_open_back =
            |arc: &Arc| self.arcs[arc.to as usize][arc.reverse as usize].residual > 0;
        let mut heights = self.distances(target, is_open_back);
        let mut queue: VecDeque<usize> = (0..count).filter(|&vertex| excess[vertex] > 0).collect();
        // Highest first, so that excess on one path travels together.
        queue.make_contiguous().sort_by_key(|&vertex| count - heights[vertex]);
        let mut tried = vec![0; count];
        let mut work = 0;
        while let Some(from) = queue.pop_front() {
            while excess[from] > 0 && from != target && heights[from] < count {
                let Some(arc) = self.arcs[from].get(tried[from]) else {
                    let open = self.arcs[from].iter().filter(|arc| arc.residual > 0);
                    heights[from] =
                        open.map(|arc| heights[arc.to as usize] + 1).fold(count, usize::min);
                    work += std::mem::take(&mut tried[from]);
                    continue;
                };
                let to = arc.to as usize;
                if arc.residual == 0 || heights[to] >= heights[from] {
                    tried[from] += 1;
                    continue;
                }
                if excess[to] == 0 {
                    queue.push_back(to);
                }
                self.push(excess, from, tried[from]);
                work += 1;
            }
            if work > count + self.reverses.len() / 4 {
                return true;
            }
        }
        false
    }

    fn push(&mut self, excess: &mut [i64], from: usize, place: usize) {
        let Arc { to, reverse, residual } = self.arcs[from][place];
        let amount = residual.min(excess[from]);
        self.arcs[from][place].residual -= amount;
        self.arcs[to as usize][reverse as usize].residual += amount;
        excess[from] -= amount;
        excess[to as usize] += amount;
    }

    /// n stands for "out of reach".
    fn distances(&self, start: usize, is_open: impl Fn(&Arc) -> bool) -> Vec<usize> {
        let count = self.arcs.len();
        let mut distances = vec![count; count];
        distances[start] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            for arc in &self.arcs[from] {
                let to = arc.to as usize;
                if distances[to] == count && is_open(arc) {
                    distances[to] = distances[from] + 1;
                    queue.push_back(to);
                }
            }
        }
        distances
    }

    #[track_caller]
    fn check(&self, vertex: usize) {
        assert!(vertex < self.arcs.len(), "vertex {vertex} is outside 0..{}", self.arcs.len());
    }
}
