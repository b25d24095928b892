#!/usr/bin/env bash
# make lint
#     Hold every file to the house style: rustfmt, clippy, shellcheck, ruff, mypy and C++ warnings.
. tests/harness/lib/common.sh
. tests/harness/lib/build.sh
. tests/harness/lib/generated.sh
. tests/harness/lib/report.sh
. tests/harness/lib/steps.sh

# each PATTERN COMMAND..: runs the command on every file of ours with such a name.
each() { find bins tests -name "$1" -exec "${@:2}" {} +; }

current_blocks() {
    local source block status=0
    block=$(io_block)
    for source in bins/*.rs; do
        [[ $(tr -d '\r' <"$source") == *"$block" ]] && continue
        warn "$source does not end with the current I/O block"
        status=1
    done
    return "$status"
}

step 'I/O blocks' current_blocks
if has rustfmt; then step rustfmt each '*.rs' rustfmt --check --edition 2021; else skip_step rustfmt rustfmt; fi
step clippy cargo-clippy clippy --quiet --all-targets -- -D warnings
step shellcheck shellcheck .ci/run "$harness"/*.sh "$harness"/lib/*.sh tests/bench/baselines/*.sh
step ruff ruff check --quiet
step 'ruff format' ruff format --check --quiet
step mypy mypy
if find_tool any.cpp; then
    for define in -DLOCAL -ULOCAL; do
        step "C++ with $define" each '*.cpp' "$cxx" -std=c++17 -Wall -Wextra -Werror -fsyntax-only "$define"
    done
else
    skip_step C++ "$missing"
fi
summarize_steps
