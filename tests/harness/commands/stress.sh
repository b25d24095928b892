#!/usr/bin/env bash
# make stress [P=ID] [N=1000] [SEED=1] [SIZE=K|max|all] [FILE=PATH] [JOBS=K] [SHRINK=10]
#     Judge N generated cases; shrink and save the first failure. SIZE=max tries the statement's
#     limits, and SIZE=all the N smallest inputs, in order.
. tests/harness/lib/harness.sh
. tests/harness/lib/judging.sh
. tests/harness/lib/known_failures.sh
is_stopped=''

main() {
    # The referee winds up by itself on this signal, and then there is still a result to report.
    trap 'is_stopped=yes' TERM
    each_problem stress_problem solution_ids
    summarize
}

stress_problem() {
    local source folder
    begin_problem
    if [[ -z ${problem_sources[0]} ]]; then
        report_absent "$problem_id" "$(explain_no_solution)"
    elif ! can_make_inputs "$problem_id"; then
        report_absent "$problem_id" "$(explain_no_inputs "$problem_id")"
        return
    fi
    for source in "${problem_sources[@]}"; do
        [[ -z $is_stopped ]] || return
        folder=$SCRATCH/solutions/$problem_id.${source##*.}
        begin_solution "$source"
        read_settings "$source" "$folder"
        prepare "$problem_id" "$source" "$folder" "$checked_kind" generate validate brute check interact || continue
        require_right_format "$problem_id" "$folder" || continue
        stress_solution "$source" "$folder"
    done
}

# stress_solution SOURCE FOLDER
stress_solution() {
    local record=$2/record verdict
    [[ -z $is_stopped ]] || return
    referee stress "seed=$SEED" "count=$N" "size=$SIZE" "jobs=$JOBS" "shrink_seconds=$SHRINK" -- "$2" "inputs/$problem_id"
    if [[ ! -s $record ]]; then
        report_failure JE "$problem_id" 'the referee ended without a verdict'
        return
    fi
    count AC "$(field "$record" passed)"
    count LOOK "$(field "$record" undecided)"
    verdict=$(field "$record" verdict)
    case $verdict in
    AC | LOOK)
        report_record "$problem_id" "$2"
        clear_known_failures "$1" "$2"
        ;;
    STOP) report_interruption "$1" "$2" ;;
    *)
        count "$verdict"
        report_found_failure "$1" "$2"
        ;;
    esac
}

# clear_known_failures SOURCE FOLDER: after a pass, those that were found at this SIZE run again.
clear_known_failures() {
    local failure
    [[ -z $FILE ]] || return 0
    for failure in "target/stress/$problem_id"/*".${1##*.}.failure"; do
        if has_field "$failure" size "$SIZE" && ! run_known_failure "$failure" "$2"; then
            detail "note: it does not pass $(kept_input "$failure") yet, which failed in an earlier run"
        fi
    done
}

# replay_command SOURCE SEED
replay_command() {
    if [[ $SIZE == all ]]; then
        echo "make stress $(selector "$1") SIZE=all N=$N"
    else
        echo "make stress $(selector "$1") SEED=$2${SIZE:+ SIZE=$SIZE} N=1"
    fi
}

# report_interruption SOURCE FOLDER
report_interruption() {
    local remark
    is_stopped=yes
    remark="interrupted after $(field "$2/record" passed) of $N cases"
    if [[ $SIZE != all ]]; then
        remark+="; go on with: make stress $(selector "$1") SEED=$(field "$2/record" next)${SIZE:+ SIZE=$SIZE}"
    fi
    report_record "$problem_id" "$2"
    detail "$remark"
}

# report_found_failure SOURCE FOLDER
report_found_failure() {
    local source=$1 folder=$2 number name saved kept=''
    number=$(field "$folder/record" next)
    name=seed_$number
    if [[ $SIZE == all ]]; then
        name=input_$number
    fi
    saved=$(field "$folder/record" case)
    if [[ -z $saved && -f $folder/failed.in ]]; then
        kept=$(keep_input "$folder/failed.in" "$name${SIZE:+_size_$SIZE}")
    fi
    if [[ $kept && -z $FILE ]] && ! has_field "$folder/record" verdict JE; then
        remember_failure "$source" "$kept" "$(field "$folder/record" verdict)" "$(replay_command "$source" "$number")"
    fi
    if [[ $saved ]]; then
        find_failing_subtest "$folder" "inputs/$problem_id/$saved" "$folder"
    fi

    report_record "$problem_id/$name" "$folder"
    report_attachments "$problem_id/$name" "$folder" "${kept:-$(field "$folder/record" stored_input)}"
    if [[ $saved ]]; then
        report_stored "$source" "$folder"
    elif [[ $kept ]]; then
        detail "kept, but not as a case: $kept"
    fi
    detail "replay: $(replay_command "$source" "$number")"
}

checked_kind=checked
case $SIZE in
'') ;;
all) [[ -z $SEED ]] || die "SIZE=all takes no SEED: it always starts at the smallest input" ;;
max)
    # One input for each distribution of the kit, timed alone. Unoptimised checks would run out of time here.
    N=${N:-7}
    JOBS=${JOBS:-1}
    checked_kind=checked_fast
    ;;
*) require_number SIZE 1 100 ;;
esac
N=${N:-1000}
SEED=${SEED:-1}
require_number N 1 1000000000000
require_number SEED 0 999999999999999999
choose_shrink_time
choose_jobs
start_referee
select_problem_or_file
supervised main
