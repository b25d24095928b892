//! Finds truth values that satisfy clauses of the form "this or that".
//!
//! ```
//! let mut formula = two_sat::TwoSat::new(2);
//! formula.either((0, true), (1, true));
//! formula.either((0, false), (0, false));
//! assert_eq!(formula.solve(), Some(vec![false, true]));
//! ```
//!
//! Cost: O(variables + clauses).
//!
//! Why it is right: "a or b" means that not a implies b, and not b implies a. If a variable's two
//! values imply each other, there is no solution. Otherwise take the value that comes later in
//! topological order; by the graph's symmetry, nothing taken implies something not taken.

pub struct TwoSat {
    variables: usize,
    /// Vertex 2v says that v is false, and 2v + 1 that it is true.
    implications: Vec<(usize, usize)>,
}

impl TwoSat {
    pub fn new(variables: usize) -> Self {
        Self { variables, implications: Vec::new() }
    }

    /// At least one of the two (variable, value) must hold.
    #[track_caller]
    pub fn either(&mut self, first: (usize, bool), second: (usize, bool)) {
        let first = self.vertex(first);
        let second = self.vertex(second);
        self.implications.extend([(first ^ 1, second), (second ^ 1, first)]);
    }

    pub fn solve(&self) -> Option<Vec<bool>> {
        let components = crate::scc::components(2 * self.variables, &self.implications);
        let mut values = Vec::new();
        for ids in components.ids.chunks(2) {
            if ids[0] == ids[1] {
                return None;
            }
            values.push(ids[0] < ids[1]);
        }
        Some(values)
    }

    #[track_caller]
    fn vertex(&self, (variable, value): (usize, bool)) -> usize {
        assert!(variable < self.variables, "variable {variable} is outside 0..{}", self.variables);
        2 * variable + usize::from(value)
    }
}
