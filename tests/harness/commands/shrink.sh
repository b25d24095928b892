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
    prepare_helpers "$problem_id" "$case_folder" validate brute || exit 2
    require_right_format "$problem_id" "$case_folder" || exit 2
    progress "shrinking $problem_id/$case_name"
    # The referee winds up by itself on this signal, and saves the smallest failure so far.
    trap : TERM
    referee shrink "jobs=$JOBS" "shrink_seconds=$SHRINK" -- "$case_folder" "$cases" "$cases/$case_name" "$case_result" || exit 2
    if has_field "$case_folder/record" doubt; then
        report_unsaved_input
        exit 2
    fi
    plain_line "shrank $problem_id/$case_name:"
    report_saved_case "$(field "$case_folder/record" case)"
}

# The small input is shown all the same.
report_unsaved_input() {
    local kept=target/outputs/$problem_id/$case_name.shrunk.in
    mkdir -p "${kept%/*}" && mv -f "$case_folder/failed.in" "$kept"
    plain_line "cannot shrink inputs/$problem_id/$case_name.in into a new case:"
    field "$case_folder/record" note | details
    report_attachments "$problem_id/$case_name" "$case_folder" "$kept"
    field "$case_folder/record" doubt | details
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
