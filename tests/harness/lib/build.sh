# Builds one file at a time into one executable, by way of its language. A program is reused only
# while its signature holds: the tool, the settings, and the checksum of every file that was read.
#
# target/build/SOURCE/KIND.stamp has five parts, each ended by a NUL: the name of a program beside
# it, and then the parts below. A program is never changed, and each run takes a link of its own, so
# nothing is swapped under a run.
#
#   files      the other files that were read
#   sought     a record of the places where a header was `found`, or was `absent`
#   remarks    notes and warnings
#   signature

# build KIND SOURCE OUTPUT SETTINGS: also leaves those four parts, as OUTPUT.files and so on. If it
# fails, OUTPUT.log has the compiler's text.
build() {
    if ! reuse_build "$@" 2>/dev/null; then
        build_anew "$@"
    fi
}

build_anew() { compile_and_store "$@" >"$3.log" 2>&1; }

# signature SOURCE SETTINGS OTHER_FILES: the language's own files count too. Call it only inside $(...).
signature() {
    local name=language_of_${1##*.} settings others
    local folder=tests/harness/languages/${!name}
    IFS= read -r -d '' settings <"$2"
    IFS=$'\n' read -r -d '' -a others <<<"$3"
    language_call "$1" identity "$2" || return
    printf '%s\n' "$settings" || return
    exec cksum -- "$1" "$folder"/*.* "$folder"/include/*/* "${others[@]}"
}

reuse_build() {
    local output=$3 folder=target/build/${2//../up} program part text
    {
        IFS= read -r -d '' program || return
        for part in files sought remarks signature; do
            IFS= read -r -d '' text || return
            printf '%s' "$text" >"$output.$part" || return
        done
    } <"$folder/$1.stamp" || return
    is_still_current "$2" "$output" "$4" || return
    link_or_copy "$folder/$program" "$output"
}

# is_still_current SOURCE OUTPUT SETTINGS: whether building it again would give the same.
is_still_current() {
    local files stored state path
    IFS= read -r -d '' files <"$2.files"
    IFS= read -r -d '' stored <"$2.signature"
    while read -r state path; do
        case $state in
        found) [[ -e $path ]] || return ;;
        absent) [[ ! -e $path ]] || return ;;
        esac
    done <"$2.sought"
    [[ $(signature "$1" "$3" "$files") == "$stored" ]]
}

link_or_copy() { ln -f "$1" "$2" 2>/dev/null || cp "$1" "$2"; }

compile_and_store() {
    local source=$2 output=$3 settings=$4 before after status others found part
    before=$(signature "$source" "$settings")
    for part in started files sought remarks signature; do
        : >"$output.$part" || return
    done
    language_call "$source" compile "$@"
    status=$?
    keep_users_files "$source" "$output" || return
    ((status == 0)) || return "$status"
    IFS= read -r -d '' others <"$output.files"
    after=$(signature "$source" "$settings" "$others") || return 0
    # After a save in mid-build nobody knows which text was compiled, so it is not stored.
    found=$(field "$output.sought" found)
    if [[ $after == "$before"* ]] && ! was_saved_meanwhile "$output" "$others$source"$'\n'"$found"; then
        printf '%s' "$after" >"$output.signature"
        store_build "$1" "$source" "$output"
    fi
    return 0
}

# was_saved_meanwhile OUTPUT FILES: a file that is dated in the future was not.
was_saved_meanwhile() {
    local path
    : >"$1.ended"
    while IFS= read -r path; do
        if [[ $path -nt $1.started && ! $path -nt $1.ended ]]; then
            return 0
        fi
    done <<<"$2"
    return 1
}

# keep_users_files SOURCE OUTPUT: drops from OUTPUT.files the source, and what the harness added.
keep_users_files() {
    local path kept=''
    while IFS= read -r path; do
        if [[ $path -ef $1 || $path == *tests/harness/languages/* || $path == target/precompiled/* ]]; then
            continue
        fi
        if [[ $path != *"$2".* || $path == *"$2".*/../* ]]; then
            kept+=$path$'\n'
        fi
    done <"$2.files"
    printf '%s' "$kept" >"$2.files"
}

# store_build KIND SOURCE OUTPUT
store_build() {
    local output=$3 folder=target/build/${2//../up} program=$1-${SCRATCH##*/}-$RANDOM part text
    local older=("$folder/$1"-*)
    printf '%s\0' "$program" >"$output.stamp" || return
    for part in files sought remarks signature; do
        IFS= read -r -d '' text <"$output.$part"
        printf '%s\0' "$text" >>"$output.stamp" || return
    done
    if [[ ! -d $folder ]]; then
        mkdir -p "$folder" || return
    fi
    rm -f "${older[@]}" &
    link_or_copy "$output" "$folder/$program" || return
    mv -f "$output.stamp" "$folder/$1.stamp"
}

# build_now KIND SOURCE OUTPUT [SETTINGS]: or ends the command with the compiler's text.
build_now() {
    find_tool "$2" || die "$2 needs $(fact "$2" needs)"
    if ! build "$1" "$2" "$3" "${4:-/dev/null}"; then
        cat "$3.log" >&2
        die "$2 does not compile"
    fi
}
