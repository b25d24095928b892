# Listing a problem's cases, and adding to them.

# visible_files FOLDER: prints each path as ./PATH, less what editors and macOS leave behind.
visible_files() (
    cd "$1" || exit
    find -L . -mindepth 1 \( -name '.*' -o -name __MACOSX \) -prune -o ! -type d -print0
)

# case_names FOLDER [NAME]: prints them in natural order, each ended by a NUL. NAME picks one case, or
# one subfolder.
case_names() {
    [[ -d $1 ]] || return 0
    # A folder that cannot be searched may hide cases, so it stands in as one that cannot be read.
    { visible_files "$1" || printf '%s\0' '(unsearchable folder).in'; } | names_of_case_files "$2" | natural_sort
}

names_of_case_files() {
    local path name LC_ALL=C
    while IFS= read -r -d '' path; do
        path=${path#./}
        name=${path%.[Tt][Xx][Tt]}
        case $name in
        *.[Ii][Nn] | *.[Oo][Uu][Tt] | *.[Aa][Nn][Ss]) name=${name%.*} ;;
        *) continue ;;
        esac
        if [[ -z $1 || $name == "$1" || $name.in == "$1" || $name == "${1%/}"/* ]]; then
            printf '%s\0' "$name"
        fi
    done
}

# foreign_case_file FOLDER: says so if it holds a test in some judge's own layout.
foreign_case_file() {
    local path
    for path in "$1"/*.a "$1"/tests/*.a "$1"/in/*.txt "$1"/input*.txt; do
        if [[ $path != *.in.txt ]]; then
            echo "$path looks like a test, but a case is NAME.in with NAME.out; see make add FROM="
            return
        fi
    done
}

# is_taken STEM
is_taken() {
    local path
    for path in "$1".in "$1".out "$1".ans; do
        if [[ -e $path || -L $path ]]; then
            return 0
        fi
    done
    return 1
}

# queue_case INPUT ANSWER NAME: ANSWER may be empty. A NAME that is taken, or ends in `_#`, gets a number.
queue_case() {
    printf '%s\0' "$1" "$2" "$3" >>"$SCRATCH/queue" || die "cannot write in target/tmp: is the disk full?"
}

# store_queue ID: stores the queued cases, and leaves the referee's record in $SCRATCH/stored.
store_queue() {
    local status
    case_names "inputs/$1" >"$SCRATCH/known" || return
    referee store "inputs/$1" "$SCRATCH/known" "$SCRATCH/queue" >"$SCRATCH/stored"
    status=$?
    rm -f "$SCRATCH/queue"
    return "$status"
}

# describe_stored ID: says what became of each case.
describe_stored() {
    local event rest state name rival
    while IFS=' ' read -r event rest; do
        if [[ $event == note ]]; then
            say "note: $rest"
            continue
        fi
        state=${rest%%$'\t'*}
        rival=${rest##*$'\t'}
        name=${rest#*$'\t'}
        name=inputs/$1/${name%$'\t'*}.in
        if [[ $event == known ]]; then
            say "already there: $name"
        elif [[ $event == answered ]]; then
            say "added the answer to $name"
        elif [[ $state == unanswered ]]; then
            say "saved: $name, with no answer"
        else
            say "saved: $name${rival:+; $rival has the same input with another answer}"
        fi
    done <"$SCRATCH/stored"
}

# stored_names [STATE]: prints the names of those cases; or only of the `unanswered` ones.
stored_names() {
    local event state name
    while IFS=$'\t' read -r event name _; do
        state=${event#* }
        if [[ $event != 'note '* && $state == "${1:-$state}" ]]; then
            printf '%s\n' "$name"
        fi
    done <"$SCRATCH/stored"
}
