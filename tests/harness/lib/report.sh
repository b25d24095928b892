# The report's lines and its counts.
. tests/harness/lib/attachments.sh

report_passed=0
report_failed=0
report_skipped=0
# The skips that are LOOKs: something was judged.
report_undecided=0
# The first verdict of this problem that was not AC.
report_worst=''
report_width=24
report_language=''
report_said=''
ERASE_LINE=''
HAS_COLOUR=''
if [[ -t 1 ]]; then
    ERASE_LINE=$'\r\033[K'
    if [[ -z $NO_COLOR && $TERM != dumb ]]; then
        HAS_COLOUR=yes
    fi
fi

progress() {
    if [[ $ERASE_LINE ]]; then
        printf '%s%s\r' "$ERASE_LINE" "${1//[[:cntrl:]]/?}"
    fi
}

plain_line() { printf '%s%s\n' "$ERASE_LINE" "${1//[[:cntrl:]]/?}"; }
detail() { plain_line "     $1"; }

# As `detail`, for each line of standard input.
details() {
    local line
    while IFS= read -r line; do
        detail "$line"
    done
}

# A remark that holds for many files is made once.
remark_once() {
    if ! has_line "$report_said" "$1"; then
        report_said+=$1$'\n'
        plain_line "$1"
    fi
}

begin_problem() {
    report_language=''
    report_worst=''
}

# begin_solution SOURCE: its language ends each line from here on.
begin_solution() {
    local name=language_label_${1##*.}
    report_language=${!name}
}

# Keeps the files of two solutions of one problem apart.
file_suffix() { printf '%s' "${report_language:+.$report_language}"; }

# fit_width ID NAME..: lines up the times after these cases.
fit_width() {
    local id=$1 name
    shift
    report_width=0
    for name; do
        if ((${#id} + 1 + ${#name} > report_width)); then
            report_width=$((${#id} + 1 + ${#name}))
        fi
    done
}

# report_line VERDICT LABEL [TIME MEMORY [REMARK]]
report_line() {
    local line=${2//[[:cntrl:]]/?} colour='' plain='' padding=0
    if [[ $HAS_COLOUR ]]; then
        plain=$'\033[0m'
        case $1 in
        AC) colour=$'\033[32m' ;;
        SKIP | STOP | LOOK) colour=$'\033[33m' ;;
        *) colour=$'\033[31m' ;;
        esac
    fi
    if [[ $3 ]]; then
        if ((${#line} < report_width)); then
            padding=$((report_width - ${#line}))
        fi
        printf -v line '%s%*s %9s %9s%s' "$line" "$padding" '' "$3" "$4" "${5:+  $5}"
    fi
    printf '%s%s%-4s%s %s%s\n' "$ERASE_LINE" "$colour" "$1" "$plain" "$line" "${report_language:+  $report_language}"
}

# report_record LABEL FOLDER: prints the line and the notes of the referee's record there.
report_record() {
    local line verdict time
    while IFS= read -r line; do
        case $line in
        'verdict '*) verdict=${line#* } ;;
        'time '*) time=${line#* } ;;
        'memory '*) report_line "$verdict" "$1" "$time" "${line#* }" ;;
        'note '*) detail "${line#* }" ;;
        esac
    done <"$2/record"
}

# count VERDICT [HOW_MANY]
count() {
    local many=${2:-1}
    ((many)) || return 0
    case $1 in
    AC) report_passed=$((report_passed + many)) ;;
    SKIP) report_skipped=$((report_skipped + many)) ;;
    LOOK)
        report_skipped=$((report_skipped + many))
        report_undecided=$((report_undecided + many))
        ;;
    *) report_failed=$((report_failed + many)) ;;
    esac
    if [[ $1 != AC && ${report_worst:-LOOK} == LOOK ]]; then
        report_worst=$1
    fi
}

problem_verdict() { printf '%s' "${report_worst:-AC}"; }
anything_was_judged() { ((report_passed + report_failed + report_undecided)); }

# report_failure VERDICT LABEL [REASON]
report_failure() {
    count "$1"
    report_line "$1" "$2"
    if [[ $3 ]]; then
        details <<<"$3"
    fi
}

# report_skip ID REASON
report_skip() {
    count SKIP
    report_line SKIP "$1: $2"
}

# report_absent ID REASON: what a full run may pass over is a failure when it was asked for by name.
report_absent() {
    if is_one_problem; then
        report_failure JE "$1" "$2"
    else
        report_skip "$1" "$2"
    fi
}

# Succeeds only if something was judged and nothing failed.
summarize() {
    local skips=''
    if ((report_skipped)); then
        skips=", $report_skipped skipped"
    fi
    plain_line "$report_passed passed, $report_failed failed$skips"
    ((report_passed + report_undecided > 0 && report_failed == 0))
}
