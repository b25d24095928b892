# The two lists that show editors and clippy every Rust file: the marked one in Cargo.toml, and the
# index of the blocks.
BLOCK_INDEX=tests/blocks/support/index.rs

# cargo_target KIND NAME PATH
cargo_target() {
    printf '[[%s]]\nname = "%s"\npath = "%s"\n\n' "$1" "$2" "$3"
}

cargo_targets() {
    local LC_ALL=C path id role folder name
    # A function has no main, so cargo could not build it.
    while IFS= read -r -d '' path; do
        id=${path#bins/}
        if is_free_id "${id%.rs}"; then
            cargo_target bin "${id%.rs}" "$path"
        fi
    done < <(referee programs -- bins/*.rs)
    for role in generate brute check interact; do
        for path in tests/problems/*/"$role.rs"; do
            id=${path#tests/problems/}
            if is_free_id "${id%/*}"; then
                cargo_target bin "${id%/*}-$role" "$path"
            fi
        done
    done
    for path in tests/blocks/{solutions,checkers,contests}/*.rs tests/bench/{,baselines/,shapes/,everyday/}*.rs; do
        folder=${path%/*}
        name=${path##*/}
        if is_free_id "${name%.rs}"; then
            cargo_target example "${folder##*/}-${name%.rs}" "$path"
        fi
    done
}

# Prints Cargo.toml as it should be.
wanted_manifest() {
    local markers
    markers=$(grep -o -e '^# BEGIN list' -e '^# END list' Cargo.toml)
    if [[ $markers != $'# BEGIN list\n# END list' ]]; then
        warn "Cargo.toml needs the lines '# BEGIN list' and '# END list'"
        return 1
    fi
    sed '/^# BEGIN list/q' Cargo.toml || return
    cargo_targets || return
    sed -n '/^# END list/,$p' Cargo.toml
}

wanted_index() {
    local name
    echo "//! Every block, so that editors and clippy see it. Written by \`make sync\`."
    printf '\n%s\n' '#![allow(dead_code, unused_imports, unused_macros)]'
    for name in $(referee blocks); do
        printf '\n#[path = "../../../bins/blocks/%s.rs"]\nmod %s;\n' "$name" "$name" || return
    done
}

# is_current WRITER FILE: whatever its line ends. The text that it should have is left in $SCRATCH/WRITER.
is_current() {
    "$1" >"$SCRATCH/$1" || exit 2
    [[ -f $2 ]] && diff -q --strip-trailing-cr "$SCRATCH/$1" "$2" >/dev/null
}

# Both are subshells, so that a list that cannot be written ends only them.
manifest_is_current() (is_current wanted_manifest Cargo.toml && is_current wanted_index "$BLOCK_INDEX")

refresh_manifest() (
    if ! is_current wanted_manifest Cargo.toml; then
        mv -f "$SCRATCH/wanted_manifest" Cargo.toml || exit
    fi
    if ! is_current wanted_index "$BLOCK_INDEX"; then
        mkdir -p "${BLOCK_INDEX%/*}" || exit
        mv -f "$SCRATCH/wanted_index" "$BLOCK_INDEX"
    fi
)
