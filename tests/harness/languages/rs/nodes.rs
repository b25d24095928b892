//! LeetCode's linked list and binary tree, and the lists that stand for them.

use super::arguments::{Argument, Reader};
use super::literal::Literal;
use super::OUT_OF_SCOPE;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// A result with more nodes is taken to have a cycle.
const MOST_NODES: usize = 4_000_000;

#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode {
    pub val: i32,
    pub next: List,
}

#[derive(PartialEq, Eq, Debug)]
pub struct TreeNode {
    pub val: i32,
    pub left: Tree,
    pub right: Tree,
}

type List = Option<Box<ListNode>>;
type Tree = Option<Rc<RefCell<TreeNode>>>;

impl ListNode {
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}

fn read_values<T: Argument>(reader: &mut Reader) -> Vec<T> {
    if !reader.is_at("[") {
        let cause = format!("expected a list of nodes; a node named by its value {OUT_OF_SCOPE}");
        reader.refuse(&cause);
    }
    Vec::read(reader)
}

impl Argument for List {
    fn read(reader: &mut Reader) -> Self {
        let mut head = None;
        for val in read_values(reader).into_iter().rev() {
            head = Some(Box::new(ListNode { val, next: head }));
        }
        head
    }
}

impl Literal for List {
    fn write(&self, json: &mut String) {
        let mut values = Vec::new();
        let mut rest = self;
        while let Some(node) = rest {
            values.push(node.val);
            rest = &node.next;
        }
        values.write(json);
    }
}

/// In level order: after the root come the two children of each node in turn.
impl Argument for Tree {
    fn read(reader: &mut Reader) -> Self {
        let values: Vec<Option<i32>> = read_values(reader);
        let mut nodes: Vec<Rc<RefCell<TreeNode>>> = Vec::new();
        for (index, value) in values.into_iter().enumerate() {
            let Some(value) = value else { continue };
            let node = Rc::new(RefCell::new(TreeNode::new(value)));
            if index > 0 {
                let Some(parent) = nodes.get((index - 1) / 2) else {
                    reader.place.push(index);
                    reader.refuse("this node has no parent")
                };
                if index % 2 == 1 {
                    parent.borrow_mut().left = Some(node.clone());
                } else {
                    parent.borrow_mut().right = Some(node.clone());
                }
            }
            nodes.push(node);
        }
        nodes.first().cloned()
    }
}

impl Literal for Tree {
    fn write(&self, json: &mut String) {
        let mut values = Vec::new();
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(tree) = queue.pop_front() {
            let Some(node) = tree else {
                values.push(None);
                continue;
            };
            let node = node.borrow();
            values.push(Some(node.val));
            queue.push_back(node.left.clone());
            queue.push_back(node.right.clone());
            if values.len() + queue.len() > 2 * MOST_NODES {
                eprintln!("the result has a cycle, or more than {MOST_NODES} nodes");
                std::process::exit(1);
            }
        }
        while values.last() == Some(&None) {
            values.pop();
        }
        values.write(json);
    }
}
