#!/usr/bin/env bash
# make check [CASE=WORDS]
#     The project's own tests: of the referee, the blocks and the commands. CASE picks self-tests by name.
. tests/harness/lib/harness.sh
. tests/harness/lib/steps.sh

main() {
    local source words
    read -r -d '' -a words <<<"$CASE"
    if [[ -z $CASE ]]; then
        for source in tests/project/unit/referee.rs tests/project/blocks/main.rs; do
            step "$source" unit_tests "$source"
        done
    fi
    step 'self-tests' python3 -B tests/project/commands/run.py "${words[@]}"
    summarize_steps
}

# In a subshell, because a compile error ends the shell that meets it.
unit_tests() (
    program=$SCRATCH/unit_${1##*/}.test
    build_now unit "$1" "$program"
    RUST_BACKTRACE=0 "$program" --quiet
)

start_referee
supervised main
