#!/usr/bin/env bash
. tests/harness/scripts/first_build.sh
. tests/harness/scripts/steps.sh

# each PATTERN COMMAND..: runs the command on every file of ours with such a name. The released
# workspaces among the tests must stay as they were stored.
each() { find bins tests -path 'tests/project/commands/released*' -prune -o -name "$1" -exec "${@:2}" {} +; }

# step_on_each NAME PATTERN COMMAND..
step_on_each() {
    if has "$3"; then
        step "$1" each "${@:2}"
    else
        skip_step "$1" "$3"
    fi
}

refuse_wrong_variables
require_referee
step 'the list in Cargo.toml' "$REFEREE" lint lists
step 'copies of blocks' "$REFEREE" lint blocks
if bash tests/harness/scripts/recipe.sh cpp describe >/dev/null; then
    step_on_each 'C++ warnings' '*.cpp' "$REFEREE" lint warnings
else
    skip_step 'C++ warnings' 'a C++ compiler'
fi
step_on_each rustfmt '*.rs' rustfmt --check --edition 2021
step clippy cargo-clippy clippy --quiet --all-targets -- -D warnings
step_on_each shellcheck '*.sh' shellcheck .ci/*
step ruff ruff check --quiet
step 'ruff format' ruff format --check --quiet
step mypy mypy
summarize_steps
