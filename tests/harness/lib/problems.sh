# Finding problems, and their solution files. The `select_` functions and `use_id` set these three.
# Files are in the order that `make run` prefers.
problem_id=''
# All its solutions, whose headers it shares; and those that the command is to work on.
problem_files=()
problem_sources=()

CASES_ROOT=inputs
if [[ $INPUTS ]]; then
    CASES_ROOT=$(from_root "$INPUTS")
    CASES_ROOT=${CASES_ROOT%/}
fi

is_free_id() {
    local LC_ALL=C
    [[ $1 =~ ^[a-z0-9_]{1,100}$ && ! $1 =~ ^(referee|build|deps|examples|incremental)$ ]]
}

# is_id_without_judge ID NAME: true of kattis_hello and hello.
is_id_without_judge() { [[ $1 == *_* && ${1#*_} == "$2" ]]; }

is_path() { [[ $1 == */* ]] || is_source "$1"; }
is_pattern() { [[ $1 == *[\*\?\[]* && ! -d $CASES_ROOT/$1 ]] && ! is_path "$1"; }

# Whether the user named one problem, so that every case gets a line and nothing is passed over.
is_one_problem() { [[ $P || $FILE ]] && ! is_pattern "$P"; }

# Prints each ID that has a solution in any language, ended by a NUL, in no order.
solution_ids() {
    local path
    for path in bins/*.*; do
        if ! is_ignored "$path"; then
            path=${path##*/}
            printf '%s\0' "${path%.*}"
        fi
    done
}

case_folder_ids() {
    local path
    for path in "$CASES_ROOT"/*/; do
        path=${path%/}
        printf '%s\0' "${path##*/}"
    done
}

# each_problem FUNCTION LISTER..: calls it for P's problem; or for all that the listers give, or all
# of those that match P.
each_problem() {
    local action=$1 lister id ids=()
    shift
    if is_one_problem; then
        "$action"
        return
    fi
    while IFS= read -r -d '' id; do
        # shellcheck disable=SC2053 # P is a pattern here.
        if [[ $id == ${P:-*} ]]; then
            ids+=("$id")
        fi
    done < <(for lister; do "$lister"; done | natural_sort)
    if [[ $P && ${#ids[@]} == 0 ]]; then
        die "no problem matches P=$P"
    fi
    for id in "${ids[@]}"; do
        use_id "$id"
        "$action"
    done
}

use_id() {
    local ending source edited=()
    problem_id=$1
    problem_files=()
    for ending in $SOURCE_ENDINGS; do
        if [[ -f bins/$1.$ending ]]; then
            problem_files+=("bins/$1.$ending")
        fi
    done
    problem_sources=("${problem_files[@]}")
    ((${#problem_files[@]} > 1)) || return 0
    # A template that nobody edited gives way to a file in another language.
    while IFS= read -r -d '' source; do
        edited+=("$source")
    done < <(referee edited -- "${problem_files[@]}")
    if ((${#edited[@]})); then
        problem_sources=("${edited[@]}")
    fi
}

use_file() {
    local name=${1##*/}
    use_id "${name%.*}"
    problem_sources=("$1")
}

select_problem() {
    local id all=()
    if find_problem; then
        return
    fi
    while IFS= read -r -d '' id; do
        all+=("$id")
    done < <(solution_ids | natural_sort)
    die "$(explain_no_match "${all[@]}")"
}

# P is an ID, a unique part of one, or a path. Fails if it is none of them.
find_problem() {
    local id path matches=()
    if is_path "$P"; then
        path=bins/${P##*/}
        if [[ -f $path ]] && is_source "$path" && [[ $P != */* || $(from_root "$P") -ef $path || $P -ef $path ]]; then
            use_file "$path"
            return 0
        fi
    else
        use_id "$P"
        if [[ ${problem_sources[0]} || ($P != .* && -d $CASES_ROOT/$P) ]]; then
            return 0
        fi
    fi
    while IFS= read -r -d '' id; do
        if has_part "$id" "$P"; then
            matches+=("$id")
        fi
    done < <(solution_ids | natural_sort)
    ((${#matches[@]} > 0)) || return 1
    ((${#matches[@]} == 1)) || die "P=$P is ambiguous: ${matches[*]:0:12}"
    use_id "${matches[0]}"
    return 0
}

# has_part ID PART: a number matches whole, since boj_1000 is another problem than boj_10001.
has_part() {
    local before='?' after='?'
    if [[ $2 == [0-9]* ]]; then
        before='[!0-9]'
    fi
    if [[ $2 == *[0-9] ]]; then
        after='[!0-9]'
    fi
    [[ _$1_ == *$before"$2"$after* ]]
}

# explain_no_match ID..
explain_no_match() {
    local name=${P##*/}
    if [[ $P == */* && -f $(from_root "$P") ]] && is_source "$P"; then
        echo "P=$P is not in bins/; to judge a file from elsewhere, use P=ID FILE=$(quoted "$P")"
    elif ! unknown_language "${name%.*}"; then
        echo "no problem in bins/ matches P=$P; $(suggest "$P" "$@")"
    fi
}

is_ignored() { [[ ! -f $1 || $1 =~ (~|Zone\.Identifier|\.(bak|orig|swp|tmp|old|h|hpp|md|txt|in|out|ans))$ ]]; }

# unknown_language ID: says so if the problem has a file in a language that the harness lacks.
unknown_language() {
    local path
    for path in "bins/$1".*; do
        if ! is_source "$path" && ! is_ignored "$path"; then
            echo "$path is in a language that is not known here; the endings are: $SOURCE_ENDINGS"
            return 0
        fi
    done
    return 1
}

explain_no_solution() {
    unknown_language "$problem_id" || echo "$CASES_ROOT/$problem_id has no solution: bins/$problem_id.rs is missing"
}

# Prints the newest solution that was edited, or that `make new` has just started.
last_edited() {
    local ending sources=() started=''
    for ending in $SOURCE_ENDINGS; do
        sources+=(bins/*."$ending")
    done
    if [[ -f target/started ]]; then
        started=$(<target/started)
    fi
    referee last_edited "started=$started" -- "${sources[@]}"
}

select_last_edited() {
    local newest
    newest=$(last_edited)
    [[ $newest ]] || die "no solution has been edited yet: name one with P=ID"
    use_file "$newest"
    warn "using $newest, the file edited last"
}

# For the commands that work on one problem: P's, or else the file that was edited last.
select_one_problem() {
    if [[ -z $P ]]; then
        select_last_edited
        return
    fi
    select_problem
    if [[ -z ${problem_sources[0]} ]]; then
        die "$(explain_no_solution)"
    fi
}

# For the commands that take FILE: it stands in for the problem's solutions.
select_problem_or_file() {
    local path
    if [[ -z $FILE ]]; then
        if is_one_problem; then select_problem; fi
        return
    fi
    path=$(from_root "$FILE")
    [[ -f $path ]] || die "FILE=$FILE is not a file"
    is_source "$path" || die "FILE=$FILE is in a language that is not known here"
    if is_pattern "$P"; then
        die "FILE is for one problem, and P=$P is a pattern"
    fi
    if [[ $P ]]; then select_problem; else select_last_edited; fi
    problem_sources=("$path")
}

select_one_problem_or_file() {
    if [[ $FILE ]]; then select_problem_or_file; else select_one_problem; fi
}

# selector SOURCE: prints the variables that pick this solution again.
selector() {
    if [[ $FILE ]]; then
        printf 'P=%s FILE=%s' "$(quoted "$problem_id")" "$(quoted "$FILE")"
    elif ((${#problem_files[@]} > 1)); then
        printf 'P=%s' "$(quoted "$1")"
    else
        printf 'P=%s' "$(quoted "$problem_id")"
    fi
}
