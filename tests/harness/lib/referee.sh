# The only caller of the referee. docs/design.md lists its requests, options and records.
referee_options=()

build_referee() {
    local source=tests/harness/referee/main.rs
    # Any rustc builds the same referee, so the run need not wait to learn which this is.
    # shellcheck disable=SC2034 # `signature` reads it by name.
    local language_identity_rs=any
    has rustc || die "rustc is needed: https://rustup.rs"
    rs_ask_version
    if reuse_build referee "$source" "$SCRATCH/referee" /dev/null 2>/dev/null; then
        return
    fi
    if [[ -t 2 ]]; then
        warn "building the referee, once"
    fi
    build_now referee "$source" "$SCRATCH/referee"
}

# referee_begin SOURCE: the requests that follow are about this solution.
referee_begin() {
    referee_options=("source=$1" "language=$(language_folder "$1")" "function_judge=$(function_judge "$1")")
}

# referee_add KEY=VALUE..
referee_add() { referee_options+=("$@"); }

# referee REQUEST PATH..
referee() {
    local request=$1
    shift
    "$SCRATCH/referee" "$request" "${referee_options[@]}" -- "$@"
}

# referee_each_case JOBS: reads a result folder and a case for each, ended by NULs. Prints each folder
# when its record is there.
referee_each_case() {
    xargs -0 -n 2 -P "$1" "$SCRATCH/referee" case "${referee_options[@]}" --
}
