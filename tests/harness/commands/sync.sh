#!/usr/bin/env bash
# make sync [P=ID] [FORCE=1]
#     Refresh each copy of a block, and the list in Cargo.toml. FORCE=1 replaces edited copies too.
. tests/harness/lib/harness.sh
. tests/harness/lib/blocks.sh
. tests/harness/lib/copies.sh
. tests/harness/lib/manifest.sh

# sync_source SOURCE BLOCKS: a file that is not ours to change gets a warning, and is no failure.
sync_source() {
    local name
    open_draft "$1"
    case $? in
    1) return 0 ;;
    2) return 1 ;;
    esac
    while read -r name _; do
        [[ $name ]] || continue
        if has_line "$2" "$name"; then
            bring_block "$name" || return
        else
            warn "$1: its $(block_title "$name") is kept as it is: bins/blocks/$name.rs is gone"
        fi
    done <<<"$draft_copies"
    if ! draft_is_changed || ! require_plain_file; then
        return 0
    fi
    if ! is_forced && draft_breaks_code; then
        leave_alone "it would no longer compile; to update it anyway: make sync P=$(quoted "$1") FORCE=1"
        warn "     $(grep -a -m 1 '^error' "$SCRATCH/draft.log")"
        return 0
    fi
    # The time says which file the user edited last.
    save_draft keep_time
}

# A block's calls may have changed under a solution that was finished long ago.
draft_breaks_code() {
    if [[ ! -x $SCRATCH/referee ]]; then
        build_referee
    fi
    find_tool "$draft_source" || return
    # A faulty header leaves the settings empty, and the defaults will do.
    read_settings "$draft_source" "$SCRATCH"
    if compiles_alone "$SCRATCH/draft"; then
        return 1
    fi
    compiles_alone "$SCRATCH/original"
}

# compiles_alone TEXT: leaves the compiler's messages in TEXT.log.
compiles_alone() {
    cp "$1" "$1.rs" || return
    language_call "$1.rs" compile alone "$1.rs" "$1.program" "$SCRATCH/settings" >"$1.log" 2>&1
}

main() {
    local sources=(bins/*.rs) blocks source status=0
    if [[ $P ]]; then
        select_problem
        sources=("${problem_sources[@]}")
    fi
    make_scratch
    blocks=$(block_names)
    for source in "${sources[@]}"; do
        [[ $source == *.rs && -f $source ]] || continue
        if ! sync_source "$source" "$blocks"; then
            warn "cannot update $source"
            status=2
        fi
    done
    refresh_manifest || status=2
    return "$status"
}

main
