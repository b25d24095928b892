#!/usr/bin/env bash
# make run [P=ID] [CASE=NAME] [FILE=PATH] [INPUTS=DIR]
#     Run a debug build, with LOCAL set, on standard input or on one case. No limits, and no verdict.
. tests/harness/lib/harness.sh
. tests/harness/lib/report.sh

build_program() {
    if [[ $CASE ]]; then
        referee case_input -- "$CASES_ROOT/$problem_id/${CASE%.in}" >"$SCRATCH/input" || exit 2
    fi
    read_settings "$source" "$SCRATCH" || die "$(settings_error "$SCRATCH")"
    find_tools "$source" "$SCRATCH/settings" || die "$source needs $language_missing"
    if ! build debug "$source" "$SCRATCH/program" "$SCRATCH/settings"; then
        cat "$SCRATCH/program.log"
        grep '^note:' "$SCRATCH/program.remarks"
        die "$source does not compile"
    fi
}

set_environment() {
    local pair
    while IFS= read -r pair; do
        export "${pair?}"
    done < <(fact "$source" environment && fact "$source" tracing)
    # Judges allow a deep stack, and a debug build needs more of it.
    ulimit -S -s 1048576 2>/dev/null || ulimit -S -s hard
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

start_referee
if [[ $FILE ]]; then select_problem_or_file; else select_one_problem; fi
source=${problem_sources[0]}
if [[ $CASE ]] && has_helper "$problem_id" interact; then
    die "a case of $problem_id is for its interactor; use: make test P=$problem_id CASE=$(quoted "$CASE")"
fi
supervised build_program >&2 || exit
if [[ $CASE ]]; then
    exec <"$SCRATCH/input"
fi
set_environment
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
