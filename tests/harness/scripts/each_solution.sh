#!/usr/bin/env bash
# each_solution.sh test|stress: the loop over solutions. Each gets a referee of its own, because the
# stack limit that its programs inherit belongs to the whole process.
. tests/harness/scripts/first_build.sh

readonly COMMAND=$1 FOLDER=target/tmp/loop-$$ INTERRUPTED=130
referee_pid=''
was_interrupted=''

pass_signal_on() {
    was_interrupted=yes
    kill -TERM "$referee_pid" 2>/dev/null
}

# judge ID SOURCE: in the background, because bash holds a trap back until a program in the foreground ends.
judge() {
    local status
    "$REFEREE" "$COMMAND" judge "$FOLDER" "$1" "$2" &
    referee_pid=$!
    # A trap ends the wait early.
    while true; do
        wait "$referee_pid"
        status=$?
        kill -0 "$referee_pid" 2>/dev/null || return "$status"
    done
}

judge_each() {
    local id source
    while IFS= read -r -d '' id && IFS= read -r -d '' source; do
        if [[ $was_interrupted ]]; then
            return 0
        fi
        judge "$id" "$source" || return
    done <"$FOLDER/solutions"
}

require_referee
# The last step removes it, if the run gets that far.
trap '[[ ! -d $FOLDER ]] || rm -rf "$FOLDER"' EXIT
"$REFEREE" "$COMMAND" choose "$FOLDER" || exit
trap pass_signal_on INT TERM HUP QUIT
judge_each
status=$?
if [[ $was_interrupted ]] || ((status == INTERRUPTED)); then
    # What a search has covered is worth knowing.
    if [[ $COMMAND == stress ]]; then
        "$REFEREE" "$COMMAND" summarize "$FOLDER"
    fi
    exit "$INTERRUPTED"
fi
((status == 0)) || exit "$status"
"$REFEREE" "$COMMAND" summarize "$FOLDER"
