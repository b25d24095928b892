#!/usr/bin/env bash
# make shrink [P=ID] [CASE=NAME] [FILE=PATH] [JOBS=K] [SHRINK=10]
#     Make a failing case small, and save that as a new case: first the sub-test that fails, and
#     then, with a format.txt, the fewest and least values.
. tests/harness/lib/harness.sh
. tests/harness/lib/one_case.sh

main() {
    local cases=inputs/$problem_id
    list_cases
    choose_failing_case || die "nothing to shrink: $problem_id passes ${CASE:-all its cases}"
    prepare_format_helpers || exit 2
    progress "shrinking $problem_id/$case_name"
    # The referee winds up by itself on this signal, and saves the smallest failure so far.
    trap : TERM
    referee shrink "jobs=$JOBS" "shrink_seconds=$SHRINK" -- "$case_folder" "$cases" "$cases/$case_name" "$case_result" || exit 2
    plain_line "shrank $problem_id/$case_name:"
    report_saved_case "$(field "$case_folder/record" case)"
}

prepare_format_helpers() {
    prepare_helpers "$problem_id" "$case_folder" validate || return
    if has_format "$problem_id"; then
        prepare_helpers "$problem_id" "$case_folder" brute || return
        require_right_format "$problem_id" "$case_folder"
    fi
}

# report_saved_case NAME: it is judged anew, as `make test` will judge it.
report_saved_case() {
    local result=$case_folder/0
    rm -rf "$result"
    referee cases "name=$1" -- "inputs/$problem_id" >"$SCRATCH/saved" || exit 2
    (run_cases "inputs/$problem_id" "$case_folder" "$SCRATCH/saved" >/dev/null)
    cat "$case_folder/record" >>"$result/record"
    report_record "$problem_id/$1" "$result"
    report_attachments "$problem_id/$1" "$result"
    report_stored "$case_source" "$result"
}

choose_shrink_time
choose_jobs
start_referee
select_one_problem_or_file
supervised main
