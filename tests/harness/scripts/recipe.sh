#!/usr/bin/env bash
# recipe.sh LANGUAGE FUNCTION ARGUMENT..: calls one function of a language's recipe, and has what the
# recipes share. languages/README.md lists the functions.
. tests/harness/scripts/common.sh

# field FILE KEY: prints the value of each `KEY value` line of a record.
field() {
    local line
    while IFS= read -r line; do
        if [[ $line == "$2 "* ]]; then
            printf '%s\n' "${line#"$2 "}"
        fi
    done <"$1"
}

# has_field FILE KEY [VALUE]
has_field() {
    local text wanted="$2 "
    if (($# == 3)); then
        wanted+=$3$'\n'
    fi
    IFS= read -r -d '' text <"$1"
    [[ $'\n'$text == *$'\n'"$wanted"* ]]
}

# as_fields KEY: makes a line of a record of each line of standard input.
as_fields() {
    local line
    while IFS= read -r line; do
        printf '%s %s\n' "$1" "$line"
    done
}

# places_on_path NAME: prints each path at which the shell looks for that program.
places_on_path() {
    local folder folders
    IFS=: read -r -a folders <<<"$PATH"
    for folder in "${folders[@]}"; do
        printf '%s\n' "${folder:-.}/$1"
    done
}

# is_function SETTINGS
is_function() { has_field "$1" convention; }

# check_function SOURCE SETTINGS: fails with the reason if a function cannot be called. Its hint is
# for the log, which is shown only if the build fails.
check_function() {
    if has_field "$2" refusal; then
        warn "$1: error: $(field "$2" refusal)"
        return 1
    elif has_field "$2" hint; then
        warn "$1: $(field "$2" hint)"
    fi
}

# macos_stack_flag KIND SETTINGS: macOS caps the stack at 64 MB, unless the linker is told of more.
macos_stack_flag() {
    local page=16384 bytes=$((512 << 20)) wanted
    wanted=$(field "$2" stack)
    if [[ $1 == judge && $wanted ]] && ((wanted < bytes)); then
        bytes=$((wanted / page * page))
    fi
    printf '%s0x%x\n' -Wl,-stack_size, "$bytes"
}

# dependencies_in MAKE_RULES: prints the files that a compiler's list of dependencies names.
dependencies_in() {
    local line
    [[ -f $1 ]] || return 0
    # shellcheck disable=SC2162 # This is make syntax, so its backslashes are escapes.
    while read line; do
        if [[ $line == *: ]]; then
            line=${line%:}
            printf '%s\n' "${line//\$\$/\$}"
        fi
    done <"$1"
}

# describe LANGUAGE: prints the record of its tool. It ends with 1 if there is none.
describe() {
    local name
    TOOL=$("$1_find_tool")
    case $? in
    0) ;;
    2) exit 2 ;; # The recipe has called `die`.
    *) exit 1 ;;
    esac
    as_fields tool <<<"$TOOL"
    for name in missing_tool identity outline paste_warnings; do
        if has "$1_$name"; then
            echo "function $name"
        fi
    done
    if has "$1_tool_files"; then
        "$1_tool_files" | as_fields file
    fi
    exit 0
}

# shellcheck source=/dev/null
. "tests/harness/languages/$1/language.sh"
if [[ $2 == describe ]]; then
    describe "$1"
elif [[ $2 == debugger ]]; then
    . tests/harness/debuggers/start.sh
    cd "$START_IN" || exit 2
fi
"$1_$2" "${@:3}"
