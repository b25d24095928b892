# C++. docs/design.md says what a language defines.
. tests/harness/languages/cpp/function.sh
# The words of CXX before its first flag, as in `ccache g++`.
cpp_compiler=()
cpp_version=''
# The flags in CXX and in CXXFLAGS. They come last, so they win.
cpp_users_flags=()

cpp_find_tool() {
    local name flags=''
    if [[ $CXX ]]; then
        if [[ $CXX == *' -'* ]]; then
            flags=-${CXX#* -}
        fi
        read -r -a cpp_compiler <<<"${CXX%% -*}"
        # One path may hold spaces.
        if [[ -x ${CXX%% -*} ]]; then
            cpp_compiler=("${CXX%% -*}")
        fi
        cpp_version=$("${cpp_compiler[@]}" --version 2>/dev/null) || die "CXX=$CXX cannot be run"
    else
        for name in g++ c++ clang++; do
            cpp_compiler=("$name")
            if cpp_version=$("$name" --version 2>/dev/null); then
                break
            fi
        done
    fi
    read -r -a cpp_users_flags <<<"$flags $CXXFLAGS"
    [[ $cpp_version ]]
}

cpp_identity() { printf '%s\n' "$cpp_version" "$CXX $CXXFLAGS" "$CPATH:$CPLUS_INCLUDE_PATH"; }

# cpp_run FLAG..
cpp_run() { "${cpp_compiler[@]}" "$@" "${cpp_users_flags[@]}"; }

# cpp_standard SETTINGS: the header's version, in the judge's dialect. An unknown judge gets GNU's.
cpp_standard() {
    local judges wanted
    judges=$(field "$1" judge_standard)
    wanted=$(field "$1" standard)
    if [[ $wanted == c++* && $judges != c++* ]]; then
        wanted=gnu${wanted#c}
    fi
    echo "${wanted:-gnu++17}"
}

# cpp_newest_up_to STANDARD: prints that one if this compiler has it, and else its newest.
cpp_newest_up_to() {
    local versions version
    case $1 in
    *23) versions='23 2b 20 2a' ;;
    *20) versions='20 2a' ;;
    esac
    for version in $versions; do
        if cpp_run "-std=${1%??}$version" -E -x c++ /dev/null >/dev/null 2>&1; then
            echo "${1%??}$version"
            return
        fi
    done
    echo "${1%??}17"
}

# cpp_flags KIND SETTINGS: single words, so that they can be split at spaces.
cpp_flags() {
    local macro checks='-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
    checks+=' -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE -g1'
    case $1 in
    judge | alone | helper) echo -O2 ;;
    checked) echo "-Og $checks" ;;
    checked_fast) echo "-O1 $checks" ;;
    debug) echo "$checks -DLOCAL" ;;
    esac
    if [[ $1 != debug ]]; then
        for macro in $(field "$2" macros); do
            echo "-D$macro"
        done
    fi
    if [[ $1 != alone ]] && has_field "$2" main_needs_local; then
        echo -DLOCAL
    fi
}

# cpp_compile KIND SOURCE OUTPUT SETTINGS
cpp_compile() {
    local kind=$1 source=$2 output=$3 settings=$4 wanted standard flags
    wanted=$(cpp_standard "$settings")
    standard=$(cpp_newest_up_to "$wanted")
    if [[ $standard != "$wanted" && $standard$wanted != *2b*23 && $standard$wanted != *2a*20 ]]; then
        echo "note: this C++ compiler is too old for $wanted, so $standard is used" >>"$output.remarks"
    fi
    flags=$(cpp_flags "$kind" "$settings")
    if cpp_run_compiler "-std=$standard $flags" "$@" 2>"$output.messages"; then
        cpp_warnings "$source" <"$output.messages" >>"$output.remarks"
        return
    fi
    if [[ $flags == *-fsanitize* ]] && grep -q -i -E 'lib(asan|ubsan|clang_rt)|l(asan|ubsan)|fsanitize' "$output.messages"; then
        echo "note: this C++ compiler has no sanitizers, so only the library's assertions are checked" >>"$output.remarks"
        flags=${flags/-fsanitize=address,undefined -fno-sanitize-recover=all/}
        if cpp_run_compiler "-std=$standard $flags" "$@" 2>"$output.messages"; then
            return
        fi
    fi
    # A helper has no header to name its standard.
    if [[ $kind == helper ]]; then
        if cpp_run_compiler "-std=$(cpp_newest_up_to gnu++23) $flags" "$@" 2>/dev/null; then
            return
        fi
    elif has_field "$settings" judge none && has_field "$settings" standard ''; then
        echo "note: this was built as C++17; if the judge is newer, add \`//! - standard: c++20\`" >>"$output.remarks"
    fi
    cpp_advice "$output.messages" >>"$output.remarks"
    cpp_errors <"$output.messages" >&2
    return 1
}

