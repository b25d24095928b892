#!/usr/bin/env bash
# make stress [P=ID] [N=1000] [SEED=1] [SIZE=K|max|all] [FILE=PATH] [JOBS=K] [SHRINK=10]
#     Judge N generated cases; shrink and save the first failure. SIZE=max tries the statement's
#     limits, and SIZE=all the N smallest inputs, in order.
. tests/harness/lib/harness.sh
. tests/harness/lib/judging.sh
is_stopped=''

main() {
    # The referee winds up by itself on this signal, and then there is still a result to report.
    trap 'is_stopped=yes' TERM
    build_referee
    each_problem stress_problem solution_ids
    summarize
}

stress_problem() {
    local source folder
    begin_problem
    if [[ -z ${problem_sources[0]} ]]; then
        report_absent "$problem_id" "$(explain_no_solution)"
    elif ! has_helper "$problem_id" generate; then
        report_absent "$problem_id" "no generator; start one with: make new P=$problem_id HELPERS=\"generate brute\""
        return
    fi
    for source in "${problem_sources[@]}"; do
        [[ -z $is_stopped ]] || return
        folder=$SCRATCH/solutions/$problem_id/${source##*.}
        begin_solution "$source"
        if prepare "$problem_id" "$source" "$folder" "$checked_kind" generate brute check interact; then
            stress_solution "$source" "$folder"
        fi
    done
}

# stress_solution SOURCE FOLDER
stress_solution() {
    local result=$2/result
    [[ -z $is_stopped ]] || return
    referee_add "seed=$SEED" "count=$N" "size=$SIZE" "jobs=$JOBS" "shrink_seconds=$SHRINK"
    if ((JOBS > 1)); then
        referee_add "turns=$2"
    fi
    referee stress "$result"
    read_record "$result"
    if [[ ! -f $result/record ]]; then
        report_failure JE "$problem_id" "${record_notes[0]}"
        return
    fi
    count AC "$(field "$result/record" passed)"
    count LOOK "$(field "$result/record" undecided)"
    if [[ $record_verdict == AC || $record_verdict == LOOK ]]; then
        report_no_failure "$1" "$result"
    else
        report_found_failure "$1" "$result"
    fi
}

# report_no_failure SOURCE RESULT
report_no_failure() {
    local remark
    if has_field "$2/record" interrupted yes; then
        is_stopped=yes
        record_verdict=STOP
        remark="interrupted after $(field "$2/record" passed) of $N cases"
        if [[ $SIZE != all ]]; then
            remark+="; go on with: make stress $(selector "$1") SEED=$(field "$2/record" next)${SIZE:+ SIZE=$SIZE}"
        fi
        record_notes+=("$remark")
    fi
    report_record "$problem_id"
}

# report_found_failure SOURCE RESULT
report_found_failure() {
    local source=$1 result=$2 number name replay whole='' saved=''
    number=$(field "$result/record" next)
    name=seed_$number
    replay="SEED=$number${SIZE:+ SIZE=$SIZE} N=1"
    if [[ $SIZE == all ]]; then
        name=input_$number
        replay="SIZE=all N=$N"
    fi
    if has_field "$result/record" keep case && save_as_case "$result"; then
        saved=$(stored_names)
        whole=inputs/$problem_id/$saved.in
    elif [[ -f $result/case.in ]]; then
        whole=target/stress/$problem_id/$name${SIZE:+_size_$SIZE}.in
        mkdir -p "${whole%/*}"
        mv -f "$result/case.in" "$whole" || whole=''
    fi

    count "$record_verdict"
    report_record "$problem_id/$name"
    report_exhibits "$result" "$problem_id/$name" "$whole"
    if [[ $saved ]]; then
        describe_stored "$problem_id" | sed 's/^/     /'
        report_again "$source" "$saved"
    elif [[ $whole ]]; then
        detail "kept, but not as a case: $whole"
    fi
    detail "replay: make stress $(selector "$source") $replay"
}

save_as_case() {
    local answer=''
    if [[ -f $1/case.out ]]; then
        answer=$1/case.out
    fi
    queue_case "$1/case.in" "$answer" 'stress_#'
    store_queue "$problem_id"
}

checked_kind=checked
case $SIZE in
'') ;;
all) [[ -z $SEED ]] || die "SIZE=all takes no SEED: it always starts at the smallest input" ;;
max)
    # One input for each mood of the kit, timed alone. Unoptimised checks would run out of time here.
    N=${N:-7}
    JOBS=${JOBS:-1}
    checked_kind=checked_fast
    ;;
*) require_number SIZE 1 100 ;;
esac
N=${N:-1000}
SEED=${SEED:-1}
SHRINK=${SHRINK:-10}
require_number N 1 1000000000000
require_number SEED 0 999999999999999999
require_number SHRINK 0 86400
choose_jobs
select_problem_or_file
supervised main
