# shellcheck disable=SC2154 # `problems.sh` sets the `problem_` variables.
# `make add FROM=`: choosing the problem, and importing cases or a package into it.
. tests/harness/lib/package.sh

# import_cases PATH: a folder, a zip, or one input file.
import_cases() {
    local from=${1%/} is_package
    [[ $from == /* ]] || from=./$from
    [[ -e $from ]] || die "FROM=$1 does not exist"
    if is_zip "$from"; then
        has python3 || die "importing a zip needs python3; unpack it, and give FROM the folder"
        python3 -B tests/harness/lib/unzip.py "$from" "$SCRATCH/unzipped" || exit 2
        from=$SCRATCH/unzipped
    elif [[ -f $from && $from =~ \.(tar|tgz|gz|bz2|xz|zst|7z|rar)$ ]]; then
        die "cannot import $1: the only archive that is read is a zip; unpack it, and give FROM the folder"
    fi
    is_package=$(referee is_package -- "$from") || die "cannot import $1; nothing was saved"
    if [[ $is_package ]]; then
        choose_problem_for_package "$1"
        plan_package "$from" "$SCRATCH/package" || die "cannot import $1; nothing was saved"
        # The rules come first, so that no case is ever judged without them.
        apply_package "$SCRATCH/package" || die "cannot import $1; no case was saved"
    else
        choose_problem
    fi
    read_function_settings
    referee import "name=$CASE" -- "inputs/$problem_id" "$SCRATCH" "$from" || die "cannot import $1"
}

# is_zip PATH: by its name or by its first bytes, since Kattis's tools write zips as NAME.kpp.
is_zip() {
    [[ -f $1 ]] || return
    if [[ $1 == *.[Zz][Ii][Pp] ]]; then
        return 0
    fi
    printf 'PK\003\004' | cmp -s - <(head -c 4 "$1")
}

# choose_problem_for_package PATH: a package changes how a problem is judged, so nothing is guessed.
choose_problem_for_package() {
    local id
    if [[ -z $P ]]; then
        die "nothing was saved: a package brings its own rules, so name its problem: make add P=ID FROM=$(quoted "$1")"
    fi
    if is_path "$P"; then
        select_one_problem
        [[ ${problem_sources[0]} == "bins/${P##*/}" ]] || die "nothing was saved: P=$P is not a file in bins/"
        return
    fi
    use_id "$P"
    [[ -z ${problem_sources[0]} ]] || return 0
    is_free_id "$P" || die "nothing was saved: P=$P is not the whole ID of a problem, and a new ID has only a-z, 0-9 and _"
    while IFS= read -r -d '' id; do
        if is_id_without_judge "$id" "$P"; then
            die "nothing was saved: P=$P may mean $id; write P=$id for that problem, or choose another ID for a new one"
        fi
    done < <(solution_ids)
}
