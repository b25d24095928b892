#!/usr/bin/env bash
# make debug [P=ID] [CASE=NAME] [SUBTEST=K] [FILE=PATH] [INPUTS=DIR] [DEBUGGER=gdb|lldb|none]
#     Open the debug build in gdb, lldb or pdb, on the case that fails. DEBUGGER=none only prepares both.
. tests/harness/lib/harness.sh
. tests/harness/lib/one_case.sh
. tests/harness/lib/debug_build.sh
. tests/harness/lib/debuggers.sh

# An editor finds the files here. The program runs in `work`, so that `../input` never needs quoting.
folder_for() { printf '%s' "target/debugger/${1##*/}"; }

prepare_session() {
    local folder builder=build
    keep_debuggable_sources
    choose_case
    folder=$(folder_for "$case_source")
    say "debugging $case_source on $problem_id/$case_name"
    rm -rf "$folder"
    mkdir -p "$folder/work" || exit 2
    write_case_input "$SCRATCH/input"
    # The cache lacks the symbols that macOS keeps beside a program.
    if [[ $OSTYPE == darwin* ]]; then
        builder=build_anew
    fi
    make_debug_build "$builder" "$case_source" "$folder"
    place_input "$folder"
    referee copied_lines -- "$case_source" >"$folder/copied_lines" || exit 2
    ln -s "$PWD/tests/harness/debuggers" "$folder/debuggers" || exit 2
    printf '%s' "$case_source" >"$SCRATCH/chosen"
}

keep_debuggable_sources() {
    local source kept=()
    for source in "${problem_sources[@]}"; do
        if language_has "$source" debugger; then
            kept+=("$source")
        fi
    done
    ((${#kept[@]})) || die "$(fact "$source" debugging_advice)"
    problem_sources=("${kept[@]}")
}

choose_case() {
    list_cases
    if ((${#judging_names[@]} == 1)); then
        choose_named_case
    elif ! choose_failing_case; then
        die "no case of $problem_id fails; name one, such as CASE=$(quoted "${judging_names[0]}")"
    fi
}

# place_input FOLDER
place_input() {
    local named
    named=$(field "$1/settings" input_file)
    if is_function "$1/settings"; then
        referee arguments -- "$SCRATCH/input" >"$1/input" || exit 2
    else
        cp "$SCRATCH/input" "$1/input" || exit 2
    fi
    if [[ $named ]]; then
        cp "$SCRATCH/input" "$1/work/$named" || exit 2
    fi
}

[[ $DEBUGGER =~ ^(gdb|lldb|none)?$ ]] || die "DEBUGGER must be gdb, lldb or none, not '$DEBUGGER'"
check_subtest
choose_jobs
start_referee
select_one_problem_or_file
supervised prepare_session >&2 || exit
source=$(<"$SCRATCH/chosen")
folder=$(folder_for "$source")
if [[ $DEBUGGER == none ]]; then
    say "the program is $folder/program, and its input is $folder/input"
    exit
fi
find_tool "$source"
set_environment "$source" debugging
export WORKSPACE=$PWD PYTHONDONTWRITEBYTECODE=1
rm -rf "$SCRATCH"
cd "$folder/work" || exit 2
language_call "$source" debugger
