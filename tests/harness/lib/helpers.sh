# Finding a problem's helpers in tests/problems/ID. A ROLE is generate, validate, brute, check or interact.

# format_file ID
format_file() { echo "tests/problems/$1/format.txt"; }

# has_format ID
has_format() { [[ -e tests/problems/$1/format.txt ]]; }

# can_make_inputs ID
can_make_inputs() { has_format "$1" || has_helper "$1" generate; }

# explain_no_inputs ID
explain_no_inputs() { echo "no generator or format; start one with: make new P=$1 HELPERS=\"format brute\""; }

# find_helper ID ROLE: prints its file, if there is one. On a doubt it prints that, and fails.
find_helper() {
    local path found=''
    for path in "tests/problems/$1/$2" "tests/problems/$1/$2".*; do
        if is_ignored "$path"; then
            continue
        elif [[ $found ]]; then
            echo "$found and $path have the same job; keep one"
            return 1
        elif ! is_source "$path"; then
            require_runnable "$path" || return
        fi
        found=$path
    done
    if [[ -z $found ]] && explain_misnamed_helper "$1" "$2"; then
        return 1
    fi
    printf '%s' "$found"
}

# has_helper ID ROLE: one under a wrong name counts, so that `find_helper` gets to say so.
has_helper() {
    local path
    for path in "tests/problems/$1/$2" "tests/problems/$1/$2".*; do
        is_ignored "$path" || return 0
    done
    explain_misnamed_helper "$1" "$2" >/dev/null
}

# require_runnable FILE: prints why it is not, and fails.
require_runnable() {
    local first_line
    if [[ ! -x $1 ]]; then
        echo "$1 is in a language that is not known here, and is not executable"
        return 1
    fi
    IFS= read -r -n 256 first_line <"$1"
    if [[ $first_line == '#!'*$'\r' ]]; then
        echo "$1 cannot be started: its first line ends in a CR; save it with LF line ends, not CRLF"
        return 1
    fi
}

# explain_misnamed_helper ID ROLE: fails if no file is meant for that role under another name.
explain_misnamed_helper() {
    local path name stem
    # Only a format's inputs are unsafe without the validator.
    if [[ $2 == validate ]] && ! has_format "$1"; then
        return 1
    fi
    for path in "tests/problems/$1"/*; do
        name=${path##*/}
        stem=${name%%.*}
        if ! is_name_for "$2" "$stem" || is_ignored "$path"; then
            continue
        fi
        if is_source "$path" || [[ -x $path ]]; then
            echo "$path is not used under that name; rename it to $2${name#"$stem"}"
            return 0
        fi
    done
    return 1
}

# is_name_for ROLE NAME: whether people use that name for it, in any letter case.
is_name_for() {
    local status=0
    shopt -s nocasematch
    case $1/$2 in
    generate/generate | generate/generator | generate/gen) ;;
    validate/validate | validate/validator) ;;
    brute/brute | brute/bruteforce | brute/brute[-_]force) ;;
    check/check | check/checker) ;;
    interact/interact | interact/interactor) ;;
    *) status=1 ;;
    esac
    shopt -u nocasematch
    return "$status"
}
