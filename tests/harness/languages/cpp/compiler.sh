# The C++ compiler: which one it is, what it can do, and the flags of each kind of build.
CPP_SANITIZERS='-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'
# Each has a macro for GCC's library and one for clang's. Debug mode makes `lower_bound` linear.
CPP_DEBUG_MODE='-D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG'
CPP_ASSERTIONS='-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE'

# The words of CXX before its first flag, as in `ccache g++`.
cpp_compiler=()
# The flags in CXX and in CXXFLAGS. They come last, so they win.
cpp_users_flags=()

# cpp_use COMMAND
cpp_use() {
    local flags=''
    if [[ $1 == *' -'* ]]; then
        flags=-${1#* -}
    fi
    read -r -a cpp_compiler <<<"${1%% -*}"
    # One path may hold spaces.
    if [[ -x ${1%% -*} ]]; then
        cpp_compiler=("${1%% -*}")
    fi
    read -r -a cpp_users_flags <<<"$flags $CXXFLAGS"
}

# Prints the command, and below it what that says of its version.
cpp_find_tool() {
    local command version commands=(g++ c++ clang++)
    if [[ $CXX ]]; then
        commands=("$CXX")
    fi
    for command in "${commands[@]}"; do
        cpp_use "$command"
        if version=$("${cpp_compiler[@]}" --version 2>/dev/null); then
            printf '%s\n' "$command" "$version"
            return
        fi
    done
    [[ -z $CXX ]] || die "CXX=$CXX cannot be run"
    return 1
}

# cpp_identity SETTINGS
cpp_identity() {
    printf '%s\n' "$CXXFLAGS" "$CPATH:$CPLUS_INCLUDE_PATH"
    cpp_describe_processor "$1"
}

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
        if cpp_takes "-std=${1%??}$version"; then
            echo "${1%??}$version"
            return
        fi
    done
    echo "${1%??}17"
}

cpp_is_gcc() { [[ $TOOL == *'Free Software Foundation'* ]]; }

# cpp_takes FLAG..
cpp_takes() { cpp_run "$@" -E -x c++ /dev/null >/dev/null 2>&1; }

# cpp_probe OUTPUT: writes the compiler's macros in OUTPUT.macros, and its folders in OUTPUT.search.
cpp_probe() { LC_ALL=C cpp_run -E -dM -v -x c++ /dev/null >"$1.macros" 2>"$1.search"; }

# cpp_defines OUTPUT NAME [VALUE]: after `cpp_probe`.
cpp_defines() { [[ $(<"$1.macros")$'\n' == *"#define $2 ${3:-1}"$'\n'* ]]; }

# cpp_own_paths OUTPUT: the folders that the compiler searches, and the files that it reads, for an
# empty program and with none of the user's headers.
cpp_own_paths() (
    unset CPATH CPLUS_INCLUDE_PATH
    flags=()
    is_value=''
    for flag in "${cpp_users_flags[@]}"; do
        if [[ $is_value ]]; then
            is_value=''
            continue
        fi
        case $flag in
        -I | -isystem | -iquote | -idirafter | -include | -imacros) is_value=yes ;;
        -I* | -isystem* | -iquote* | -idirafter* | -include* | -imacros*) ;;
        *) flags+=("$flag") ;;
        esac
    done
    # People put headers of their own in /usr/local/include.
    LC_ALL=C "${cpp_compiler[@]}" "${flags[@]}" -E -v -MD -MP -MF "$1.empty.d" -x c++ /dev/null 2>&1 >/dev/null |
        cpp_folders | grep -v '/usr/local/include$'
    dependencies_in "$1.empty.d"
)

# From the text of `-v`: the folders that are searched, and those that would be if they existed.
cpp_folders() {
    LC_ALL=C sed -n \
        -e 's/^ignoring nonexistent directory "\(.*\)"$/\1/p' \
        -e 's/ (framework directory)$//' \
        -e '/^#include "/,/^End of search/s/^ //p'
}

# cpp_flags KIND SETTINGS: single words, so that they can be split at spaces.
cpp_flags() {
    local kind=$1 settings=$2 macro
    # Judges run on x86, and on ARM Linux a plain `char` would be unsigned.
    echo -fsigned-char
    case $kind in
    judge | alone | helper) echo -O2 ;;
    checked) echo -Og "$CPP_DEBUG_MODE" ;;
    checked_fast | checked_helper) echo -O1 "$CPP_ASSERTIONS" ;;
    debug) echo -DLOCAL "$CPP_DEBUG_MODE" ;;
    esac
    if [[ $kind == checked* || $kind == debug ]]; then
        cpp_checking_flags
    fi
    # With the variables, and not only the lines. Clang would leave out those of the library's types.
    if [[ $kind == debug ]]; then
        echo -g
        cpp_is_gcc || echo -fstandalone-debug
    fi
    if [[ $kind != debug ]]; then
        for macro in $(field "$settings" macros); do
            echo "-D$macro"
        done
    fi
    cpp_judges_flags "$kind" "$settings"
    if [[ $kind != alone ]] && has_field "$settings" main_needs_local; then
        echo -DLOCAL
    fi
}

cpp_checking_flags() {
    echo -g1 "$CPP_SANITIZERS"
    if cpp_takes -ftrivial-auto-var-init=pattern; then
        echo -ftrivial-auto-var-init=pattern
    fi
}

# cpp_linking_flags KIND OUTPUT SETTINGS
cpp_linking_flags() {
    # The judge adds its own main to a file that keeps one under LOCAL, so this is not linked.
    if [[ $1 == alone ]]; then
        echo -c
        return
    fi
    if cpp_defines "$2" __APPLE__; then
        macos_stack_flag "$1" "$3"
    fi
    # As shared libraries, only one of GCC's two sanitizers would write to the log.
    if [[ $1 == checked* ]] && cpp_is_gcc && [[ $(cpp_run -print-file-name=libubsan.a) == /* ]]; then
        echo -static-libasan -static-libubsan
    fi
}
