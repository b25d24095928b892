#!/usr/bin/env bash
# make add [P=ID] [CASE=NAME] [FROM=PATH]
#     Record a typed or pasted case, or a function's examples; or import a folder or a zip of cases.
. tests/harness/lib/harness.sh
. tests/harness/lib/report.sh
. tests/harness/lib/import.sh

# A problem that `make listen` has just received is more likely meant than the file edited last.
confirm_problem() {
    local received reply
    received=$(find bins -maxdepth 1 -type f -mtime +10000 -cnewer "${problem_sources[0]}" ! -name "$problem_id.*" | sort)
    [[ $received ]] || return 0
    received=${received%%$'\n'*}
    if [[ ! -t 0 ]]; then
        die "$received has arrived since; nothing was saved: name the problem with P=ID"
    fi
    read -r -p "$received has arrived since. Add to $problem_id all the same? [y/N] " reply
    [[ $reply == [yY]* ]] || die "nothing was saved: name the problem with P=ID"
}

# read_terminal FILE
read_terminal() {
    cat >"$1" || die "cannot write in target/tmp: is the disk full?"
    if LC_ALL=C awk 'length >= 4095 { cut = 1 } END { exit !cut }' "$1"; then
        die "the terminal cuts lines at 4095 bytes, so nothing was saved; pipe the case in, or use FROM=FILE.in"
    fi
}

queue_from_terminal() {
    if takes_examples; then
        warn "Paste the examples, or one case's arguments; then press Ctrl-D on an empty line."
    else
        warn "Paste the input, then press Ctrl-D on an empty line."
    fi
    read_terminal "$SCRATCH/input"
    if queue_examples "$SCRATCH/input"; then
        return
    fi
    warn "Paste the expected output, then Ctrl-D. Leave it empty if there is none."
    read_terminal "$SCRATCH/answer"
    [[ -s $SCRATCH/answer ]] || rm "$SCRATCH/answer"
    queue_typed_case
}

# In a pipe, a line of three dashes parts the input from the answer.
queue_from_pipe() {
    local text=$SCRATCH/text
    cat >"$SCRATCH/piped" || die "cannot write in target/tmp: is the disk full? Nothing was saved"
    referee normalize "$SCRATCH/piped" >"$text" || exit 2
    case $(LC_ALL=C grep -a -c -x -e --- "$text") in
    0)
        if queue_examples "$text"; then
            return
        fi
        mv "$text" "$SCRATCH/input" || exit 2
        ;;
    1) split_at_dashes "$text" || die "cannot write in target/tmp: is the disk full? Nothing was saved" ;;
    *) die "more than one line is '---', so the answer's start is unclear; save NAME.in and NAME.out, and use FROM=" ;;
    esac
    queue_typed_case
}

split_at_dashes() {
    LC_ALL=C sed '/^---$/,$d' "$1" >"$SCRATCH/input" || return
    LC_ALL=C sed -n '/^---$/,$p' "$1" | LC_ALL=C sed 1d >"$SCRATCH/answer"
}

takes_examples() {
    local source
    for source in "bins/$problem_id".*; do
        if function_judge "$source" >/dev/null; then
            return
        fi
    done
    return 1
}

# queue_examples PASTED: fails if the text is not a statement's examples.
queue_examples() {
    local count number name
    if ! takes_examples; then
        note_examples_for_program "$1"
        return 1
    fi
    referee examples "$1" "$SCRATCH/examples" >"$SCRATCH/examples.record" || die "nothing was saved"
    count=$(field "$SCRATCH/examples.record" count)
    ((count)) || return
    for ((number = 1; number <= count; number++)); do
        name=${CASE:-sample}_#
        if [[ $CASE ]] && ((count == 1)); then
            name=$CASE
        fi
        queue_case "$SCRATCH/examples/$number.in" "$SCRATCH/examples/$number.out" "$name"
    done
    fields "$SCRATCH/examples.record" note | sed 's/^/note: /'
    return 0
}

# note_examples_for_program PASTED: a function that is left beside a `main` is never called with them.
note_examples_for_program() {
    local source=${problem_sources[0]}
    has_sign_of_function "$source" || return
    referee examples "$1" "$SCRATCH/examples" >"$SCRATCH/examples.record" 2>/dev/null || return
    if ! has_field "$SCRATCH/examples.record" count 0; then
        say "note: this looks like a function's examples, but $source is a program, so it is stored as one input"
        say "      to have the function called, leave only it in the file, delete this case, and add them again"
    fi
}

queue_typed_case() {
    local answer=''
    if [[ -f $SCRATCH/answer ]]; then
        answer=$SCRATCH/answer
    fi
    [[ -s $SCRATCH/input || $answer ]] || die "nothing was given, so nothing was saved"
    if function_judge "${problem_sources[0]}" >/dev/null; then
        referee normalize "$SCRATCH/input" | referee arguments >/dev/null || die "nothing was saved"
    fi
    queue_case "$SCRATCH/input" "$answer" "${CASE:-case_#}"
}

store() {
    local status
    store_queue "$problem_id"
    status=$?
    describe_stored "$problem_id"
    ((status == 0)) || exit 2
}

# Gives the cases that were stored with no answer the brute force's. They are kept if it fails.
answer_by_brute_force() {
    local source=${problem_sources[0]} folder=$SCRATCH/brute name names=() result
    while IFS= read -r name; do
        names+=("$name")
    done < <(stored_names unanswered)
    if ((${#names[@]} == 0)) || ! has_helper "$problem_id" brute || has_helper "$problem_id" interact; then
        return 0
    fi
    read_settings "$source" "$folder" || return 0
    prepare_helpers "$problem_id" "$source" "$folder" brute || return 0
    for name in "${names[@]}"; do
        result=$folder/result
        referee answer "$result" "inputs/$problem_id/$name.in" || exit 2
        if [[ ! -f $result/case.out ]]; then
            read_record "$result"
            say "$name has no answer yet: ${record_notes[*]}"
            return 0
        fi
        queue_case "inputs/$problem_id/$name.in" "$result/case.out" "$name"
        store_queue "$problem_id" || exit 2
        say "the brute force gave its answer: inputs/$problem_id/$name.out"
        rm -rf "$result"
    done
}

CASE=${CASE%.in}
if [[ $CASE && (/$CASE/ == */.* || /$CASE/ == *//* || $CASE == *[[:cntrl:]]*) ]]; then
    die "CASE=$CASE cannot be a name: it must stay inside the problem's folder, and no part may start with a dot"
fi
select_one_problem
[[ $P ]] || confirm_problem
make_scratch
# Bash would go on after Ctrl-C whenever the program that it was waiting for ended by itself.
trap 'exit 130' INT TERM HUP
build_referee
if [[ $FROM ]]; then
    queue_import "$(from_root "$FROM")" "$problem_id"
elif [[ $CASE ]] && is_taken "inputs/$problem_id/$CASE"; then
    die "inputs/$problem_id/$CASE is taken, and is left as it is; pick another CASE"
elif [[ -t 0 ]]; then
    queue_from_terminal
else
    queue_from_pipe
fi
store
answer_by_brute_force
