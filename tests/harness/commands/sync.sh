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
    if draft_is_changed && require_plain_file; then
        # The time says which file the user edited last.
        save_draft keep_time
    fi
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
