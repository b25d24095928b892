//! What a file declares, which of its code is compiled, and its debugging output.

use crate::source::conditions::{compiled, Macros};
use crate::source::debugging;
use crate::source::lexer::Syntax::{self, Cpp, Java, Rust};
use crate::source::outline::outline;
use crate::support::Random;

fn values(source: &str, syntax: Syntax, key: &str) -> String {
    outline(source, syntax).all(key).collect::<Vec<_>>().join(" ")
}

#[test]
fn only_a_main_that_can_be_compiled_is_an_entry_point() {
    for (syntax, source, has_entry) in [
        (Rust, "fn main() {}", true),
        (Rust, "const M: [char; 2] = ['가','\"'];\nfn main() {}", true),
        (Rust, "const S: &str = r#\"\" fn main() {}\"#; /* /* */ fn main() {} */", false),
        (Rust, "#[cfg(test)]\nmod tests { fn main() {} }", false),
        (Rust, "#[cfg(LOCAL)]\nfn main() {}", true),
        (Cpp, "signed main() {}", true),
        (Cpp, "#if 0\nint main() {}\n#endif", false),
        (Cpp, "#if 1\n#else\nint main() {}\n#endif", false),
        (Cpp, "#if 0\n#if A\n#endif\ndon't\n#else\nint main() {}\n#endif", true),
        (Cpp, "#ifdef LOCAL\nint main() {}\n#endif", true),
        (Cpp, "struct Graph { int main; };", false),
        (Java, "class A { public static void main(String[] words) {} }", true),
        (Java, "class A { String s = \"\"\"\n void main() {}\n\"\"\"; }", false),
    ] {
        assert_eq!(outline(source, syntax).has_key("entry"), has_entry, "{source}");
    }
}

#[test]
fn the_candidates_are_the_public_methods_that_no_other_uses() {
    for (syntax, source) in [
        (Rust, "impl Solution { pub fn help() {} pub fn go<T>() { Self::help(); } fn own() {} }"),
        (Rust, "impl Solution { fn help() {} fn go() { Solution::help(); Self::go(); } }"),
        (
            Cpp,
            "class Solution { int own() {} public: int help() {} vector<int> go() { help(); } };",
        ),
        (Cpp, "struct Solution { static bool less() {} void go() { sort(a, b, less); } };"),
        (Java, "class Solution { @Test(1) public int go() { x.go(); } int own() {} }"),
    ] {
        assert_eq!(values(source, syntax, "candidate"), "go", "{source}");
    }
}

#[test]
fn the_other_names_are_found() {
    let java = "package a.b; class Pair {} public class Main { static void main(String[] w) {} }";
    assert_eq!(values(java, Java, "package"), "a.b");
    assert_eq!(values(java, Java, "type"), "Pair Main");
    assert_eq!(values(java, Java, "public"), "Main");
    let cpp = "#define int long long\n#include \"own.h\"\nint solution(int n) { Node* node; }";
    assert_eq!(values(cpp, Cpp, "macro"), "int");
    assert_eq!(values(cpp, Cpp, "function"), "solution");
    assert_eq!(values(cpp, Cpp, "unsupported"), "Node");
    assert_eq!(values("impl<T> Cache<T> { fn new() {} }", Rust, "design"), "Cache");
}

/// A random condition of the preprocessor, and its value where only YES is defined.
fn condition(random: &mut Random, depth: usize) -> (String, bool) {
    if depth == 0 {
        let leaves = [("0", false), ("1", true), ("defined YES", true), ("defined(NO)", false)];
        let (text, value) = random.pick(&leaves);
        return (text.into(), value);
    }
    let [(a, first), (b, second), (c, third)] = [0; 3].map(|_| condition(random, depth - 1));
    match random.below(3) {
        0 => (format!("!({a})"), !first),
        1 => (format!("({a}) || ({b}) && ({c})"), first || second && third),
        _ => (format!("({a}) && !({b}) || ({c})"), first && !second || third),
    }
}

#[test]
fn the_branch_that_is_kept_is_the_first_whose_condition_holds() {
    let mut random = Random(20);
    for _ in 0..2000 {
        let [(first, is_first), (second, is_second)] = [0; 2].map(|_| condition(&mut random, 2));
        let source = format!("#if {first}\none\n#elif {second}\ntwo\n#else\nthree\n#endif\n");
        let mut kept = compiled(&source, Cpp, Macros::of_judge("YES"));
        kept.retain(|token| token.text != "#");
        let expected = match (is_first, is_second) {
            (true, _) => "one",
            (false, true) => "two",
            (false, false) => "three",
        };
        assert_eq!(kept.iter().map(|token| token.text).collect::<Vec<_>>(), [expected], "{source}");
    }
}

#[test]
fn debugging_output_counts_only_where_the_judge_would_run_it() {
    for (syntax, source, lines) in [
        (Rust, "fn main() {\ndbg!(1);\n// dbg!(2);\nlet dbg = \"eprintln!\";\n}", vec![2]),
        (Rust, "macro_rules! dbg { ($x:expr) => {} }\nfn main() { dbg!(1); }", vec![]),
        (Rust, "macro_rules! show { () => { eprintln!() } }\nfn main() { show!(); }", vec![2]),
        (Rust, "fn main() { if cfg!(LOCAL) { dbg!(1); }\n#[cfg(LOCAL)]\ndbg!(2); }", vec![]),
        (Cpp, "#ifndef ONLINE_JUDGE\ncerr << 1;\n#else\ncerr << 2;\n#endif", vec![4]),
        (Cpp, "#define show(x) cerr << x\nint main() {\nshow(1);\ncerr.tie(0);\n}", vec![3]),
        (Java, "if (System.getProperty(\"LOCAL\") != null) { System.err.println(); }", vec![]),
        (Java, "class A { void f() {\nSystem.err.println(); } }", vec![2]),
    ] {
        let tokens = compiled(source, syntax, Macros::of_judge("ONLINE_JUDGE"));
        let found: Vec<usize> = debugging::find(&tokens, syntax).into_keys().collect();
        assert_eq!(found, lines, "{source}");
    }
}
