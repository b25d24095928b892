//! The lowest of a set of lines at any x: the convex hull trick, with lines and questions in any
//! order. For the highest, negate the slopes, the intercepts and the result.
//!
//! ```
//! let mut lines = line_container::Lines::new();
//! lines.add(2, 0);
//! lines.add(-1, 6);
//! assert_eq!((lines.min_at(1), lines.min_at(5)), (Some(2), Some(1)));
//! ```
//!
//! Cost: at most 65 steps a call. Only the result must fit `i64`.
//!
//! Why it is right: each node stands for a range of x, and keeps the line that is lower at its
//! middle. Two lines cross at most once, so the other one can win only on one side, and goes on to
//! that child. The lowest line at x is therefore on the way from the root to x (Li Chao).

#[derive(Clone, Copy)]
struct Line {
    slope: i64,
    intercept: i64,
}

impl Line {
    fn at(self, x: i128) -> i128 {
        i128::from(self.slope) * x + i128::from(self.intercept)
    }
}

#[derive(Clone)]
struct Node {
    line: Line,
    /// For the x below the middle, and for those above it.
    children: [Option<usize>; 2],
}

/// The root's middle is 0. A child's is a step from its parent's, and each step is half the last.
const FIRST_STEP: i128 = 1 << 63;

#[derive(Clone, Default)]
pub struct Lines {
    /// The root is first.
    nodes: Vec<Node>,
}

impl Lines {
    pub fn new() -> Self {
        Self::default()
    }

    /// The line `slope * x + intercept`.
    pub fn add(&mut self, slope: i64, intercept: i64) {
        let mut line = Line { slope, intercept };
        let new_index = self.nodes.len();
        let mut index = 0;
        let mut middle = 0;
        let mut step = FIRST_STEP;
        while let Some(node) = self.nodes.get_mut(index) {
            if line.at(middle) < node.line.at(middle) {
                std::mem::swap(&mut line, &mut node.line);
            }
            if step == 0 || line.slope == node.line.slope {
                return;
            }
            let goes_right = line.slope < node.line.slope;
            index = *node.children[usize::from(goes_right)].get_or_insert(new_index);
            middle += if goes_right { step } else { -step };
            step /= 2;
        }
        self.nodes.push(Node { line, children: [None; 2] });
    }

    /// `None` if there is no line.
    #[track_caller]
    pub fn min_at(&self, x: i64) -> Option<i64> {
        let x = i128::from(x);
        let mut node = self.nodes.first()?;
        let mut lowest = node.line.at(x);
        let mut middle = 0;
        let mut step = FIRST_STEP;
        while let Some(child) = node.children[usize::from(x > middle)] {
            node = &self.nodes[child];
            lowest = lowest.min(node.line.at(x));
            middle += if x > middle { step } else { -step };
            step /= 2;
        }
        Some(i64::try_from(lowest).expect("the lowest value does not fit i64"))
    }
}
