# Importing downloaded tests, in the layouts that docs/commands.md lists.
. tests/harness/lib/package.sh

# queue_import PATH ID: a folder, a zip, or one input file. CASE, if given, is the subfolder for them.
queue_import() {
    local root=${1%/} name
    [[ $root == /* ]] || root=./$root
    [[ -e $root ]] || die "FROM=$1 does not exist"
    if [[ -f $root && $root == *.in ]]; then
        name=${root##*/}
        queue_with_answer "$root" "${CASE:-${name%.in}}"
        return
    fi
    if [[ ! -d $root ]]; then
        has python3 || die "importing a zip needs python3; unpack it, and give FROM the folder"
        python3 -B tests/harness/lib/unzip.py "$1" "$SCRATCH/unzipped" || exit 2
        root=$SCRATCH/unzipped
    fi
    if ! visible_files "$root" | natural_sort >"$SCRATCH/found"; then
        die "cannot search all of $1, so nothing was imported"
    fi
    queue_folder "$root" "$SCRATCH/found" "$2"
    if [[ ! -s $SCRATCH/queue ]]; then
        die "found no cases in $1: expected NAME.in with NAME.out or NAME.ans, in/ with out/, or 01 with 01.a"
    fi
}

# queue_folder ROOT LIST ID: LIST has its files, each ended by a NUL.
queue_folder() {
    local root=$1 package file others=()
    package=$(find_package "$root" <"$2") || exit 2
    while IFS= read -r -d '' file; do
        file=${file#./}
        if ! is_among_tests "$root" "$file" "$package"; then
            if is_input "$root" "$file"; then
                others+=("$file")
            fi
        elif is_input "$root" "$file"; then
            queue_file "$root" "$file" "$package"
        elif is_lone_answer "$root" "$file"; then
            warn "passed over $file: an answer with no input"
        fi
    done <"$2"
    if ((${#others[@]})); then
        warn "note: inputs that are not among the tests were passed over: ${#others[@]}, such as ${others[0]}"
    fi
    if [[ $package ]]; then
        describe_package "$3" "$package"
    fi
}

# is_input ROOT FILE
is_input() {
    case /$2 in
    *.in | *.IN | *.in.txt | */in/*.txt) return 0 ;;
    esac
    # Polygon's have no ending, and may have no answer.
    [[ -f $1/$2.a || $1/$2 =~ /tests/[0-9]+$ ]]
}

# is_lone_answer ROOT FILE
is_lone_answer() {
    [[ $2 == *.out || $2 == *.ans ]] || return
    [[ /$2 != */out/* && ! -f $1/${2%.*}.in ]]
}

# queue_file ROOT FILE PACKAGE: its name is its path, less the layout's own folders and its ending.
queue_file() {
    local path=$1/$2 name=/$2 folder
    if [[ $3 ]]; then
        name=${path#"$3"/*/}
    else
        for folder in data tests test; do
            if [[ $name == */$folder/* ]]; then
                name=/${name##*/"$folder"/}
            fi
        done
        if [[ $name == */in/* ]]; then
            name=${name%/in/*}/${name##*/in/}
        fi
    fi
    name=${name%.txt}
    name=${name%.[Ii][Nn]}
    queue_with_answer "$path" "${CASE:+$CASE/}${name#/}"
}

# queue_with_answer INPUT NAME
queue_with_answer() {
    local stem=${1%.txt} twin candidates candidate answer=''
    stem=${stem%.[Ii][Nn]}
    candidates=("$stem".{out,ans,OUT,ANS,out.txt,ans.txt} "$1.a")
    if [[ $1 == */in/* ]]; then
        twin=${1%/in/*}/out/${1##*/in/}
        candidates+=("$twin" "${twin%.*}".{out,ans})
    fi
    for candidate in "${candidates[@]}"; do
        if [[ ! -f $candidate || $candidate -ef $answer ]]; then
            continue
        fi
        if [[ $answer ]] && ! same_text "$answer" "$candidate"; then
            die "$answer and $candidate differ; keep one"
        fi
        answer=$candidate
    done
    queue_case "$1" "$answer" "$2"
}

same_text() {
    cmp -s <(referee normalize "$1" 2>/dev/null) <(referee normalize "$2" 2>/dev/null)
}
