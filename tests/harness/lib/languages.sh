# The languages in tests/harness/languages, and the way to call one. docs/design.md has the contract.
# Bash 3.2 has no maps, so an ending's language stands in a variable that is named after it.

load_languages() {
    local folder key value rank label endings_by_rank=()
    for folder in tests/harness/languages/*; do
        [[ -f $folder/facts ]] || continue
        # shellcheck source=/dev/null
        . "$folder/language.sh"
        label=''
        while read -r key value; do
            case $key in
            label) label=$value ;;
            run_rank) rank=$value ;;
            ending)
                printf -v "language_of_$value" %s "${folder##*/}"
                printf -v "language_label_$value" %s "$label"
                endings_by_rank[rank]+="${endings_by_rank[rank]:+ }$value"
                ;;
            esac
        done <"$folder/facts"
    done
    # In the order that `make run` prefers.
    SOURCE_ENDINGS=${endings_by_rank[*]}
}

is_source() {
    local ending
    for ending in $SOURCE_ENDINGS; do
        [[ $1 != *."$ending" ]] || return 0
    done
    return 1
}

require_known_ending() {
    if [[ $EXT == *.* ]] || ! is_source "x.${EXT:-rs}"; then
        die "EXT must be one of $SOURCE_ENDINGS, not '$EXT'"
    fi
}

# fact FILE KEY
fact() {
    local name=language_of_${1##*.}
    field "tests/harness/languages/${!name}/facts" "$2"
}

# language_has FILE VERB: whether the file's language defines that function.
language_has() {
    local name=language_of_${1##*.}
    declare -F "${!name}_$2" >/dev/null
}

# language_call FILE VERB ARGUMENT..
language_call() {
    local name=language_of_${1##*.}
    "${!name}_$2" "${@:3}"
}

# find_tool FILE: fails if the tool that builds it is missing. Call it outside a subshell, once
# before any build.
find_tool() {
    is_source "$1" || return 0
    local name=language_of_${1##*.}
    local is_found=language_is_found_${!name}
    if [[ -z ${!is_found} ]]; then
        language_call "$1" find_tool || return
        printf -v "$is_found" yes
    fi
}

# find_tools FILE SETTINGS: as `find_tool`, and for the tool that its `standard` needs too. If it
# fails, `language_missing` names the tool.
find_tools() {
    language_missing=''
    if ! find_tool "$1"; then
        language_missing=$(fact "$1" needs)
    elif is_source "$1" && language_has "$1" missing_tool; then
        language_missing=$(language_call "$1" missing_tool "$2")
    fi
    [[ -z $language_missing ]]
}

# source_text KIND FILE: what a language compiles, where it cannot compile the file in place. The
# check before a paste takes the very bytes that the judge will get.
source_text() {
    if [[ $1 == alone ]]; then
        cat "$2"
    else
        referee normalize -- "$2"
    fi
}

# macos_stack_flag KIND SETTINGS: macOS caps the stack at 64 MB, unless the linker is told of more.
macos_stack_flag() {
    local page=16384 bytes=$((512 << 20)) wanted
    wanted=$(field "$2" stack)
    if [[ $1 == judge && $wanted ]] && ((wanted < bytes)); then
        bytes=$((wanted / page * page))
    fi
    printf '%s0x%x\n' -Wl,-stack_size, "$bytes"
}

# check_function SOURCE SETTINGS: fails with the reason if a function cannot be called. Its hint is
# for the log, which is shown only if the build fails.
check_function() {
    if has_field "$2" refusal; then
        warn "$1: error: $(field "$2" refusal)"
        return 1
    elif has_field "$2" hint; then
        warn "$1: $(field "$2" hint)"
    fi
}

# dependencies_in MAKE_RULES: prints the files that a compiler's list of dependencies names.
dependencies_in() {
    local line
    [[ -f $1 ]] || return 0
    # shellcheck disable=SC2162 # This is make syntax, so its backslashes are escapes.
    while read line; do
        if [[ $line == *: ]]; then
            line=${line%:}
            printf '%s\n' "${line//\$\$/\$}"
        fi
    done <"$1"
}

load_languages
