#!/usr/bin/env bash
. tests/harness/scripts/first_build.sh
. tests/harness/scripts/steps.sh

# rust_tests NAME SOURCE OPT_LEVEL
rust_tests() {
    local program=target/check/$1
    mkdir -p target/check || return
    CARGO_MANIFEST_DIR=$PWD rustc --edition 2021 --test -A warnings -C "opt-level=$3" \
        -C overflow-checks=on -C debug-assertions=on "$2" -o "$program" || return
    RUST_BACKTRACE=0 "$program" --quiet
}

refuse_wrong_variables
require_referee
read -r -d '' -a words <<<"$CASE"
if [[ -z $CASE ]]; then
    step 'the referee' rust_tests referee tests/project/unit/referee.rs 0
    step 'the blocks' rust_tests blocks tests/project/blocks/main.rs 0
fi
step 'the commands' python3 -B tests/project/commands/run.py "${words[@]}"
summarize_steps
