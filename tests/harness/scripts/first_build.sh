# Builds the referee, unless the one that is there was built from these very files.
. tests/harness/scripts/common.sh
. tests/harness/languages/rs/linking.sh

BUILT=target/build/tests/harness/built
REFEREE=$BUILT/referee
# The referee ends its programs if make is killed outright.
export MAKE_PID=$PPID

REFEREES_FILES=(tests/harness/{referee,kit,judges,scripts/first_build.sh})

referee_checksums() { find "${REFEREES_FILES[@]}" -type f ! -name '.*' -exec cksum {} + | LC_ALL=C sort; }

# Dates are quicker to look at than texts, but a copy or a checkout changes them for nothing.
is_referee_current() {
    [[ -x $REFEREE && -f $BUILT/checksums ]] || return
    if [[ -z $(exec find "${REFEREES_FILES[@]}" -cnewer "$BUILT/checksums") ]]; then
        return 0
    fi
    [[ $(referee_checksums) == "$(<"$BUILT/checksums")" ]] || return
    touch "$BUILT/checksums"
}

require_referee() {
    if ! is_referee_current; then
        build_referee || exit 2
    fi
}

# In a subshell, for its trap. Any rustc builds the same referee.
build_referee() (
    has rustc || die "rustc is needed: https://rustup.rs"
    if [[ -t 2 ]]; then
        warn "building the referee, once"
    fi
    mkdir -p "$BUILT" || exit
    work=$(mktemp -d "$BUILT/work.XXXXXX") || exit
    trap 'rm -rf "$work"' EXIT
    referee_checksums >"$work/checksums" || exit
    compile_referee "$work" || die "the referee does not compile"
    mv -f "$work/referee" "$work/checksums" "$BUILT"
)

# compile_referee FOLDER
compile_referee() {
    local flags=(--edition 2021 -A warnings -C panic=abort -C lto=off -C embed-bitcode=no --out-dir "$1") linking
    rustc "${flags[@]}" -C opt-level=1 -C codegen-units=1 --crate-type rlib tests/harness/referee/optimised.rs || return
    # Unless these two are linked in, a static program starts others by the slower fork.
    read -r -d '' -a linking < <(rs_static_flags "$(rustc -vV)" \
        -C link-arg=-Wl,-u,posix_spawn_file_actions_addchdir_np,-u,gnu_get_libc_version)
    rustc "${flags[@]}" "${linking[@]}" -C debug-assertions=off -C codegen-units=4 -C strip=symbols --crate-name referee \
        --cfg optimised_apart --extern "optimised=$1/liboptimised.rlib" tests/harness/referee/main.rs
}
