# What is remembered of a problem's runs, in target/results/ID:
#
#   started, verdict     of the last `make test` of all its cases
#   files                the places on which that verdict rests, each `found` or `absent`
#   several_answers      is there if a statement that `make add` read seemed to allow them

# shellcheck disable=SC2154 # `problems.sh` sets the `problem_` variables.
forget_verdict() {
    local folder=target/results/$problem_id
    if [[ ! -d $folder ]]; then
        mkdir -p "$folder"
    fi
    : 2>/dev/null >"$folder/verdict"
    : 2>/dev/null >"$folder/started"
}

remember_verdict() { problem_verdict 2>/dev/null >"target/results/$problem_id/verdict"; }

# remember_files FOLDER..: those in which the problem's solutions were prepared.
remember_files() {
    local path list folder sought
    {
        for path in "${problem_files[@]}" "inputs/$problem_id" "tests/problems/$problem_id"; do
            if [[ -e $path ]]; then
                echo "found $path"
            fi
        done
        for folder; do
            for list in "$folder"/*.files; do
                while IFS= read -r path; do
                    echo "found $path"
                done <"$list"
            done
            IFS= read -r -d '' sought <"$folder/solution.sought"
            printf '%s' "$sought"
        done
    } 2>/dev/null >"target/results/$problem_id/files"
}

# has_changed_since FILE: a save may keep the modification time, but never the change time.
has_changed_since() {
    local state path places=("${problem_files[@]}" "inputs/$problem_id" "tests/problems/$problem_id")
    while read -r state path; do
        case $state in
        absent) [[ ! -e $path ]] || return 0 ;;
        found)
            [[ -e $path ]] || return 0
            # `find` would take a leading dash for an option.
            places+=("${path/#-/./-}")
            ;;
        esac
    done 2>/dev/null <"target/results/$problem_id/files"
    [[ $(find -L "${places[@]}" -cnewer "$1" 2>/dev/null) ]]
}
