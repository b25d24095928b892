#!/usr/bin/env bash
# bash tests/project/blocks/official.sh DATA_FOLDER [VARIABLE=VALUE ...]
#     Judge tests/project/blocks/solutions on Library Checker's tests: DATA_FOLDER/PROBLEM/NAME.in and .out.
#     Each gets its blocks from `make use`, so what is judged is what would be pasted. The variables
#     go to `make test`.
set -o pipefail
unset CDPATH

readonly WORKSPACE=target/official

die() {
    printf '%s\n' "$1" >&2
    exit 2
}

# Its own target/ is kept, so that what has not changed is not built again.
make_workspace() {
    rm -rf "${WORKSPACE:?}/bins" "$WORKSPACE/inputs" "$WORKSPACE/tests" || return
    mkdir -p "$WORKSPACE/bins" "$WORKSPACE/inputs" "$WORKSPACE/tests/problems" "$WORKSPACE/tests/project/cargo" || return
    cp tests/project/cargo/list_head.toml "$WORKSPACE/tests/project/cargo" || return
    cp Makefile Cargo.toml "$WORKSPACE" || return
    cp -R bins/blocks "$WORKSPACE/bins" || return
    cp -R tests/harness "$WORKSPACE/tests"
}

# add_problem ID TESTS
add_problem() {
    local checker=tests/project/blocks/checkers/$1.rs helpers=$WORKSPACE/tests/problems/$1
    grep -v -E '^(#\[allow\(dead_code\)\]|#\[path = .*\]|mod [a-z_]+;)$' \
        "tests/project/blocks/solutions/$1.rs" >"$WORKSPACE/bins/$1.rs" || return
    ln -s "$2" "$WORKSPACE/inputs/$1" || return
    make --no-print-directory -C "$WORKSPACE" use "P=$1" >/dev/null || return
    if [[ -f $checker ]]; then
        mkdir "$helpers" || return
        # It is one folder nearer to the kit there.
        sed 's|"../../../harness/|"../../harness/|' "$checker" >"$helpers/check.rs"
    fi
}

main() {
    local data solution id problem
    [[ -d $1 ]] || die "expected a folder of tests, got '$1'"
    data=$(cd -- "$1" && pwd) || exit 2
    shift
    cd -- "$(dirname -- "$0")/../../.." || exit 2
    make_workspace || die "cannot set up $WORKSPACE"
    for solution in tests/project/blocks/solutions/*.rs; do
        id=$(basename "$solution" .rs)
        # One problem may have solutions by several blocks.
        problem=${id%%_by_*}
        if [[ -d $data/$problem ]]; then
            add_problem "$id" "$data/$problem" || die "cannot set up $solution"
        else
            echo "SKIP $id: the folder has no tests for it"
        fi
    done
    make --no-print-directory -C "$WORKSPACE" test "$@"
}

main "$@"
