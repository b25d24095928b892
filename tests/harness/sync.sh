#!/usr/bin/env bash
# make sync [P=ID] [FORCE=1]
#     Rewrite the list in Cargo.toml, and each marked I/O block. FORCE=1 replaces edited blocks too.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/generated.sh

sync_block() {
    local source=$1 markers first last marker sum backup line_end=''
    markers=$(LC_ALL=C grep -a -n -e "^$block_begin" -e "^$block_end" "$source") || return 0
    local pair="^([0-9]+):$block_begin ?([0-9]*)([^"$'\n'"]*)"$'\n'"([0-9]+):${block_end}[[:space:]]*$"
    if ! [[ $markers =~ $pair ]]; then
        warn "$source: left alone: it needs one '$block_begin' line, then one '$block_end' line"
        return
    fi
    first=${BASH_REMATCH[1]} marker=${BASH_REMATCH[2]} last=${BASH_REMATCH[4]}
    [[ ${BASH_REMATCH[3]} == *$'\r' ]] && line_end=$'\r'
    sed -n "$first,${last}p" "$source" | tr -d '\r' >"$scratch/found"
    [[ $(<"$scratch/found") == "$(<"$scratch/block")" ]] && return
    sum=$(sed '1d;$d' "$scratch/found" | cksum)
    if [[ -L $source ]]; then
        warn "$source: left alone: it is a link"
        return
    elif [[ ${sum%% *} != "$marker" ]]; then
        is_forced || { warn "$source: its I/O block was edited; to replace it: make sync P=$source FORCE=1" && return; }
        mkdir -p target/backup
        backup=$(mktemp "target/backup/${source##*/}.XXXXXX") && cp "$source" "$backup" || return
        say "$source: the edited file is kept as $backup"
    fi
    # The copy keeps the permissions, and the time says which file the user edited last.
    cp -p "$source" "$scratch/synced" && {
        sed -n "$first,\$!p" "$source" && sed "s/\$/$line_end/" "$scratch/block" && sed "1,${last}d" "$source"
    } >"$scratch/synced" || return
    touch -r "$source" "$scratch/synced" && mv -f "$scratch/synced" "$source" && say "$source: I/O block updated"
}

sources=(bins/*.rs)
[[ $P ]] && resolve_problem
make_scratch
io_block >"$scratch/block" || die "cannot read the I/O block's template"
# Bytes, so that a comment in another encoding passes through sed unharmed.
export LC_ALL=C
for source in "${sources[@]}"; do
    [[ $source != *.rs ]] || sync_block "$source" || die "cannot update $source"
done
refresh_manifest
