# What every command needs: errors, quoting, a scratch folder, and ending cleanly. Make starts us in the root.
# There is no `set -e` or `set -u`, which bash 3.2 gets wrong: each step that matters checks its own status.
# shellcheck disable=SC2034 # The commands read these variables.
set -o pipefail
shopt -s nullglob
unset CDPATH
harness=tests/harness

# Names come from users, and may hold characters that would drive a terminal.
say() { printf '%s\n' "${*//[[:cntrl:]]/?}"; }
warn() { say "$@" >&2; }
die() {
    warn "$@"
    exit 2
}

has() { command -v "$1" >/dev/null; }
# In one step, -u would take 1 and 01 for the same name.
natural_sort() { LC_ALL=C sort -zu | LC_ALL=C sort -zV; }

# Prints a word so that it can be pasted into a shell. printf's %q would mangle Korean.
quoted() {
    local quote="'\\''"
    if [[ $1 =~ ^[A-Za-z0-9_./-]+$ ]]; then printf '%s' "$1"; else printf "'%s'" "${1//\'/$quote}"; fi
}

# require_number NAME LEAST MOST: checks a variable, and drops leading zeros, which bash reads as octal.
require_number() {
    local value=${!1}
    if ! [[ $value =~ ^[0-9]{1,18}$ ]] || ((10#$value < $2 || 10#$value > $3)); then
        die "$1 must be a whole number from $2 to $3, not '$value'"
    fi
    printf -v "$1" %d "$((10#$value))"
}

choose_jobs() {
    JOBS=${JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}
    require_number JOBS 1 1024
}

is_forced() { [[ $FORCE == 1 ]] || { [[ ${FORCE:-0} != 0 ]] && die "FORCE must be 1, not '$FORCE'"; }; }

# Files are written here and then renamed into place, so that nobody ever sees half of one.
make_scratch() {
    [[ -d target/tmp ]] || mkdir -p target/tmp
    scratch=$(mktemp -d target/tmp/XXXXXX) || die "cannot make a folder in target/tmp"
    trap 'rm -rf "$scratch"' EXIT
}

# place FROM TO: a rename that fails if TO exists.
place() { [[ ! -e $2 && ! -L $2 ]] && mv -n "$1" "$2" && [[ ! -e $1 ]]; }

# Runs a function in a process group of its own, so that one signal ends all that it started.
# This shell only waits, because bash 5.2 can lose a trap that fires while it parses `$(...)`.
supervised() {
    local worker status tries
    make_scratch
    trap 'trap "" INT TERM HUP; stopped=130' INT TERM HUP
    set -m
    "$@" </dev/null &
    worker=$!
    set +m
    [[ $stopped ]] || wait "$worker"
    status=$?
    if kill -TERM -- "-$worker" 2>/dev/null; then
        wait "$worker" 2>/dev/null
        for ((tries = 0; tries < 100; tries++)); do
            kill -0 -- "-$worker" 2>/dev/null || break
            sleep 0.02
        done
    fi
    [[ $stopped ]] && exit "$stopped"
    trap - INT TERM HUP
    return "$status"
}
stopped=''
