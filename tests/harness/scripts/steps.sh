# Running named steps to the end, for `make check` and `make lint`.
steps_passed=0
steps_skipped=0
steps_failed=()
# Bash would go on after Ctrl-C, if the step that it reached ends by itself.
trap 'exit 130' INT

# step NAME COMMAND..: skipped by name where the command is not installed.
step() {
    local name=$1
    shift
    echo "== $name"
    if ! has "$1"; then
        skip_step "$name" "$1"
    elif "$@"; then
        steps_passed=$((steps_passed + 1))
    else
        steps_failed+=("$name")
    fi
}

# skip_step NAME TOOL
skip_step() {
    steps_skipped=$((steps_skipped + 1))
    echo "SKIP $1: needs $2"
}

summarize_steps() {
    local name names='' skips=''
    for name in "${steps_failed[@]}"; do
        names+=${names:+, }$name
    done
    if ((steps_skipped)); then
        skips=", $steps_skipped skipped"
    fi
    echo "== steps${names:+ that failed: $names}"
    echo "$steps_passed passed, ${#steps_failed[@]} failed$skips"
    ((steps_passed > 0 && ${#steps_failed[@]} == 0))
}
