//! Closures that call themselves, so that a search can use the variables around it. Several
//! arguments go in a tuple.
//!
//! ```
//! let children = [vec![1, 2], vec![], vec![3], vec![]];
//! let mut depths = vec![0; 4];
//! recursion::run_with(&mut depths, (0, 0), |visit, depths, (vertex, depth)| {
//!     depths[vertex] = depth;
//!     for &child in &children[vertex] {
//!         visit(depths, (child, depth + 1));
//!     }
//! });
//! assert_eq!(depths, [0, 1, 1, 2]);
//!
//! let fib = recursion::memoised(|fib, n: u64| if n < 2 { n } else { fib(n - 1) + fib(n - 2) });
//! assert_eq!(fib(50), 12_586_269_025);
//!
//! let count_down = || recursion::run(100_000, |next, n| if n == 0 { 0 } else { next(n - 1) + 1 });
//! assert_eq!(recursion::on_large_stack(100, count_down), 100_000);
//! ```
//!
//! Cost: O(1) a call; a hash lookup more if it is memoised.
//!
//! Why it is right: the closure is handed a way to call itself. It only reads what it captures, and
//! the state that it changes is passed down the calls, so there is one mutable borrow at a time.

use crate::fast_hash::Map;
use std::cell::RefCell;
use std::hash::Hash;

/// Calls `body(itself, argument)`.
pub fn run<A, R>(argument: A, body: impl Fn(&dyn Fn(A) -> R, A) -> R) -> R {
    call(argument, &body)
}

/// Calls `body(itself, state, argument)`. Several things to change go in a tuple or a struct.
pub fn run_with<S: ?Sized, A, R>(
    state: &mut S,
    argument: A,
    body: impl Fn(&dyn Fn(&mut S, A) -> R, &mut S, A) -> R,
) -> R {
    call_with(state, argument, &body)
}

/// A function that runs `body(itself, argument)` only once for each argument.
pub fn memoised<A: Hash + Eq + Clone, R: Clone>(
    body: impl Fn(&dyn Fn(A) -> R, A) -> R,
) -> impl Fn(A) -> R {
    let results = RefCell::new(Map::<A, R>::default());
    move |argument| {
        run(argument, |itself, argument| {
            if let Some(known) = results.borrow().get(&argument) {
                return known.clone();
            }
            let result = body(itself, argument.clone());
            results.borrow_mut().insert(argument, result.clone());
            result
        })
    }
}

/// Runs the work on a thread with that much stack. Only the part that is used counts as memory on
/// most judges. An `Io` cannot move between threads: make it inside, or use it outside.
#[track_caller]
pub fn on_large_stack<R: Send>(megabytes: usize, work: impl FnOnce() -> R + Send) -> R {
    assert!(megabytes <= 1 << 14, "the stack's size is in megabytes, and {megabytes} is too many");
    std::thread::scope(|scope| {
        // An overflow's message gives the thread's name.
        let name = format!("on_large_stack({megabytes})");
        let builder = std::thread::Builder::new().name(name).stack_size(megabytes << 20);
        let thread = builder.spawn_scoped(scope, work).expect("cannot get a stack of that size");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn call<A, R>(argument: A, body: &impl Fn(&dyn Fn(A) -> R, A) -> R) -> R {
    body(&|argument| call(argument, body), argument)
}

fn call_with<S: ?Sized, A, R>(
    state: &mut S,
    argument: A,
    body: &impl Fn(&dyn Fn(&mut S, A) -> R, &mut S, A) -> R,
) -> R {
    body(&|state, argument| call_with(state, argument, body), state, argument)
}
