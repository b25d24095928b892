# Builds one file at a time into one executable, by way of its language. A program is reused only
# while its signature holds: the tool, the settings, and the checksum of every file that was read.
#
# target/build/SOURCE/KIND.stamp has four parts, each ended by a NUL: the name of a program beside
# it, the other files that were read, the remarks, and the signature. A program is never changed,
# and each run takes a link of its own, so nothing is swapped under a run.

# build KIND SOURCE OUTPUT SETTINGS: also leaves OUTPUT.files, the other files that were read, and
# OUTPUT.remarks. If it fails, OUTPUT.log has the compiler's text.
build() {
    if ! reuse_build "$@" 2>/dev/null; then
        compile_and_store "$@" >"$3.log" 2>&1
    fi
}

# signature SOURCE SETTINGS OTHER_FILES: the language's own files count too. Call it only inside $(...).
signature() {
    local name=language_of_${1##*.} settings others
    local identity=language_identity_${!name}
    IFS= read -r -d '' settings <"$2"
    IFS=$'\n' read -r -d '' -a others <<<"$3"
    printf '%s\n' "${!identity}" "$settings" || return
    exec cksum -- "$1" "tests/harness/languages/${!name}"/*.* "${others[@]}"
}

reuse_build() {
    local output=$3 folder=target/build/${2//../up} part program others remarks stored
    for part in program others remarks stored; do
        IFS= read -r -d '' "${part?}"
    done <"$folder/$1.stamp" || return
    [[ $(signature "$2" "$4" "$others") == "$stored" ]] || return
    printf '%s' "$others" >"$output.files" || return
    printf '%s' "$remarks" >"$output.remarks" || return
    link_or_copy "$folder/$program" "$output"
}

link_or_copy() { ln -f "$1" "$2" 2>/dev/null || cp "$1" "$2"; }

compile_and_store() {
    local source=$2 output=$3 settings=$4 before after status others part
    before=$(signature "$source" "$settings")
    for part in started files remarks; do
        : >"$output.$part" || return
    done
    language_call "$source" compile "$@"
    status=$?
    keep_users_files "$source" "$output" || return
    ((status == 0)) || return "$status"
    IFS= read -r -d '' others <"$output.files"
    after=$(signature "$source" "$settings" "$others") || return 0
    # After a save in mid-build nobody knows which text was compiled, so it is not stored.
    if [[ $after == "$before"* ]] && ! was_saved_meanwhile "$output" "$others$source"; then
        store_build "$1" "$source" "$output" "$others" "$after"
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
        if [[ $path -ef $1 || $path == *tests/harness/languages/* ]]; then
            continue
        fi
        if [[ $path != *"$2".* || $path == *"$2".*/../* ]]; then
            kept+=$path$'\n'
        fi
    done <"$2.files"
    printf '%s' "$kept" >"$2.files"
}

# store_build KIND SOURCE OUTPUT OTHER_FILES SIGNATURE
store_build() {
    local output=$3 folder=target/build/${2//../up} program=$1-${SCRATCH##*/}-$RANDOM remarks
    local older=("$folder/$1"-*)
    IFS= read -r -d '' remarks <"$output.remarks"
    printf '%s\0' "$program" "$4" "$remarks" "$5" >"$output.stamp" || return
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
