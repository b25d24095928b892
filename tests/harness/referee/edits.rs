//! A generator's recorded draws (see `kit/draws.rs`), and the edits that may make them simpler.
//!
//! An edit is only a guess. The generator clamps each value to the range that it asks for, and the
//! shrinker keeps a result only if it is simpler and still fails.

use std::ops::Range;

/// Edited copies of the values. A `None` holds a place, so that positions stay comparable as values fall.
pub type Edits<'a> = Box<dyn Iterator<Item = Option<Vec<i128>>> + Send + 'a>;
/// Where each element of a list starts among the draws, and where the last one ends.
type List = Vec<usize>;

#[derive(Clone, Copy, PartialEq)]
pub struct Draw {
    value: i128,
    low: i128,
    high: i128,
}

pub struct Recording {
    pub draws: Vec<Draw>,
    lists: Vec<List>,
}

/// What a removal does to the draws that stay.
#[derive(Clone, Copy, PartialEq)]
enum Repair {
    /// Values that look like positions in the list follow their elements.
    Renumber,
    Nothing,
    /// Fewer, more extreme values can still overflow a sum.
    Raise,
    Sink,
}

impl Draw {
    /// From the value in range that is nearest to zero.
    pub fn distance(&self) -> i128 {
        self.value - 0.clamp(self.low, self.high)
    }
}

impl Recording {
    pub fn parse(text: &str) -> Self {
        let mut recording = Self { draws: Vec::new(), lists: Vec::new() };
        for (kind, rest) in text.lines().filter_map(|line| line.split_once(' ')) {
            match (kind, &rest.split(' ').filter_map(|number| number.parse().ok()).collect::<Vec<i128>>()[..]) {
                ("draw", &[value, low, high]) => recording.draws.push(Draw { value, low, high }),
                ("list", bounds @ [_, _, ..]) => recording.lists.push(bounds.iter().map(|&at| at as usize).collect()),
                _ => {}
            }
        }
        recording
    }

    pub fn values(&self) -> Vec<i128> {
        self.draws.iter().map(|draw| draw.value).collect()
    }

