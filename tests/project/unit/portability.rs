//! Code that means something else on a judge that runs Windows.

use crate::source::conditions::{compiled, Macros};
use crate::source::lexer::Syntax::{Cpp, Rust};
use crate::source::portability::{bare_long, unix_library};
use crate::source::windows_names;

#[test]
fn only_a_long_of_32_bits_is_found() {
    for (text, line) in [
        ("long n;", Some(1)),
        ("int a;\nvoid f() { vector<unsigned long int> v; }", Some(2)),
        ("#define ll long\n", Some(1)),
        ("auto big = 1L << 40;", Some(1)),
        ("long long a; unsigned long long int b; long unsigned long c; long double d;", None),
        ("auto big = 1LL << 40 | 1ull << 41; // long\nauto s = \"long\";", None),
        ("#define long long long\nlong n;", None),
        ("#ifdef LOCAL\nlong n;\n#endif", None),
    ] {
        assert_eq!(bare_long(&compiled(text, Cpp, Macros::of_judge(""))), line, "{text}");
    }
}

#[test]
fn a_unix_library_counts_only_where_windows_surely_compiles_it() {
    let header = "#include <sys/mman.h>";
    for (syntax, text, line) in [
        (Cpp, format!("#include <unistd.h>\n{header}"), Some(2)),
        (Cpp, "#include <linux/futex.h>".into(), Some(1)),
        (Cpp, format!("#ifdef ONLINE_JUDGE\n{header}\n#endif"), Some(2)),
        (Cpp, format!("#ifdef _WIN32\n#else\n{header}\n#endif"), None),
        (Cpp, format!("#ifdef __linux__\n{header}\n#endif"), None),
        (Cpp, format!("#if __has_include(<sys/mman.h>)\n{header}\n#endif"), None),
        (Cpp, format!("// {header}"), None),
        (Rust, "use std::{fs, os::unix::io::FromRawFd};".into(), Some(1)),
        (Rust, "#[cfg(not(windows))]\nuse std::os::fd::FromRawFd;".into(), None),
        (Rust, "#[cfg(target_os = \"linux\")]\nuse std::os::fd::FromRawFd;".into(), None),
        (Rust, "use std::os::raw::c_int;".into(), None),
    ] {
        let found = unix_library(&text, syntax, "ONLINE_JUDGE");
        assert_eq!(found.map(|(line, _)| line), line, "{text}");
    }
}

#[test]
fn a_name_that_differs_on_windows_is_found_unless_the_file_declares_it() {
    let guarded = "#ifndef __linux__\n#define getchar_unlocked getchar\n#endif\n";
    for (text, names) in [
        ("uint a; const ulong b = 1; vector<ushort> c; uint d;", "uint ulong ushort"),
        ("int f() { return getchar_unlocked(); }", "getchar_unlocked"),
        ("#define pc putchar_unlocked\n", "putchar_unlocked"),
        ("#define draw(n) (random() % n)\n", "random"),
        ("int n = std::rand(); void f() { random_shuffle(a, b); }", "rand random_shuffle"),
        ("typedef unsigned int uint; using ulong = unsigned; uint a; ulong b;", ""),
        ("#define uint unsigned\nuint a;", ""),
        (&format!("{guarded}int c = getchar_unlocked();"), ""),
        ("#ifndef _WIN32\nint c = getchar_unlocked();\n#endif", ""),
        ("#include <random>\nint a = b.rand() + c->random() + random[0]; // uint", ""),
        ("void f() { mt19937 rand(1); rand(); }", ""),
    ] {
        let found: Vec<_> = windows_names::find(text, "").iter().map(|used| used.name).collect();
        assert_eq!(found.join(" "), names, "{text}");
    }
}
