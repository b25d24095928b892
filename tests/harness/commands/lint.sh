#!/usr/bin/env bash
# make lint
#     Hold every file to the house style: rustfmt, clippy, shellcheck, ruff, mypy and compilers' warnings.
. tests/harness/lib/harness.sh
. tests/harness/lib/steps.sh
. tests/harness/lib/copies.sh
. tests/harness/lib/manifest.sh

# each PATTERN COMMAND..: runs the command on every file of ours with such a name. The released
# workspaces among the self-tests must stay as they were stored.
each() { find bins tests -path 'tests/project/commands/released*' -prune -o -name "$1" -exec "${@:2}" {} +; }

current_lists() {
    refresh_own_list || return
    if manifest_is_current; then
        return
    fi
    warn "the list in Cargo.toml is stale: run make sync"
    return 1
}

current_blocks() {
    local source folder status=0
    for source in bins/*.rs; do
        folder=$SCRATCH/$source
        if ! FORCE='' write_draft sync "$source" "$folder" || has_field "$folder/changes" edited; then
            status=1
        elif draft_is_changed "$folder"; then
            warn "$source has an older copy of a block: run make sync"
            status=1
        fi
    done
    return "$status"
}

start_referee
step 'the list in Cargo.toml' current_lists
step 'copies of blocks' current_blocks
for folder in tests/harness/languages/*/; do
    folder=${folder%/}
    if has "${folder##*/}_lint"; then
        "${folder##*/}_lint"
    fi
done
if has shellcheck; then
    step shellcheck each '*.sh' shellcheck .ci/*
else
    skip_step shellcheck shellcheck
fi
step ruff ruff check --quiet
step 'ruff format' ruff format --check --quiet
step mypy mypy
summarize_steps
