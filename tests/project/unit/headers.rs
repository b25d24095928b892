//! What a C++ file includes.

use crate::source::headers::{names_in, only_includes_others};

#[test]
fn names_come_from_every_branch_and_from_no_comment() {
    let text = "#include <bits/stdc++.h>\n// #include <no>\n#if 0\n# include \"my dir/a.h\"\n\
        #elif __has_include( <b.h> )\n#include MACRO\n#endif\n#include";
    assert_eq!(names_in(text), ["bits/stdc++.h", "my dir/a.h", "b.h"]);
}

#[test]
fn a_plain_header_declares_nothing_and_gives_no_macro_a_value() {
    let plain =
        "/* A copy. */\n#pragma once\n#ifndef GUARD\n#define GUARD\n#include <set>\n#endif\n";
    assert!(only_includes_others(plain));
    for line in ["#define int long long", "using namespace std;", "#pragma GCC optimize(\"O3\")"] {
        assert!(!only_includes_others(&format!("{plain}{line}\n")), "{line}");
    }
}
