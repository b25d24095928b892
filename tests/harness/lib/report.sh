# The report's lines and its counts. The referee's result folder is described in referee/result.rs.
# shellcheck disable=SC2034,SC2154 # Variables are shared with the commands and the other libraries.
passed=0 failed=0 skipped=0 width=24 language='' red='' green='' yellow='' plain='' erase=''
if [[ -t 1 ]]; then
    erase=$'\r\033[K'
    [[ $NO_COLOR || $TERM == dumb ]] || red=$'\033[31m' green=$'\033[32m' yellow=$'\033[33m' plain=$'\033[0m'
fi

progress() { [[ -z $erase ]] || printf '%s%s\r' "$erase" "${1//[[:cntrl:]]/?}"; }
detail() { say "     $1"; }

# fit_width NAME..: lines up the times after these cases of the problem.
fit_width() {
    local name
    width=0
    for name; do
        ((${#id} + 1 + ${#name} > width)) && width=$((${#id} + 1 + ${#name}))
    done
}

# headline VERDICT LABEL [TIME MEMORY [REMARK]]
headline() {
    local colour=$red line=${2//[[:cntrl:]]/?} padding=$((${#2} < width ? width - ${#2} : 0))
    [[ $1 == AC ]] && colour=$green
    [[ $1 == SKIP || $1 == STOP ]] && colour=$yellow
    [[ $3 ]] && printf -v line '%s%*s %9s %9s%s' "$line" "$padding" '' "$3" "$4" "${5:+  $5}"
    printf '%s%s%-4s%s %s%s\n' "$erase" "$colour" "$1" "$plain" "$line" "${language:+  $language}"
}

# Sets `language`, which ends each line about this solution, and `selector`, a P that picks it.
report_on() {
    language='' selector=$id
    [[ $1 == *.cpp ]] && language=c++
    [[ -f bins/$id.rs && -f bins/$id.cpp ]] && selector=$1
}

# report_failure VERDICT LABEL [REASON]
report_failure() {
    failed=$((failed + 1))
    headline "$1" "$2"
    [[ -z $3 ]] || detail "$3"
}

report_skip() {
    skipped=$((skipped + 1))
    headline SKIP "$id: $1"
}

# What a full run may pass over is a failure when it was asked for by name.
report_absent() { if [[ $P ]]; then report_failure JE "$id" "$1"; else report_skip "$1"; fi; }

report_log() { LC_ALL=C tr -d '\000-\010\013-\037' <"$1" | awk 'NR <= 40 { print "     " substr($0, 1, 200) }'; }

# read_result FOLDER: sets `verdict`, `time`, `memory` and `notes`.
read_result() {
    local line
    verdict=JE time='' memory='' notes=('the referee ended without a verdict')
    [[ -s $1/verdict ]] || return 0
    notes=()
    {
        IFS=$'\t' read -r verdict time memory
        while IFS= read -r line; do notes+=("$line"); done
    } <"$1/verdict"
}

# report_result FOLDER LABEL: prints the result that was last read, with its exhibits.
report_result() {
    local note transcript=target/transcripts/$2.txt
    headline "$verdict" "$2" "$time" "$memory"
    for note in "${notes[@]}"; do detail "$note"; done
    [[ $verdict == AC ]] && return
    exhibit input "$1/input"
    if [[ -f $1/expected ]]; then
        diff -a -U5 "$1/expected" "$1/got" | tail -n +4 >"$1/diff"
        exhibit 'diff (- expected, + got)' "$1/diff"
    fi
    exhibit output "$1/output"
    exhibit 'last exchanges (< judge, > solution)' "$1/exchanges"
    exhibit stderr "$1/stderr"
    [[ -f $1/transcript ]] && mkdir -p "${transcript%/*}" && mv -f "$1/transcript" "$transcript" &&
        detail "transcript: $transcript"
}

# report_again CASE [INPUTS]: the command that runs one case again.
report_again() { detail "again: make test P=$(quoted "$selector") CASE=$(quoted "$1")${2:+ INPUTS=$(quoted "$2")}"; }

exhibit() {
    [[ -s $2 ]] || return 0
    detail "$1:"
    LC_ALL=C sed 's/^/       /' "$2"
}

# Succeeds only if something was judged and nothing failed.
summarize() {
    local skips=''
    ((skipped)) && skips=", $skipped skipped"
    printf '%s%s\n' "$erase" "$passed passed, $failed failed$skips"
    ((passed > 0 && failed == 0))
}
