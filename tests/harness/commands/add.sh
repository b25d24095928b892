#!/usr/bin/env bash
# make add [P=ID] [CASE=NAME] [FROM=PATH] [EXT=rs]
#     Record a typed or pasted case, or a function's examples; or import a folder or a zip of cases.
#     A problem package brings its limits and its checker too, and starts a solution if there is none.
. tests/harness/lib/harness.sh
. tests/harness/lib/report.sh
. tests/harness/lib/import.sh

# A problem that `make listen` has just received is more likely meant than the file edited last.
confirm_problem() {
    local path received='' reply
    while IFS= read -r -d '' path; do
        if is_source "$path" && ! is_edited "$path"; then
            received=$path
        fi
    done < <(find bins -maxdepth 1 -type f -newer "${problem_sources[0]}" ! -name "$problem_id.*" -print0)
    [[ $received ]] || return 0
    if [[ ! -t 0 ]]; then
        die "$received has arrived since; nothing was saved: name the problem with P=ID"
    fi
    read -r -p "$received has arrived since. Add to $problem_id all the same? [y/N] " reply
    [[ $reply == [yY]* ]] || die "nothing was saved: name the problem with P=ID"
}

# The terminal's own line editing cuts long lines, so the referee does that instead.
take_over_line_editing() {
    local modes
    modes=$(stty -g) || die "cannot read the terminal's modes; pipe the case in"
    # shellcheck disable=SC2064 # The modes are those of this moment.
    trap "give_terminal_back $modes 2>/dev/null; remove_scratch" EXIT
    stty -icanon min 1 time 0
}

# give_terminal_back MODES
give_terminal_back() {
    # The job that `read_terminal` started, if it is still reading.
    if kill -KILL '%?typed'; then
        wait '%?typed'
    fi
    stty "$1"
}

# In the background, because bash holds a trap back until a program in the foreground ends.
read_terminal() {
    "$SCRATCH/referee" typed -- "$1" <&0 &
    # Bash 3.2 also holds back a trap that fires just as `wait` begins.
    while kill -0 $! 2>/dev/null; do
        sleep 0.05
    done
    wait $! || die "nothing was saved"
}

is_taken() {
    local name
    while IFS= read -r -d '' _ && IFS= read -r -d '' name && read -r -d '' _; do
        [[ $name != "$1" ]] || return 0
    done < <(referee cases "name=$1" -- "inputs/$problem_id" 2>/dev/null)
    return 1
}

# store REQUEST PATH..
store() { referee "$1" "name=$CASE" -- "inputs/$problem_id" "$SCRATCH" "${@:2}" || exit 2; }

add_from_terminal() {
    take_over_line_editing
    if is_function "$SCRATCH/settings"; then
        warn "Paste the examples, or one case's arguments; then press Ctrl-D on an empty line."
    else
        warn "Paste the input, then press Ctrl-D on an empty line."
    fi
    read_terminal "$SCRATCH/input"
    if add_examples "$SCRATCH/input"; then
        return
    elif has_samples "$SCRATCH/input"; then
        add_typed_case
        return
    fi
    warn "Paste the expected output, then Ctrl-D. Leave it empty if there is none."
    read_terminal "$SCRATCH/answer"
    [[ -s $SCRATCH/answer ]] || rm "$SCRATCH/answer"
    add_typed_case
}

# has_samples PASTED: whether it holds a program's input and answer, each under its heading.
has_samples() {
    if is_function "$SCRATCH/settings"; then
        return 1
    fi
    [[ $(referee count_samples -- "$1") -gt 0 ]]
}

# In a pipe, a line of three dashes separates the input from the answer.
add_from_pipe() {
    local text=$SCRATCH/text
    cat >"$SCRATCH/piped" || die "cannot write in target/tmp: is the disk full? Nothing was saved"
    referee normalize -- "$SCRATCH/piped" >"$text" || exit 2
    case $(LC_ALL=C grep -a -c -x -e --- "$text") in
    0)
        if add_examples "$text"; then
            return
        fi
        mv "$text" "$SCRATCH/input" || exit 2
        ;;
    1) split_at_dashes "$text" || die "cannot write in target/tmp: is the disk full? Nothing was saved" ;;
    *) die "more than one line is '---', so the answer's start is unclear; save NAME.in and NAME.out, and use FROM=" ;;
    esac
    add_typed_case
}

