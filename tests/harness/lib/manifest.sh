# What shows editors and clippy every Rust file. Cargo.toml has the shipped solutions. All the rest
# goes in a folder that Git ignores, so that the user's work changes no file that `git pull` may.
LIST_FOLDER=tests/project/cargo/list
# rust-analyzer follows a #[path] only below the folders of a list's targets, so one is at the top.
BLOCK_INDEX=.blocks.rs

# cargo_target KIND NAME PATH
cargo_target() {
    printf '[[%s]]\nname = "%s"\npath = "%s"\n\n' "$1" "$2" "$3"
}

# solution_targets shipped|own: a function has no main, so cargo could not build it.
solution_targets() {
    local LC_ALL=C path id manifest kind listed_path
    manifest=$(tr -d '\r' <Cargo.toml) || return
    while IFS= read -r -d '' path; do
        id=${path#bins/}
        kind=own
        listed_path=../../../../$path
        if has_line "$manifest" "path = \"$path\""; then
            kind=shipped
            listed_path=$path
        fi
        if [[ $kind == "$1" ]] && is_free_id "${id%.rs}"; then
            cargo_target bin "${id%.rs}" "$listed_path"
        fi
    done < <(referee programs -- bins/*.rs)
}

other_targets() {
    local LC_ALL=C path id role folder name
    for role in generate validate brute check interact; do
        while IFS= read -r -d '' path; do
            id=${path#tests/problems/}
            if is_free_id "${id%/*}"; then
                cargo_target bin "${id%/*}-$role" "../../../../$path"
            fi
        done < <(referee programs -- tests/problems/*/"$role.rs")
    done
    for path in tests/project/blocks/{solutions,checkers,contests}/*.rs tests/project/bench/{,baselines/,shapes/,everyday/}*.rs; do
        folder=${path%/*}
        name=${path##*/}
        if is_free_id "${name%.rs}"; then
            cargo_target example "${folder##*/}-${name%.rs}" "../../../../$path"
        fi
    done
}

# Prints Cargo.toml without the shipped solutions that are gone.
wanted_manifest() {
    local markers
    markers=$(grep -o -e '^# BEGIN list' -e '^# END list' Cargo.toml)
    if [[ $markers != $'# BEGIN list\n# END list' ]]; then
        warn "Cargo.toml needs the lines '# BEGIN list' and '# END list'"
        return 1
    fi
    sed '/^# BEGIN list/q' Cargo.toml || return
    solution_targets shipped || return
    sed -n '/^# END list/,$p' Cargo.toml
}

wanted_list() {
    cat tests/project/cargo/list_head.toml || return
    echo
    solution_targets own || return
    other_targets
}

wanted_index() {
    local name
    echo "//! Every block, so that editors and clippy see it. Written by \`make sync\`."
    printf '\n%s\n' '#![allow(dead_code, unused_imports, unused_macros)]'
    for name in $(referee blocks); do
        printf '\n#[path = "bins/blocks/%s.rs"]\nmod %s;\n' "$name" "$name" || return
    done
}

# is_current WRITER FILE: whatever its line ends. The text that it should have is left in $SCRATCH/WRITER.
is_current() {
    "$1" >"$SCRATCH/$1" || exit 2
    [[ -f $2 ]] && diff -q --strip-trailing-cr "$SCRATCH/$1" "$2" >/dev/null
}

# refresh_file WRITER FILE
refresh_file() {
    if ! is_current "$1" "$2"; then
        mv -f "$SCRATCH/$1" "$2" || exit
    fi
}

# These are subshells, so that a list that cannot be written ends only them.
manifest_is_current() (is_current wanted_manifest Cargo.toml)

refresh_own_list() (
    mkdir -p "$LIST_FOLDER" || exit
    refresh_file wanted_index "$BLOCK_INDEX"
    refresh_file wanted_list "$LIST_FOLDER/Cargo.toml"
)

refresh_manifest() (
    refresh_file wanted_manifest Cargo.toml
    refresh_own_list
)
