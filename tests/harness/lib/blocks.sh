# The blocks in bins/blocks: their names, their marked copies, and which of them a file lacks.
# Text is handled as bytes, so that a comment in another encoding passes through unharmed.

# read_rust PROGRAM: runs one of the awk programs beside this file on the Rust in standard input.
read_rust() {
    LC_ALL=C awk -f tests/harness/lib/blocks/tokens.awk -f "tests/harness/lib/blocks/$1.awk"
}

# Prints `NAME FIRST_LINE LAST_LINE CHECKSUM` for each copy in standard input. If the markers are
# damaged, it prints the block at fault, and fails.
list_copies() {
    LC_ALL=C awk -f tests/harness/lib/blocks/markers.awk
}

is_module_name() {
    local LC_ALL=C
    local reserved=' _ abstract as async await become box break const continue core crate do dyn
        else enum extern false final fn for gen if impl in let loop macro match mod move mut
        override priv pub ref return Self self static std struct super trait true try type typeof
        unsafe unsized use virtual where while yield '
    [[ $1 =~ ^[A-Za-z_][A-Za-z0-9_]*$ && $reserved != *[[:space:]]$1[[:space:]]* ]]
}

block_names() {
    local path name LC_ALL=C
    for path in bins/blocks/*.rs; do
        name=${path##*/}
        name=${name%.rs}
        if [[ -f $path ]] && is_module_name "$name"; then
            printf '%s\n' "$name"
        fi
    done
}

# What follows BEGIN and END in a block's markers.
marker_label() {
    if [[ $1 == io ]]; then
        echo 'fast I/O'
    else
        echo "block $1"
    fi
}

# The checksum of standard input. Spaces at line ends do not count, since editors trim them.
copy_checksum() {
    local sum
    sum=$(LC_ALL=C sed 's/[[:space:]]*$//' | cksum) || return
    echo "${sum%% *}"
}

# block_module NAME: prints the block as an inline module. It is not indented, since that would
# change a string of several lines.
block_module() {
    local path=bins/blocks/$1.rs text
    if [[ ! -f $path || ! -r $path ]]; then
        warn "cannot read $path"
        return 1
    fi
    # This read succeeds only if it meets a zero byte.
    if IFS= read -r -d '' text <"$path"; then
        warn "$path holds a zero byte: save it as UTF-8"
        return 1
    fi
    if ! text=$(read_rust without_tests <"$path"); then
        warn "$path has a bracket, quote or comment that is not matched"
        return 1
    fi
    # Under a plain #[rustfmt::skip], rustc refuses to find an exported macro by its path.
    # The allowance is inside, since clippy objects to attributes on both sides of the brace.
    printf '%s\n' '#[cfg_attr(any(), rustfmt::skip)]' "mod $1 {" '#![allow(unused)]' "$text" '}'
}

# marked_block NAME: prints the copy that goes into a solution. The checksum in its first line
# tells an older copy from one that was edited.
marked_block() {
    local module label sum
    module=$(block_module "$1") || return
    if [[ $(list_copies <<<"$module") ]]; then
        warn "bins/blocks/$1.rs holds a block's BEGIN or END marker: delete that line"
        return 1
    fi
    label=$(marker_label "$1")
    sum=$(copy_checksum <<<"$module") || return
    printf '%s\n' "// BEGIN $label $sum" "$module" "// END $label"
}

# Prints `MACRO BLOCK` for each macro that a block exports.
exported_macros() {
    local block kind name
    for block in $(block_names); do
        grep -q macro_export "bins/blocks/$block.rs" || continue
        block_module "$block" 2>/dev/null | read_rust names | while read -r kind name _; do
            if [[ $kind == exports ]]; then
                echo "$name $block"
            fi
        done
    done | sort -u
}

# macro_block MACRO EXPORTS: prints the block that exports it. Between several, the user chooses.
macro_block() {
    local macro block found=()
    while read -r macro block; do
        if [[ $macro == "$1" ]]; then
            found+=("$block")
        fi
    done <<<"$2"
    if ((${#found[@]} > 1)); then
        warn "$1! is exported by several blocks (${found[*]}): choose one with make use BLOCKS=NAME"
    else
        echo "${found[0]}"
    fi
}

# missing_blocks SOURCE: prints the blocks that the file names and lacks, one a line.
missing_blocks() {
    local known exports names settled kind name
    known=$(block_names)
    exports=$(exported_macros)
    names=$(read_rust names <"$1") || return
    # The markers still show a copy when a quote that was left open hides its module.
    settled=$(list_copies <"$1" | cut -d ' ' -f 1)
    while read -r kind name _; do
        case $kind in
        module) ;;
        macro) name=$(macro_block "$name" "$exports") ;;
        *) continue ;;
        esac
        if [[ $name ]] && has_line "$known" "$name" && ! has_line "$settled" "$name"; then
            echo "$name"
            settled+=$'\n'$name
        fi
    done <<<"$names"
}
