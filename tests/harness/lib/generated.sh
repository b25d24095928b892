# The two texts that are generated: the list in Cargo.toml, and the marked I/O block.
# shellcheck disable=SC2154 # Variables are shared with the commands and the other libraries.
block_begin='// BEGIN fast I/O' block_end='// END fast I/O'

# The marker carries the block's checksum, which tells an older block from one that was edited.
io_block() {
    local sum
    sum=$(cksum <"$harness/templates/io.rs")
    printf '%s %s\n' "$block_begin" "${sum%% *}"
    cat "$harness/templates/io.rs"
    printf '%s\n' "$block_end"
}

bin_list() {
    local path name LC_ALL=C
    for path in bins/*.rs tests/problems/*/{generate,brute,check,interact}.rs; do
        name=${path#bins/}
        name=${name#tests/problems/}
        name=${name%.rs}
        if is_free_id "${name%/*}"; then printf '[[bin]]\nname = "%s"\npath = "%s"\n\n' "${name/\//-}" "$path"; fi
    done
}

# Writes Cargo.toml as it should be to the scratch folder. Succeeds if the real one is the same.
manifest_is_current() {
    if ! grep -q '^# BEGIN list' Cargo.toml || ! grep -q '^# END list' Cargo.toml; then
        warn "Cargo.toml needs the lines '# BEGIN list' and '# END list'"
        return 2
    fi
    { sed '/^# BEGIN list/q' Cargo.toml && bin_list && sed -n '/^# END list/,$p' Cargo.toml; } \
        >"$scratch/Cargo.toml" || return 2
    [[ $(tr -d '\r' <Cargo.toml) == "$(tr -d '\r' <"$scratch/Cargo.toml")" ]]
}

refresh_manifest() {
    manifest_is_current
    case $? in
    1) mv -f "$scratch/Cargo.toml" Cargo.toml ;;
    2) return 1 ;;
    esac
}
