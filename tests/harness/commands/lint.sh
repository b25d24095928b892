#!/usr/bin/env bash
# make lint
#     Hold every file to the house style: rustfmt, clippy, shellcheck, ruff, mypy and compilers' warnings.
. tests/harness/lib/harness.sh
. tests/harness/lib/steps.sh
. tests/harness/lib/blocks.sh
. tests/harness/lib/manifest.sh

# each PATTERN COMMAND..: runs the command on every file of ours with such a name. The released
# workspace among the self-tests must stay as it was stored.
each() { find bins tests -path tests/selftest/released -prune -o -name "$1" -exec "${@:2}" {} +; }

current_lists() {
    if manifest_is_current; then
        return
    fi
    warn "the list in Cargo.toml is stale: run make sync"
    return 1
}

current_blocks() {
    local source name status=0
    for source in bins/*.rs; do
        for name in $(list_copies <"$source" | cut -d ' ' -f 1); do
            if [[ $(tr -d '\r' <"$source") != *"$(marked_block "$name")"* ]]; then
                warn "$source does not hold the current block $name: run make sync"
                status=1
            fi
        done
    done
    return "$status"
}

make_scratch
step 'the list in Cargo.toml' current_lists
step 'copies of blocks' current_blocks
for folder in tests/harness/languages/*/; do
    folder=${folder%/}
    if has "${folder##*/}_lint"; then
        "${folder##*/}_lint"
    fi
done
if has shellcheck; then
    step shellcheck each '*.sh' shellcheck .ci/run
else
    skip_step shellcheck shellcheck
fi
step ruff ruff check --quiet
step 'ruff format' ruff format --check --quiet
step mypy mypy
summarize_steps
