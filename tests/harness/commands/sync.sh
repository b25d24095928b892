#!/usr/bin/env bash
# make sync [P=ID] [FORCE=1]
#     Refresh each copy of a block, and the list of files for Cargo. FORCE=1 replaces edited copies too.
. tests/harness/lib/harness.sh
. tests/harness/lib/copies.sh
. tests/harness/lib/manifest.sh

# sync_source SOURCE: a file that is not ours to change gets a warning, and is no failure.
sync_source() {
    local folder=$SCRATCH/$1
    write_draft sync "$1" "$folder"
    case $? in
    1) return 0 ;;
    2) return 1 ;;
    esac
    if ! draft_is_changed "$folder" || ! require_plain_file "$1"; then
        return 0
    fi
    if ! is_forced && draft_breaks_code "$1" "$folder"; then
        leave_alone "$1" "it would no longer compile; to update it anyway: make sync P=$(quoted "$1") FORCE=1"
        warn "     $(grep -a -m 1 '^error' "$folder/draft.log")"
        return 0
    fi
    # The time says which file the user edited last.
    save_draft "$1" "$folder" keep_time
}

# draft_breaks_code SOURCE FOLDER: a block's calls may have changed under an old solution.
draft_breaks_code() {
    find_tool "$1" || return
    use_file "$1"
    # After a fault in the header, the defaults will do.
    read_settings "$1" "$2"
    if compiles_alone "$2" draft; then
        return 1
    fi
    compiles_alone "$2" original
}

# compiles_alone FOLDER NAME: leaves the compiler's messages in NAME.log.
compiles_alone() {
    cp "$1/$2" "$1/$2.rs" || return
    rs_compile alone "$1/$2.rs" "$1/$2.program" "$1/settings" >"$1/$2.log" 2>&1
}

start_referee
template=bins/templates/solution.rs
sources=(bins/*.rs "$template")
if [[ $P == "$template" ]]; then
    sources=("$template")
elif [[ $P ]]; then
    select_problem
    sources=("${problem_sources[@]}")
fi
status=0
for source in "${sources[@]}"; do
    if [[ $source == *.rs && -f $source ]] && ! sync_source "$source"; then
        warn "cannot update $source"
        status=2
    fi
done
refresh_manifest || status=2
exit "$status"
