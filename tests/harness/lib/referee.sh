# Building and calling the referee. docs/design.md lists its requests, options and records.

# A command calls this before it picks a problem. Files are written in SCRATCH and then renamed into
# place, so that nobody ever sees half of one.
start_referee() {
    [[ -d target/tmp ]] || mkdir -p target/tmp
    SCRATCH=$(mktemp -d target/tmp/XXXXXX) || die "cannot make a folder in target/tmp"
    trap remove_scratch EXIT
    build_referee
}

remove_scratch() {
    # A signal to the whole group must not stop the removal halfway.
    trap '' INT TERM HUP
    rm -rf "$SCRATCH"
}

build_referee() {
    local source=tests/harness/referee/main.rs
    # Any rustc builds the same referee, so the run need not wait to learn which this is.
    # shellcheck disable=SC2034 # `rs_identity` reads it.
    local rs_is_any_version=yes
    if reuse_build referee "$source" "$SCRATCH/referee" /dev/null 2>/dev/null; then
        return
    fi
    has rustc || die "rustc is needed: https://rustup.rs"
    if [[ -t 2 ]]; then
        warn "building the referee, once"
    fi
    build_now referee "$source" "$SCRATCH/referee"
}

# referee REQUEST KEY=VALUE.. -- PATH..
referee() { "$SCRATCH/referee" "$@"; }

# describe REQUEST SOURCE PATH..: a language that the referee cannot read hands it an outline.
describe() {
    if language_has "$2" outline; then
        referee "$1" -- "${@:2}" < <(language_call "$2" outline "$2")
    else
        referee "$1" -- "${@:2}" </dev/null
    fi
}

# read_settings SOURCE FOLDER: writes FOLDER/settings. If it fails, `settings_error` says why.
# shellcheck disable=SC2154 # `problems.sh` sets it.
read_settings() { describe settings "$1" "$2" "${problem_files[@]}" 2>/dev/null; }

settings_error() {
    if [[ -s $1/settings ]]; then
        field "$1/settings" error
    else
        echo "cannot write in target/tmp: the disk may be full"
    fi
}

# is_function SETTINGS
is_function() { has_field "$1" convention; }

# is_edited SOURCE: false for a template as it was started.
is_edited() { IFS= read -r -d '' _ < <(referee edited -- "$1"); }
