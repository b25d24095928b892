//! Part of every checked build. It writes each panic to a log of its own, so that what a solution
//! prints on standard error can neither hide one nor fake one.

use std::backtrace::Backtrace;
use std::fs::File;
use std::io::Write;
use std::{panic, process};

// Edition 2024 demands `unsafe(...)`, which Rust 1.70 refuses. Only in 2024 is `_` an `expr`.
macro_rules! before_main {
    ($in_2024:expr, $item:item) => {
        #[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
        #[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
        $item
    };
    (_, $item:item) => {
        #[cfg_attr(target_os = "linux", link_section = ".init_array")]
        #[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
        $item
    };
}

before_main!(
    _,
    #[used]
    static START: extern "C" fn() = start;
);

extern "C" fn start() {
    panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let message = match payload.downcast_ref::<String>() {
            Some(formatted) => formatted.as_str(),
            None => payload.downcast_ref::<&str>().unwrap_or(&""),
        };
        log(panic.location().expect("a panic has a place"), message);
    }));
}

fn log(place: &panic::Location, message: &str) {
    // The judge's build may meet any other panic too, and the solution may mean to catch it.
    let is_overflow = message.starts_with("attempt to ") && message.ends_with(" with overflow");
    let name = std::format!(".referee-fault.{}", process::id());
    let opened = if is_overflow {
        File::create(name)
    } else {
        File::options().append(true).create(true).open(name)
    };
    if let Ok(mut file) = opened {
        _ = std::writeln!(file, "{place} panicked: {message}");
        _ = std::writeln!(file, "{}", Backtrace::capture());
    }
    if is_overflow {
        process::exit(101);
    }
}
