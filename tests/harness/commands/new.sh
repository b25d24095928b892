#!/usr/bin/env bash
# make new P=ID [URL=...] [EXT=rs|cpp|java|py] [HELPERS="format brute generate validate check interact"] [OPEN=code]
#     Start a problem from a template, or add helpers or another language to one. OPEN gets each new file.
. tests/harness/lib/harness.sh
. tests/harness/lib/copies.sh
. tests/harness/lib/manifest.sh
created_files=()

# `make listen` passes a title, and settings as `key: value`.
main() {
    local role file
    check_request
    start_referee
    choose_problem
    if [[ -z ${problem_sources[0]} ]]; then
        start_solution "$@"
        remember_start "$1"
    elif [[ -z ${roles[0]} ]]; then
        [[ $EXT && ! -e bins/$problem_id.$EXT ]] || die "${problem_sources[0]} exists, and is left as it is"
        add_language
        remember_start "$1"
    fi
    for role in "${roles[@]}"; do
        if [[ $role == format ]]; then
            start_format
        else
            start_helper "$role"
        fi
    done
    refresh_manifest || warn "the problem works without it"
    if [[ $OPEN ]]; then
        for file in "${created_files[@]}"; do
            "$OPEN" "$file" || warn "$OPEN could not open $file"
        done
    fi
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
        if ! [[ $role =~ ^(format|brute|generate|validate|check|interact)$ ]]; then
            die "HELPERS takes format, brute, generate, validate, check and interact, not '$role'"
        fi
    done
    if [[ $URL =~ [[:space:][:cntrl:]\<\>] ]]; then
        die "URL must not hold spaces, line breaks, < or >"
    fi
    require_known_ending
    check_opener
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
        if [[ -z $URL ]] && is_id_without_judge "$id" "$P"; then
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
    local source=bins/$problem_id.${EXT:-rs} judge=$2 template text=$SCRATCH/new
    template=$(solution_template "$judge")
    referee start -- "$template" "$1" "${@:3}" >"$text" || die "cannot start $source from $template"
    if [[ $source == *.rs ]]; then
        if write_draft use "$text" "$SCRATCH/blocks" 2>"$SCRATCH/blocks.log"; then
            text=$SCRATCH/blocks/draft
        else
            # In a contest, the file is wanted all the same.
            warn "the blocks of $template were not copied; after mending it, run make use: $(<"$SCRATCH/blocks.log")"
        fi
    fi
    create "$text" "$source"
    created_files+=("$source")
    use_file "$source"
    if [[ $judge ]] && read_settings "$source" "$SCRATCH" && has_field "$SCRATCH/settings" taken no; then
        say "note: $judge does not take this language; for a file to paste: make new P=$problem_id EXT=cpp"
    fi
}

# solution_template FUNCTION_JUDGE
solution_template() {
    local own=bins/templates/solution.${EXT:-rs} language=language_of_${EXT:-rs}
    if [[ -z $1 && -e $own ]]; then
        echo "$own"
    else
        echo "tests/harness/languages/${!language}/templates/${1:-program}".*
    fi
}

start_format() {
    if has_format "$problem_id"; then
        say "kept $(format_file "$problem_id")"
    else
        copy_template tests/harness/templates/format.txt "$(format_file "$problem_id")"
    fi
}

start_helper() {
    local helper template
    helper=$(find_helper "$problem_id" "$1") || die "$helper"
    if [[ $helper ]]; then
        say "kept $helper"
        return
    fi
    template=$(helper_template "$1")
    copy_template "$template" "tests/problems/$problem_id/$1.${template##*.}"
}

# copy_template TEMPLATE FILE
copy_template() {
    cat "$1" >"$SCRATCH/new" || die "cannot write the template"
    create "$SCRATCH/new" "$2"
    created_files+=("$2")
}

# helper_template ROLE: in EXT, or else in the solution's language. A language may have none.
helper_template() {
    local name=$1 language=language_of_${EXT:-${problem_sources[0]##*.}}
    if [[ $1 == brute ]]; then
        read_settings "${problem_sources[0]}" "$SCRATCH"
        if is_function "$SCRATCH/settings"; then
            name=brute_$(field "$SCRATCH/settings" convention)
        fi
    fi
    if [[ -f tests/harness/templates/$name.${!language} ]]; then
        echo "tests/harness/templates/$name.${!language}"
    else
        echo "tests/harness/templates/$name.rs"
    fi
}

read -r -d '' -a roles <<<"${HELPERS//,/ }"
main "$@"
