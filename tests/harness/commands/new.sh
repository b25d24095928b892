#!/usr/bin/env bash
# make new P=ID [URL=...] [EXT=rs|cpp|java|py] [HELPERS="generate brute check interact"]
#     Start a problem from a template, or add helpers or another language to one.
. tests/harness/lib/harness.sh
. tests/harness/lib/copies.sh
. tests/harness/lib/manifest.sh

# `make listen` passes a title, and settings as `key: value`.
main() {
    local role
    check_request
    start_referee
    choose_problem
    if [[ -z ${problem_sources[0]} ]]; then
        start_solution "$@"
        remember_start "$1"
    elif [[ $EXT && ! -e bins/$problem_id.$EXT ]]; then
        add_language
        remember_start "$1"
    elif [[ -z ${roles[0]} ]]; then
        die "${problem_sources[0]} exists, and is left as it is"
    fi
    for role in "${roles[@]}"; do
        start_helper "$role"
    done
    refresh_manifest || warn "the problem works without it"
}

# remember_start TITLE: a problem that has only arrived is not the one that the user is working on.
remember_start() {
    if [[ -z $1 ]]; then
        echo "bins/$problem_id.${EXT:-rs}" >target/started
    fi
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
    # A part of an ID may be a new ID. Only a whole ID without the judge's prefix means a problem that is here.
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

# start_solution [TITLE SETTING..]
start_solution() {
    local settings=() judge
    judge=$(function_judge_named "$problem_id" "$URL")
    if [[ $URL ]]; then
        settings+=("url: <$URL>")
    elif [[ $judge ]]; then
        settings+=("judge: $judge")
    fi
    write_solution "${1:-$problem_id}" "$judge" "${settings[@]}" "${@:2}"
}

# The new file gets the header of the one that is there.
add_language() {
    local record=$SCRATCH/settings setting settings=() title judge
    read_settings "${problem_sources[0]}" "$SCRATCH" || die "$(settings_error "$SCRATCH")"
    while IFS= read -r setting; do
        if [[ $setting != standard:* && $setting != function:* ]]; then
            settings+=("$setting")
        fi
    done < <(field "$record" stated)
    title=$(field "$record" title)
    judge=$(field "$record" convention)
    judge=${judge:-$(function_judge_named "$problem_id" "$(field "$record" url)")}
    write_solution "${title:-$problem_id}" "$judge" "${settings[@]}"
}

# function_judge_named ID URL: prints the judge, if it is one that takes functions.
function_judge_named() {
    local judge host=${2#*://}
    for judge in leetcode programmers; do
        if [[ $1 == "$judge"_* || .${host%%/*} == *."$judge".* ]]; then
            echo "$judge"
            return
        fi
    done
}

# write_solution TITLE FUNCTION_JUDGE SETTING..
write_solution() {
    local source=bins/$problem_id.${EXT:-rs} judge=$2 text=$SCRATCH/new
    solution_text "$source" "$@" >"$text" || die "cannot write the template"
    if [[ $source == *.rs ]]; then
        write_draft use "$text" "$SCRATCH/blocks" || die "cannot write the template"
        text=$SCRATCH/blocks/draft
    fi
    create "$text" "$source"
    use_file "$source"
    if [[ $judge ]] && read_settings "$source" "$SCRATCH" && has_field "$SCRATCH/settings" taken no; then
        say "note: $judge does not take this language; for a file to paste: make new P=$problem_id EXT=cpp"
    fi
}

# solution_text SOURCE TITLE FUNCTION_JUDGE SETTING..
solution_text() {
    local marker setting language=language_of_${1##*.}
    marker=$(fact "$1" header)
    printf '%s\n' "$marker # $2" || return
    if [[ $4 ]]; then
        printf '%s\n' "$marker" || return
    fi
    for setting in "${@:4}"; do
        printf '%s\n' "$marker - $setting" || return
    done
    echo || return
    cat "tests/harness/languages/${!language}/templates/${3:-program}".*
}

start_helper() {
    local helper
    helper=$(find_helper "$problem_id" "$1") || die "$helper"
    if [[ $helper ]]; then
        say "kept $helper"
        return
    fi
    cat "tests/harness/templates/$1.rs" >"$SCRATCH/new" || die "cannot write the template"
    create "$SCRATCH/new" "tests/problems/$problem_id/$1.rs"
}

read -r -d '' -a roles <<<"${HELPERS//,/ }"
main "$@"
