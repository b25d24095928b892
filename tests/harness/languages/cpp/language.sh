# C++. languages/README.md says what a language defines.
. tests/harness/languages/cpp/compiler.sh
. tests/harness/languages/cpp/function.sh
. tests/harness/languages/cpp/headers.sh
. tests/harness/languages/cpp/judges_flags.sh
cpp_use "${TOOL%%$'\n'*}"

# cpp_compile KIND SOURCE OUTPUT SETTINGS
cpp_compile() {
    local kind=$1 source=$2 output=$3 settings=$4 wanted standard flags
    wanted=$(cpp_standard "$settings")
    standard=$(cpp_newest_up_to "$wanted")
    if [[ $standard != "$wanted" && $standard$wanted != *2b*23 && $standard$wanted != *2a*20 ]]; then
        echo "note: this C++ compiler is too old for $wanted, so $standard is used" >>"$output.remarks"
    fi
    cpp_probe "$output"
    if has_field "$settings" uses 'long double' && cpp_defines "$output" __LDBL_MANT_DIG__ 53; then
        echo "if_failed: here \`long double\` is only as precise as \`double\`; on the judge it is more" >>"$output.remarks"
    fi
    flags=$(cpp_flags "$kind" "$settings")
    if cpp_run_compiler "-std=$standard $flags" "$@" 2>"$output.messages"; then
        cpp_warnings "$source" <"$output.messages" >>"$output.remarks"
        return
    fi
    if [[ $flags == *-fsanitize* ]] && grep -q -i -E 'lib(asan|ubsan|clang_rt)|l(asan|ubsan)|fsanitize' "$output.messages"; then
        echo "note: this C++ compiler has no sanitizers, so only the library's assertions are checked" >>"$output.remarks"
        flags=${flags/"$CPP_SANITIZERS"/}
        if cpp_run_compiler "-std=$standard $flags" "$@" 2>"$output.messages"; then
            return
        fi
    fi
    # Debug mode refuses some code that the judge takes, and its messages are harder to read.
    if [[ $kind == debug ]]; then
        flags=${flags/"$CPP_DEBUG_MODE"/$CPP_ASSERTIONS}
        if cpp_run_compiler "-std=$standard $flags" "$@" 2>"$output.messages"; then
            return
        fi
    fi
    # A helper has no header to name its standard.
    if [[ $kind == *helper ]]; then
        if cpp_run_compiler "-std=$(cpp_newest_up_to gnu++23) $flags" "$@" 2>/dev/null; then
            return
        fi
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
    if grep -q 'exceeds limit of 2097152' "$1"; then
        echo "note: the judge has this limit on \`constexpr\` too: compute the value when the program runs"
    fi
    if grep -q 'sorry, unimplemented' "$1"; then
        echo "note: g++ cannot capture an array such as f[n][n] in a lambda: use CXX=clang++, or a vector"
    fi
}

# cpp_run_compiler FLAGS KIND SOURCE OUTPUT SETTINGS
cpp_run_compiler() {
    local kind=$2 source=$3 output=$4 settings=$5 root=$3 flags others library status
    read -r -d '' -a flags <<<"$1"
    read -r -d '' -a others < <(cpp_linking_flags "$kind" "$output" "$settings")
    if is_function "$settings"; then
        check_function "$source" "$settings" || return
        root=$WORK/frame.cpp
        cpp_print_frame "$source" "$settings" >"$root" || return
        others+=(-I.)
    fi
    # Polygon's helpers may write <testlib.h> for the file beside them.
    if [[ $kind == *helper ]]; then
        others+=(-idirafter "${source%/*}")
    fi
    if [[ $kind == judge ]]; then
        others+=(-Wall -Wno-sign-compare -Wno-unused-result -Wno-misleading-indentation -Wno-unknown-pragmas)
    else
        others+=(-w)
    fi
    if library=$(cpp_library_folder "$kind" "$output" "$settings" "${flags[@]}"); then
        others+=("-I$library")
    fi
    # GCC would follow a system's header that is a link, out of the system's folders.
    if cpp_is_gcc; then
        others+=(-fno-canonical-system-headers)
    fi
    cpp_run "${flags[@]}" "${others[@]}" -idirafter "$CPP_INCLUDE" -pipe -MD -MP -MF "$output.d" "$root" -o "$output"
    status=$?
    cpp_list_headers "$output" >"$output.files" || return
    return "$status"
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

cpp_debugger() { become_debugger; }

# cpp_lint SOURCE SETTINGS
cpp_lint() {
    local flags=(-std=c++17 -Wall -Wextra -Werror -fsyntax-only -idirafter "$CPP_INCLUDE")
    if has_field "$2" convention leetcode; then
        flags+=(-include tests/harness/languages/cpp/leetcode.hpp)
    fi
    cpp_run "${flags[@]}" -DLOCAL "$1" && cpp_run "${flags[@]}" -ULOCAL "$1"
}
