//! What a search asks a format about the sizes of its inputs.

use super::generate::counts;
use super::generate::reach::Reach;
use super::ids::{Line, VariableId};
use super::kit::draws::Source;
use super::kit::Generator;
use super::Format;
use crate::text::Result;
use std::collections::BTreeMap;

impl Format {
    /// How many ways its inputs grow in, above SIZE 100. A seed takes the one of its remainder.
    pub fn ladders(&self) -> usize {
        counts::ladders(&self.plan)
    }

    /// The highest limit among the counts that grow above SIZE 100, or 0.
    pub fn highest_growing_limit(&self) -> i128 {
        let counts = counts::growing_counts(&self.plan);
        counts.into_iter().map(|count| self.limit_of(count)).max().unwrap_or(0)
    }

    pub fn has_small_bounds(&self) -> bool {
        self.plan.rules.iter().any(|rule| rule.is_small)
    }

    /// The line of a `repeat:` that states no most rounds.
    pub fn unbounded_repeat(&self) -> Option<Line> {
        let mut loops = self.plan.loops.iter();
        Some(loops.find(|each| each.open_end.is_some_and(|open_end| !open_end.is_bounded))?.line)
    }

    /// Of an input that is within `small`.
    pub fn reach_of(&self, input: &str) -> Result<Reach> {
        let draws = self.read(input)?.draws;
        let mut random = Generator::with_source(0, Some(100), Source::Replay(draws));
        Ok(self.generate(&mut random)?.ok_or("the format cannot make this input")?.reach)
    }

    /// Each count that has one of these values, as a constraint would name it.
    pub fn named(&self, values: &BTreeMap<VariableId, i128>) -> Vec<(String, i128)> {
        let mut named = Vec::new();
        for count in counts::free_counts(&self.plan) {
            if let Some(&value) = values.get(&count) {
                named.push((self.plan.variables[count].label(), value));
            }
        }
        named
    }

    /// Says which count got less than half way to its limit, if one did.
    pub fn shortfall(&self, reach: &Reach) -> Option<String> {
        counts::free_counts(&self.plan).into_iter().find_map(|count| {
            let reached = reach.largest.get(&count).copied().unwrap_or(0);
            let name = self.plan.variables[count].label();
            let limit = self.limit_of(count);
            (2 * reached < limit).then(|| format!("{name} got to {reached} of {limit}"))
        })
    }

    fn limit_of(&self, count: VariableId) -> i128 {
        self.plan.variables[count].range.high
    }
}
