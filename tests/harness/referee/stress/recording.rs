//! The draws that a generator made, as `kit/draws.rs` records them.

/// Where each element of a list starts among the draws, and where the last one ends.
pub type List = Vec<usize>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub value: i128,
    pub low: i128,
    pub high: i128,
}

#[derive(Default)]
pub struct Recording {
    pub draws: Vec<Draw>,
    pub lists: Vec<List>,
    /// The generator kept drawing, as a loop that retries does when every draw is the same.
    pub ran_out: bool,
}

impl Draw {
    /// From the value in range that is nearest to zero.
    pub fn distance(&self) -> i128 {
        self.value - 0.clamp(self.low, self.high)
    }
}

impl Recording {
    pub fn parse(text: &str) -> Self {
        let mut recording = Self::default();
        for line in text.lines() {
            let mut words = line.split(' ');
            let kind = words.next();
            let numbers: Vec<i128> = words.filter_map(|word| word.parse().ok()).collect();
            match (kind, &numbers[..]) {
                (Some("draw"), &[value, low, high]) => {
                    recording.draws.push(Draw { value, low, high })
                }
                (Some("list"), [_, _, ..]) => {
                    recording.lists.push(numbers.iter().map(|&bound| bound as usize).collect());
                }
                (Some("ran_out"), _) => recording.ran_out = true,
                _ => {}
            }
        }
        recording
    }

    pub fn values(&self) -> Vec<i128> {
        self.draws.iter().map(|draw| draw.value).collect()
    }
}
