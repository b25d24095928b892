# Judging one solution on its recorded cases, and reporting them in order.
. tests/harness/lib/report.sh

# These are about the solution that is being judged.
judging_failures=0
judging_looks=0
judging_talkers=0
judging_slowest=0
judging_largest=0
judging_remarks=()
judging_folders=()
judging_folder_passed=()
judging_folder_failed=()
judging_folder_undecided=()

# judge_solution ID SOURCE: builds it, and judges the cases that CASE picks. Fails if there are none.
judge_solution() {
    local id=$1 source=$2 folder=$SCRATCH/solutions/$1/${2##*.} name names=()
    while IFS= read -r -d '' name; do
        names+=("$name")
    done < <(case_names "$CASES_ROOT/$id" "$CASE")
    begin_solution "$source"
    # For one problem, compile even when there is nothing to judge: its errors are what is wanted.
    if ((${#names[@]})) || is_one_problem; then
        prepare "$id" "$source" "$folder" checked check interact || return 0
    fi
    ((${#names[@]})) || return 1
    judge_cases "$id" "$source" "$folder" "${names[@]}"
    return 0
}

# judge_cases ID SOURCE FOLDER NAME..: the solution is prepared in FOLDER. Cases run side by side, and
# each is reported as soon as all before it have been.
judge_cases() {
    local id=$1 source=$2 folder=$3 line index next=0 outcomes=()
    shift 3
    local names=("$@")
    begin_cases "$id" "$@"
    if ((JOBS > 1 && $# > 1)); then
        referee_add "turns=$folder" "confirmed_tle=$folder/confirmed_tle"
    fi
    if shows_everything "$@"; then
        referee_add show=all
    fi
    while IFS= read -r line; do
        index=${line%%$'\t'*}
        outcomes[${index##*/}]=$line
        while [[ ${outcomes[next]} ]]; do
            report_case "$id" "$source" "${names[next]}" "${outcomes[next]}"
            next=$((next + 1))
        done
        progress "$id: ${#outcomes[@]} of $# cases"
    done < <(
        for index in "${!names[@]}"; do
            printf '%s\0' "$folder/$index" "$CASES_ROOT/$id/${names[index]}"
        done | referee_each_case "$JOBS"
    )
    for (( ; next < $#; next++)); do
        report_case "$id" "$source" "${names[next]}" "${outcomes[next]:-$folder/$next}"
    done
    end_cases "$id" $#
}

# shows_everything NAME..: whether CASE picked one case.
shows_everything() { [[ $CASE && $# == 1 ]]; }

begin_cases() {
    judging_failures=0
    judging_looks=0
    judging_talkers=0
    judging_slowest=0
    judging_largest=0
    judging_remarks=()
    judging_folders=()
    judging_folder_passed=()
    judging_folder_failed=()
    judging_folder_undecided=()
    if is_one_problem; then
        fit_width "$@"
    fi
}

# report_case ID SOURCE NAME OUTCOME: that is the result's folder, and perhaps a tab and an error.
report_case() {
    local label=$1/$3 result=${4%%$'\t'*} earlier
    read_record "$result" "${4:${#result}+1}"
    count "$record_verdict"
    count_in_folder "$3"
    if [[ $record_verdict == AC ]]; then
        report_pass "$label" "$3" "$result"
        return
    elif [[ $record_verdict == LOOK ]]; then
        earlier=$((judging_looks++))
    else
        earlier=$((judging_failures++))
    fi
    report_record "$label"
    # Under `make watch`, more would push the first failure off the screen.
    if ((earlier < (SCREEN_LINES ? 1 : 3))); then
        report_exhibits "$result" "$label"
        report_again "$2" "$3"
    elif [[ -f $result/transcript.kept ]]; then
        keep_exhibit "$result" "$label" transcript >/dev/null
    else
        rm -rf "$result"
    fi
}

# report_pass LABEL NAME FOLDER
report_pass() {
    local note
    if is_one_problem || [[ $CASE ]]; then
        report_record "$1"
        if ((${#record_exhibits[@]} && judging_talkers++ < 3)); then
            report_exhibits "$3" "$1"
        fi
    fi
    if ((record_cpu > judging_slowest)); then
        judging_slowest=$record_cpu
    fi
    if ((record_peak > judging_largest)); then
        judging_largest=$record_peak
    fi
    for note in "${record_notes[@]}"; do
        judging_remarks+=("$2: $note")
    done
}

# report_again SOURCE NAME: the command that runs one case again.
report_again() {
    detail "again: make test $(selector "$1") CASE=$(quoted "$2")${INPUTS:+ INPUTS=$(quoted "$INPUTS")}"
}

# count_in_folder NAME: for the record that was read last.
count_in_folder() {
    local index=0
    [[ $1 == */* ]] || return 0
    while ((index < ${#judging_folders[@]})) && [[ ${judging_folders[index]} != "${1%/*}" ]]; do
        index=$((index + 1))
    done
    judging_folders[index]=${1%/*}
    case $record_verdict in
    AC) judging_folder_passed[index]=$((judging_folder_passed[index] + 1)) ;;
    LOOK) judging_folder_undecided[index]=$((judging_folder_undecided[index] + 1)) ;;
    *) judging_folder_failed[index]=$((judging_folder_failed[index] + 1)) ;;
    esac
}

# end_cases ID COUNT
end_cases() {
    local remark
    if is_one_problem || [[ $CASE ]] || ((judging_failures + judging_looks)); then
        report_folders "$1"
        return
    fi
    report_line AC "$1" "$judging_slowest" "$judging_largest" "$2 passed"
    for remark in "${judging_remarks[@]:0:3}"; do
        detail "$remark"
    done
}

report_folders() {
    local index counts
    if [[ $CASE && ${#judging_folders[@]} == 1 && ${CASE%/} != "${judging_folders[0]}" ]]; then
        return
    fi
    for index in "${!judging_folders[@]}"; do
        counts="${judging_folder_passed[index]:-0} passed, ${judging_folder_failed[index]:-0} failed"
        counts+=${judging_folder_undecided[index]:+, ${judging_folder_undecided[index]} skipped}
        plain_line "--   $1/${judging_folders[index]}/: $counts"
    done
}