    /// Takes the draw `at` for a count, and drops runs of the elements that it counts, long runs first.
    pub fn removals(&self, at: usize, draws_freed: impl Fn() -> usize) -> Edits<'_> {
        let Draw { value, low, .. } = self.draws[at];
        if value <= low.max(0) || value > 4 * self.draws.len() as i128 + 100 {
            return Box::new(std::iter::empty());
        }
        let (count, spare) = (value as usize, (value - low.max(0)) as usize);
        let mut groups = self.counted_lists(at, count);
        // A loop written by hand records no list, so try every stretch as long as one of its rounds.
        let freed = if groups.is_empty() { draws_freed() } else { 0 };
        let stretches =
            (at + 1..=self.draws.len().saturating_sub(freed)).filter(move |_| freed > 0).map(move |start| {
                let mut values = self.values();
                values[at] -= 1;
                values.drain(start..start + freed);
                Some(values)
            });
        let has_positions = self.draws[at + 1..].iter().any(|draw| is_position(draw, count));
        // A graph's vertices are counted, and named by its edges, but are in no list.
        groups.extend(has_positions.then(Vec::new));
        let widths = (0..=spare.ilog2()).rev().map(|power| 1 << power);
        let repairs = [Repair::Renumber, Repair::Nothing].into_iter().skip(usize::from(!has_positions));
        let plans = widths.flat_map(move |width| repairs.clone().map(move |repair| (width, repair)));
        let plans = plans.chain([(1, Repair::Raise), (1, Repair::Sink)]).flat_map(move |(width, repair)| {
            let useful = move |lists: &Vec<&List>| !lists.is_empty() || repair == Repair::Renumber;
            groups.clone().into_iter().filter(useful).map(move |lists| (lists, width, repair))
        });
        Box::new(stretches.chain(plans.flat_map(move |(lists, width, repair)| {
            (0..=count - width)
                .step_by(width)
                .map(move |start| Some(self.without(at, &lists, start..start + width, repair)))
        })))
    }

    /// Guesses at the lists whose length is the draw `at`: all that fit, the outer or inner ones, or any one.
    fn counted_lists(&self, at: usize, count: usize) -> Vec<Vec<&List>> {
        // A count that is drawn inside an element counts nothing past that element.
        let elements = self.lists.iter().flat_map(|list| list.windows(2));
        let end = elements.filter(|bounds| bounds[0] <= at && at < bounds[1]).map(|bounds| bounds[1]).min();
        let in_reach = self.lists.iter().filter(|list| list[0] > at && list[0] < end.unwrap_or(usize::MAX));
        let fitting: Vec<&List> = in_reach.clone().filter(|list| list.len() == count + 1).collect();
        let holds = |outer: &List, inner: &List| outer != inner && outer[0] <= inner[0] && inner[count] <= outer[count];
        let those = |wanted: &dyn Fn(&List) -> bool| fitting.iter().copied().filter(|list| wanted(list)).collect();
        let mut groups: Vec<Vec<&List>> = vec![
            fitting.clone(),
            those(&|list| !fitting.iter().any(|other| holds(other, list))),
            those(&|list| !fitting.iter().any(|other| holds(list, other))),
            // n items may come with n - 1 links between them.
            in_reach.filter(|list| (count..=count + 1).contains(&list.len())).collect(),
        ];
        groups.extend(fitting.iter().take(4).map(|&list| vec![list]));
        let is_new = |&index: &usize| !groups[index].is_empty() && !groups[..index].contains(&groups[index]);
        (0..groups.len()).filter(is_new).map(|index| groups[index].clone()).collect()
    }

    fn without(&self, at: usize, lists: &[&List], gone: Range<usize>, repair: Repair) -> Vec<i128> {
        let (count, mut values) = (self.draws[at].value as usize, self.values());
        values[at] -= gone.len() as i128;
        for (value, draw) in values.iter_mut().zip(&self.draws).skip(at + 1) {
            let (index, is_wide) = (draw.value - draw.high + count as i128 - 1, draw.high - draw.low > 1000);
            match repair {
                Repair::Renumber if is_position(draw, count) => {
                    *value -= (index + 1 - gone.start as i128).clamp(0, gone.len() as i128)
                }
                Repair::Raise if is_wide => *value = draw.high,
                Repair::Sink if is_wide => *value = draw.low,
                _ => {}
            }
        }
        let mut kept = vec![true; values.len()];
        for list in lists {
            let start = gone.start.saturating_sub(count + 1 - list.len());
            kept[list[start]..list[(start + gone.len()).min(list.len() - 1)]].fill(false);
        }
        values.into_iter().zip(kept).filter_map(|(value, kept)| kept.then_some(value)).collect()
    }

    /// Moves the draw `at` toward zero: with all of its range, with its equals, and alone.
    pub fn lowerings(&self, at: usize) -> Edits<'_> {
        let draw = self.draws[at];
        let those =
            |alike: &dyn Fn(&Draw) -> bool| (0..self.draws.len()).filter(|&index| alike(&self.draws[index])).collect();
        let same_range: Vec<usize> = those(&|other| (other.low, other.high) == (draw.low, draw.high));
        let equals: Vec<usize> = those(&|other| *other == draw);
        // Each group is tried once, at its first member.
        let groups = [same_range, equals].map(|group| if group[0] == at && group.len() > 1 { group } else { vec![] });
        Box::new(groups.into_iter().chain([vec![at]]).flat_map(move |group| {
            let farthest = group.iter().map(|&index| self.draws[index].distance().abs()).max().unwrap_or(0);
            // Land on or near the simplest value; failing that, take ever shorter steps.
            let steps = (0..4).map(move |left| farthest - left).chain((0..64).rev().map(|power| 1 << power));
            steps.map(move |step| {
                (0 < step && step <= farthest).then(|| {
                    let mut values = self.values();
                    group.iter().for_each(|&index| values[index] -= self.draws[index].distance().clamp(-step, step));
                    values
                })
            })
        }))
    }
}

/// Whether a draw could name one of `count` elements, from 0 or from 1.
fn is_position(draw: &Draw, count: usize) -> bool {
    draw.low >= 0 && (0..=1).contains(&(count as i128 - draw.high))
}
