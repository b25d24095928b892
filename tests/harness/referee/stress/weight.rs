//! Which of two inputs is the simpler one.

use crate::format::kit::recording::Recording;

/// Less is simpler. The fields are compared in this order.
#[derive(PartialEq, PartialOrd)]
pub struct Weight {
    tokens: u64,
    bytes: u64,
    draws: usize,
    draw_sizes: Vec<u128>,
}

impl Weight {
    pub fn new(tokens: u64, bytes: u64, recording: &Recording) -> Self {
        let mut draw_sizes = Vec::new();
        for draw in &recording.draws {
            // 0, 1, -1, 2, -2 and so on.
            let distance = draw.distance();
            draw_sizes.push(distance.unsigned_abs() * 2 + u128::from(distance < 0));
        }
        Self { tokens, bytes, draws: draw_sizes.len(), draw_sizes }
    }

    pub fn is_simpler_than(&self, other: &Self) -> bool {
        self < other
    }
}
