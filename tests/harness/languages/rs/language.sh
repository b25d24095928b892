# Rust. docs/design.md says what a language defines.
. tests/harness/languages/rs/advice.sh
. tests/harness/languages/rs/frame.sh
rs_version=''

# Through rustup this takes a third of a cached run, so `make test` starts it ahead of need.
rs_ask_version() { exec 9< <(rustc -vV 2>/dev/null); }

rs_find_tool() {
    if [[ -z $rs_version ]]; then
        IFS= read -r -d '' rs_version 2>/dev/null <&9
        rs_version=${rs_version%$'\n'}
    fi
    # Nobody asked ahead, or the answer did not come.
    if [[ $rs_version != 'rustc '* ]]; then
        rs_version=$(rustc -vV)
    fi
}

rs_identity() { printf '%s\n' "${rs_is_any_version:-$rs_version}"; }

rs_has_edition_2024() { [[ $rs_version =~ ^rustc\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 85)); }

# rs_static_flags FLAG..: a stress run starts its programs thousands of times, and a static one starts sooner.
rs_static_flags() {
    if [[ $rs_version == *linux-gnu* && $(cc -print-file-name=libc.a 2>/dev/null) == /* ]]; then
        printf '%s\n' -C target-feature=+crt-static -C relocation-model=static "$@"
    fi
}

# rs_flags KIND SETTINGS: prints them one a line.
rs_flags() {
    local macro checks=(-C overflow-checks=on -C debug-assertions=on)
    case $1 in
    judge) printf '%s\n' -O ;;
    checked)
        printf '%s\n' "${checks[@]}" -C debuginfo=1
        rs_static_flags
        ;;
    checked_fast | checked_helper) printf '%s\n' -O "${checks[@]}" -C debuginfo=1 ;;
    debug) printf '%s\n' "${checks[@]}" -g --cfg LOCAL ;;
    helper)
        printf '%s\n' -O -C overflow-checks=on
        rs_static_flags
        ;;
    referee)
        printf '%s\n' -C opt-level=2 -C lto=off
        # Unless these two are linked in, a static program starts others by the slower fork.
        rs_static_flags -C link-arg=-Wl,-u,posix_spawn_file_actions_addchdir_np,-u,gnu_get_libc_version
        ;;
    unit) printf '%s\n' --test -C opt-level=1 "${checks[@]}" ;;
    esac
    case $1 in
    judge) ;;
    # The solution may forbid what the fault log needs.
    checked*) printf '%s\n' --cap-lints allow ;;
    *) printf '%s\n' -A warnings ;;
    esac
    if [[ $rs_version == *apple-darwin* && $1 != referee ]]; then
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
    if [[ $kind == judge || $kind == debug ]]; then
        rs_advice "$source" "$output.messages" >>"$output.remarks"
    fi
    return 1
}

# rs_run_compiler EDITION KIND SOURCE OUTPUT SETTINGS: rustc reuses its earlier work only when it
# works in the same folder. That exists only while one build holds it; any other at that time starts afresh.
rs_run_compiler() (
    edition=$1 kind=$2 source=$3 output=$4 settings=$5
    folder=target/build/${source//../up}/building
    if [[ $kind == checked ]] && mkdir -p "${folder%/*}" && mkdir "$folder" 2>/dev/null; then
        trap 'rm -rf "$folder"' EXIT
        # The judge's build takes longer, so it gets the cores first.
        command=(nice -n 5 rustc -C "incremental=${folder%/*}/incremental")
    else
        folder=$output.parts
        mkdir -p "$folder" || exit
        command=(rustc)
    fi
    rs_arguments "$kind" "$source" "$folder" "$settings" >"$output.arguments" || exit
    while IFS= read -r argument; do
        command+=("$argument")
    done <"$output.arguments"
    "${command[@]}" --edition "$edition" --crate-name program --out-dir "$folder"
    status=$?
    dependencies_in "$folder/program.d" | rs_without_frame "$folder" >"$output.files"
    if ((status == 0)) && [[ $kind != alone ]]; then
        mv -f "$folder/program" "$output" || exit
    fi
    # On macOS a debugger looks for the symbols beside the program.
    if [[ $kind == debug && -d $folder/program.dSYM ]]; then
        cp -R -L "$folder/program.dSYM" "$output.dSYM"
    fi
    exit "$status"
)

# rs_arguments KIND SOURCE FOLDER SETTINGS: prints them one a line, with the file to compile.
rs_arguments() {
    rs_flags "$1" "$4" || return
    if [[ $1 == alone ]]; then
        echo --emit=metadata,dep-info
    else
        echo --emit=link,dep-info
    fi
    if is_function "$4" || rs_logs_faults "$1" "$4"; then
        rs_write_frame "$@"
    else
        printf '%s\n' "$2"
    fi
}

# rs_without_frame FOLDER: keeps the paths on standard input that are not the frame's own.
rs_without_frame() {
    local path
    while IFS= read -r path; do
        if [[ ${path%/*} != "$1" ]]; then
            printf '%s\n' "$path"
        fi
    done
}

# rs_messages errors|warnings SOURCE: the errors in full, or a line for each warning about the source.
rs_messages() {
    WANTED=$1 SOURCE=$2 LC_ALL=C awk -f tests/harness/languages/rs/messages.awk
}

# rs_paste_warnings SOURCE SETTINGS: these are for a judge that might be any.
rs_paste_warnings() {
    local source=$1 settings=$2 folder=$SCRATCH/rs_warnings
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

rs_lint() {
    if has rustfmt; then
        step rustfmt each '*.rs' rustfmt --check --edition 2021
    else
        skip_step rustfmt rustfmt
    fi
    step clippy cargo-clippy clippy --quiet --all-targets -- -D warnings
}
