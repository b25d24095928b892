# The languages in tests/harness/languages, and the way to call one. docs/design.md has the contract.
# Bash 3.2 has no maps, so what is known of a language stands in variables named after it.
language_endings_by_rank=()

# add_language NAME LABEL RUN_RANK PASTE_RANK NEEDS ENDING..
add_language() {
    local name=$1 run_rank=$3 ending
    printf -v "language_label_$name" %s "$2"
    printf -v "language_paste_rank_$name" %s "$4"
    printf -v "language_needs_$name" %s "$5"
    shift 5
    for ending; do
        printf -v "language_of_$ending" %s "$name"
        language_endings_by_rank[run_rank]+="${language_endings_by_rank[run_rank]:+ }$ending"
    done
}

for language_file in tests/harness/languages/*/language.sh; do
    # shellcheck source=/dev/null
    . "$language_file"
done
# In the order that `make run` prefers.
SOURCE_ENDINGS=${language_endings_by_rank[*]}

is_source() {
    local ending
    for ending in $SOURCE_ENDINGS; do
        if [[ $1 == *."$ending" ]]; then
            return 0
        fi
    done
    return 1
}

require_known_ending() {
    if [[ $EXT == *.* ]] || ! is_source "x.${EXT:-rs}"; then
        die "EXT must be one of $SOURCE_ENDINGS, not '$EXT'"
    fi
}

# language_of FILE
language_of() {
    local name=language_of_${1##*.}
    printf '%s' "${!name}"
}

language_folder() {
    local name=language_of_${1##*.}
    printf '%s' "tests/harness/languages/${!name}"
}

# language_property FILE label|needs|paste_rank|identity
language_property() {
    local name=language_of_${1##*.}
    local property=language_$2_${!name}
    printf '%s' "${!property}"
}

# language_call FILE VERB ARGUMENT..: calls that function of the file's language.
language_call() {
    local name=language_of_${1##*.} verb=$2
    shift 2
    "${!name}_$verb" "$@"
}

# find_tool FILE: fails if the tool that builds it is missing. Call it outside a subshell, once
# before any build.
find_tool() {
    is_source "$1" || return 0
    local name=language_of_${1##*.}
    local identity=language_identity_${!name}
    if [[ -z ${!identity} ]]; then
        language_call "$1" find_tool || return
        printf -v "$identity" %s "$(language_call "$1" identity)"
    fi
}

# function_judge FILE: if it is a function with no entry point, prints the judge that calls it so.
function_judge() {
    is_source "$1" || return
    language_call "$1" function_judge "$1"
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
