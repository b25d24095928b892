#!/usr/bin/env bash
# make use [P=ID] [BLOCKS="dsu modint"] [FORCE=1]
#     Copy blocks, and those they need, into the file. Without BLOCKS, those that it uses and does not have.
. tests/harness/lib/harness.sh
. tests/harness/lib/copies.sh
. tests/harness/lib/manifest.sh

start_referee
read -r -d '' -a names <<<"${BLOCKS//,/ }"
for name in "${names[@]}"; do
    if [[ $name == */* || ! -f bins/blocks/$name.rs ]]; then
        # shellcheck disable=SC2046 # A block's name is one word.
        die "bins/blocks has no block '$name'; $(suggest "$name" $(referee blocks))"
    fi
done
select_one_problem
# Rust comes first among a problem's files, unless it is a template that gave way.
source=${problem_sources[0]}
[[ $source == *.rs ]] || die "blocks are for Rust, and $source is not Rust"

write_draft use "$source" "$SCRATCH/draft" "${names[@]}" || die "cannot update $source"
if draft_is_changed "$SCRATCH/draft"; then
    require_plain_file "$source" || exit 2
    save_draft "$source" "$SCRATCH/draft" new_time || die "cannot update $source"
elif ((${#names[@]} == 0)); then
    say "$source has every block that it uses; to add another: make use BLOCKS=NAME"
else
    say "$source already has ${names[*]}"
fi
# The user may have dropped in a new block, which editors should see.
refresh_manifest || warn "the blocks work without it"
