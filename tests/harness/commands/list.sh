#!/usr/bin/env bash
# make list [P=PATTERN] [INPUTS=DIR]
#     Show each problem's languages, cases, last verdict, age and title.
. tests/harness/lib/harness.sh
. tests/harness/lib/results.sh
. tests/harness/lib/known_failures.sh

main() {
    printf '%s\t' problem languages cases 'last verdict' edited
    echo title
    each_problem print_row solution_ids case_folder_ids
}

print_row() {
    local source endings=() newest='' title='' cases when='not yet'
    for source in "${problem_sources[@]}"; do
        endings+=("${source##*.}")
        if [[ -z $newest || $source -nt $newest ]]; then
            newest=$source
        fi
        if [[ -z $title ]] && read_settings "$source" "$SCRATCH/$source"; then
            title=$(field "$SCRATCH/$source/settings" title)
        fi
    done
    # A case is listed in three fields.
    cases=$(referee cases -- "$CASES_ROOT/$problem_id" 2>/dev/null | tr -cd '\0' | wc -c)
    if [[ -z $newest ]]; then
        when=-
    elif is_edited "$newest"; then
        when=$(age "$newest")
    fi
    printf '%s\t' "${problem_id//[[:cntrl:]]/?}" "${endings[*]:--}" "$((cases / 3))" "$(last_verdict)" "$when"
    printf '%s\n' "$title"
}

# That of the last `make test` of all its cases, unless a failure under stress is not fixed yet.
last_verdict() {
    local source failure results=target/results/$problem_id
    for source in "${problem_sources[@]}"; do
        if failure=$(find_known_failure "$source"); then
            echo "$(field "$failure" verdict) under stress, $(age_unless_changed "$failure")"
            return
        fi
    done
    if [[ ! -s $results/verdict || $(<"$results/verdict") == SKIP ]]; then
        echo -
    else
        echo "$(<"$results/verdict"), $(age_unless_changed "$results/started")"
    fi
}

# age_unless_changed FILE
age_unless_changed() {
    if has_changed_since "$1"; then
        echo 'changed since'
    else
        age "$1"
    fi
}

age() {
    local minutes
    minutes=$(((NOW - $(date -r "$1" +%s)) / 60))
    if ((minutes < 1)); then
        echo 'just now'
    elif ((minutes < 120)); then
        echo "$minutes min ago"
    elif ((minutes < 48 * 60)); then
        echo "$((minutes / 60)) h ago"
    else
        echo "$((minutes / 60 / 24)) days ago"
    fi
}

# Pads every column but the last.
align() {
    awk -F '\t' '
        {
            for (column = 1; column <= NF; column++) {
                cells[NR, column] = $column
                if (length($column) > widths[column]) widths[column] = length($column)
            }
            columns = NF
        }
        END {
            for (row = 1; row <= NR; row++) {
                for (column = 1; column < columns; column++) printf "%-" widths[column] "s  ", cells[row, column]
                print cells[row, columns]
            }
        }'
}

NOW=$(date +%s)
start_referee
if is_one_problem; then
    select_problem
fi
main | align
