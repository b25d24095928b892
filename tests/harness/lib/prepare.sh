# Getting one solution ready for the referee: its settings, its builds and its helpers.
# shellcheck disable=SC2154 # Variables are shared with the commands and the other libraries.

# prepare SOURCE CHECKED_KIND ROLE..: sets `options` for the referee. Reports what is in the way, and fails.
prepare() {
    local source=$1 checked_kind=$2 role file wants_checks files=("$1") roles=(program) index
    shift 2
    if ! wants_checks=$("$referee" checked "$source" 2>&1); then
        report_failure JE "$id" "$wants_checks"
        return 1
    fi
    for role; do
        find_helper "$role" || { report_failure JE "$id" "$fault" && return 1; }
        [[ $helper ]] && files+=("$helper") roles+=("$role")
    done
    for file in "${files[@]}"; do
        find_tool "$file" || { report_skip "$file needs $missing" && return 1; }
    done

    start_build judge "$source"
    options=("source=$source" "program=$program")
    if [[ $source == *.rs && $wants_checks == true ]]; then
        start_build "$checked_kind" "$source"
        options+=("checked=$program")
    fi
    for ((index = 1; index < ${#files[@]}; index++)); do
        start_build helper "${files[index]}"
        options+=("${roles[index]}=$program")
    done
    finish_builds && return
    if [[ $broken == "$source" ]]; then
        report_failure CE "$id"
    else
        report_failure JE "$id" "$broken does not compile"
    fi
    report_log "$log"
    return 1
}
