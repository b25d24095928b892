# Getting one solution ready for the referee: its settings, its builds and its helpers.
# All goes into a FOLDER of the caller's choice, each program under the name of its role.

# prepare ID SOURCE FOLDER CHECKED_KIND ROLE..: after `read_settings`. It reports what is in the way, and fails.
prepare() {
    local id=$1 source=$2 folder=$3 checked_kind=$4 judge_build checked_build='' status=0
    shift 4
    progress "building $source"
    if [[ ! -s $folder/settings ]] || has_field "$folder/settings" error; then
        report_failure JE "$id" "$(settings_error "$folder")"
        return 1
    fi
    require_tools "$id" "$source" "$folder/settings" || return
    if [[ -f target/results/$id/several_answers ]]; then
        : >"$folder/several_answers"
    fi
    build judge "$source" "$folder/solution" "$folder/settings" &
    judge_build=$!
    if has_field "$folder/settings" checked yes; then
        build "$checked_kind" "$source" "$folder/$checked_kind" "$folder/settings" &
        checked_build=$!
    fi
    prepare_helpers "$id" "$folder" "$@" || status=1

    if ! wait "$judge_build" && ((status == 0)); then
        report_compile_error CE "$id" "$source" "$folder/solution"
        status=1
    fi
    # The library's debug mode refuses some code. Then the referee turns to the optimised build.
    if [[ $checked_build ]] && ! wait "$checked_build"; then
        rm -f "$folder/$checked_kind"
    fi
    if [[ $WATCHED_FILES ]]; then
        cat "$folder"/*.files >>"$WATCHED_FILES"
        field "$folder/solution.sought" found >>"$WATCHED_FILES"
        field "$folder/solution.sought" absent >>"$AWAITED_FILES"
    fi
    if ((status == 0)); then
        show_remarks "$folder"
    fi
    return "$status"
}

# require_tools ID FILE SETTINGS
require_tools() {
    if find_tools "$2" "$3"; then
        return
    fi
    # shellcheck disable=SC2154 # `find_tools` sets it.
    report_skip "$1" "$2 needs $language_missing"
    return 1
}

# prepare_helpers ID FOLDER ROLE..: builds them side by side.
prepare_helpers() {
    local id=$1 folder=$2 role helper roles=() files=() builds=() index status=0
    shift 2
    if has_format "$id" && [[ ! -e $folder/format ]]; then
        printf '%s' "$(format_file "$id")" >"$folder/format"
    fi
    for role; do
        has_helper "$id" "$role" || continue
        if ! helper=$(find_helper "$id" "$role"); then
            report_failure JE "$id" "$helper"
            return 1
        fi
        require_tools "$id" "$helper" /dev/null || return
        roles+=("$role")
        files+=("$helper")
    done
    for index in "${!roles[@]}"; do
        build_helper "${files[index]}" "$folder/${roles[index]}" &
        builds+=($!)
    done
    for index in "${!roles[@]}"; do
        if ! wait "${builds[index]}" && ((status == 0)); then
            report_compile_error JE "$id" "${files[index]}" "$folder/${roles[index]}"
            status=1
        fi
    done
    return "$status"
}

# prepare_helpers_quietly ID FOLDER ROLE..: only once for a folder. It reports and counts nothing.
prepare_helpers_quietly() {
    if [[ ! -e $2/quietly_prepared ]]; then
        (prepare_helpers "$@") >/dev/null 2>&1 || return
        : >"$2/quietly_prepared"
    fi
}

# require_right_format ID FOLDER: after `prepare`. It reports a mistake, or cases that do not fit, and fails.
require_right_format() {
    local said
    if has_format "$1" && ! said=$(referee format -- "$2" "inputs/$1" 2>&1); then
        report_failure JE "$1" "$said"
        return 1
    fi
}

# note_format_mistake ID FOLDER: after `prepare`. No verdict depends on the format.
note_format_mistake() {
    local said
    if has_format "$1" && ! said=$(referee format -- "$2" 2>&1); then
        remark_once "note: $said"
    fi
}

# build_helper HELPER OUTPUT
build_helper() {
    : >"$2.remarks"
    if is_source "$1"; then
        printf '%s' "$1" >"$2.source"
        describe helper_settings "$1" "${2%/*}/settings" >"$2.settings" 2>"$2.log" || return
        build helper "$1" "$2" "$2.settings"
    else
        ln -sf "$PWD/$1" "$2"
    fi
}

# report_compile_error VERDICT ID FILE OUTPUT
report_compile_error() {
    if [[ ! -s $4.log ]] || grep -q -i 'No space left on device' "$4.log"; then
        report_failure JE "$2" "cannot build $3: the disk is full, or the compiler was stopped"
        return
    elif [[ $1 == CE ]]; then
        report_failure CE "$2"
    else
        report_failure JE "$2" "$3 does not compile"
    fi
    show_log "$4.log" "$2"
    grep -a '^note:' "$4.remarks" | details
}

# show_remarks FOLDER: notes on the header and the builds; and, for one problem, the first warnings.
show_remarks() {
    local line file warnings=0
    if has_field "$1/settings" note; then
        while IFS= read -r line; do
            remark_once "note: $line"
        done < <(field "$1/settings" note)
    fi
    for file in "$1/solution.remarks" "$1"/checked*.remarks; do
        while IFS= read -r line; do
            if [[ $line == note:* ]]; then
                remark_once "$line"
            elif [[ $line == warning:* ]] && is_one_problem && ((warnings++ < 4)); then
                plain_line "${line:0:200}"
            fi
        done <"$file"
    done
    if ((warnings > 4)); then
        plain_line "warning: and $((warnings - 4)) more"
    fi
}
