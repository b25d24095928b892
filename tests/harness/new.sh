#!/usr/bin/env bash
# make new P=ID [URL=...] [HELPERS="generate brute check interact"]
#     Start a problem from the template, or add helpers to one.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/generated.sh

# `make listen` passes the title, the time and the memory.
solution() {
    printf '//! # %s\n//!\n' "${1:-$id}"
    [[ $URL ]] && printf '//! - url: <%s>\n' "$URL"
    printf '//! - time: %s\n//! - memory: %s\n\n' "${2:-2 s}" "${3:-256 MB}"
    cat "$harness/templates/solution.rs" && echo && io_block
}

create() {
    mkdir -p "${1%/*}"
    place "$scratch/new" "$1" || die "cannot create $1"
    say "created $1"
}

[[ $P ]] || die "name the problem: make new P=judge_problem"
read -r -d '' -a roles <<<"${HELPERS//,/ }"
for role in "${roles[@]}"; do
    [[ $role =~ ^(generate|brute|check|interact)$ ]] ||
        die "HELPERS takes generate, brute, check and interact, not '$role'"
done
[[ $URL =~ [[:space:][:cntrl:]\<\>] ]] && die "URL must not hold spaces, line breaks, < or >"
# A path can only mean an existing problem. A part of an ID may be a new ID, so it is taken as one.
if is_path "$P" && [[ -f bins/${P##*/} ]]; then resolve_problem; else use_id "$P"; fi
is_free_id "$id" ||
    die "'$id' cannot be an ID: use a-z, 0-9 and _, and not referee, build, deps, examples or incremental"
make_scratch

if [[ -z ${sources[0]} ]]; then
    solution "$@" >"$scratch/new" || die "cannot write the template"
    create "bins/$id.rs"
elif [[ -z ${roles[0]} ]]; then
    die "${sources[0]} exists, and is left as it is"
fi
for role in "${roles[@]}"; do
    find_helper "$role" || die "$fault"
    if [[ $helper ]]; then
        say "kept $helper"
    else
        cat "$harness/templates/$role.rs" >"$scratch/new" && create "tests/problems/$id/$role.rs"
    fi
done
refresh_manifest || warn "the problem works without it"
