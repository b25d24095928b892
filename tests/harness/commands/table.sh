#!/usr/bin/env bash
# make table [P=ID] [N=30]
#     Show the N smallest inputs, each with the brute force's answer, and where the solution differs.
. tests/harness/lib/harness.sh
. tests/harness/lib/report.sh

main() {
    local folder=$SCRATCH/table result=$SCRATCH/table/result note
    build_referee
    prepare_programs "${problem_sources[0]}" "$folder" >&2 || exit 2
    referee_add "count=$N" "jobs=$JOBS" "turns=$folder"
    if [[ -t 1 ]]; then
        referee_add 'line_break= / '
    fi
    referee table "$result" || exit 2
    progress ''
    if [[ -t 1 ]]; then
        fields "$result/record" row | awk -v width="$(tput cols 2>/dev/null)" -f tests/harness/lib/table.awk
    else
        fields "$result/record" row | print_plain_rows
    fi
    read_record "$result"
    for note in "${record_notes[@]}"; do
        warn "$note"
    done
    [[ $record_verdict == AC ]]
}

# prepare_programs SOURCE FOLDER: a solution that is not written yet is no obstacle.
prepare_programs() {
    local source=$1 folder=$2
    if ! has_helper "$problem_id" brute; then
        say "there is no brute force, so these answers are the solution's"
        prepare "$problem_id" "$source" "$folder" checked generate
        return
    fi
    if ! is_template "$source" && prepare "$problem_id" "$source" "$folder" checked generate brute check >"$SCRATCH/log"; then
        return
    fi
    rm -rf "$folder"
    read_settings "$source" "$folder" || die "$(settings_error "$folder")"
    prepare_helpers "$problem_id" "$source" "$folder" generate brute || return
    say "$source is not written yet or does not compile, so it is not compared"
}

is_template() {
    local text template
    text=$(<"$1")
    for template in "$(language_folder "$1")"/{template,function_*}."$(language_of "$1")"; do
        if [[ -f $template && $text == *"$(<"$template")"* ]]; then
            return 0
        fi
    done
    return 1
}

# Standard output has only the two columns.
print_plain_rows() {
    awk -F '\t' '
        { print $1 "\t" $2 }
        $3 != "" { print "the solution differs at " $1 ": " $3 | "cat >&2" }'
}

N=${N:-30}
require_number N 1 100000
choose_jobs
select_one_problem
has_helper "$problem_id" generate || die "no generator; start one with: make new P=$problem_id HELPERS=\"generate brute\""
if has_helper "$problem_id" interact; then
    die "$problem_id is interactive, so an input has no answer to show"
fi
supervised main
