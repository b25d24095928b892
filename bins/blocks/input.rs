//! `input!(io, ...)` declares variables and reads them, in proconio's notation.
//!
//! ```
//! let text = b"3  10 20 30  1 2  2 3  abc";
//! let mut io = io::Io::with(Box::new(&text[..]), Box::new(std::io::sink()));
//! input!(io, n: usize, weights: [i64; n], edges: [(Usize1, Usize1); n - 1], name: Chars);
//! assert_eq!(weights, [10, 20, 30]);
//! assert_eq!(edges, [(0, 1), (1, 2)]);
//! assert_eq!(name, ['a', 'b', 'c']);
//! ```
//!
//! Cost: that of the `io.read` calls that it stands for.
//!
//! Why it is right: each item becomes one `let`, in order, so a length may use any earlier name.

use crate::io::Token;

#[macro_export]
macro_rules! input {
    ($name:ident: $($rest:tt)*) => {
        compile_error!("name the Io first: input!(io, n: usize)")
    };
    ($io:expr $(,)?) => {};
    ($io:expr, mut $name:ident: $($rest:tt)+) => {
        $crate::input!(@let $io, mut $name, $($rest)+)
    };
    ($io:expr, $pattern:tt: $($rest:tt)+) => {
        $crate::input!(@let $io, $pattern, $($rest)+)
    };

    // A kind that was matched as `ty` cannot be looked into, so `tt` is always tried first.
    (@let $io:expr, $pattern:pat, $kind:tt $(, $($rest:tt)*)?) => {
        let $pattern = $crate::input!(@read $io, $kind);
        $crate::input!($io, $($($rest)*)?);
    };
    (@let $io:expr, $pattern:pat, $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@let $io, $pattern, $kind, $($($rest)*)?)
    };

    (@read $io:expr, [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::input!(@read $io, $kind)).collect::<Vec<_>>()
    };
    (@read $io:expr, [$kind:tt]) => {
        $crate::input!(@read $io, [$kind; $io.read::<usize>()])
    };
    (@read $io:expr, [$kind:ty $(; $length:expr)?]) => {
        $crate::input!(@read $io, [$kind $(; $length)?])
    };
    (@read $io:expr, ($($kinds:tt)*)) => { $crate::input!(@tuple $io, [] $($kinds)*) };
    (@read $io:expr, Usize1) => { $io.read::<$crate::input::Usize1>().0 };
    (@read $io:expr, Isize1) => { $io.read::<$crate::input::Isize1>().0 };
    (@read $io:expr, Chars) => { $io.read::<Vec<char>>() };
    (@read $io:expr, Bytes) => { $io.read::<Vec<u8>>() };
    (@read $io:expr, $kind:ty) => { $io.read::<$kind>() };

    // The brackets collect a tuple's members, one at a time.
    (@tuple $io:expr, [$($member:tt)*]) => {
        ($($crate::input!(@read $io, $member),)*)
    };
    (@tuple $io:expr, [$($member:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::input!(@tuple $io, [$($member)* $kind] $($($rest)*)?)
    };
    (@tuple $io:expr, [$($member:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@tuple $io, [$($member)* $kind] $($($rest)*)?)
    };
}

/// One less than the number read, which must not be 0.
pub struct Usize1(pub usize);

impl Token for Usize1 {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| Self::FIT(usize::PARSE(token)? as i128);
    const FIT: fn(i128) -> Option<Self> = |wide| usize::FIT(wide)?.checked_sub(1).map(Self);
}

/// One less than the number read.
pub struct Isize1(pub isize);

impl Token for Isize1 {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| Self::FIT(isize::PARSE(token)? as i128);
    const FIT: fn(i128) -> Option<Self> = |wide| isize::FIT(wide)?.checked_sub(1).map(Self);
}
