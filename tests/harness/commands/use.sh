#!/usr/bin/env bash
# make use [P=ID] [BLOCKS="dsu modint"] [FORCE=1]
#     Copy blocks, and those they need, into the file. Without BLOCKS, those that it names and lacks.
. tests/harness/lib/harness.sh
. tests/harness/lib/blocks.sh
. tests/harness/lib/copies.sh
. tests/harness/lib/manifest.sh

rust_source() {
    local source
    for source in "${problem_sources[@]}"; do
        if [[ $source == *.rs ]]; then
            printf '%s\n' "$source"
            return
        fi
    done
    warn "blocks are for Rust, and ${problem_sources[0]} is not Rust"
    return 1
}

# near_names WORD NAMES: prints those that share three letters in a row with it, in any case.
near_names() {
    local start parts=(-e "$1")
    for ((start = 0; start + 3 <= ${#1} && start < 100; start++)); do
        parts+=(-e "${1:start:3}")
    done
    grep -i -F "${parts[@]}" <<<"$2"
}

require_block() {
    local known near
    known=$(block_names)
    if has_line "$known" "$1"; then
        return
    fi
    if [[ $1 != */* && -f bins/blocks/$1.rs ]] && ! is_module_name "$1"; then
        die "'$1' cannot be the name of a Rust module: rename bins/blocks/$1.rs"
    fi
    if near=$(near_names "$1" "$known"); then
        die "bins/blocks has no block '$1'; the nearest are: ${near//$'\n'/ }"
    fi
    die "bins/blocks has no block '$1'; it has: ${known//$'\n'/ }"
}

# Prints the blocks that the draft lacks, and those that it pulls in from another file.
named_blocks() {
    local kind name line
    missing_blocks "$SCRATCH/draft" || return
    while read -r kind name line; do
        [[ $kind == file ]] || continue
        if ! has_line "$(block_names)" "$name"; then
            leave_alone "move the file of 'mod $name;' to bins/blocks/$name.rs, and delete line $line"
            return
        fi
        echo "$name"
    done < <(read_rust names <"$SCRATCH/draft")
}

main() {
    local source names name
    read -r -d '' -a names <<<"${BLOCKS//,/ }"
    for name in "${names[@]}"; do
        require_block "$name"
    done
    select_one_problem
    source=$(rust_source) || exit 2
    make_scratch
    open_draft "$source" || exit 2
    if ((${#names[@]} == 0)); then
        named_blocks >"$SCRATCH/named" || exit 2
        read -r -d '' -a names <"$SCRATCH/named"
    fi
    for name in "${names[@]}"; do
        bring_block "$name" || die "cannot update $source"
    done

    if draft_is_changed; then
        require_plain_file || exit 2
        save_draft new_time || die "cannot update $source"
    elif ((${#names[@]} == 0)); then
        say "$source names no block that it lacks; to add one: make use BLOCKS=NAME"
    else
        say "$source already has ${names[*]}"
    fi
    # The user may have dropped in a new block, which editors should see.
    refresh_manifest || warn "the blocks work without it"
}

main
