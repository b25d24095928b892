# Finding problems, and their solution files and helpers. The `select_` functions and `use_id` set
# `problem_id`, and `problem_sources` in the order that `make run` prefers.
problem_id=''
problem_sources=()
# The file whose header holds the settings, where that is not the solution itself.
problem_header=''

CASES_ROOT=inputs
if [[ $INPUTS ]]; then
    CASES_ROOT=$(from_root "$INPUTS")
    CASES_ROOT=${CASES_ROOT%/}
fi

is_free_id() {
    local LC_ALL=C
    [[ $1 =~ ^[a-z0-9_]{1,100}$ && ! $1 =~ ^(referee|build|deps|examples|incremental)$ ]]
}

is_path() { [[ $1 == */* ]] || is_source "$1"; }
is_pattern() { [[ $1 == *[\*\?\[]* && ! -d $CASES_ROOT/$1 ]] && ! is_path "$1"; }

# Whether the user named one problem, so that every case gets a line and nothing is passed over.
is_one_problem() { [[ $P || $FILE ]] && ! is_pattern "$P"; }

# `make listen` dates its files in 1980, so that they count only once they are edited.
is_unedited() { [[ $(find "$1" -mtime +10000) ]]; }

# Prints each ID that has a solution, ended by a NUL, in no order.
solution_ids() {
    local path
    for path in bins/*.*; do
        if is_source "$path"; then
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
    problem_sources=()
    problem_header=''
    for ending in $SOURCE_ENDINGS; do
        if [[ -f bins/$1.$ending ]]; then
            problem_sources+=("bins/$1.$ending")
        fi
    done
    ((${#problem_sources[@]} > 1)) || return 0
    # A template that nobody edited gives way to a file in another language.
    for source in "${problem_sources[@]}"; do
        if is_unedited "$source"; then
            problem_header=$source
        else
            edited+=("$source")
        fi
    done
    if ((${#edited[@]})); then
        problem_sources=("${edited[@]}")
    fi
}

use_file() {
    local name=${1##*/}
    use_id "${name%.*}"
    problem_sources=("$1")
}

# P is an ID, a unique part of one, or a path.
select_problem() {
    local id path matches=()
    if is_path "$P"; then
        path=bins/${P##*/}
        if [[ -f $path ]] && is_source "$path" && [[ $P != */* || $(from_root "$P") -ef $path || $P -ef $path ]]; then
            use_file "$path"
            return
        fi
    else
        use_id "$P"
        if [[ ${problem_sources[0]} || ($P != .* && -d $CASES_ROOT/$P) ]]; then
            return
        fi
    fi
    while IFS= read -r -d '' id; do
        if [[ $id == *"$P"* ]]; then
            matches+=("$id")
        fi
    done < <(solution_ids | natural_sort)
    case ${#matches[@]} in
    0) die "$(explain_no_match)" ;;
    1) use_id "${matches[0]}" ;;
    *) die "P=$P is ambiguous: ${matches[*]:0:12}" ;;
    esac
}

explain_no_match() {
    local id start all=() near=() name=${P##*/}
    if unknown_language "${name%.*}"; then
        return
    elif [[ $P == */* && -f $(from_root "$P") ]]; then
        echo "P=$P is not in bins/; to judge a file from elsewhere, use P=ID FILE=$(quoted "$P")"
        return
    fi
    while IFS= read -r -d '' id; do
        all+=("$id")
        for ((start = 0; start + 3 <= ${#P} && start < 100; start++)); do
            if [[ $id == *"${P:start:3}"* ]]; then
                near+=("$id")
                break
            fi
        done
    done < <(solution_ids | natural_sort)
    ((${#near[@]})) || near=("${all[@]}")
    echo "no problem in bins/ matches P=$P; the nearest are: ${near[*]:0:12}"
}

is_stray() { [[ ! -f $1 || $1 =~ (~|\.(bak|orig|swp|tmp|old|h|hpp|md|txt|in|out|ans))$ ]]; }

# unknown_language ID: says so if the problem has a file in a language that the harness lacks.
unknown_language() {
    local path
    for path in "bins/$1".*; do
        if ! is_source "$path" && ! is_stray "$path"; then
            echo "$path is in a language that is not known here; the endings are: $SOURCE_ENDINGS"
            return 0
        fi
    done
    return 1
}

# Each ID whose only file may be in such a language.
unknown_language_ids() {
    local path
    for path in bins/*.*; do
        if ! is_source "$path" && ! is_stray "$path"; then
            path=${path##*/}
            printf '%s\0' "${path%%.*}"
        fi
    done
}

explain_no_solution() {
    unknown_language "$problem_id" || echo "$CASES_ROOT/$problem_id has no solution: bins/$problem_id.rs is missing"
}

# Prints the newest solution file.
last_edited() {
    local source newest=''
    for source in bins/*.*; do
        if [[ -z $newest || ! $newest -nt $source ]] && is_source "$source"; then
            newest=$source
        fi
    done
    printf '%s' "$newest"
}

select_last_edited() {
    local newest
    newest=$(last_edited)
    if [[ -z $newest ]] || is_unedited "$newest"; then
        die "no solution has been edited yet: name one with P=ID"
    fi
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
    local path source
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
    problem_header=${problem_sources[0]}
    for source in "${problem_sources[@]}"; do
        if [[ ${source##*.} == "${path##*.}" ]]; then
            problem_header=$source
        fi
    done
    problem_sources=("$path")
}

# selector SOURCE: prints the variables that pick this solution again.
selector() {
    local path count=0
    if [[ $FILE ]]; then
        printf 'P=%s FILE=%s' "$(quoted "$problem_id")" "$(quoted "$FILE")"
        return
    fi
    for path in "bins/$problem_id".*; do
        if is_source "$path"; then
            count=$((count + 1))
        fi
    done
    if ((count > 1)); then
        printf 'P=%s' "$(quoted "$1")"
    else
        printf 'P=%s' "$(quoted "$problem_id")"
    fi
}

# add_header_options SOURCE: tells the referee which other file holds the settings, if one does.
add_header_options() {
    if [[ -z $problem_header || $problem_header == "$1" ]]; then
        return
    fi
    referee_add "header=$problem_header" "header_language=$(language_folder "$problem_header")"
    if [[ -z $FILE ]]; then
        referee_add header_is_fallback=yes
    fi
}

# find_helper ID ROLE: prints its file, if there is one. On a doubt it prints that, and fails.
find_helper() {
    local path found=''
    for path in "tests/problems/$1/$2" "tests/problems/$1/$2".*; do
        if is_stray "$path"; then
            continue
        elif [[ $found ]]; then
            echo "$found and $path have the same job; keep one"
            return 1
        elif ! is_source "$path" && [[ ! -x $path ]]; then
            echo "$path is in a language that is not known here, and is not executable"
            return 1
        fi
        found=$path
    done
    printf '%s' "$found"
}

# has_helper ID ROLE
has_helper() {
    local path
    for path in "tests/problems/$1/$2" "tests/problems/$1/$2".*; do
        is_stray "$path" || return 0
    done
    return 1
}
