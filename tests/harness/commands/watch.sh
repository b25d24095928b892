#!/usr/bin/env bash
# make watch [P=ID] [CASE=NAME] [INPUTS=DIR] [JOBS=K]
#     Judge again on every save of the solution, a helper or a case. Without P, follow the file you edit.
. tests/harness/lib/harness.sh

judging=''
last_listing=''

main() {
    # Not under target/, which `make clean` may remove meanwhile.
    notes=$(mktemp -d) || die "cannot make a temporary folder"
    trap 'rm -rf "$notes"' EXIT
    touch "$notes/pulled_in" "$notes/awaited"
    # A shell with a trap would print "Terminated" for whatever Ctrl-C found it running.
    follow_saves &
    wait "$!" 2>/dev/null
}

move_to_last_edited() {
    local newest
    # `make clean` may have removed it.
    if [[ ! -x $SCRATCH/referee ]]; then
        mkdir -p "$SCRATCH"
        build_referee
    fi
    newest=$(last_edited 2>/dev/null)
    if [[ $newest && $newest != "${problem_sources[0]}" ]]; then
        use_file "$newest"
    fi
}

follow_saves() {
    start_judging
    while sleep 0.1; do
        [[ $P ]] || move_to_last_edited
        if has_changed; then
            start_judging
        fi
    done
}

start_judging() {
    local title
    # A run that is still going is about a text that no longer exists.
    if [[ $judging ]] && kill -TERM "$judging" 2>/dev/null; then
        wait "$judging"
    fi
    mkdir -p "$notes"
    sort -u -o "$notes/pulled_in" "$notes/pulled_in"
    sort -u -o "$notes/awaited" "$notes/awaited"
    touch "$notes/judged"
    last_listing=$(listing)
    if [[ -t 1 ]]; then
        printf '\033[H\033[2J'
    fi
    measure_screen
    title="$(date +%T) watching ${problem_sources[*]}; Ctrl-C stops"
    say "$title"
    P=${P:-${problem_sources[0]}} WATCHED_FILES=$notes/pulled_in AWAITED_FILES=$notes/awaited \
        SCREEN_LINES=$screen_rows SCREEN_COLUMNS=$screen_columns SCREEN_TITLE=$title \
        bash tests/harness/commands/test.sh &
    judging=$!
}

# own_files FIND_TEST..: the problem's solutions, helpers and cases.
own_files() {
    find -L "${problem_sources[@]}" "bins/$problem_id".* "tests/problems/$problem_id" "$CASES_ROOT/$problem_id" \
        -type f ! -name '.*' ! -name '*~' ! -name '#*#' "$@" 2>/dev/null
}

# What shows that a file came or went.
listing() {
    local path
    echo "${problem_sources[*]}"
    own_files
    while IFS= read -r path; do
        [[ -e $path ]] || echo "gone: $path"
    done <"$notes/pulled_in"
    while IFS= read -r path; do
        [[ ! -e $path ]] || echo "came: $path"
    done <"$notes/awaited"
}

# A save by rename may keep the modification time, but never the change time.
has_changed() {
    local path pulled_in=()
    if [[ ! -f $notes/judged || $(own_files -cnewer "$notes/judged") || $(listing) != "$last_listing" ]]; then
        return 0
    fi
    while IFS= read -r path; do
        pulled_in+=("$path")
    done <"$notes/pulled_in"
    ((${#pulled_in[@]})) || return 1
    [[ $(find -L "${pulled_in[@]}" -cnewer "$notes/judged" 2>/dev/null) ]]
}

start_referee
select_one_problem
supervised main
