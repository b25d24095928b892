#!/usr/bin/env bash
# make add [P=ID] [CASE=NAME] [FROM=PATH]
#     Record a typed or pasted case, or import a folder or a zip of them.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/build.sh
. tests/harness/lib/store.sh
. tests/harness/lib/import.sh

read_from_terminal() {
    warn "Paste the input, then press Ctrl-D on an empty line."
    cat >"$scratch/input"
    warn "Paste the expected output, then Ctrl-D. Leave it empty if there is none."
    cat >"$scratch/answer"
    if LC_ALL=C awk 'length >= 4095 { cut = 1 } END { exit !cut }' "$scratch/input" "$scratch/answer"; then
        die "the terminal cuts lines at 4095 bytes, so nothing was saved; pipe the case in, or use FROM=FILE.in"
    fi
    [[ -s $scratch/answer ]] || rm "$scratch/answer"
}

# In a pipe, a line of three dashes parts the input from the answer.
read_from_pipe() {
    local LC_ALL=C
    cat >"$scratch/piped" && "$referee" clean "$scratch/piped" >"$scratch/text" || exit 2
    case $(grep -a -c -x -e --- "$scratch/text") in
    0) mv "$scratch/text" "$scratch/input" ;;
    1)
        sed '/^---$/,$d' "$scratch/text" >"$scratch/input"
        sed -n '/^---$/,$p' "$scratch/text" | sed 1d >"$scratch/answer"
        ;;
    *) die "more than one line is '---', so the answer's start is unclear; save NAME.in and NAME.out, and use FROM=" ;;
    esac
}

add_typed_case() {
    local answer=''
    [[ $CASE ]] && is_taken "$store/$CASE" && die "$store/$CASE is taken, and is left as it is; pick another CASE"
    if [[ -t 0 ]]; then read_from_terminal; else read_from_pipe; fi
    [[ -f $scratch/answer ]] && answer=$scratch/answer
    [[ -s $scratch/input || $answer ]] || die "nothing was given, so nothing was saved"
    store_case "$scratch/input" "$answer" "${CASE:-case_#}"
    say "$outcome"
}

CASE=${CASE%.in}
[[ $CASE && (/$CASE/ == */.* || /$CASE/ == *//* || $CASE == *[[:cntrl:]]*) ]] &&
    die "CASE=$CASE cannot be a name: it must stay inside the problem's folder, and no part may start with a dot"
resolve_one_problem
make_scratch
build_referee
open_store
if [[ $FROM ]]; then import_cases "${FROM/#\~\//$HOME/}"; else add_typed_case; fi