# cpp_advice MESSAGES: notes on code that a judge takes, and that this compiler may not.
cpp_advice() {
    if grep -q -E 'std::.* has not been declared|(member of|in namespace) .{1,3}std' "$1"; then
        echo "note: a name in std is unknown: add its #include, which the judge's library may not need"
    fi
    if grep -q -E '\( *this +(const +)?auto' "$1"; then
        echo "note: \`this auto\` needs C++23, and g++ 14 or clang++ 18: name yours with CXX="
    fi
    if grep -q 'sorry, unimplemented' "$1"; then
        echo "note: g++ cannot capture an array such as f[n][n] in a lambda: use CXX=clang++, or a vector"
    fi
}

# cpp_run_compiler FLAGS KIND SOURCE OUTPUT SETTINGS
cpp_run_compiler() {
    local kind=$2 root=$3 output=$4 settings=$5 flags others=() precompiled status
    read -r -d '' -a flags <<<"$1"
    if is_function "$settings"; then
        check_function "$3" "$settings" || return
        mkdir -p "$output.frame" || return
        root=$output.frame/frame.cpp
        cpp_print_frame "$3" "$settings" >"$root" || return
        others+=(-I.)
    fi
    case $kind in
    # The judge adds its own main to a file that keeps one under LOCAL, so this is not linked.
    alone) others+=(-c) ;;
    judge) others+=(-Wall -Wno-sign-compare -Wno-unused-result -Wno-misleading-indentation -Wno-unknown-pragmas) ;;
    *) others+=(-w) ;;
    esac
    if [[ $kind != alone ]] && cpp_can_precompile "$settings" && precompiled=$(cpp_precompiled "${flags[@]}"); then
        others+=("-I$precompiled")
    fi
    cpp_run "${flags[@]}" "${others[@]}" -pipe -MD -MP -MF "$output.d" "$root" -o "$output"
    status=$?
    dependencies_in "$output.d" | cpp_users_headers >"$output.files"
    return "$status"
}

# cpp_can_precompile SETTINGS: only GCC finds a precompiled header by itself.
cpp_can_precompile() {
    [[ $cpp_version == *'Free Software Foundation'* ]] || return
    has_field "$1" can_precompile || has_field "$1" convention leetcode
}

# cpp_precompiled FLAG..: prints a folder that holds <bits/stdc++.h> precompiled with these flags.
cpp_precompiled() {
    local key folder work
    key=$({ cpp_identity && echo "$*"; } | cksum)
    folder=target/precompiled/${key// /_}
    if [[ ! -f $folder/bits/stdc++.h.gch ]]; then
        work=$(mktemp -d "$SCRATCH/header.XXXXXX") || return
        echo '#include <bits/stdc++.h>' >"$work/all.h" || return
        # The compiler reads this one where the precompiled one does not fit.
        echo '#include_next <bits/stdc++.h>' >"$work/stdc++.h" || return
        cpp_run "$@" -w -x c++-header "$work/all.h" -o "$work/stdc++.h.gch" 2>/dev/null || return
        mkdir -p "$folder/bits" || return
        mv -f "$work/stdc++.h" "$work/stdc++.h.gch" "$folder/bits/" || return
    fi
    echo "$folder"
}

# Keeps the paths on standard input that are not the compiler's or the system's own.
cpp_users_headers() {
    local system
    system=$(
        unset CPATH CPLUS_INCLUDE_PATH
        "${cpp_compiler[@]}" -E -v -x c++ /dev/null 2>&1 | sed -n '/^#include <...>/,/^End of search/s/^ \(\/[^ ]*\).*/\1/p'
    )
    # People put headers of their own in /usr/local/include.
    SYSTEM=$system awk '
        BEGIN { count = split(ENVIRON["SYSTEM"] "\ntarget/precompiled", folders, "\n") }
        {
            for (number = 1; number <= count; number++) {
                if (folders[number] != "/usr/local/include" && index($0, folders[number] "/") == 1) next
            }
            print
        }'
}

# cpp_warnings SOURCE: a line for each warning about it.
cpp_warnings() {
    SOURCE=$1 LC_ALL=C awk 'index($0, ENVIRON["SOURCE"] ":") == 1 && sub(/ warning:/, "") { print "warning: " $0 }'
}

# The compiler's text without its warnings.
cpp_errors() {
    LC_ALL=C awk '
        /: warning: / { in_warning = 1 }
        /error|undefined|Undefined|: In |^In file/ && !/: warning: / && !/^ +[0-9]* \|/ { in_warning = 0 }
        !in_warning'
}

cpp_lint() {
    if cpp_find_tool; then
        step 'C++ warnings' cpp_lint_files
    else
        skip_step 'C++ warnings' 'a C++ compiler'
    fi
}

cpp_lint_files() {
    local source define flags status=0
    while IFS= read -r source; do
        flags=(-std=c++17 -Wall -Wextra -Werror -fsyntax-only)
        read_settings "$source" "$SCRATCH"
        if has_field "$SCRATCH/settings" convention leetcode; then
            flags+=(-include vector -include string -include tests/harness/languages/cpp/leetcode.hpp)
        fi
        for define in -DLOCAL -ULOCAL; do
            cpp_run "${flags[@]}" "$define" "$source" || status=1
        done
    done < <(each '*.cpp' printf '%s\n')
    return "$status"
}
