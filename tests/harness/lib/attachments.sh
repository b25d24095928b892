# What the report shows below a verdict's notes. Whatever is cut says how much, and where the rest is.

indent() { LC_ALL=C awk '{ print "       " $0 }'; }

# report_attachments LABEL FOLDER [WHOLE_INPUT]: prints what the record there has to show.
report_attachments() {
    local attachment input=${3:-$(field "$2/record" input)}
    while read -r attachment; do
        # shellcheck disable=SC2086 # Its fields are single words.
        show_attachment "$1" "$2" "$input" $attachment
    done < <(field "$2/record" attachment)
}

# show_attachment LABEL FOLDER WHOLE_INPUT NAME EXTENT LINES BYTES
show_attachment() {
    local label=$1 folder=$2 whole=$3 name=$4 extent=$5 amount="$6 lines, $7 bytes" title=$4
    case $name in
    diff) title='diff (- expected, + got)' ;;
    transcript) title='last exchanges (< judge, > solution)' ;;
    esac
    detail "$title:"
    if [[ $name == diff ]]; then
        # Under `make watch` there may be room only for its first lines.
        diff -a "-U$((SCREEN_LINES ? 2 : 40))" "$folder/expected.shown" "$folder/diff.shown" | tail -n +4 | indent
    elif [[ -s $folder/$name.shown ]]; then
        indent <"$folder/$name.shown"
    else
        detail "  (empty)"
    fi
    if [[ $name != input && -f $folder/$name.kept ]]; then
        whole=$(keep_attachment "$label" "$folder" "$name")
    fi
    case $name/$extent in
    */endless) detail "  ... cut, of $amount; its first megabyte is in $whole" ;;
    diff/cut) detail "  ... cut: the output has $amount; all of it is in $whole" ;;
    */cut) detail "  ... cut, of $amount; all of it is in $whole" ;;
    esac
    if [[ $name == transcript ]]; then
        detail "transcript: $whole"
    fi
}

# keep_attachment LABEL FOLDER NAME: moves the whole file out of the scratch folder, and prints where to.
keep_attachment() {
    local kept
    case $3 in
    transcript) kept=target/transcripts/$1.txt ;;
    diff) kept=target/outputs/$1$(file_suffix).output ;;
    *) kept=target/outputs/$1$(file_suffix).$3 ;;
    esac
    if mkdir -p "${kept%/*}" && mv -f "$2/$3.kept" "$kept"; then
        printf '%s' "$kept"
    else
        printf '%s' 'no file: it could not be kept'
    fi
}

# show_log LOG LABEL: a compiler's first errors, each to its end. `make watch` sets SCREEN_LINES.
show_log() {
    local rows=${SCREEN_LINES:-40} most kept
    most=$((rows > 16 ? rows - 8 : 8))
    kept=target/outputs/$2$(file_suffix).log
    if ! LC_ALL=C tr -d '\000-\010\013-\037' <"$1" | LC_ALL=C awk -v most="$most" -f tests/harness/lib/first_errors.awk; then
        if mkdir -p "${kept%/*}" && cp "$1" "$kept"; then
            detail "all of it is in $kept"
        fi
    fi
}
