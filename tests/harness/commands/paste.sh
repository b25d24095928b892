#!/usr/bin/env bash
# make paste [P=ID] [FORCE=1] [JOBS=K]
#     Check the file as a judge will get it, then copy it, or print it when piped. FORCE=1 skips the checks.
. tests/harness/lib/harness.sh
. tests/harness/lib/judging.sh
. tests/harness/lib/known_failures.sh

refuse() { die "$source was not copied: $1"; }
# Only for a file that a judge could still accept.
refuse_unless_forced() { refuse "$1. To take it anyway: make paste P=$(quoted "$source") FORCE=1"; }

main() {
    local source
    source=$(choose_source) || exit 2
    # What the user gets is this copy, which no later save can change. A judge would take a byte
    # order mark for a part of the code.
    mkdir "$SCRATCH/alone" || exit 2
    referee unmarked -- "$source" >"$SCRATCH/alone/${source##*/}" || exit 2
    printf '%s' "$source" >"$SCRATCH/chosen" || exit 2
    if is_forced; then
        warn "FORCE=1: $source was not checked"
    else
        check
    fi
}

# Prints the first file, in the order of the paste ranks, whose language its judge takes.
choose_source() {
    local candidate by_rank=()
    for candidate in "${problem_sources[@]}"; do
        by_rank[$(fact "$candidate" paste_rank)]=$candidate
    done
    if ((${#by_rank[@]} > 1)); then
        for candidate in "${by_rank[@]}"; do
            if ! read_settings "$candidate" "$SCRATCH/choice" || has_field "$SCRATCH/choice/settings" taken yes; then
                printf '%s' "$candidate"
                return
            fi
        done
    fi
    by_rank=("${by_rank[@]}")
    printf '%s' "${by_rank[0]}"
}

check() {
    local folder=$SCRATCH/solutions/$problem_id.${source##*.} copy=$SCRATCH/alone/${source##*/} has_cases=yes
    find_tool "$source" || refuse_unless_forced "checking it needs $(fact "$source" needs)"
    judge_solution "$problem_id" "$source" || has_cases=''
    if [[ $has_cases ]]; then
        summarize
    fi
    if [[ $(problem_verdict) == CE ]]; then
        refuse "it does not compile alone or in the workspace"
    fi
    if [[ -x $folder/solution ]]; then
        check_form "$copy" "$folder/settings"
        check_alone "$copy" "$folder"
    fi
    [[ $has_cases ]] || refuse_unless_forced "there are no cases in inputs/$problem_id to judge it by"
    case $(problem_verdict) in
    AC | LOOK) ;;
    JE) refuse_unless_forced "it could not be judged, for the fault above in a case, a setting or a helper" ;;
    SKIP) refuse_unless_forced "it could not be judged without the tool named above" ;;
    *) refuse_unless_forced "it does not pass its cases" ;;
    esac
    check_known_failures "$folder"
    referee unmarked -- "$source" | cmp -s - "$copy" || refuse "it changed while it was being checked"
    if [[ -e $folder/unchecked ]]; then
        warn "warning: the checked build did not finish, so an overflow or an uninitialised variable is not ruled out"
    fi
    show_warnings "$folder/settings"
}

# check_known_failures FOLDER
check_known_failures() {
    local failure input
    for failure in "target/stress/$problem_id"/*".${source##*.}.failure"; do
        if has_field "$failure" verdict WA; then
            prepare_helpers_quietly "$problem_id" "$1" brute
        fi
        if run_known_failure "$failure" "$1"; then
            continue
        fi
        input=$(kept_input "$failure")
        report_record "$input" "$1/again"
        if has_field "$1/again/record" verdict LOOK; then
            warn "warning: it got $(field "$failure" verdict) under stress on $input, and is not known to pass that now"
            continue
        fi
        warn "replay: $(field "$failure" replay)"
        warn "if that input is not valid, delete it: rm $(quoted "$input")"
        refuse_unless_forced "it got $(field "$failure" verdict) under stress, and does not pass that input yet"
    done
}

# check_form COPY SETTINGS
check_form() {
    local cause
    cause=$(describe paste_refusal "$1" "$2") || exit 2
    [[ -z $cause ]] || refuse_unless_forced "$cause"
}

# check_alone COPY FOLDER
check_alone() {
    local path output=$2/alone
    path=$(referee pulled_in -- "$2/settings" "$2/solution") || exit 2
    if [[ $path ]]; then
        fact "$source" pulled_in_advice
        refuse "it does not compile alone: it pulls in $path, which the judge will not have"
    fi
    : >"$output.files"
    : >"$output.sought"
    if ! language_call "$source" compile alone "$1" "$output" "$2/settings" >"$output.log" 2>&1; then
        show_log "$output.log" "$problem_id"
        refuse "it does not compile alone"
    fi
    keep_users_files "$1" "$output"
    path=$(referee pulled_in -- "$2/settings" "$output") || exit 2
    [[ -z $path ]] || refuse "it pulls in $path, which the judge will not have"
}

show_warnings() {
    if has_field "$1" taken no; then
        warn "warning: $(field "$1" judge) does not take this language"
    fi
    describe paste_warnings "$source" "$1"
    if language_has "$source" paste_warnings; then
        language_call "$source" paste_warnings "$source" "$1"
    fi
    return 0
}

# copy_to_clipboard FILE
copy_to_clipboard() {
    local tool
    for tool in pbcopy wl-copy 'xclip -selection clipboard' clip.exe; do
        # clip.exe reads the console's code page, which would garble anything but ASCII.
        if [[ $tool == clip.exe && $(LC_ALL=C tr -d '\001-\177' <"$1") ]]; then
            continue
        fi
        if has "${tool%% *}" && $tool <"$1" >/dev/null 2>&1; then
            return 0
        fi
    done
    return 1
}

choose_jobs
start_referee
select_one_problem
P=$problem_id
supervised main >&2 || exit
source=$(<"$SCRATCH/chosen")
if [[ -t 1 ]] && copy_to_clipboard "$SCRATCH/alone/${source##*/}"; then
    warn "copied $source to the clipboard"
else
    cat "$SCRATCH/alone/${source##*/}"
fi
