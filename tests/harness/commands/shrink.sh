#!/usr/bin/env bash
# make shrink [P=ID] [CASE=NAME] [FILE=PATH] [JOBS=K]
#     Save the sub-test that fails as a case of its own; with left-over state, the fewest that still fail.
. tests/harness/lib/harness.sh
. tests/harness/lib/one_case.sh

main() {
    local cases=inputs/$problem_id saved
    list_cases
    choose_failing_case || die "nothing to shrink: $problem_id passes ${CASE:-all its cases}"
    progress "shrinking $problem_id/$case_name"
    referee shrink -- "$case_folder" "$cases" "$cases/$case_name" "$case_result" || exit 2
    saved=$(field "$case_folder/record" case)
    plain_line "shrank $problem_id/$case_name:"
    report_record "$problem_id/$saved" "$case_folder"
    report_attachments "$problem_id/$saved" "$case_folder"
    report_stored "$case_source" "$case_folder"
}

choose_jobs
start_referee
select_one_problem_or_file
supervised main
