# Running named steps to the end, for `make check` and `make lint`.
. tests/harness/lib/report.sh
steps_failed=''

# step NAME COMMAND..: skipped by name where the command is not installed.
step() {
    local name=$1
    shift
    say "== $name"
    if ! has "$1"; then
        skip_step "$name" "$1"
    elif "$@"; then
        count AC
    else
        count JE
        steps_failed+="${steps_failed:+, }$name"
    fi
}

skip_step() {
    count SKIP
    say "SKIP $1: needs $2"
}

summarize_steps() {
    say "== steps${steps_failed:+ that failed: $steps_failed}"
    summarize
}
