#!/usr/bin/env bash
# make stress [P=ID] [N=1000] [SEED=1] [SIZE=K] [JOBS=K]
#     Judge N generated cases; shrink and save the first failure. SIZE=max tries the statement's limits.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/build.sh
. tests/harness/lib/report.sh
. tests/harness/lib/prepare.sh
. tests/harness/lib/store.sh

main() {
    # The referee winds up by itself on this signal, and then there is still a result to report.
    trap 'stopped=yes' TERM
    build_referee
    if [[ $P ]]; then
        stress_problem
    else
        list_ids bins/*.rs bins/*.cpp
        for id in "${ids[@]}"; do
            use_id "$id"
            stress_problem
        done
    fi
    summarize
}

stress_problem() {
    local source
    [[ ${sources[0]} ]] || report_absent "bins/$id.rs is missing"
    for source in "${sources[@]}"; do
        [[ $stopped ]] && return
        report_on "$source"
        if find_helper generate && [[ -z $helper ]]; then
            report_absent "no generator; start one with: make new P=$id HELPERS=\"generate brute\""
            return
        fi
        progress "building $source"
        prepare "$source" "$checked_kind" generate brute check interact && [[ -z $stopped ]] && stress_solution
    done
}

stress_solution() {
    local result=$scratch/result count=0 seed=$SEED command
    rm -rf "$result"
    "$referee" stress "${options[@]}" "seed=$SEED" "count=$N" "size=$SIZE" "jobs=$JOBS" -- "$result"
    read_result "$result"
    [[ -f $result/tally ]] && read -r count seed <"$result/tally"
    passed=$((passed + count))
    command="make stress P=$(quoted "$selector") SEED=$seed${SIZE:+ SIZE=$SIZE}"
    if [[ $verdict == AC ]]; then
        ((count < N)) && stopped=yes verdict=STOP notes+=("interrupted after $count of $N cases; go on with: $command")
        report_result "$result" "$id"
        return
    fi
    failed=$((failed + 1))
    report_result "$result" "$id/seed_$seed"
    [[ -f $result/case.in ]] && keep_failure "$result/case" "$seed"
    detail "replay: $command N=1"
}

# keep_failure STEM SEED: only an input that `make test` can judge, and that is worth reading, becomes a case.
keep_failure() {
    local answer='' kept=target/stress/$id/seed_$2${SIZE:+_size_$SIZE}.in
    [[ -f $1.out ]] && answer=$1.out
    if [[ $verdict != JE && $SIZE != max && ($answer || " ${options[*]}" =~ \ (check|interact)=) ]]; then
        open_store
        store_case "$1.in" "$answer" 'stress_#'
        detail "$outcome"
        report_again "$stored"
    else
        mkdir -p "${kept%/*}" && mv -f "$1.in" "$kept" && detail "kept, but not as a case: $kept"
    fi
}

checked_kind=checked
if [[ $SIZE == max ]]; then
    # One input for each mood of the kit, timed alone. Unoptimised checks would run out of time at this size.
    N=${N:-7} JOBS=${JOBS:-1} checked_kind=checked-fast
elif [[ $SIZE ]]; then
    require_number SIZE 1 100
fi
N=${N:-1000} SEED=${SEED:-1}
require_number N 1 1000000000000
require_number SEED 0 999999999999999999
choose_jobs
[[ $P ]] && resolve_problem
supervised main
