# Getting one solution ready for the referee: its settings, its builds and its helpers.
# All goes into a FOLDER of the caller's choice, and the referee's options are set.

# read_settings SOURCE FOLDER: writes FOLDER/settings. If it fails, `settings_error` says why.
read_settings() {
    mkdir -p "$2"
    referee_begin "$1"
    add_header_options "$1"
    referee settings >"$2/settings" 2>"$2/settings.error"
}

settings_error() {
    if [[ -s $1/settings.error ]]; then
        cat "$1/settings.error"
    else
        echo "cannot write in target/tmp: the disk may be full"
    fi
}

# prepare ID SOURCE FOLDER CHECKED_KIND ROLE..: reports what is in the way, and fails.
prepare() {
    local id=$1 source=$2 folder=$3 checked_kind=$4 judge_build checked_build='' status=0
    shift 4
    progress "building $source"
    if ! read_settings "$source" "$folder"; then
        report_failure JE "$id" "$(settings_error "$folder")"
        return 1
    fi
    require_tool "$id" "$source" || return
    build judge "$source" "$folder/solution" "$folder/settings" &
    judge_build=$!
    if has_field "$folder/settings" checked yes; then
        build "$checked_kind" "$source" "$folder/checked" "$folder/settings" &
        checked_build=$!
    fi
    prepare_helpers "$id" "$source" "$folder" "$@" || status=1

    if wait "$judge_build"; then
        referee_add "solution=$folder/solution"
    elif ((status == 0)); then
        report_compile_error CE "$id" "$source" "$folder/solution"
        status=1
    fi
    if [[ $checked_build ]] && wait "$checked_build"; then
        referee_add "checked_build=$folder/checked"
    elif [[ $checked_build ]] && ((status == 0)); then
        plain_line "note: the checked build of $source does not compile, so it is left out"
        show_log "$folder/checked.log" "$id"
    fi
    if [[ $WATCHED_FILES ]]; then
        cat "$folder"/*.files >>"$WATCHED_FILES"
    fi
    if ((status == 0)); then
        show_remarks "$folder"
    fi
    return "$status"
}

# require_tool ID FILE
require_tool() {
    if find_tool "$2"; then
        return
    fi
    report_skip "$1" "$2 needs $(language_property "$2" needs)"
    return 1
}

# prepare_helpers ID SOURCE FOLDER ROLE..: builds them side by side.
prepare_helpers() {
    local id=$1 source=$2 folder=$3 role helper roles=() files=() builds=() index status=0
    shift 3
    for role; do
        has_helper "$id" "$role" || continue
        if ! helper=$(find_helper "$id" "$role"); then
            report_failure JE "$id" "$helper"
            return 1
        fi
        require_tool "$id" "$helper" || return
        roles+=("$role")
        files+=("$helper")
    done
    for index in "${!roles[@]}"; do
        build_helper "${roles[index]}" "${files[index]}" "$source" "$folder" &
        builds+=($!)
    done
    for index in "${!roles[@]}"; do
        if wait "${builds[index]}"; then
            add_helper_option "${roles[index]}" "${files[index]}" "$folder"
        elif ((status == 0)); then
            report_compile_error JE "$id" "${files[index]}" "$folder/${roles[index]}"
            status=1
        fi
    done
    return "$status"
}

# build_helper ROLE HELPER SOURCE FOLDER
build_helper() {
    is_source "$2" || return 0
    helper_settings "$@" >"$4/$1.settings" || return
    build helper "$2" "$4/$1" "$4/$1.settings"
}

# A brute force may be an earlier solution, so it is built much as the solution is.
helper_settings() {
    local style=program macros=ONLINE_JUDGE
    printf '%s\n' "memory $((1536 << 20))" "stack $((256 << 20))"
    if [[ $1 == brute ]]; then
        if function_judge "$2" >/dev/null; then
            style=function
        fi
        if [[ ${2##*.} == "${3##*.}" ]]; then
            macros=$(field "$4/settings" macros)
        fi
        printf '%s\n' "macros $macros" "function $(field "$4/settings" function)"
    fi
    echo "style $style"
}

# add_helper_option ROLE HELPER FOLDER. An executable runs where it is, beside its own files.
add_helper_option() {
    local program=$2
    if is_source "$2"; then
        program=$3/$1
    fi
    case $1 in
    generate) referee_add "generator=$program" ;;
    check) referee_add "checker=$program" ;;
    interact) referee_add "interactor=$program" ;;
    brute) referee_add "brute=$program" ;;
    esac
    if [[ $1 == brute ]] && is_source "$2"; then
        referee_add "brute_style=$(field "$program.settings" style)"
    fi
}

# report_compile_error VERDICT ID FILE OUTPUT
report_compile_error() {
    local line
    if [[ ! -s $4.log ]] || grep -q -i 'No space left on device' "$4.log"; then
        report_failure JE "$2" "cannot build $3: the disk is full, or the compiler was stopped"
        return
    elif [[ $1 == CE ]]; then
        report_failure CE "$2"
    else
        report_failure JE "$2" "$3 does not compile"
    fi
    show_log "$4.log" "$2"
    while IFS= read -r line; do
        if [[ $line == note:* ]]; then
            detail "$line"
        fi
    done <"$4.remarks"
}

# show_remarks FOLDER: notes on the header and the builds; and, for one problem, the first warnings.
show_remarks() {
    local line file warnings=0
    while IFS= read -r line; do
        if [[ $line == 'note '* ]]; then
            remark_once "note: ${line#* }"
        fi
    done <"$1/settings"
    for file in "$1/solution.remarks" "$1/checked.remarks"; do
        [[ -f $file ]] || continue
        while IFS= read -r line; do
            if [[ $line == note:* ]]; then
                remark_once "$line"
            elif is_one_problem && ((warnings++ < 4)); then
                plain_line "${line:0:200}"
            fi
        done <"$file"
    done
    if ((warnings > 4)); then
        plain_line "warning: and $((warnings - 4)) more"
    fi
}
