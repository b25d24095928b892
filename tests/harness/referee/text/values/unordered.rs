//! `any order`: gives each item of the answer's list an item of the output's as its partner.
//!
//! Sorting pairs up nearly all of them. But floats that are close may sort either way, and being
//! close is not transitive, so the rest look for augmenting paths, as in any bipartite matching.

use super::equality;
use super::file::{EarlyExit, LiteralFile};
use super::leniency::{Leniency, Order};
use crate::text::literal::reader::Kind;
use crate::text::literal::shorten;
use std::cmp::Ordering;

const MOST_COMPARISONS: usize = 50_000_000;
/// An output that has this many more tokens than the answer is not kept in memory.
const MOST_SPARE_TOKENS: usize = 100_000;

/// Both sides stand at the `[` of an outer list, and are left at its `]`.
pub fn compare_lists(
    answer: &mut LiteralFile,
    output: &mut LiteralFile,
    leniency: Leniency,
) -> Result<(), EarlyExit> {
    let place = answer.place();
    let expected = read_sorted(answer, leniency, usize::MAX)?;
    let tokens: usize = expected.iter().map(|item| item.tokens.len()).sum();
    let got = read_sorted(output, leniency, tokens + MOST_SPARE_TOKENS)?;

    let mut pairing = Pairing::new(&expected, &got);
    let mut missing = None;
    for single in pairing.pair_in_order() {
        if !pairing.find_partner(single)? {
            missing = Some(&expected[single]);
            break;
        }
    }
    let reason = match (missing, pairing.first_extra()) {
        (None, None) => return Ok(()),
        (Some(item), _) => format!("the output lacks the answer's {}", item.describe()),
        (None, Some(item)) => format!("the answer lacks the output's {}", item.describe()),
    };
    let lengths = format!("items: expected {}, got {}", expected.len(), got.len());
    Err(EarlyExit::Wrong(format!("{place}in any order, {reason} ({lengths})")))
}

/// The value comes first so that numbers sort by it. It is 0 for any other token.
#[derive(PartialEq, PartialOrd)]
struct ListToken {
    value: f64,
    text: String,
}

impl ListToken {
    fn accepts(&self, got: &ListToken) -> bool {
        // Most pairs end here, without being parsed again.
        if equality::are_far_apart(self.value, got.value) {
            return false;
        }
        equality::accepts(&self.text, &got.text, false)
    }
}

struct ListItem {
    index: usize,
    tokens: Vec<ListToken>,
    /// For a message: `any case` folds the tokens, but not this.
    written: String,
}

impl ListItem {
    fn accepts(&self, got: &ListItem) -> bool {
        let mut pairs = self.tokens.iter().zip(&got.tokens);
        self.tokens.len() == got.tokens.len() && pairs.all(|(expected, got)| expected.accepts(got))
    }

    fn order(&self, other: &ListItem) -> Ordering {
        order_of(&self.tokens, &other.tokens)
    }

    fn describe(&self) -> String {
        format!("{} at [{}]", shorten(&self.written), self.index)
    }
}

fn read_sorted(
    side: &mut LiteralFile,
    leniency: Leniency,
    most_tokens: usize,
) -> Result<Vec<ListItem>, EarlyExit> {
    let mut items: Vec<ListItem> = Vec::new();
    for _ in 0..=most_tokens {
        let kind = side.advance()?;
        let reader = &side.reader;
        if reader.ends_value() {
            items.sort_by(ListItem::order);
            return Ok(items);
        }
        if reader.depth() == 1 {
            let tokens = Vec::with_capacity(1);
            items.push(ListItem { index: items.len(), tokens, written: String::new() });
        }
        let item = items.last_mut().expect("a deeper token is inside an item");
        if reader.depth() > 1 && reader.follows_comma() {
            item.written.push(',');
        }
        let token = reader.token();
        item.written.push_str(token);
        let value = if kind == Kind::Number { token.parse().unwrap_or(0.0) } else { 0.0 };
        let text = if leniency.any_case { token.to_lowercase() } else { token.to_string() };
        if kind == Kind::Close && leniency.order == Order::AnyAtAnyDepth {
            sort_open_list(&mut item.tokens);
        }
        item.tokens.push(ListToken { value, text });
    }
    Err(EarlyExit::Wrong("the output's list is far longer than the answer's".into()))
}

