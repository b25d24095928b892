//! The shapes that inputs are made of. Each is built so that any edit of its draws is still that shape.

use super::draws::{Draws, Mood};
use std::collections::HashSet;
use std::fmt::Display;

pub struct Generator {
    draws: Draws,
    /// From 1 to 100, or none for `max`.
    size: Option<usize>,
}

impl Generator {
    /// Reads `SEED SIZE` from the command line.
    pub fn new() -> Self {
        const USAGE: &str = "usage: generate SEED SIZE, with SIZE from 1 to 100, or max";
        let argument = |index| std::env::args().nth(index).expect(USAGE);
        let size = (argument(2) != "max").then(|| argument(2).parse().expect(USAGE));
        assert!((1..=100).contains(&size.unwrap_or(1)), "{USAGE}");
        let strays = if size.is_some() { 8 } else { 1000 };
        Self { draws: Draws::new(argument(1).parse().expect(USAGE), strays), size }
    }

    pub fn is_max(&self) -> bool {
        self.size.is_none()
    }

    /// A count from `least` up to `most` at SIZE 100, less at a smaller SIZE, and `limit` at SIZE `max`.
    pub fn length(&mut self, least: usize, most: usize, limit: usize) -> usize {
        assert!(least <= most, "the range from {least} to {most} is empty");
        let Some(size) = self.size else { return limit };
        let (least, most, size) = (least as i128, most as i128, size as i128);
        let top = least + ((most - least) * size + 99) / 100;
        let fresh = if self.draws.uniform(0, 3) == 0 { top } else { self.draws.uniform(least, top) };
        self.draws.draw(least, most, fresh) as usize
    }

    /// An integer of up to 64 bits from `low` to `high`, both included, with a taste for the edges.
    pub fn int<T: TryInto<i128> + TryFrom<i128>>(&mut self, low: T, high: T) -> T {
        let widen = |end: T| end.try_into().ok().filter(|end| end.unsigned_abs() <= u64::MAX.into());
        let (low, high) = widen(low).zip(widen(high)).expect("int takes ends of up to 64 bits");
        let fresh = self.draws.leaning(low, high);
        let Ok(value) = T::try_from(self.draws.draw(low, high, fresh)) else { unreachable!("it lies between two") };
        value
    }

    /// One of `options`. Put the simplest first: shrinking moves that way.
    pub fn choice<T: Clone>(&mut self, options: &[T]) -> T {
        assert!(!options.is_empty(), "there is nothing to choose from");
        options[self.int(0, options.len() - 1)].clone()
    }

    pub fn list<T>(&mut self, length: usize, mut element: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let (mut elements, mut bounds) = (Vec::new(), vec![self.draws.count]);
        for _ in 0..length {
            elements.push(element(self));
            bounds.push(self.draws.count);
        }
        self.draws.note_list(&bounds);
        elements
    }

    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        self.list(length, |random| random.choice(&letters)).into_iter().collect()
    }

    pub fn grid(&mut self, rows: usize, columns: usize, alphabet: &str) -> Vec<String> {
        self.list(rows, |random| random.string(columns, alphabet))
    }

    /// The numbers from 1 to `length` in some order.
    pub fn permutation(&mut self, length: usize) -> Vec<usize> {
        // Ranks of sort keys: dropping one element keeps the order of the others.
        let mut index = 0;
        let keys = self.list(length, |random| {
            index += 1;
            let fresh = match random.draws.mood {
                Mood::Lowest => index,
                Mood::Highest => length as i128 - index,
                _ => random.draws.uniform(0, 16 * length as i128),
            };
            random.draws.draw(0, u32::MAX.into(), fresh)
        });
        let mut order: Vec<usize> = (0..length).collect();
        order.sort_by_key(|&index| keys[index]);
        let mut ranks = vec![0; length];
        order.iter().enumerate().for_each(|(rank, &index)| ranks[index] = rank + 1);
        ranks
    }

    /// The edges of a tree on the vertices 1 to `vertices`: a path, a star or anything between.
    pub fn tree(&mut self, vertices: usize) -> Vec<(usize, usize)> {
        let mut earlier = 0;
        let links = self.list(vertices, |random| {
            let last = earlier.max(1);
            earlier += 1;
            let fresh = match random.draws.mood {
                Mood::Highest => last,
                Mood::Lowest => 1,
                Mood::Small => random.draws.uniform(1.max(last - 2), last),
                _ => random.draws.uniform(1, last),
            };
            (random.draws.draw(1, vertices as i128, fresh).min(last) as usize, random.choice(&[false, true]))
        });
        // Shuffled names hide the order of growth. The root stays 1, so shrinking them keeps every depth.
        let ranks = self.permutation(vertices);
        let name = |vertex: usize| if vertex == 0 { 1 } else { ranks[vertex] + usize::from(ranks[vertex] < ranks[0]) };
        let edge = |child: usize| match links[child] {
            (parent, false) => (name(parent - 1), name(child)),
            (parent, true) => (name(child), name(parent - 1)),
        };
        (1..vertices).map(edge).collect()
    }

    /// The edges of an undirected graph on 1 to `vertices`, with no loop and no repeated edge.
    pub fn graph(&mut self, vertices: usize, edges: usize) -> Vec<(usize, usize)> {
        self.distinct_edges(vertices, edges, false)
    }

    /// As `graph`, but both (u, v) and (v, u) may occur.
    pub fn digraph(&mut self, vertices: usize, edges: usize) -> Vec<(usize, usize)> {
        self.distinct_edges(vertices, edges, true)
    }

    fn distinct_edges(&mut self, vertices: usize, edges: usize, directed: bool) -> Vec<(usize, usize)> {
        let room = vertices * vertices.saturating_sub(1) / if directed { 1 } else { 2 };
        assert!(edges <= room, "{vertices} vertices hold at most {room} edges, not {edges}");
        let (last, mut taken) = (vertices as i128, HashSet::new());
        let key = |from, to| if directed || from < to { (from, to) } else { (to, from) };
        self.list(edges, |Self { draws, .. }| {
            let (mut from, mut to) = (draws.leaning(1, last), draws.uniform(1, last));
            while !draws.is_replay() && (from == to || taken.contains(&key(from, to))) {
                (from, to) = (draws.uniform(1, last), draws.uniform(1, last));
            }
            let (from, to) = (draws.draw(1, last, from), draws.draw(1, last, to));
            // Only an edited replay can fail this, and the shrinker drops an edit that fails.
            assert!(from != to && taken.insert(key(from, to)), "the edit made a loop or a repeated edge");
            (from as usize, to as usize)
        })
    }
}

/// The items with one space between them.
pub fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
