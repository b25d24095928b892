#!/usr/bin/env bash
# make run [P=ID] [CASE=NAME]
#     Run a debug build on standard input or on one case, with no limits and no verdict.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/build.sh

build() {
    if [[ $CASE ]]; then
        build_referee
        "$referee" clean "$inputs/$id/${CASE%.in}.in" >"$scratch/input" || exit 2
    fi
    build_now "$kind" "${sources[0]}"
}

resolve_one_problem
kind=debug
[[ ${sources[0]} == *.cpp ]] && kind=judge
if [[ $CASE ]] && find_helper interact && [[ $helper ]]; then
    die "a case of $id is for its interactor; use: make test P=$id CASE=$(quoted "$CASE")"
fi
supervised build >&2 || exit
[[ $CASE ]] && exec <"$scratch/input"
rm -rf "$scratch"
# Judges allow a deep stack, and a debug build needs more of it.
ulimit -S -s 1048576 2>/dev/null || ulimit -S -s hard
RUST_BACKTRACE=1 exec "target/build/${sources[0]}/$kind"
