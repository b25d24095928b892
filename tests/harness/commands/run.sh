#!/usr/bin/env bash
# make run [P=ID] [CASE=NAME] [SUBTEST=K] [FILE=PATH] [INPUTS=DIR]
#     Run a debug build, with LOCAL set, on standard input or on one case. No limits, and no verdict.
. tests/harness/lib/harness.sh
. tests/harness/lib/one_case.sh
. tests/harness/lib/debug_build.sh

build_program() {
    if [[ $CASE$SUBTEST ]]; then
        list_cases
        choose_named_case
        write_case_input "$SCRATCH/input"
    fi
    make_debug_build build "$source" "$SCRATCH"
}

# run_with_files INPUT_NAME OUTPUT_NAME: either may be empty.
run_with_files() {
    local status
    mkdir "$SCRATCH/work" || exit 2
    if [[ $1 ]]; then
        cat >"$SCRATCH/work/$1" || exit 2
    fi
    (cd "$SCRATCH/work" && exec ../program)
    status=$?
    if [[ $2 ]]; then
        cat "$SCRATCH/work/$2" || status=1
    fi
    exit "$status"
}

# The program takes this shell's place, so that it gets every signal itself.
become_program() {
    local program=target/run/$problem_id.${source##*.}
    mkdir -p target/run || exit 2
    rm -f "$program"
    mv -f "$SCRATCH/program" "$program" || exit 2
    rm -rf "$SCRATCH"
    exec "$program"
}

check_subtest
start_referee
select_one_problem_or_file
source=${problem_sources[0]}
supervised build_program >&2 || exit
if [[ $CASE$SUBTEST ]]; then
    exec <"$SCRATCH/input"
fi
set_environment "$source" tracing
input_file=$(field "$SCRATCH/settings" input_file)
output_file=$(field "$SCRATCH/settings" output_file)
if is_function "$SCRATCH/settings"; then
    cat >"$SCRATCH/typed" || exit 2
    referee arguments -- "$SCRATCH/typed" >"$SCRATCH/arguments" || exit 2
    exec <"$SCRATCH/arguments"
    become_program
elif [[ $input_file$output_file ]]; then
    run_with_files "$input_file" "$output_file"
else
    become_program
fi
