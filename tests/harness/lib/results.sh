# What is remembered of a problem's runs, in target/results/ID:
#
#   started, verdict     of the last `make test` of all its cases
#   stress_EXT_SIZE      a record of a failure that `make stress` could not save as a case
#   several_answers      is there if a statement that `make add` read seemed to allow them

# shellcheck disable=SC2154 # `problems.sh` sets the `problem_` variables.
forget_verdict() {
    local folder=target/results/$problem_id
    if [[ ! -d $folder ]]; then
        mkdir -p "$folder"
    fi
    : 2>/dev/null >"$folder/verdict"
    : 2>/dev/null >"$folder/started"
}

remember_verdict() { problem_verdict 2>/dev/null >"target/results/$problem_id/verdict"; }

# A save may keep the modification time, but never the change time.
has_changed_since_test() {
    local places=("${problem_files[@]}" "inputs/$problem_id" "tests/problems/$problem_id")
    [[ $(find -L "${places[@]}" -cnewer "target/results/$problem_id/started" 2>/dev/null) ]]
}

# stress_record SOURCE
stress_record() { printf '%s' "target/results/$problem_id/stress_${1##*.}_$SIZE"; }

# remember_stress_failure SOURCE CHECKSUM VERDICT SEED REPLAY
remember_stress_failure() {
    mkdir -p "target/results/$problem_id"
    printf '%s\n' "checksum $2" "verdict $3" "seed $4" "replay $5" >"$(stress_record "$1")"
}

# forget_stress_failure SOURCE: after a run that passed, if that took in the seed that had failed.
forget_stress_failure() {
    local record failed
    record=$(stress_record "$1")
    [[ -f $record ]] || return 0
    failed=$(field "$record" seed)
    if ((SEED <= failed && failed < SEED + N)); then
        rm -f "$record"
    fi
}

# find_stress_failure SOURCE: prints the record of a failure of this very text, or fails.
find_stress_failure() {
    local record
    for record in "target/results/$problem_id/stress_${1##*.}_"*; do
        if has_field "$record" checksum "$(cksum <"$1")"; then
            printf '%s' "$record"
            return 0
        fi
    done
    return 1
}
