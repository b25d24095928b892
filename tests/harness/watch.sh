#!/usr/bin/env bash
# make watch [P=ID]
#     Judge again on every save of the solution, a helper or a case. Without P, follow the file you edit.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh

watched_files() {
    find -L "${sources[@]}" "tests/problems/$id" "$inputs/$id" \
        -type f ! -name '.*' ! -name '*~' ! -name '#*#' "$@" 2>/dev/null
}

start_judging() {
    # A run that is still going is about a text that no longer exists.
    [[ $judging ]] && kill -TERM "$judging" 2>/dev/null && wait "$judging"
    touch "$scratch/judged"
    listing=$(watched_files)
    [[ -t 1 ]] && printf '\033[H\033[2J'
    say "$(date +%T) watching ${sources[*]}; Ctrl-C stops"
    P=${P:-${sources[0]}} bash "$harness/test.sh" &
    judging=$!
}

main() {
    start_judging
    while sleep 0.1; do
        if [[ -z $P ]]; then
            find_last_edited
            [[ $edited ]] && use_file "$edited"
        fi
        # A save by rename may keep the modification time, but never the change time.
        [[ $(watched_files -cnewer "$scratch/judged") || $(watched_files) != "$listing" ]] && start_judging
    done
}

judging=''
resolve_one_problem
supervised main
