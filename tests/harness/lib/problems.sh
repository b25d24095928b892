# Finding problems, and their solution files, helpers and cases.
# shellcheck disable=SC2034 # The commands read the variables that these functions set.
inputs=${INPUTS:-inputs}
inputs=${inputs/#\~\//$HOME/}
inputs=${inputs%/}
[[ $inputs == -* ]] && inputs=./$inputs

is_free_id() {
    local LC_ALL=C
    [[ $1 =~ ^[a-z0-9_]{1,100}$ && ! $1 =~ ^(referee|build|deps|examples|incremental)$ ]]
}

is_path() { [[ $1 == */* || $1 == *.rs || $1 == *.cpp ]]; }

# list_ids PATH..: sets `ids` from solution files and case folders.
list_ids() {
    local path
    ids=()
    while IFS= read -r -d '' path; do ids+=("$path"); done < <(
        for path; do
            [[ $path == */ ]] || path=${path%.*}/
            path=${path%/}
            printf '%s\0' "${path##*/}"
        done | natural_sort
    )
}

# use_id ID: sets `id`, and `sources` to its solution files, Rust first.
use_id() {
    local source
    id=$1 sources=()
    for source in "bins/$id.rs" "bins/$id.cpp"; do
        if [[ -f $source ]]; then sources+=("$source"); fi
    done
}

use_file() {
    id=${1##*/}
    id=${id%.*} sources=("$1")
}

# Sets `id` and `sources` from P: an ID, a unique part of one, or a path.
resolve_problem() {
    local name matches=() near=() start
    if is_path "$P"; then
        name=bins/${P##*/}
        [[ -f $name && $name =~ \.(rs|cpp)$ && ($P -ef $name || $P != */*) ]] && use_file "$name" && return
    else
        use_id "$P"
        [[ ${sources[0]} || ($P != .* && -d $inputs/$P) ]] && return
    fi
    list_ids bins/*.rs bins/*.cpp
    for name in "${ids[@]}"; do
        [[ $name == *"$P"* ]] && matches+=("$name")
        for ((start = 0; start + 3 <= ${#P} && start < 100; start++)); do
            [[ $name == *"${P:start:3}"* ]] && near+=("$name") && break
        done
    done
    ((${#matches[@]} == 1)) && use_id "${matches[0]}" && return
    ((${#matches[@]})) && die "P=$P is ambiguous: ${matches[*]:0:12}"
    ((${#near[@]})) || near=("${ids[@]}")
    die "no problem in bins/ matches P=$P; the nearest are: ${near[*]:0:12}"
}

# Sets `edited` to the newest solution file.
find_last_edited() {
    local source
    edited=''
    for source in bins/*.rs bins/*.cpp; do
        [[ -z $edited || ! $edited -nt $source ]] && edited=$source
    done
}

# For the commands that work on one problem: P's, or else the file that was edited last.
resolve_one_problem() {
    if [[ $P ]]; then
        resolve_problem
        [[ ${sources[0]} ]] || die "$inputs/$id has no solution: bins/$id.rs is missing"
        return
    fi
    find_last_edited
    # `make listen` dates its files in 1980, so that they count only once they are edited.
    [[ $edited && $(find "$edited" -mtime -10000) ]] || die "no solution has been edited yet: name one with P=ID"
    use_file "$edited"
    warn "using $edited, the file edited last"
}

# find_helper ROLE: sets `helper` to this problem's file for it, if any. Sets `fault` and fails on a doubt.
find_helper() {
    local path
    helper=''
    for path in "tests/problems/$id/$1" "tests/problems/$id/$1".*; do
        [[ -f $path && ! $path =~ (~|\.(bak|orig|swp|tmp|old|h|hpp|md|txt))$ ]] || continue
        if [[ $helper ]]; then
            fault="$helper and $path have the same job; keep one"
            return 1
        elif [[ ! $path =~ \.(rs|cpp|py)$ && ! -x $path ]]; then
            fault="$path is not .rs, .cpp or .py, and is not executable"
            return 1
        fi
        helper=$path
    done
}

# visible_files FOLDER: prints each path as ./PATH, less what editors and macOS leave behind.
visible_files() (cd "$1" && find -L . -mindepth 1 \( -name '.*' -o -name __MACOSX \) -prune -o ! -type d -print0)

# list_cases FOLDER [NAME]: sets `cases` to names in natural order. NAME picks one case, or one subfolder.
list_cases() {
    local path
    cases=()
    [[ -d $1 ]] || return 0
    while IFS= read -r -d '' path; do
        path=${path#./}
        [[ -z $2 || $path == "$2" || $path.in == "$2" || $path == "${2%/}"/* ]] && cases+=("$path")
    done < <(
        # A folder that cannot be searched may hide cases, so it stands in as one that cannot be read.
        { visible_files "$1" || printf '%s\0' '(unsearchable folder).in'; } | while IFS= read -r -d '' path; do
            [[ $path == *.in || $path == *.out || $path == *.ans ]] && printf '%s\0' "${path%.*}"
        done | natural_sort
    )
    return 0
}
