# What every script needs. Make starts them in the root. There is no `set -e` or `set -u`, which
# bash 3.2 gets wrong: each step that matters checks its own status.
set -o pipefail
shopt -s nullglob
unset CDPATH

warn() { printf '%s\n' "${*//[[:cntrl:]]/?}" >&2; }

die() {
    warn "$@"
    exit 2
}

has() { command -v "$1" >/dev/null; }

# The referee knows which variables each command takes. Without any, it need not be built for this.
refuse_wrong_variables() {
    if [[ $GIVEN_VARIABLES ]]; then
        bash tests/harness/scripts/referee.sh variables || exit
    fi
}
