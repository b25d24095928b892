# Starting gdb or lldb on ../program, in the folder that `make debug` has prepared.

# become_debugger [WRAPPER_PREFIX]: a language's wrapper, such as rust-gdb, shows its values better.
become_debugger() {
    local debugger command
    debugger=$(find_debugger) || die "make debug needs ${DEBUGGER:-gdb or lldb}: install it, or print under LOCAL and use make run"
    command=$debugger
    if has "$1$debugger"; then
        command=$1$debugger
    fi
    if [[ $debugger == lldb ]]; then
        exec "$command" -o 'command script import ../debuggers/in_lldb.py' ../program
    fi
    gdb -nx -batch -ex 'python pass' 2>/dev/null || die "make debug needs a gdb that has Python: install the full package"
    exec "$command" -quiet -x ../debuggers/in_gdb.py ../program
}

# On macOS a gdb cannot start programs until it has been signed.
find_debugger() {
    local debugger order='gdb lldb'
    if [[ $OSTYPE == darwin* ]]; then
        order='lldb gdb'
    fi
    for debugger in ${DEBUGGER:-$order}; do
        if has "$debugger"; then
            echo "$debugger"
            return 0
        fi
    done
    return 1
}
