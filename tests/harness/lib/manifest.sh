# The two lists that show editors and clippy every Rust file: the marked one in Cargo.toml, and the
# index of the blocks. Needs blocks.sh, languages.sh, problems.sh and a scratch folder.
manifest_index=tests/blocks/support/index.rs

# cargo_target KIND NAME PATH
cargo_target() {
    printf '[[%s]]\nname = "%s"\npath = "%s"\n\n' "$1" "$2" "$3"
}

solution_targets() {
    local path id doubtful
    # One search spares most files a closer look.
    doubtful=$(grep -L -e '^fn main(' /dev/null bins/*.rs 2>/dev/null)
    for path in bins/*.rs; do
        id=${path#bins/}
        id=${id%.rs}
        is_free_id "$id" || continue
        # A function has no main, so cargo could not build it.
        if has_line "$doubtful" "$path" && function_judge "$path" >/dev/null; then
            continue
        fi
        cargo_target bin "$id" "$path"
    done
}

helper_targets() {
    local role path id
    for role in generate brute check interact; do
        for path in tests/problems/*/"$role.rs"; do
            id=${path#tests/problems/}
            id=${id%/*}
            if is_free_id "$id"; then
                cargo_target bin "$id-$role" "$path"
            fi
        done
    done
}

# folder_targets KIND PREFIX FOLDER
folder_targets() {
    local path name
    for path in "$3"/*.rs; do
        name=${path##*/}
        name=${name%.rs}
        if [[ $name =~ ^[A-Za-z0-9_]+$ ]]; then
            cargo_target "$1" "$2-$name" "$path"
        fi
    done
}

cargo_targets() {
    local LC_ALL=C
    solution_targets
    helper_targets
    folder_targets test block tests/blocks
    folder_targets example solution tests/blocks/solutions
    folder_targets example checker tests/blocks/checkers
    folder_targets example bench tests/bench
    folder_targets example baseline tests/bench/baselines
    folder_targets example shape tests/bench/shapes
}

# Prints Cargo.toml as it should be.
wanted_manifest() {
    local markers targets
    markers=$(grep -o -e '^# BEGIN list' -e '^# END list' Cargo.toml)
    if [[ $markers != $'# BEGIN list\n# END list' ]]; then
        warn "Cargo.toml needs the lines '# BEGIN list' and '# END list'"
        return 1
    fi
    targets=$(cargo_targets)
    sed '/^# BEGIN list/q' Cargo.toml || return
    if [[ $targets ]]; then
        printf '%s\n\n' "$targets" || return
    fi
    sed -n '/^# END list/,$p' Cargo.toml
}

wanted_index() {
    local name text
    text=$'//! Every block, so that editors and clippy see it. Written by `make sync`.\n\n'
    text+='#![allow(dead_code, unused_imports, unused_macros)]'
    for name in $(block_names); do
        text+=$'\n\n'"#[path = \"../../../bins/blocks/$name.rs\"]"$'\n'"mod $name;"
    done
    printf '%s\n' "$text"
}

draft_lists() {
    wanted_manifest >"$SCRATCH/Cargo.toml" || return
    wanted_index >"$SCRATCH/index.rs"
}

# has_same_lines DRAFT FILE: whatever their line ends.
has_same_lines() {
    [[ -f $2 && $(LC_ALL=C tr -d '\r' <"$1") == "$(LC_ALL=C tr -d '\r' <"$2")" ]]
}

# Returns 1 if a list is stale, and 2 if that cannot be told.
manifest_is_current() {
    draft_lists || return 2
    has_same_lines "$SCRATCH/Cargo.toml" Cargo.toml || return 1
    has_same_lines "$SCRATCH/index.rs" "$manifest_index"
}

refresh_manifest() {
    draft_lists || return
    if ! has_same_lines "$SCRATCH/Cargo.toml" Cargo.toml; then
        mv -f "$SCRATCH/Cargo.toml" Cargo.toml || return
    fi
    if ! has_same_lines "$SCRATCH/index.rs" "$manifest_index"; then
        mkdir -p "${manifest_index%/*}" || return
        mv -f "$SCRATCH/index.rs" "$manifest_index"
    fi
}
