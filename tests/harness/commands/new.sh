#!/usr/bin/env bash
# make new P=ID [URL=...] [EXT=rs|cpp|java|py] [HELPERS="generate brute check interact"]
#     Start a problem from a template, or add helpers or another language to one.
. tests/harness/lib/harness.sh
. tests/harness/lib/blocks.sh
. tests/harness/lib/manifest.sh

# `make listen` passes the title, the time, the memory, and any further `key: value` settings.
main() {
    local role
    check_request
    choose_problem
    make_scratch
    if [[ -z ${problem_sources[0]} ]]; then
        start_solution "$@"
    elif [[ $EXT && ! -e bins/$problem_id.$EXT ]]; then
        add_language_twin
    elif [[ -z ${roles[0]} ]]; then
        die "${problem_sources[0]} exists, and is left as it is"
    fi
    for role in "${roles[@]}"; do
        start_helper "$role"
    done
    refresh_manifest || warn "the problem works without it"
}

check_request() {
    local role
    for role in "${roles[@]}"; do
        if ! [[ $role =~ ^(generate|brute|check|interact)$ ]]; then
            die "HELPERS takes generate, brute, check and interact, not '$role'"
        fi
    done
    if [[ $URL =~ [[:space:][:cntrl:]\<\>] ]]; then
        die "URL must not hold spaces, line breaks, < or >"
    fi
    require_known_ending
}

choose_problem() {
    local id matches=()
    if [[ -z $P && ${roles[0]} ]]; then
        select_last_edited
        return
    elif [[ -z $P ]]; then
        die "name the problem: make new P=judge_problem"
    elif is_path "$P" && [[ -f bins/${P##*/} ]]; then
        select_problem
        return
    fi
    use_id "$P"
    [[ -z ${problem_sources[0]} ]] || return 0
    # A part of an ID may be a new ID. Only a whole ID less its judge means a problem that is here.
    while IFS= read -r -d '' id; do
        if [[ ${id#*_} == "$P" && $id == *_* && -z $URL ]]; then
            matches+=("$id")
        fi
    done < <(solution_ids | natural_sort)
    if ((${#matches[@]} > 1)); then
        die "P=$P is ambiguous: ${matches[*]}"
    elif ((${#matches[@]} == 1)); then
        use_id "${matches[0]}"
    elif ! is_free_id "$P"; then
        die "'$P' cannot be an ID: use a-z, 0-9 and _, and not referee, build, deps, examples or incremental"
    fi
}

# start_solution [TITLE TIME MEMORY SETTING..]
start_solution() {
    local settings=() judge
    judge=$(function_judge_named "$problem_id" "$URL")
    if [[ $URL ]]; then
        settings+=("url: <$URL>")
    elif [[ $judge ]]; then
        settings+=("judge: $judge")
    fi
    # A function's judge has limits of its own.
    if [[ -z $judge || $2 ]]; then
        settings+=("time: ${2:-2 s}" "memory: ${3:-256 MB}")
    fi
    write_solution "${1:-$problem_id}" "$judge" "${settings[@]}" "${@:4}"
}

# The new file gets the header of the one that is there.
add_language_twin() {
    local record=$SCRATCH/twin/settings setting settings=() title judge
    build_referee
    read_settings "${problem_sources[0]}" "$SCRATCH/twin" || die "$(settings_error "$SCRATCH/twin")"
    while IFS= read -r setting; do
        if [[ $setting != standard:* && $setting != function:* ]]; then
            settings+=("$setting")
        fi
    done < <(fields "$record" stated)
    title=$(field "$record" title)
    judge=$(function_judge "${problem_sources[0]}" || function_judge_named "$problem_id" "$(field "$record" url)")
    write_solution "${title:-$problem_id}" "$judge" "${settings[@]}"
}

# function_judge_named ID URL: prints the judge, if it is one that has a template for functions.
function_judge_named() {
    local template judge host=${2#*://}
    for template in tests/harness/languages/rs/function_*.rs; do
        judge=${template##*/function_}
        judge=${judge%.rs}
        if [[ $1 == "$judge"_* || .${host%%/*} == *."$judge".* ]]; then
            echo "$judge"
            return
        fi
    done
}

# write_solution TITLE FUNCTION_JUDGE SETTING..
write_solution() {
    local source=bins/$problem_id.${EXT:-rs} judge=$2
    solution_text "$source" "$@" >"$SCRATCH/new" || die "cannot write the template"
    create "$source"
    if [[ $judge ]]; then
        build_referee
        if read_settings "$source" "$SCRATCH/started" && ! has_field "$SCRATCH/started/settings" taken yes; then
            say "note: $judge does not take this language; for a file to paste: make new P=$problem_id EXT=cpp"
        fi
    fi
}

# solution_text SOURCE TITLE FUNCTION_JUDGE SETTING..
solution_text() {
    local source=$1 title=$2 judge=$3 folder template marker setting block
    shift 3
    folder=$(language_folder "$source")
    template=$folder/${judge:+function_}${judge:-template}.$(language_of "$source")
    marker=$(field "$folder/facts" header)
    printf '%s\n' "$marker # $title" "$marker" || return
    for setting; do
        printf '%s\n' "$marker - $setting" || return
    done
    echo || return
    cat "$template" || return
    [[ -z $judge ]] || return 0
    for block in $(field "$folder/facts" template_blocks); do
        echo || return
        marked_block "$block" || return
    done
}

start_helper() {
    local helper
    helper=$(find_helper "$problem_id" "$1") || die "$helper"
    if [[ $helper ]]; then
        say "kept $helper"
        return
    fi
    cat "tests/harness/templates/$1.rs" >"$SCRATCH/new" || die "cannot write the template"
    create "tests/problems/$problem_id/$1.rs"
}

create() {
    mkdir -p "${1%/*}"
    place "$SCRATCH/new" "$1" || die "cannot create $1"
    say "created $1"
}

read -r -d '' -a roles <<<"${HELPERS//,/ }"
main "$@"
