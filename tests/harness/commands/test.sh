#!/usr/bin/env bash
# make test [P=ID] [CASE=NAME] [SUBTEST=K] [FILE=PATH] [INPUTS=DIR] [JOBS=K]
#     Build, and judge the recorded cases. SUBTEST takes only that one of the t tests in a case.
. tests/harness/lib/harness.sh
. tests/harness/lib/judging.sh
. tests/harness/lib/results.sh

main() {
    if [[ $INPUTS ]]; then
        each_problem judge_problem case_folder_ids
    else
        each_problem judge_problem solution_ids case_folder_ids
    fi
    anything_was_judged || warn "nothing was judged${CASE:+: no case is named $CASE}"
    summarize
}

# For `make watch`: a report that has scrolled is drawn again, cut to the screen.
# shellcheck disable=SC2153 # `watch.sh` sets them.
main_on_one_screen() {
    local status
    say "$SCREEN_TITLE" >"$SCRATCH/screen"
    main | tee -a "$SCRATCH/screen"
    status=$?
    referee fit "rows=$SCREEN_LINES" "width=$SCREEN_COLUMNS" -- "$SCRATCH/screen"
    return "$status"
}

judge_problem() {
    local source
    begin_problem
    if [[ -z ${problem_sources[0]} ]]; then
        report_missing "$(explain_no_solution)"
        return
    fi
    if unknown_language "$problem_id" >/dev/null; then
        plain_line "note: $(unknown_language "$problem_id")"
    fi
    if is_whole_run; then
        forget_verdict
    fi
    for source in "${problem_sources[@]}"; do
        if judge_solution "$problem_id" "$source"; then
            continue
        elif [[ $CASE ]]; then
            report_missing "no case named $CASE in $CASES_ROOT/$problem_id"
        else
            report_missing "no cases in $CASES_ROOT/$problem_id"
        fi
    done
    if is_whole_run; then
        remember_files "$SCRATCH/solutions/$problem_id".*
        remember_verdict
    fi
}

# Whether its verdict is the problem's, for `make list`.
is_whole_run() { [[ -z $CASE$SUBTEST$INPUTS$FILE ]]; }

# With CASE and no P, most problems are expected to lack that case.
report_missing() {
    if [[ -z $CASE ]] || is_one_problem; then
        report_absent "$problem_id" "$1"
    fi
}

rs_ask_version
choose_jobs
check_subtest
if [[ $INPUTS && ! -d $CASES_ROOT ]]; then
    die "INPUTS=$INPUTS is not a folder"
fi
start_referee
if [[ $SUBTEST ]] && ! is_one_problem; then
    die "SUBTEST is for one problem: name it with P=ID"
fi
select_problem_or_file
if [[ $SCREEN_TITLE && $SCREEN_LINES ]]; then
    supervised main_on_one_screen
else
    supervised main
fi
