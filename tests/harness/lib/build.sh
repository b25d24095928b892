# Building one file at a time with the bare compiler. A program is reused only if its stamp, which holds the
# compiler's version, the flags and the full text of every file that was read, is still the same.
# shellcheck disable=SC2034,SC2154 # Variables are shared with the commands and the other libraries.
rust_version='' cxx='' cxx_version='' PYTHON='' builds=() built=()

# Sets `missing` to the optional tool that a file needs and this machine lacks, and then fails.
find_tool() {
    case $1 in
    *.rs) [[ $rust_version ]] || rust_version=$(rustc -vV) || die "rustc is needed: https://rustup.rs" ;;
    *.cpp)
        missing='a C++ compiler'
        [[ $cxx_version ]] && return
        for cxx in "$CXX" g++ c++ clang++; do
            cxx_version=$("$cxx" --version 2>/dev/null) && return
        done
        return 1
        ;;
    *.py)
        missing=python3
        # Version managers put a slow script in front of the real one.
        [[ $PYTHON ]] || PYTHON=$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null) || return
        export PYTHON
        ;;
    esac
}

# set_compiler KIND SOURCE: sets `compiler` to the command, and `recipe` to all of a stamp but the files.
set_compiler() {
    local checks=(-C overflow-checks=on -C debug-assertions=on)
    compiler=(rustc --edition 2021 --crate-name program -A warnings)
    case $1 in
    judge) compiler+=(-O --cfg ONLINE_JUDGE) ;;
    checked) compiler+=(--cfg ONLINE_JUDGE "${checks[@]}" -C debuginfo=1) ;;
    checked-fast) compiler+=(-O --cfg ONLINE_JUDGE "${checks[@]}" -C debuginfo=1) ;;
    debug) compiler+=("${checks[@]}" -g) ;;
    helper) compiler+=(-O -C overflow-checks=on) ;;
    referee) compiler+=(-C opt-level=s) ;;
    unit) compiler+=(--test -C opt-level=1 "${checks[@]}") ;;
    esac
    recipe="$rust_version ${compiler[*]}"
    [[ $2 == *.cpp ]] || return 0
    compiler=("$cxx" -std=c++17 -O2 -DLOCAL)
    recipe="$cxx_version ${compiler[*]}"
}

# Sets `text` to a file's content without starting a process. Fails on a NUL byte, which bash cannot hold.
slurp() {
    local LC_ALL=C
    [[ -f $1 ]] && ! IFS= read -r -d '' text <"$1"
}

# compute_stamp LIST: sets `stamp` from `recipe` and the files that LIST names.
compute_stamp() {
    local file
    stamp=$recipe
    while IFS= read -r file; do
        slurp "$file" || return
        stamp+=$'\n'"$file ${#text}"$'\n'$text
    done <"$1"
}

# run_compiler SOURCE OUTPUT: runs `compiler`, and lists in OUTPUT.files the other files that it read.
run_compiler() {
    local line
    if [[ $1 == *.cpp ]]; then
        "${compiler[@]}" -MMD -MP -MF "$2.d" "$1" -o "$2" || return
    else
        "${compiler[@]}" --emit "link,dep-info=$2.d" "$1" -o "$2" || return
    fi
    # shellcheck disable=SC2162 # This is make syntax, so its backslashes are escapes.
    while read line; do
        if [[ $line == *: && $line != "$1:" ]]; then printf '%s\n' "${line%:}"; fi
    done <"$2.d" >"$2.files"
}

# compile SOURCE WORK: builds `program` by way of the scratch name WORK.
compile() {
    local before file is_settled=yes
    slurp "$1"
    before=$text
    : >"$2.started"
    run_compiler "$1" "$2" && printf '%s\n' "$1" >>"$2.files" || return
    # After a save in mid-build nobody knows which text was compiled, so there is no stamp.
    while IFS= read -r file; do
        [[ $file -nt $2.started ]] && is_settled=''
    done <"$2.files"
    compute_stamp "$2.files" && [[ $is_settled && $text == "$before" ]] || stamp=''
    printf '%s' "$stamp" >"$2.stamp"
    mkdir -p "${program%/*}" && rm -f "$program.stamp" && mv -f "$2" "$2.files" "$2.stamp" "${program%/*}"
}

# start_build KIND SOURCE: sets `program`, and builds it in the background if it is stale.
start_build() {
    local work=$scratch/build-${#builds[@]}
    program=$2
    [[ $2 == *.rs || $2 == *.cpp ]] || return 0
    program=target/build/$2/$1
    set_compiler "$1" "$2"
    [[ -x $program && -f $program.files ]] && compute_stamp "$program.files" &&
        slurp "$program.stamp" && [[ $text == "$stamp" ]] && return
    { mkdir -p "$work" && compile "$2" "$work/$1"; } >"$work.log" 2>&1 &
    builds+=($!) built+=("$2")
}

# Waits for the builds. If one failed, sets `broken` to its source and `log` to the compiler's text, and fails.
finish_builds() {
    local index
    broken=''
    for index in "${!builds[@]}"; do
        wait "${builds[index]}" || [[ $broken ]] || broken=${built[index]} log=$scratch/build-$index.log
    done
    builds=() built=()
    [[ -z $broken ]]
}

# build_now KIND SOURCE: sets `program`, or ends the command with the compiler's text.
build_now() {
    find_tool "$2" || die "$2 needs $missing"
    start_build "$1" "$2"
    [[ $1 == referee && ${builds[0]} && -t 2 ]] && warn "building the referee, once"
    finish_builds && return
    cat "$log" >&2
    die "$2 does not compile"
}

build_referee() {
    build_now referee "$harness/referee/main.rs"
    referee=$program
}
