# Running named steps to the end, for `make check` and `make lint`.
failures=''

# step NAME COMMAND..: skipped by name where the command is not installed.
step() {
    local name=$1
    shift
    say "== $name"
    if ! has "$1"; then
        skip_step "$name" "$1"
    elif "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1)) failures+="${failures:+, }$name"
    fi
}

skip_step() {
    skipped=$((skipped + 1))
    say "SKIP $1: needs $2"
}

summarize_steps() {
    say "== steps${failures:+ that failed: $failures}"
    summarize
}
