#!/usr/bin/env bash
# make check
#     The project's own tests: of the referee, the blocks, the commands and the shipped examples.
. tests/harness/lib/harness.sh
. tests/harness/lib/steps.sh

main() {
    local source
    build_referee
    find_tool tests/unit/referee.rs
    for source in tests/unit/referee.rs tests/blocks/*.rs; do
        step "$source" unit_tests "$source"
    done
    step 'self-tests' python3 -B tests/selftest/run.py
    summarize_steps
}

# In a subshell, because a compile error ends the shell that meets it.
unit_tests() (
    program=$SCRATCH/unit_${1##*/}.test
    build_now unit "$1" "$program"
    RUST_BACKTRACE=0 "$program" --quiet
)

supervised main
