# Adding to a problem's header what a judge or a package has stated. The caller has written the
# record FOLDER/wanted. The problem's other files share the header of the first.
. tests/harness/lib/copies.sh

# draft_header FOLDER: changes nothing yet, and says why if it cannot.
# shellcheck disable=SC2154 # `problems.sh` sets them.
draft_header() {
    local source=${problem_sources[0]}
    cp "$source" "$1/original" || return
    referee amend -- "$source" "$1" "${problem_files[@]}" || return
    if draft_is_changed "$1"; then
        require_plain_file "$source"
    fi
}

# save_header FOLDER
save_header() {
    local line
    # The time says which file the user edited last.
    if draft_is_changed "$1"; then
        save_draft "${problem_sources[0]}" "$1" keep_time || return
    fi
    while IFS= read -r line; do
        say "note: $line"
    done < <(field "$1/changes" differs)
}
