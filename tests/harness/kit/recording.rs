//! The draws that made one input. A generator hands them to the referee as text: a line
//! `draw VALUE LOW HIGH` for each draw, and a line `list B0 B1 .. Bn` with each list's bounds.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub value: i128,
    pub low: i128,
    pub high: i128,
    pub is_count: bool,
}

#[derive(Clone, PartialEq)]
pub struct List {
    /// Where each element starts among the draws, and where the last one ends.
    pub bounds: Vec<usize>,
    /// The draws that its length depends on.
    pub counted_by: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Recording {
    pub draws: Vec<Draw>,
    pub lists: Vec<List>,
    /// Only a format can say which draws count what. A generator leaves that to be guessed.
    pub knows_counts: bool,
    /// The generator kept drawing, as a loop that retries does when every draw is the same.
    pub ran_out: bool,
}

impl Draw {
    /// From the value in range that is nearest to zero.
    pub fn distance(&self) -> i128 {
        self.value - 0.clamp(self.low, self.high)
    }
}

impl List {
    pub fn length(&self) -> usize {
        self.bounds.len() - 1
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
                    recording.draws.push(Draw { value, low, high, is_count: false })
                }
                (Some("list"), [_, _, ..]) => {
                    let bounds = numbers.iter().map(|&bound| bound as usize).collect();
                    recording.lists.push(List { bounds, counted_by: Vec::new() });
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

impl fmt::Display for Recording {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for Draw { value, low, high, .. } in &self.draws {
            writeln!(formatter, "draw {value} {low} {high}")?;
        }
        for list in &self.lists {
            writeln!(formatter, "list {}", super::generator::join(&list.bounds))?;
        }
        if self.ran_out {
            writeln!(formatter, "ran_out")?;
        }
        Ok(())
    }
}
