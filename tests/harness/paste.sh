#!/usr/bin/env bash
# make paste [P=ID] [FORCE=1]
#     Check the file as a judge will get it, then copy it, or print it when piped. FORCE=1 skips the checks.
. tests/harness/lib/common.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/build.sh

refuse() { die "$source was not handed over: $1. To take it anyway: make paste P=$(quoted "$source") FORCE=1"; }

check_alone() {
    find_tool "$source" || refuse "checking it needs $missing"
    set_compiler judge "$source"
    # The judge adds its own main to a function, so C++ is compiled but not linked.
    [[ $source == *.cpp ]] && compiler=("$cxx" -std=c++17 -c)
    run_compiler "$name" .compiled || refuse "it does not compile alone"
    [[ -s .compiled.files ]] && refuse "it pulls in $(head -n 1 .compiled.files), which the judge will not have"
    [[ $source == *.cpp ]] || warn_about_rust
}

warn_about_rust() {
    local line check=(--crate-name program --cfg ONLINE_JUDGE --emit metadata -o .checked --error-format short "$name")
    LC_ALL=C sed 's|//.*||' <"$name" | grep -a -n -w 'dbg!' | while IFS=: read -r line _; do
        warn "warning: $source:$line: a dbg! is left in"
    done
    if [[ $rust_version =~ ^rustc\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 85)); then
        rustc --edition 2024 -A warnings "${check[@]}" 2>&1 |
            sed -n '1s|^|warning: as edition 2024 (AtCoder) it fails: bins/|p'
    fi
    if clippy-driver --version >/dev/null 2>&1; then
        echo 'msrv = "1.70"' >.clippy.toml
        CLIPPY_CONF_DIR=. clippy-driver --edition 2021 -A clippy::all -W clippy::incompatible_msrv "${check[@]}" 2>&1 |
            sed -n '/MSRV/s|^\(.*\) warning: .* but |warning: bins/\1 some judges have only Rust 1.70, but |p'
    else
        warn "skipped the search for library calls newer than Rust 1.70: it needs clippy"
    fi
    return 0
}

check() {
    (($(wc -c <"$source") < 65536)) || refuse "it is not under 64 KB"
    mkdir "$scratch/alone" && cp "$source" "$scratch/alone/$name" && (cd "$scratch/alone" && check_alone) || exit 2
    P=$source CASE='' INPUTS='' bash "$harness/test.sh" || refuse "it does not pass its cases"
    cmp -s "$source" "$scratch/alone/$name" || refuse "it changed while it was being checked"
}

copy_to_clipboard() {
    local tool
    for tool in pbcopy wl-copy 'xclip -selection clipboard' clip.exe; do
        # clip.exe reads the console's code page, which would garble anything but ASCII.
        [[ $tool == clip.exe && $(LC_ALL=C tr -d '\001-\177' <"$1") ]] && continue
        has "${tool%% *}" && $tool <"$1" >/dev/null 2>&1 && warn "copied $source to the clipboard" && return
    done
    return 1
}

resolve_one_problem
# Where there are two files, the C++ one exists for a judge that takes no Rust.
source=${sources[${#sources[@]} - 1]}
name=${source##*/} checked=$source
if is_forced; then
    warn "FORCE=1: $source was not checked"
else
    supervised check >&2 || exit
    checked=$scratch/alone/$name
fi
{ [[ -t 1 ]] && copy_to_clipboard "$checked"; } || cat "$checked"
