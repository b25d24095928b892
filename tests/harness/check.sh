#!/usr/bin/env bash
# make check
#     The project's own tests: make test, a short stress of every problem, unit tests and self-tests.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/build.sh
. tests/harness/lib/generated.sh
. tests/harness/lib/report.sh
. tests/harness/lib/steps.sh

current_list() {
    manifest_is_current && return
    warn "the [[bin]] list in Cargo.toml is stale: run make sync"
    return 1
}

# In a subshell, because a compile error ends the shell that meets it.
unit_tests() (build_now unit "$1" && RUST_BACKTRACE=0 "$program" --quiet)

main() {
    step 'the list in Cargo.toml' current_list
    step 'make test' bash "$harness/test.sh"
    N=50 step 'make stress' bash "$harness/stress.sh"
    step 'unit tests of the I/O block' unit_tests tests/unit/main.rs
    step 'unit tests of the referee' unit_tests "$harness/referee/main.rs"
    step 'self-tests' python3 -B tests/selftest/run.py
    summarize_steps
}

export P='' CASE='' INPUTS='' SEED='' SIZE=''
supervised main
