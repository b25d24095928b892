# Runs a command's work in a process group of its own, so that one signal reaches all that it
# started. The terminal signals only this shell, which passes each signal on.

# supervised FUNCTION..: this shell only waits, because bash 5.2 can lose a trap that fires while
# it parses `$(...)`.
supervised() {
    local status guard worker was_stopped=''
    trap 'trap "" INT TERM HUP QUIT; was_stopped=yes' INT TERM HUP QUIT
    set -m
    work_in_background "$@" </dev/null &
    worker=$!
    end_with_make "$worker" </dev/null >/dev/null 2>&1 &
    guard=$!
    disown "$guard"
    set +m
    trap 'pause_with "$worker"' TSTP

    # A trap ends the wait early.
    while [[ -z $was_stopped ]]; do
        wait "$worker"
        status=$?
        kill -0 "$worker" 2>/dev/null || break
    done
    end_group "$worker"
    kill -KILL -- "-$guard" 2>/dev/null
    if [[ $was_stopped ]]; then
        exit 130
    fi
    trap - INT TERM HUP QUIT TSTP
    return "$status"
}

work_in_background() {
    # Under `stty tostop`, a group in the background would be stopped for printing.
    trap '' TTOU
    "$@"
}

# pause_with WORKER
pause_with() {
    kill -TSTP -- "-$1" 2>/dev/null
    # Bash 3.2 cannot stop itself from inside this trap, so it waits for a child that does.
    sh -c 'kill -TSTP $$'
    kill -CONT -- "-$1" 2>/dev/null
}

# end_with_make WORKER: a make that is killed outright can pass nothing on, so look for it.
end_with_make() {
    local parent
    has ps || return
    while sleep 1; do
        parent=$(ps -o ppid= -p $$)
        # A ps that fails while this shell lives says nothing about make.
        if [[ -z $parent ]] && kill -0 $$; then
            continue
        fi
        if ((parent != PPID)); then
            kill -TERM -- $$ "-$1"
            kill -CONT -- $$ "-$1"
            return
        fi
    done
}

# Quietly, or bash would print "Terminated" for a sleep that a signal ends.
end_group() {
    local tries
    kill -TERM -- "-$1" 2>/dev/null || return 0
    kill -CONT -- "-$1" 2>/dev/null
    wait "$1" 2>/dev/null
    for ((tries = 0; tries < 100; tries++)); do
        kill -0 -- "-$1" || break
        sleep 0.02
    done 2>/dev/null
}
