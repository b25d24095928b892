#!/usr/bin/env bash
# make table [P=ID] [N=30] [JOBS=K]
#     Show the N smallest inputs, each with the brute force's answer, and where the solution differs.
. tests/harness/lib/harness.sh
. tests/harness/lib/report.sh

main() {
    prepare_programs "${problem_sources[0]}" "$SCRATCH/table" >&2 || exit 2
    require_right_format "$problem_id" "$SCRATCH/table" >&2 || exit 2
    measure_screen
    referee table "count=$N" "jobs=$JOBS" "width=$screen_columns" -- "$SCRATCH/table"
}

# prepare_programs SOURCE FOLDER: a solution that is not written yet is no obstacle.
prepare_programs() {
    local source=$1 folder=$2
    read_settings "$source" "$folder" || die "$(settings_error "$folder")"
    if ! has_helper "$problem_id" brute; then
        say "there is no brute force, so these answers are the solution's"
        prepare "$problem_id" "$source" "$folder" checked generate validate
        return
    fi
    prepare_helpers "$problem_id" "$folder" generate validate brute check || return
    if is_edited "$source" && prepare "$problem_id" "$source" "$folder" checked >"$SCRATCH/log"; then
        return
    fi
    rm -f "$folder"/{solution,checked}
    say "$source is not written yet or does not compile, so it is not compared"
}

N=${N:-30}
require_number N 1 100000
choose_jobs
start_referee
select_one_problem
can_make_inputs "$problem_id" || die "$(explain_no_inputs "$problem_id")"
if has_helper "$problem_id" interact; then
    die "$problem_id is interactive, so an input has no answer to show"
fi
supervised main
