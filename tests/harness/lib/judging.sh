# Judging one solution on its recorded cases, and reporting them in order.
. tests/harness/lib/report.sh
judging_names=()

# judge_solution ID SOURCE: builds it, and judges the cases that CASE picks. Fails if there are none.
judge_solution() {
    local id=$1 source=$2 folder=$SCRATCH/solutions/$1.${2##*.} list=$SCRATCH/cases.$1.${2##*.}
    begin_solution "$source"
    if ! referee cases "name=$CASE" -- "$CASES_ROOT/$id" >"$list" 2>"$list.remark"; then
        report_failure JE "$id" "$(<"$list.remark")"
        return 0
    elif [[ -s $list.remark ]]; then
        remark_once "$(<"$list.remark")"
    fi
    # For one problem, compile even when there is nothing to judge: its errors are what is wanted.
    if [[ -s $list ]] || is_one_problem; then
        read_settings "$source" "$folder"
        prepare "$id" "$source" "$folder" checked check interact || return 0
        note_format_mistake "$id" "$folder"
    fi
    [[ -s $list ]] || return 1
    if [[ $SUBTEST ]]; then
        judge_subtest "$id" "$source" "$folder" "$list"
    else
        judge_cases "$id" "$source" "$folder" "$list" "$CASES_ROOT/$id"
    fi
    return 0
}

# read_case_names LIST: into `judging_names`.
read_case_names() {
    local name
    judging_names=()
    while IFS= read -r -d '' _ && IFS= read -r -d '' name && read -r -d '' _; do
        judging_names+=("$name")
    done <"$1"
}

# judge_subtest ID SOURCE FOLDER LIST: the sub-test is a case in a folder of its own.
judge_subtest() {
    local id=$1 source=$2 folder=$3 list=$4 cases=target/subtests/$1/$SUBTEST name said
    read_case_names "$list"
    name=${judging_names[0]}
    if ((${#judging_names[@]} > 1)); then
        report_failure JE "$id" "SUBTEST is for one case: name it, such as CASE=$(quoted "$name")"
        return
    fi
    rm -rf "$cases"
    if ! said=$(referee subtest "subtest=$SUBTEST" -- "$folder" "$CASES_ROOT/$id/$name" "$cases/$name" 2>&1); then
        report_failure JE "$id/$name" "$said"
        return
    fi
    plain_line "only $said"
    if [[ ! -f $cases/$name.out ]] && ! has_helper "$id" check; then
        report_failure JE "$id/$name" "its part of the answer is not known; make run shows what it prints"
        return
    fi
    referee cases -- "$cases" >"$list"
    judge_cases "$id" "$source" "$folder" "$list" "$cases"
}

# judge_cases ID SOURCE FOLDER LIST CASES: the solution is prepared in FOLDER. Cases run side by side.
judge_cases() {
    local id=$1 source=$2 folder=$3 list=$4 options=()
    read_case_names "$list"
    if ((${#judging_names[@]} > 1)); then
        options=("jobs=$JOBS")
    elif [[ $CASE$SUBTEST ]]; then
        options=(show=all)
    fi
    if is_one_problem; then
        fit_width "$id" "${judging_names[@]}"
    fi
    report_cases "$id" "$source" "$folder" "${judging_names[@]}" < <(run_cases "$5" "$folder" "$list" "${options[@]}")
}

# run_cases CASES FOLDER LIST OPTION..: prints a line for each. Call it in a subshell.
run_cases() {
    local each_alone=(xargs -0 -n 3 -P "$JOBS" "$SCRATCH/referee" case "${@:4}" -- "$2" "$1")
    if has_field "$2/settings" convention leetcode; then
        # shellcheck disable=SC2094 # Both only read the list.
        "${each_alone[@]}" <"$3" | referee together -- "$2" "$1" "$3"
    else
        exec "${each_alone[@]}" <"$3"
    fi
}

# report_cases ID SOURCE FOLDER NAME..: reads `NUMBER VERDICT`, and a cause where there is no record.
# The lines come in any order, and each case is reported as soon as all before it have been.
report_cases() {
    local id=$1 source=$2 folder=$3 names=("${@:4}") number verdict cause name result ended=()
    local failures=0 looks=0 passes_shown=0 by_subfolder='' other line
    for number in "${!names[@]}"; do
        while [[ -z ${ended[number]} ]] && read -r other line; do
            ended[other]=$line
        done
        line=${ended[number]:-JE the referee ended without a verdict}
        verdict=${line%% *}
        cause=${line:${#verdict}+1}
        name=${names[number]}
        result=$folder/$number
        count "$verdict"
        if [[ $name == */* ]]; then
            by_subfolder+="$verdict $id/${name//[[:cntrl:]]/?}"$'\n'
        fi
        if [[ $verdict == LOOK ]]; then
            report_failed_case "$source" "$id" "$name" "$result" "$looks" "$cause"
            looks=$((looks + 1))
        elif [[ $verdict != AC ]]; then
            report_failed_case "$source" "$id" "$name" "$result" "$failures" "$cause"
            failures=$((failures + 1))
        elif is_one_problem || [[ $CASE ]]; then
            report_record "$id/$name" "$result"
            if has_field "$result/record" attachment && ((passes_shown++ < 3)); then
                report_attachments "$id/$name" "$result"
            fi
        fi
        progress "$id: $((number + 1)) of ${#names[@]} cases"
    done
    # The end of the input says that xargs has ended too.
    read -r _
    if ! is_one_problem && [[ -z $CASE ]] && ((failures + looks == 0)); then
        report_passed_problem "$id" "$folder" "${names[@]}"
    elif [[ $by_subfolder && (-z $CASE || ${#names[@]} -gt 1) ]]; then
        progress ''
        printf '%s' "$by_subfolder" | report_subfolders
    fi
}

# report_failed_case SOURCE ID NAME RESULT EARLIER_FAILURES CAUSE
report_failed_case() {
    local source=$1 label=$2/$3 result=$4
    if [[ $6 ]]; then
        report_line JE "$label"
        detail "$6"
        return
    fi
    question_found_case "$2" "$3" "$result"
    # Under `make watch`, more would push the first failure off the screen.
    if (($5 < (SCREEN_LINES ? 1 : 3))); then
        find_failing_subtest "${result%/*}" "$CASES_ROOT/$label" "$result"
        report_record "$label" "$result"
        report_attachments "$label" "$result"
        report_again "$source" "$3" "$result"
        return
    fi
    report_record "$label" "$result"
    if [[ -f $result/transcript.kept ]]; then
        keep_attachment "$label" "$result" transcript >/dev/null
    else
        rm -rf "$result"
    fi
}

# question_found_case ID NAME RESULT: a case that `stress` or `shrink` saved is only as right as its
# helpers were. If it fails, they are asked again.
question_found_case() {
    local folder=${3%/*}
    [[ -z $SUBTEST && ${2##*/} =~ ^(stress|shrunk)_[0-9]+$ ]] || return 0
    if has_field "$3/record" verdict LOOK || has_field "$3/record" verdict JE; then
        return
    fi
    if prepare_helpers_quietly "$1" "$folder" validate brute; then
        referee question "jobs=$JOBS" -- "$folder" "$CASES_ROOT/$1/$2" "$3" 2>/dev/null
    fi
}

# find_failing_subtest FOLDER STEM RESULT: most cases have none, and then their record stays as it is.
find_failing_subtest() {
    if [[ $SUBTEST ]]; then
        return
    elif has_field "$3/record" verdict WA || has_field "$3/record" verdict RE; then
        referee blame "jobs=$JOBS" -- "$@" 2>/dev/null
    fi
}

# report_again SOURCE NAME RESULT: the commands that run one case again, and its failing sub-test alone.
report_again() {
    local command
    command="make test $(selector "$1") CASE=$(quoted "$2")${INPUTS:+ INPUTS=$(quoted "$INPUTS")}"
    detail "again: $command${SUBTEST:+ SUBTEST=$SUBTEST}"
    if has_field "$3/record" subtest; then
        detail "alone: $command SUBTEST=$(field "$3/record" subtest)"
    fi
}

# report_stored SOURCE RESULT: for a record that says which case was saved.
report_stored() {
    field "$2/record" stored | sed 's/^/     /'
    report_again "$1" "$(field "$2/record" case)" "$2"
}

# report_passed_problem ID FOLDER NAME..: one line with the worst time and memory, and the first notes.
report_passed_problem() {
    local id=$1 folder=$2 names=("${@:3}") number key value unit time=0 memory=0.0 note notes=()
    for number in "${!names[@]}"; do
        while read -r key value unit; do
            if [[ $key == time ]] && ((value > time)); then
                time=$value
            elif [[ $key == memory ]] && ((10#${value/./} > 10#${memory/./})); then
                memory=$value
            elif [[ $key == note ]]; then
                notes+=("${names[number]}: $value $unit")
            fi
        done <"$folder/$number/record"
    done
    report_line AC "$id" "$time ms" "$memory MB" "${#names[@]} passed"
    for note in "${notes[@]:0:3}"; do
        detail "$note"
    done
}

# Reads `VERDICT ID/FOLDER/NAME` for each case.
report_subfolders() {
    LC_ALL=C awk '
        {
            folder = substr($0, length($1) + 2)
            sub("[^/]*$", "", folder)
            if (!total[folder]++) order[++count] = folder
            passed[folder] += $1 == "AC"
            skipped[folder] += $1 == "LOOK"
        }
        END {
            for (number = 1; number <= count; number++) {
                folder = order[number]
                failed = total[folder] - passed[folder] - skipped[folder]
                skips = skipped[folder] ? ", " skipped[folder] " skipped" : ""
                print "--   " folder ": " passed[folder] " passed, " failed " failed" skips
            }
        }'
}
