//! Every sequence of draws that a generator can make, once each, from the simplest up.
//!
//! A draw's rank is how far it is from its simplest value. Sequences come in order of the sum of
//! their ranks, so no range starves another; within one sum, the earlier draws, which are the
//! lengths, stay small longest. What a generator draws later depends on what it drew before, so the
//! sequences form a tree that is only learned by running it: a child adds 1 to its parent's last
//! rank that is not 0, or to a rank after that one. Each sequence has exactly one parent.

use crate::format::kit::recording::Draw;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// The position and the rank of each draw whose rank is not 0, in order.
pub type Ranks = Vec<(usize, u64)>;

/// A sequence that is waiting to be tried. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Child {
    sum: u64,
    /// In this form, a sequence that starts with more zeros is the lesser.
    ranks: Vec<(Reverse<usize>, u64)>,
    family: Arc<Family>,
    /// Which of the family's positions it raised.
    index: usize,
}

/// Only one child of a family waits at a time, which keeps the queue short.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Family {
    parent: Ranks,
    /// Where the parent can be raised, from the last position back.
    positions: Vec<u32>,
}

#[derive(Default)]
pub struct Frontier {
    waiting: BinaryHeap<Reverse<Child>>,
}

impl Frontier {
    /// Call it for the empty sequence, and then for each that `pop` gives, with what was drawn.
    pub fn add_children(&mut self, parent: &Ranks, draws: &[Draw]) {
        let (last_at, last_rank) = parent.last().copied().unwrap_or((0, 0));
        let mut positions = Vec::new();
        for (at, draw) in draws.iter().enumerate().skip(last_at).rev() {
            let rank = if at == last_at { last_rank } else { 0 };
            if i128::from(rank) < draw.high - draw.low {
                positions.push(at as u32);
            }
        }
        self.push(Arc::new(Family { parent: parent.clone(), positions }), 0);
    }

    pub fn pop(&mut self) -> Option<Ranks> {
        let Reverse(child) = self.waiting.pop()?;
        self.push(child.family, child.index + 1);
        Some(child.ranks.into_iter().map(|(Reverse(at), rank)| (at, rank)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn push(&mut self, family: Arc<Family>, index: usize) {
        let Some(&position) = family.positions.get(index) else { return };
        let mut ranks = family.parent.clone();
        match ranks.last_mut() {
            Some((at, rank)) if *at == position as usize => *rank += 1,
            _ => ranks.push((position as usize, 1)),
        }
        let sum = ranks.iter().map(|(_, rank)| rank).sum();
        let ranks = ranks.into_iter().map(|(at, rank)| (Reverse(at), rank)).collect();
        self.waiting.push(Reverse(Child { sum, ranks, family, index }));
    }
}
