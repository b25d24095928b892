# Builds one file at a time into one executable, by way of its language. A program is reused only
# while its signature holds: the tool, the settings, and the checksum of every file that was read.
#
# target/build/SOURCE/KIND.stamp is a record that names a program beside it. A program is never
# changed, and each run takes a link of its own, so nothing is swapped under a run.

# build KIND SOURCE OUTPUT SETTINGS: also leaves OUTPUT.files, the other files that were read, and
# OUTPUT.remarks. If it fails, OUTPUT.log has the compiler's text.
build() {
    if reuse_build "$@" 2>/dev/null; then
        return
    fi
    compile_and_store "$@" >"$3.log" 2>&1
}

# signature SOURCE SETTINGS FILE..: the language's own files count too.
signature() {
    local name=language_of_${1##*.} settings
    local identity=language_identity_${!name}
    IFS= read -r -d '' settings <"$2"
    printf '%s\n' "${!identity}" "$settings" || return
    cksum -- "$1" "tests/harness/languages/${!name}"/*.* "${@:3}"
}

reuse_build() {
    local output=$3 stamp=target/build/${2//../up}/$1.stamp
    local line program files=() listed='' remarks='' stored=''
    [[ -f $stamp ]] || return
    while IFS= read -r line; do
        case $line in
        'program '*) program=${stamp%/*}/${line#* } ;;
        'file '*)
            files+=("${line#* }")
            listed+=${line#* }$'\n'
            ;;
        'remark '*) remarks+=${line#* }$'\n' ;;
        'signature '*) stored+=${line#* }$'\n' ;;
        esac
    done <"$stamp"
    [[ $(signature "$2" "$4" "${files[@]}")$'\n' == "$stored" ]] || return
    link_or_copy "$program" "$output" || return
    printf '%s' "$listed" >"$output.files" || return
    printf '%s' "$remarks" >"$output.remarks"
}

link_or_copy() { ln -f "$1" "$2" 2>/dev/null || cp "$1" "$2"; }

compile_and_store() {
    local source=$2 output=$3 settings=$4 before after status path files=()
    before=$(signature "$source" "$settings")
    touch "$output.started" "$output.files" "$output.remarks" || return
    language_call "$source" compile "$@"
    status=$?
    keep_users_files "$source" "$output" || return
    ((status == 0)) || return "$status"
    while IFS= read -r path; do
        files+=("$path")
    done <"$output.files"
    after=$(signature "$source" "$settings" "${files[@]}") || return 0
    # After a save in mid-build nobody knows which text was compiled, so it is not stored.
    if [[ $after == "$before"* ]] && ! has_newer_file "$source" "$output"; then
        store_build "$1" "$source" "$output" "$after"
    fi
    return 0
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

# has_newer_file SOURCE OUTPUT
has_newer_file() {
    local path
    while IFS= read -r path; do
        if [[ $path -nt $2.started ]]; then
            return 0
        fi
    done <"$2.files"
    [[ $1 -nt $2.started ]]
}

# store_build KIND SOURCE OUTPUT SIGNATURE
store_build() {
    local kind=$1 output=$3 folder=target/build/${2//../up} program=$1-${SCRATCH##*/}-$RANDOM
    echo "program $program" >"$output.stamp" || return
    as_fields file <"$output.files" >>"$output.stamp" || return
    as_fields remark <"$output.remarks" >>"$output.stamp" || return
    as_fields signature <<<"$4" >>"$output.stamp" || return
    if [[ ! -d $folder ]]; then
        mkdir -p "$folder" || return
    fi
    rm -f "$folder/$kind"-*
    link_or_copy "$output" "$folder/$program" || return
    mv -f "$output.stamp" "$folder/$kind.stamp"
}

# as_fields KEY: puts the key before each line.
as_fields() {
    local line LC_ALL=C
    while IFS= read -r line; do
        printf '%s %s\n' "$1" "$line" || return
    done
}

# build_now KIND SOURCE OUTPUT [SETTINGS]: or ends the command with the compiler's text.
build_now() {
    find_tool "$2" || die "$2 needs $(fact "$2" needs)"
    if ! build "$1" "$2" "$3" "${4:-/dev/null}"; then
        cat "$3.log" >&2
        die "$2 does not compile"
    fi
}
