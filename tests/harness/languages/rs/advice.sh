# Notes on what would cure a compile error.

# rs_advice SOURCE MESSAGES
rs_advice() {
    local name blocks
    blocks=$(referee missing_blocks -- "$1" 2>/dev/null)
    for name in $(rs_unknown_names "$2"); do
        if [[ " $blocks " != *" $name "* ]] && rs_is_crate "$name" "$1"; then
            echo "note: there are no crates here, so \`$name\` cannot be used$(rs_blocks_instead "$name" "$1")"
        fi
    done
    if grep -q proconio "$2"; then
        echo "note: the block input has proconio's notation: write input!(io, n: usize), and run make use"
    else
        for name in $blocks; do
            echo "note: $1 uses \`$name\`, which is not in the file: run make use"
        done
    fi
    if grep -q -e 'Rust 2024' -e 'edition 2024' "$2"; then
        echo "note: if the judge has edition 2024, add \`//! - standard: 2024\`"
    fi
}

# rs_unknown_names MESSAGES: the first words of the paths that rustc could not resolve.
# shellcheck disable=SC2016 # The backquotes are rustc's.
rs_unknown_names() {
    LC_ALL=C sed -n -E 's/.*(undeclared crate or module|unlinked crate|missing crate|crate for) `([A-Za-z0-9_]+)`.*/\2/p' "$1" | sort -u
}

# rs_is_crate NAME SOURCE: any other unknown name is more likely a typo.
rs_is_crate() {
    grep -q "^$1 " tests/harness/languages/rs/crates || grep -a -q -E "^ *(use|extern crate) +$1[:; ]" "$2"
}

# rs_blocks_instead CRATE SOURCE
rs_blocks_instead() {
    local crate name block blocks=''
    while read -r crate name block; do
        if [[ $crate != "$1" || "$blocks " == *" $block "* ]]; then
            continue
        elif [[ $name == '*' ]] || grep -a -q -w "$name" "$2"; then
            blocks+=" $block"
        fi
    done <tests/harness/languages/rs/crates
    if [[ $blocks ]]; then
        echo "; a block takes its place: make use BLOCKS=$(quoted "${blocks# }")"
    fi
}
