# Rust. languages/README.md says what a language defines. TOOL is what `rustc -vV` prints.
. tests/harness/languages/rs/frame.sh
. tests/harness/languages/rs/linking.sh

rs_find_tool() { rustc -vV 2>/dev/null; }

# Which compiler a script would start cannot be known, so then this prints nothing.
rs_tool_files() {
    local command compiler folder=$PWD
    command=$(command -v rustc)
    compiler=$(rustc --print sysroot)/bin/rustc
    [[ $command -ef $compiler || $command -ef ${command%/*}/rustup ]] || return 0
    printf '%s\n' "$compiler" "${RUSTUP_HOME:-$HOME/.rustup}/settings.toml"
    places_on_path rustc
    while [[ $folder == /* ]]; do
        printf '%s\n' "$folder"/rust-toolchain{,.toml}
        folder=${folder%/*}
    done
}

rs_has_edition_2024() { [[ $TOOL =~ ^rustc\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 85)); }

# rs_flags KIND SETTINGS: prints them one a line.
rs_flags() {
    local macro checks=(-C overflow-checks=on -C debug-assertions=on)
    case $1 in
    judge) printf '%s\n' -O ;;
    checked)
        printf '%s\n' "${checks[@]}" -C debuginfo=1
        rs_static_flags "$TOOL"
        ;;
    checked_fast | checked_helper) printf '%s\n' -O "${checks[@]}" -C debuginfo=1 ;;
    debug) printf '%s\n' "${checks[@]}" -g --cfg LOCAL ;;
    helper)
        printf '%s\n' -O -C overflow-checks=on
        rs_static_flags "$TOOL"
        ;;
    esac
    case $1 in
    judge) ;;
    # The solution may forbid what the fault log needs.
    checked*) printf '%s\n' --cap-lints allow ;;
    *) printf '%s\n' -A warnings ;;
    esac
    if [[ $TOOL == *apple-darwin* ]]; then
        printf '%s\n' -C "link-arg=$(macos_stack_flag "$1" "$2")"
    fi
    if [[ $1 != debug ]]; then
        for macro in $(field "$2" macros); do
            printf '%s\n' --cfg "$macro"
        done
    fi
}

# rs_compile KIND SOURCE OUTPUT SETTINGS
rs_compile() {
    local kind=$1 source=$2 output=$3 settings=$4 edition=2021
    if has_field "$settings" standard 2024 && rs_has_edition_2024; then
        edition=2024
    elif has_field "$settings" standard 2024; then
        echo "note: this rustc is too old for edition 2024, so 2021 is used" >>"$output.remarks"
    fi
    if rs_run_compiler "$edition" "$@" 2>"$output.messages"; then
        if [[ -s $output.messages ]]; then
            rs_messages warnings "$source" <"$output.messages" >>"$output.remarks"
        fi
        return
    fi
    # A helper has no header to name its edition.
    if [[ $kind == *helper ]] && rs_has_edition_2024 && rs_run_compiler 2024 "$@" 2>/dev/null; then
        return
    fi
    rs_messages errors "$source" <"$output.messages" >&2
    return 1
}

# rs_run_compiler EDITION KIND SOURCE OUTPUT SETTINGS
rs_run_compiler() {
    local edition=$1 kind=$2 source=$3 output=$4 settings=$5 command=(rustc) argument status
    if [[ $KEPT ]]; then
        # The judge's build takes longer, so it gets the cores first.
        command=(nice -n 5 rustc -C "incremental=$KEPT")
    fi
    rs_arguments "$kind" "$source" "$settings" >"$output.arguments" || return
    while IFS= read -r argument; do
        command+=("$argument")
    done <"$output.arguments"
    "${command[@]}" --edition "$edition" --crate-name program --out-dir "$WORK"
    status=$?
    dependencies_in "$WORK/program.d" | as_fields read >"$output.files"
    if ((status == 0)) && [[ $kind != alone ]]; then
        mv -f "$WORK/program" "$output" || return
    fi
    # On macOS a debugger looks for the symbols beside the program.
    if [[ $kind == debug && -d $WORK/program.dSYM ]]; then
        cp -R -L "$WORK/program.dSYM" "$output.dSYM"
    fi
    return "$status"
}

# rs_arguments KIND SOURCE SETTINGS: prints them one a line, with the file to compile.
rs_arguments() {
    rs_flags "$1" "$3" || return
    if [[ $1 == alone ]]; then
        echo --emit=metadata,dep-info
    else
        echo --emit=link,dep-info
    fi
    if is_function "$3" || rs_logs_faults "$1" "$3"; then
        rs_write_frame "$@"
    else
        printf '%s\n' "$2"
    fi
}

# rs_messages errors|warnings SOURCE: the errors in full, or a line for each warning about the source.
rs_messages() {
    WANTED=$1 SOURCE=$2 LC_ALL=C awk -f tests/harness/languages/rs/messages.awk
}

# rs_paste_warnings SOURCE SETTINGS: these are for a judge that might be any.
rs_paste_warnings() {
    local source=$1 settings=$2 folder=$2.warnings
    local check=(--crate-name program --crate-type lib --emit metadata --out-dir "$folder" --error-format short)
    if ! has_field "$settings" judge none || is_function "$settings"; then
        return
    fi
    mkdir -p "$folder" || return
    check+=(--cfg ONLINE_JUDGE)
    if rs_has_edition_2024; then
        rustc --edition 2024 -A warnings "${check[@]}" "$source" 2>&1 |
            sed -n '1s|^|warning: as edition 2024 (AtCoder) it fails: |p'
    fi
    if clippy-driver --version >/dev/null 2>&1; then
        echo 'msrv = "1.70"' >"$folder/.clippy.toml"
        CLIPPY_CONF_DIR=$folder clippy-driver --edition 2021 -A clippy::all -W clippy::incompatible_msrv \
            "${check[@]}" "$source" 2>&1 |
            sed -n '/MSRV/s|^\(.*\) warning: .* but |warning: \1 some judges have only Rust 1.70, but |p'
    else
        echo "skipped the search for library calls newer than Rust 1.70: it needs clippy"
    fi
}

rs_debugger() { become_debugger rust-; }
