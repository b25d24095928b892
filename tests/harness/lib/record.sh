# Reading the referee's record, and wording its raw numbers. docs/design.md describes it.
# A process for each case would cost too much, so the results are the `record_` variables.
record_verdict=''
record_cpu=0
record_peak=0
record_input=''
record_notes=()
record_exhibits=()
# The result of `word_quantity` and `word_note`.
record_words=''

# read_record FOLDER [CAUSE]: with no record it is a JE, for that cause.
read_record() {
    local line
    record_verdict=JE
    record_cpu=0
    record_peak=0
    record_input=''
    record_notes=()
    record_exhibits=()
    if [[ ! -f $1/record ]]; then
        record_notes=("${2:-the referee ended without a verdict}")
        return
    fi
    while IFS= read -r line; do
        case $line in
        'verdict '*) record_verdict=${line#* } ;;
        'cpu '*) record_cpu=${line#* } ;;
        'peak '*) record_peak=${line#* } ;;
        'input '*) record_input=${line#* } ;;
        'exhibit '*) record_exhibits+=("${line#* }") ;;
        'note '*)
            word_note "${line#* }"
            record_notes+=("$record_words")
            ;;
        esac
    done <"$1/record"
}

# word_quantity time|wait|size NUMBER
word_quantity() {
    local tenths
    case $1 in
    # Rounded up, so that a time just over a limit never reads as the limit.
    time) record_words="$((($2 + 999) / 1000)) ms" ;;
    wait)
        tenths=$((($2 + 50000) / 100000))
        record_words="$((tenths / 10)).$((tenths % 10)) s"
        ;;
    size)
        tenths=$((($2 * 10 + 524288) / 1048576))
        record_words="$((tenths / 10)).$((tenths % 10)) MB"
        ;;
    esac
}

# word_note NOTE: its fields are text and quantities by turns.
word_note() {
    local rest=$1 text='' quantity
    while [[ $rest == *$'\t'*$'\t'* ]]; do
        text+=${rest%%$'\t'*}
        rest=${rest#*$'\t'}
        quantity=${rest%%$'\t'*}
        rest=${rest#*$'\t'}
        if [[ $quantity =~ ^(time|wait|size)\ [0-9]+$ ]]; then
            word_quantity "${quantity% *}" "${quantity#* }"
            text+=$record_words
        fi
    done
    record_words=$text$rest
}

# report_record LABEL: prints the line and the notes of the record that was read last.
report_record() {
    local note
    report_line "$record_verdict" "$1" "$record_cpu" "$record_peak"
    for note in "${record_notes[@]}"; do
        detail "$note"
    done
}

# report_exhibits FOLDER LABEL [WHOLE_INPUT]: prints what that record has to show.
report_exhibits() {
    local exhibit
    for exhibit in "${record_exhibits[@]}"; do
        # shellcheck disable=SC2086 # Its fields are single words.
        show_exhibit "$1" "$2" "${3:-$record_input}" $exhibit
    done
}
