# A frame is the user's text, so that its lines keep their numbers, and then what a build adds to it:
# a function's driver, or a checked build's fault log.

# rs_logs_faults KIND SETTINGS: a copy in another folder would not find the files that it pulls in.
rs_logs_faults() { [[ $1 == checked* ]] && ! has_field "$2" uses 'other files'; }

# rs_write_frame KIND SOURCE SETTINGS: prints the arguments that compile it.
rs_write_frame() {
    local kind=$1 source=$2 settings=$3 here=tests/harness/languages/rs
    local frame=$WORK/frame.rs
    cp "$WORK/text" "$frame" || return
    echo >>"$frame" || return
    if is_function "$settings"; then
        check_function "$source" "$settings" || return
        cp "$here"/{driver,arguments,literal,nodes}.rs "$WORK" || return
        rs_print_entry "$(field "$settings" convention)" "$(field "$settings" call)" >"$WORK/entry.rs" || return
        echo 'include!("entry.rs");' >>"$frame" || return
    fi
    if rs_logs_faults "$kind" "$settings"; then
        cp "$here/fault_log.rs" "$WORK" || return
        echo '#[path = "fault_log.rs"] mod checked_builds_fault_log;' >>"$frame" || return
    fi
    # The last mapping that fits is used. rustc would split a name at its `=`.
    printf '%s\n' "--remap-path-prefix=$WORK=$here" "--remap-path-prefix=$frame=${source//=/_}" "$frame"
}

# rs_print_entry JUDGE NAMES
rs_print_entry() {
    local name owner=''
    echo '#[allow(dead_code)] #[path = "driver.rs"] mod function_driver;'
    if [[ $1 == leetcode ]]; then
        owner=Solution::
        echo '#[allow(unused_imports)] use function_driver::nodes::{ListNode, TreeNode};'
        echo 'struct Solution;'
    fi
    echo 'fn main() {'
    echo '    #[allow(unused_imports)] use function_driver::{Supported as _, Unsupported as _};'
    echo '    function_driver::run(&['
    for name in $2; do
        echo "        function_driver::Function(crate::$owner$name).candidate(\"$name\"),"
    done
    echo '    ]);'
    echo '}'
}
