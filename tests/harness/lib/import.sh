# shellcheck disable=SC2154 # `problems.sh` sets the `problem_` variables.
# `make add FROM=`: choosing the problem, and importing cases or a package into it.
. tests/harness/lib/package.sh

# import_cases PATH: a folder, a zip, or one input file.
import_cases() {
    local from=${1%/}
    choose_problem_for_import
    read_function_settings
    [[ $from == /* ]] || from=./$from
    [[ -e $from ]] || die "FROM=$1 does not exist"
    if [[ -f $from && $from == *.[Zz][Ii][Pp] ]]; then
        has python3 || die "importing a zip needs python3; unpack it, and give FROM the folder"
        python3 -B tests/harness/lib/unzip.py "$from" "$SCRATCH/unzipped" || exit 2
        from=$SCRATCH/unzipped
    fi
    plan_package "$from" "$SCRATCH/package" || die "cannot import $1; nothing was saved"
    # The rules come first, so that no case is ever judged without them.
    if [[ -f $SCRATCH/package/wanted ]]; then
        apply_package "$SCRATCH/package" || die "cannot import $1; no case was saved"
        read_function_settings
    elif [[ -z ${problem_sources[0]} ]]; then
        # Only a package starts a solution, so this says what is wrong with P.
        select_one_problem
    fi
    referee import "name=$CASE" -- "inputs/$problem_id" "$SCRATCH" "$from" || die "cannot import $1"
}

choose_problem_for_import() {
    if [[ $P ]] && is_free_id "$P"; then
        # A package may start this problem.
        if ! find_problem; then
            use_id "$P"
        fi
    else
        choose_problem
    fi
}
