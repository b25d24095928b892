# The flags that the table of judges gives, as far as this compiler and this kind of build can use them.

# cpp_judges_flags KIND SETTINGS
cpp_judges_flags() {
    local kind=$1 settings=$2 flag
    for flag in $(field "$settings" flags); do
        # Checks add operations, so under this limit another build would refuse what the judge takes.
        if [[ $flag == -fconstexpr-ops-limit=* && $kind != judge && $kind != alone ]]; then
            continue
        fi
        if cpp_takes "$flag"; then
            echo "$flag"
        fi
    done
    if [[ $kind == checked* || $kind == debug ]] && cpp_is_gcc && cpp_is_native "$settings"; then
        cpp_native_checking_flags "$kind" "$settings"
    fi
}

# cpp_is_native SETTINGS: whether programs are built for this very processor.
cpp_is_native() { [[ $(field "$1" flags) == *-march=native* ]]; }

# cpp_native_checking_flags KIND SETTINGS: without these, GCC's checked builds fail right programs.
cpp_native_checking_flags() {
    # Some systems turn this on. With the address sanitizer, it misaligns the variables of AVX-512.
    echo -fno-stack-protector
    # The judge's build rounds `a * b + c` once and not twice, so this one should do the same.
    if [[ $1 != debug ]] && has_field "$2" uses 'floating point'; then
        echo -O1 -fexpensive-optimizations
    fi
}

# cpp_describe_processor SETTINGS: a program that was built for another one must be built again.
cpp_describe_processor() {
    if cpp_is_native "$1"; then
        cpp_run -march=native -E -dM -x c++ /dev/null 2>/dev/null | sort | cksum
    fi
    return 0
}
