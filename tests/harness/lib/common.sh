# What every command needs: messages, quoting, records and its variables. Make starts us in the
# root. There is no `set -e` or `set -u`, which bash 3.2 gets wrong: each step that matters checks
# its own status.
set -o pipefail
shopt -s nullglob
unset CDPATH

# Names come from users, and may hold characters that would drive a terminal.
say() { printf '%s\n' "${*//[[:cntrl:]]/?}"; }
warn() { say "$@" >&2; }
die() {
    warn "$@"
    exit 2
}

has() { command -v "$1" >/dev/null; }

screen_rows=''
screen_columns=''
# Sets both, if standard output is a terminal. Inside `$(...)` it would not be, and so it is passed on as 3.
measure_screen() {
    local size
    [[ -t 1 ]] || return 0
    { size=$(stty size <&3 2>/dev/null); } 3>&1
    read -r screen_rows screen_columns <<<"$size"
    # A terminal that was never given a size says 0.
    ((screen_rows > 0)) || screen_rows=24
    ((screen_columns > 0)) || screen_columns=80
}

# has_line TEXT LINE
has_line() {
    [[ $'\n'$1$'\n' == *$'\n'"$2"$'\n'* ]]
}

# In one step, -u would take 1 and 01 for the same name.
natural_sort() { LC_ALL=C sort -zu | LC_ALL=C sort -zV; }

# Prints a word so that it can be pasted into a shell. printf's %q would mangle Korean.
quoted() {
    local quote="'\\''"
    if [[ $1 =~ ^[A-Za-z0-9_./-]+$ ]]; then
        printf '%s' "$1"
    else
        printf "'%s'" "${1//\'/$quote}"
    fi
}

# suggest WORD NAME..: prints the names that share three letters in a row with the word, in any
# case; or if none does, all of them.
suggest() {
    local start parts=(-e "$1") near
    for ((start = 0; start + 3 <= ${#1} && start < 100; start++)); do
        parts+=(-e "${1:start:3}")
    done
    near=$(printf '%s\n' "${@:2}" | grep -i -F -m 12 "${parts[@]}")
    if [[ $near ]]; then
        echo "the nearest are: ${near//$'\n'/ }"
    else
        echo "it has: ${*:2:50}"
    fi
}

# create TEXT PATH: by a rename, which fails if PATH exists.
create() {
    mkdir -p "${2%/*}"
    if [[ -e $2 || -L $2 ]] || ! mv -n "$1" "$2" || [[ -e $1 ]]; then
        die "cannot create $2"
    fi
    say "created $2"
}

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

. tests/harness/lib/variables.sh
