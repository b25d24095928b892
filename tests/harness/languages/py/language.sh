# Python. A build is a line of shell that starts the interpreter, with a zip of the source and its launcher appended.
# TOOL is what `py_describe python3` prints.
py_folder=tests/harness/languages/py

# py_describe COMMAND: prints its kind, its version, and its real path, which starts sooner than a
# version manager's script.
py_describe() {
    "$1" -c 'import sys; print(sys.implementation.name, sys.implementation.cache_tag, sys.hexversion, sys.executable)' 2>/dev/null
}

py_find_tool() { py_describe python3; }

# py_choose SETTINGS: describes the interpreter of that `standard`, or else `python3`.
py_choose() {
    if has_field "$1" standard pypy && [[ $TOOL != 'pypy '* ]] && py_describe pypy3; then
        return
    fi
    printf '%s\n' "$TOOL"
}

# py_missing_tool SETTINGS: what the file asks for must be here. What only its judge uses need not be.
py_missing_tool() {
    if has_field "$1" stated_standard pypy && [[ $(py_choose "$1") != 'pypy '* ]]; then
        echo pypy3
    elif has_field "$1" stated_standard cpython && [[ $TOOL != 'cpython '* ]]; then
        echo 'a python3 that is CPython'
    fi
}

# py_identity SETTINGS: a build names the folder in which it looks for imports, so it does not outlive a move.
py_identity() {
    py_choose "$1"
    printf '%s\n' "$PWD"
}

# py_script INTERPRETER NAME ARGUMENT..: in a locale that is not UTF-8, PyPy cannot open a Korean path.
py_script() { env LC_ALL=C.UTF-8 "$1" -B -X utf8 "$py_folder/$2.py" "${@:3}"; }

py_outline() { py_script "${TOOL#* * * }" outline "$1" 2>/dev/null; }

# py_compile KIND SOURCE OUTPUT SETTINGS: a syntax error comes first, since it hides the methods.
py_compile() {
    local chosen
    chosen=$(py_choose "$4")
    py_script "${chosen#* * * }" pack "$@" || return
    check_function "$2" "$4"
}

py_debugger() {
    local chosen command was_debugged=96
    chosen=$(py_choose ../settings)
    command=("${chosen#* * * }" -X utf8 ../debuggers/in_pdb.py)
    export LOCAL=1
    # Ctrl-C is for the debugger.
    trap : INT
    "${command[@]}" watch
    if (($? == was_debugged)); then
        exit 0
    fi
    echo "It ended with no crash, so it starts again: \`next\` and \`step\` go through it."
    exec "${command[@]}" step
}
