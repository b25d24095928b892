# A known failure is an input that failed under `make stress`, and could not become a case. It stays
# until the solution passes that very input, or the user deletes it. In target/stress/ID:
#
#   NAME.in             the input
#   NAME.EXT.failure    a record of its `verdict`, `size` and `replay`, for the solution in that language

# shellcheck disable=SC2154 # `problems.sh` sets the `problem_` variables.

# keep_input FILE NAME: prints where it is kept. Another input of that name may be a known failure.
keep_input() {
    local kept=target/stress/$problem_id/$2.in number=1
    while [[ -e $kept ]] && ! cmp -s "$1" "$kept"; do
        number=$((number + 1))
        kept=target/stress/$problem_id/$2_$number.in
    done
    if [[ ! -e $kept ]]; then
        # These are of an input that the user has deleted.
        rm -f "${kept%.in}".*.failure
    fi
    mkdir -p "${kept%/*}" || return
    mv -f "$1" "$kept" || return
    printf '%s' "$kept"
}

# remember_failure SOURCE KEPT VERDICT REPLAY
remember_failure() {
    printf '%s\n' "verdict $3" "size $SIZE" "replay $4" >"${2%.in}.${1##*.}.failure"
}

# kept_input FAILURE
kept_input() { printf '%s' "${1%.*.failure}.in"; }

# find_known_failure SOURCE: prints the record of the first, or fails.
find_known_failure() {
    local failure
    for failure in "target/stress/$problem_id"/*".${1##*.}.failure"; do
        if [[ -f $(kept_input "$failure") ]]; then
            printf '%s' "$failure"
            return 0
        fi
    done
    return 1
}

# run_known_failure FAILURE FOLDER: forgets it if the solution in FOLDER passes its input. If not, it
# fails, and FOLDER/again has the result.
run_known_failure() {
    local input
    input=$(kept_input "$1")
    if [[ -f $input ]]; then
        progress "running $input again"
        rm -rf "$2/again"
        referee again -- "$2" "$1" "$input" "$2/again" || exit 2
        has_field "$2/again/record" verdict AC || return 1
    fi
    rm -f "$1"
}
