# Importing downloaded tests, in the layouts that docs/commands.md lists.
# shellcheck disable=SC2154 # Variables are shared with the commands and the other libraries.

# import_cases PATH: a folder, a zip, or one input file. CASE, if given, is the subfolder to put them in.
import_cases() {
    local root=${1%/} file found=0
    [[ $root == /* ]] || root=./$root
    [[ -e $root ]] || die "FROM=$1 does not exist"
    if [[ -f $root && $root == *.in ]]; then
        file=${root##*/}
        find_answer "$root"
        store_case "$root" "$answer" "${CASE:-${file%.in}}"
        say "$outcome"
        return
    elif [[ ! -d $root ]]; then
        find_tool unzip.py || die "importing a zip needs python3; unpack it, and give FROM the folder"
        "$PYTHON" -B "$harness/unzip.py" "$1" "$scratch/unzipped" || exit 2
        root=$scratch/unzipped
    fi
    visible_files "$root" >"$scratch/found" || die "cannot search all of $1, so nothing was imported"
    while IFS= read -r -d '' file; do
        import_file "$root" "${file#./}"
    done < <(natural_sort <"$scratch/found")
    ((found)) || die "found no cases in $1: expected NAME.in with NAME.out or NAME.ans, in/ with out/, or 01 with 01.a"
}

# find_answer INPUT: sets `answer` to its answer file, or to nothing.
find_answer() {
    local stem=${1%.in} twin='' candidate
    [[ $1 == */in/* ]] && twin=${1%/in/*}/out/${1##*/in/}
    answer=''
    for candidate in "$stem.out" "$stem.ans" "$1.a" ${twin:+"$twin" "${twin%.*}.out" "${twin%.*}.ans"}; do
        [[ -f $candidate ]] || continue
        [[ -z $answer ]] || same_text "$answer" "$candidate" || die "$answer and $candidate differ; keep one"
        answer=$candidate
    done
}

# import_file ROOT FILE: stores FILE if it is an input, under its path less the layout's own folders.
import_file() {
    local name=/$2 folder
    if [[ ($2 == *.out || $2 == *.ans) && $name != */out/* && ! -f $1/${2%.*}.in ]]; then
        warn "passed over $2: an answer with no input"
    fi
    [[ $2 == *.in || $name == */in/*.txt || -f $1/$2.a || $1$name =~ /tests/[0-9]+$ ]] || return 0
    find_answer "$1/$2"
    for folder in data tests test; do
        [[ $name == */$folder/* ]] && name=/${name##*/"$folder"/}
    done
    [[ $name == */in/* ]] && name=${name%/in/*}/${name##*/in/}
    [[ $name == *.in || $name == *.txt ]] && name=${name%.*}
    store_case "$1/$2" "$answer" "${CASE:+$CASE/}${name#/}"
    say "$outcome"
    found=$((found + 1))
}
