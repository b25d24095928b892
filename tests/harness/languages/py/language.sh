# Python. A build is a line of shell that starts the interpreter, with a zip of the source and its launcher appended.
py_folder=tests/harness/languages/py py_interpreter='' py_version=''

# Version managers put a slow script in front of the real one.
py_find_tool() {
    local answer
    answer=$(python3 -c 'import sys; print(sys.hexversion, sys.executable)' 2>/dev/null) || return
    py_version=${answer%% *}
    py_interpreter=${answer#* }
}

# A build names the folder in which it looks for imports, so it does not outlive a move.
py_identity() { printf '%s\n' "$py_interpreter $py_version $PWD"; }

# py_script NAME ARGUMENT..
py_script() { "${py_interpreter:-python3}" -B -X utf8 "$py_folder/$1.py" "${@:2}"; }

py_outline() { py_script outline "$1" 2>/dev/null; }

# py_compile KIND SOURCE OUTPUT SETTINGS: a syntax error comes first, since it hides the methods.
py_compile() {
    py_script pack "$@" || return
    check_function "$2" "$4"
}