/// Sorts the items of the list that the tokens leave open. The lists inside it are sorted already.
fn sort_open_list(tokens: &mut Vec<ListToken>) {
    let mut items = Vec::new();
    while let Some(start) = start_of_last_item(tokens) {
        items.push(tokens.split_off(start));
    }
    items.sort_by(|first, second| order_of(first, second));
    tokens.extend(items.into_iter().flatten());
}

/// There is none if the tokens end in a `[`.
fn start_of_last_item(tokens: &[ListToken]) -> Option<usize> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().rev() {
        match token.text.as_str() {
            "[" if depth == 0 => return None,
            "[" => depth -= 1,
            "]" => depth += 1,
            _ => {}
        }
        if depth == 0 {
            return Some(at);
        }
    }
    None
}

fn order_of(first: &[ListToken], second: &[ListToken]) -> Ordering {
    first.partial_cmp(second).expect("no literal is NaN")
}

struct Pairing<'a> {
    expected: &'a [ListItem],
    got: &'a [ListItem],
    /// For each item of `got`, its partner in `expected`.
    partners: Vec<Option<usize>>,
    comparisons: usize,
}

/// An expected item that wants a partner, in the search for an augmenting path.
struct Seeker {
    item: usize,
    /// The partner that it would give up, and the earlier seeker that would take it.
    gives: Option<(usize, usize)>,
}

impl<'a> Pairing<'a> {
    fn new(expected: &'a [ListItem], got: &'a [ListItem]) -> Self {
        Pairing { expected, got, partners: vec![None; got.len()], comparisons: 0 }
    }

    /// Walks both sorted lists at once, and gives the expected items that it left single.
    fn pair_in_order(&mut self) -> Vec<usize> {
        let mut singles = Vec::new();
        let mut next = 0;
        for (index, item) in self.expected.iter().enumerate() {
            let is_passed = |got: &ListItem| !item.accepts(got) && got.order(item).is_lt();
            while self.got.get(next).is_some_and(is_passed) {
                next += 1;
            }
            if self.got.get(next).is_some_and(|got| item.accepts(got)) {
                self.partners[next] = Some(index);
                next += 1;
            } else {
                singles.push(index);
            }
        }
        singles
    }

    /// Breadth first: an item may take another's partner, if that one finds a new partner in turn.
    fn find_partner(&mut self, single: usize) -> Result<bool, EarlyExit> {
        let mut seekers = vec![Seeker { item: single, gives: None }];
        let mut unreached: Vec<usize> = (0..self.got.len()).collect();
        let mut turn = 0;
        while turn < seekers.len() {
            self.count_comparisons(unreached.len())?;
            let item = &self.expected[seekers[turn].item];
            let (reached, rest): (Vec<usize>, _) =
                unreached.iter().partition(|&&index| item.accepts(&self.got[index]));
            unreached = rest;
            for index in reached {
                match self.partners[index] {
                    None => {
                        self.pass_partners_along(&seekers, index, turn);
                        return Ok(true);
                    }
                    // A copy of this item could reach nothing new.
                    Some(owner) if self.expected[owner].tokens == item.tokens => {}
                    Some(owner) => seekers.push(Seeker { item: owner, gives: Some((index, turn)) }),
                }
            }
            turn += 1;
        }
        Ok(false)
    }

    fn pass_partners_along(&mut self, seekers: &[Seeker], free: usize, last_seeker: usize) {
        let mut step = Some((free, last_seeker));
        while let Some((partner, taker)) = step {
            self.partners[partner] = Some(seekers[taker].item);
            step = seekers[taker].gives;
        }
    }

    fn count_comparisons(&mut self, count: usize) -> Result<(), EarlyExit> {
        self.comparisons += count;
        if self.comparisons > MOST_COMPARISONS {
            let cause = "too many floats are nearly equal to pair up in any order; write a checker";
            return Err(EarlyExit::CannotJudge(cause.into()));
        }
        Ok(())
    }

    fn first_extra(&self) -> Option<&ListItem> {
        let index = self.partners.iter().position(Option::is_none)?;
        Some(&self.got[index])
    }
}