split_at_dashes() {
    LC_ALL=C sed '/^---$/,$d' "$1" >"$SCRATCH/input" || return
    LC_ALL=C sed -n '/^---$/,$p' "$1" | LC_ALL=C sed 1d >"$SCRATCH/answer"
}

# add_examples PASTED: fails if the text is not a function's examples.
add_examples() {
    local count
    if is_function "$SCRATCH/settings"; then
        count=$(referee count_examples -- "$1") || die "nothing was saved"
        ((count > 0)) || return 1
        store add_examples "$1"
        # For the advice that a WA gets.
        if [[ -f $SCRATCH/several_answers ]] && mkdir -p "target/results/$problem_id"; then
            mv -f "$SCRATCH/several_answers" "target/results/$problem_id"
        fi
        return 0
    fi
    if ! has_field "$SCRATCH/settings" has_uncalled_function || has_samples "$1"; then
        return 1
    fi
    count=$(referee count_examples -- "$1" 2>/dev/null)
    if ((count > 0)); then
        say "note: this looks like a function's examples, but $(field "$SCRATCH/settings" source) is a program,"
        say "      so it is stored as one input; to have the function called, remove the rest of the file and this case"
    fi
    return 1
}

add_typed_case() {
    local answer=()
    if [[ -f $SCRATCH/answer ]]; then
        answer=("$SCRATCH/answer")
    fi
    [[ -s $SCRATCH/input || ${answer[0]} ]] || die "nothing was given, so nothing was saved"
    if is_function "$SCRATCH/settings"; then
        referee arguments -- "$SCRATCH/input" >/dev/null || die "nothing was saved"
    fi
    store add "$SCRATCH/input" "${answer[@]}"
}

choose_problem() {
    if [[ -z $P ]]; then
        select_last_edited
        confirm_problem
    else
        select_one_problem
    fi
}

add_by_hand() {
    choose_problem
    read_function_settings
    if [[ $CASE ]] && is_taken "$CASE"; then
        die "inputs/$problem_id/$CASE is taken, and is left as it is; pick another CASE"
    elif [[ -t 0 ]]; then
        add_from_terminal
    else
        add_from_pipe
    fi
}

# Notes the cases that are not valid, and gives those with no answer the brute force's. All are kept.
review_added_cases() {
    local roles=(validate)
    if [[ ! -s $SCRATCH/added || ! -s $SCRATCH/settings ]] || has_field "$SCRATCH/settings" error; then
        return 0
    fi
    if [[ -s $SCRATCH/unanswered ]] && has_helper "$problem_id" brute && ! has_helper "$problem_id" interact; then
        roles+=(brute)
    elif ! has_format "$problem_id" && ! has_helper "$problem_id" validate; then
        return 0
    fi
    if prepare_helpers "$problem_id" "$SCRATCH" "${roles[@]}"; then
        referee review -- "$SCRATCH" "$SCRATCH/added"
    fi
}

# Reads the settings of the problem's function, if one of its files is one. A fault in a header is
# for `make test` to report.
read_function_settings() {
    local source
    for source in "${problem_files[@]}"; do
        read_settings "$source" "$SCRATCH"
        if is_function "$SCRATCH/settings"; then
            return
        fi
    done
}

CASE=${CASE%.in}
if [[ $CASE && (/$CASE/ == */.* || /$CASE/ == *//* || $CASE == *[[:cntrl:]]*) ]]; then
    die "CASE=$CASE cannot be a name: it must stay inside the problem's folder, and no part may start with a dot"
fi
require_known_ending
start_referee
# Bash would go on after Ctrl-C whenever the program that it was waiting for ended by itself.
trap 'exit 130' INT TERM HUP QUIT
if [[ $FROM ]]; then
    import_cases "$(from_root "$FROM")"
else
    add_by_hand
fi
review_added_cases
