//! Generators that are scripts: what they are given, and what is said of them.

use super::workspace::Workspace;

fn with_generator(body: &str) -> Workspace {
    let workspace = Workspace::with_echo();
    workspace.script("tests/problems/a/generate", body);
    workspace.script("tests/problems/a/brute", "exec cat");
    workspace
}

#[test]
fn a_generator_that_ignores_its_seed_gets_a_warning() {
    let workspace = with_generator("echo 1");
    let expected = "
AC   a                             # ms      # MB
     30 cases, 1 distinct, # a second; worst # ms of 2000 ms, # MB of 256.0 MB
     warning: the generator ignores its seed: 1 distinct in 30 inputs
30 passed, 0 failed
";
    workspace.assert_succeeds(&["stress", "N=30"], expected);
    workspace.script("tests/problems/a/generate", "echo $2");
    let expected = "
AC   a                             # ms      # MB
     30 cases, 30 distinct, # a second; worst # ms of 2000 ms, # MB of 256.0 MB
     warning: the generator ignores its seed: 30 distinct in 30 inputs
30 passed, 0 failed
";
    workspace.assert_succeeds(&["stress", "N=30"], expected);
    workspace.script("tests/problems/a/generate", "echo $(($1 % 3))");
    let expected = "
AC   a                             # ms      # MB
     30 cases, 3 distinct, # a second; worst # ms of 2000 ms, # MB of 256.0 MB
30 passed, 0 failed
";
    workspace.assert_succeeds(&["stress", "N=30"], expected);
}

#[test]
fn no_generator_is_a_skip_or_a_failure() {
    let workspace = Workspace::with_echo();
    let expected = "
SKIP a: no generator or format; start one with: make new P=a HELPERS=\"format brute\"
0 passed, 0 failed, 1 skipped
";
    workspace.assert_fails(&["stress"], expected);
    let expected = "
JE   a
     no generator or format; start one with: make new P=a HELPERS=\"format brute\"
0 passed, 1 failed
";
    workspace.assert_fails(&["stress", "P=a"], expected);
}
