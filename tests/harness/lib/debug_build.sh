# The debug build, for `make run` and `make debug`.

# make_debug_build BUILDER SOURCE FOLDER: leaves FOLDER/program and FOLDER/settings.
make_debug_build() {
    local source=$2 folder=$3
    read_settings "$source" "$folder" || die "$(settings_error "$folder")"
    # shellcheck disable=SC2154 # `find_tools` sets it.
    find_tools "$source" "$folder/settings" || die "$source needs $language_missing"
    if ! "$1" debug "$source" "$folder/program" "$folder/settings"; then
        cat "$folder/program.log"
        grep '^note:' "$folder/program.remarks"
        die "$source does not compile"
    fi
}

# set_environment SOURCE KEY..: the language's variables under those keys of its facts.
set_environment() {
    local key pair
    for key in environment "${@:2}"; do
        while IFS= read -r pair; do
            export "${pair?}"
        done < <(fact "$1" "$key")
    done
    # Judges allow a deep stack, and a debug build needs more of it.
    ulimit -S -s 1048576 2>/dev/null || ulimit -S -s hard
}
