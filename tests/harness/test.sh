#!/usr/bin/env bash
# make test [P=ID] [CASE=NAME] [INPUTS=DIR] [JOBS=K]
#     Build, and judge the recorded cases.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/build.sh
. tests/harness/lib/report.sh
. tests/harness/lib/prepare.sh

main() {
    build_referee
    if [[ $P ]]; then
        judge_problem
    else
        if [[ $INPUTS ]]; then list_ids "$inputs"/*/; else list_ids bins/*.rs bins/*.cpp inputs/*/; fi
        for id in "${ids[@]}"; do
            use_id "$id"
            judge_problem
        done
    fi
    ((passed + failed)) || warn "nothing was judged${CASE:+: no case is named $CASE}"
    summarize
}

judge_problem() {
    local source absence="no cases in $inputs/$id"
    language=''
    list_cases "$inputs/$id" "$CASE"
    [[ $CASE ]] && absence="no case named $CASE in $inputs/$id"
    [[ $CASE && -z $P && ${#cases[@]} == 0 ]] && return
    [[ ${sources[0]} ]] || report_absent "$inputs/$id has no solution: bins/$id.rs is missing"
    for source in "${sources[@]}"; do
        report_on "$source"
        progress "building $source"
        # With P, compile even when there is nothing to judge: the errors are what the user is after.
        if [[ $P || ${#cases[@]} != 0 ]]; then prepare "$source" checked check interact || continue; fi
        if ((${#cases[@]})); then judge_cases; else report_absent "$absence"; fi
    done
}

# Cases run side by side, and each is reported as soon as all before it have been.
judge_cases() {
    local results=$scratch/$((passed + failed)) next=0 finished=() name folder index
    local failed_before=$failed slowest=0 largest=0.0 remarks=() doubts_tle=$((JOBS > 1 && ${#cases[@]} > 1))
    [[ $P ]] && fit_width "${cases[@]}"
    while read -r folder; do
        finished[${folder##*/}]=yes
        while [[ ${finished[next]} ]] && read_result "$results/$next" && ! is_doubtful_tle; do
            report_case "$results/$next" "${cases[next]}"
            next=$((next + 1))
        done
        progress "$id: ${#finished[@]} of ${#cases[@]} cases"
    done < <(
        for index in "${!cases[@]}"; do printf '%s\0' "$results/$index" "$inputs/$id/${cases[index]}"; done |
            xargs -0 -n 2 -P "$JOBS" "$referee" judge "${options[@]}" --
    )
    # Neighbours can slow a program down, so each TLE runs again alone, until one is confirmed.
    for (( ; next < ${#cases[@]}; next++)); do
        folder=$results/$next
        read_result "$folder"
        if is_doubtful_tle; then
            progress "$id: timing ${cases[next]} alone"
            folder=$folder-alone
            "$referee" judge "${options[@]}" -- "$folder" "$inputs/$id/${cases[next]}" >/dev/null
            read_result "$folder"
            [[ $verdict == TLE ]] && doubts_tle=0
        fi
        report_case "$folder" "${cases[next]}"
    done
    [[ $P || $failed != "$failed_before" ]] && return
    headline AC "$id" "$slowest ms" "$largest MB" "${#cases[@]} passed"
    for name in "${remarks[@]:0:3}"; do detail "$name"; done
}

is_doubtful_tle() { [[ $verdict == TLE ]] && ((doubts_tle)); }

# report_case FOLDER NAME
report_case() {
    local note
    if [[ $verdict != AC ]]; then
        failed=$((failed + 1))
        report_result "$1" "$id/$2"
        report_again "$2" "$INPUTS"
        return
    fi
    passed=$((passed + 1))
    [[ $P ]] && report_result "$1" "$id/$2"
    ((${time% ms} > slowest)) && slowest=${time% ms}
    ((10#${memory//[!0-9]/} > 10#${largest/./})) && largest=${memory% MB}
    for note in "${notes[@]}"; do remarks+=("$2: $note"); done
}

choose_jobs
[[ -z $INPUTS || -d $inputs ]] || die "INPUTS=$INPUTS is not a folder"
[[ $P ]] && resolve_problem
supervised main
