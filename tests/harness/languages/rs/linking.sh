# rs_static_flags VERSION FLAG..: a stress run starts its programs thousands of times, and a static
# one starts sooner. VERSION is what `rustc -vV` prints.
rs_static_flags() {
    if [[ $1 == *linux-gnu* && $(cc -print-file-name=libc.a 2>/dev/null) == /* ]]; then
        printf '%s\n' -C target-feature=+crt-static -C relocation-model=static "${@:2}"
    fi
}
