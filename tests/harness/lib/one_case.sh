# shellcheck disable=SC2154,SC2034 # `problems.sh` sets the `problem_` variables, and commands read ours.
# For the commands that work on one case: choosing it, and taking one sub-test out of it. The
# `choose_` functions set these.
. tests/harness/lib/judging.sh
case_name=''
case_source=''
# The folder in which that solution is prepared, and the one that has its record for the case.
case_folder=''
case_result=''

# Call it before either of those.
list_cases() {
    referee cases "name=$CASE" -- "$CASES_ROOT/$problem_id" >"$SCRATCH/cases" || exit 2
    if [[ ! -s $SCRATCH/cases && $CASE ]]; then
        die "$CASES_ROOT/$problem_id/${CASE%.in}.in is missing"
    elif [[ ! -s $SCRATCH/cases ]]; then
        die "no cases in $CASES_ROOT/$problem_id"
    fi
    read_case_names "$SCRATCH/cases"
}

# The one that CASE names, or the only one.
choose_named_case() {
    ((${#judging_names[@]} == 1)) || die "name one of the cases with CASE=, such as CASE=$(quoted "${judging_names[0]}")"
    case_name=${judging_names[0]}
    case_source=${problem_sources[0]}
}

# The first that a solution fails, among those that CASE picks. Fails if there is none.
choose_failing_case() {
    local number verdict
    for case_source in "${problem_sources[@]}"; do
        prepare_case_source
        run_cases "$CASES_ROOT/$problem_id" "$case_folder" "$SCRATCH/cases" "jobs=$JOBS" | sort -n >"$SCRATCH/verdicts"
        while read -r number verdict _; do
            if [[ $verdict != AC && $verdict != LOOK ]]; then
                case_name=${judging_names[number]}
                case_result=$case_folder/$number
                return 0
            fi
        done <"$SCRATCH/verdicts"
    done
    return 1
}

prepare_case_source() {
    case_folder=$SCRATCH/solutions/${case_source##*.}
    [[ ! -x $case_folder/solution ]] || return 0
    begin_solution "$case_source"
    read_settings "$case_source" "$case_folder"
    prepare "$problem_id" "$case_source" "$case_folder" checked check interact || exit 2
}

# write_case_input FILE: the chosen case as a judge sends it; or with SUBTEST, only that one.
write_case_input() {
    local stem=$CASES_ROOT/$problem_id/$case_name
    if has_helper "$problem_id" interact; then
        die "a case of $problem_id is for its interactor; use: make test P=$problem_id CASE=$(quoted "$case_name")"
    fi
    if [[ $SUBTEST ]]; then
        prepare_case_source
        referee subtest "subtest=$SUBTEST" -- "$case_folder" "$stem" "$SCRATCH/alone" || exit 2
        stem=$SCRATCH/alone
    fi
    referee case_input -- "$stem" >"$1" || exit 2
}
