//! Checks that a broken constraint is blamed on the line that broke it.

use std::cell::RefCell;
use std::panic::{self, Location};
use std::sync::Once;

thread_local! {
    static LAST_PANIC: RefCell<(String, u32)> = RefCell::default();
}

/// The action must stand on the same line as this call.
#[track_caller]
pub fn assert_refused<T>(phrase: &str, action: impl FnOnce() -> T) {
    record_panics();
    let Err(message) = crate::support::attempt(action) else { panic!("it was not refused") };
    assert!(message.contains(phrase), "the message is: {message}");
    let caller = Location::caller();
    assert_eq!(LAST_PANIC.with(RefCell::take), (caller.file().to_string(), caller.line()));
}

fn record_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().unwrap();
            LAST_PANIC.with(|last| last.replace((place.file().to_string(), place.line())));
            print(info);
        }));
    });
}
