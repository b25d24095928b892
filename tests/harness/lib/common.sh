# What every command needs: messages, quoting, its variables and a scratch folder. Make starts us in
# the root. There is no `set -e` or `set -u`, which bash 3.2 gets wrong: each step that matters checks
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

# fields FILE KEY: prints the value of each `KEY value` line of a record.
fields() {
    local line
    while IFS= read -r line; do
        if [[ $line == "$2 "* ]]; then
            printf '%s\n' "${line#"$2 "}"
        fi
    done <"$1"
}

# field FILE KEY: the first of those.
field() {
    local line
    while IFS= read -r line; do
        if [[ $line == "$2 "* ]]; then
            printf '%s\n' "${line#"$2 "}"
            return
        fi
    done <"$1"
}

# has_field FILE KEY VALUE
has_field() {
    local line
    while IFS= read -r line; do
        if [[ $line == "$2 $3" ]]; then
            return 0
        fi
    done <"$1"
    return 1
}

# Files are written here and then renamed into place, so that nobody ever sees half of one.
make_scratch() {
    if [[ ! -d target/tmp ]]; then
        mkdir -p target/tmp
    fi
    SCRATCH=$(mktemp -d target/tmp/XXXXXX) || die "cannot make a folder in target/tmp"
    # A signal to the whole group must not stop the removal halfway.
    trap 'trap "" INT TERM HUP; rm -rf "$SCRATCH"' EXIT
}

# place FROM TO: a rename that fails if TO exists.
place() {
    if [[ -e $2 || -L $2 ]]; then
        return 1
    fi
    mv -n "$1" "$2" || return
    [[ ! -e $1 ]]
}

. tests/harness/lib/variables.sh
