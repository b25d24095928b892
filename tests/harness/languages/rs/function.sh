# Function problems in Rust. The frame is the user's text, so that its lines keep their numbers, and then the driver.

# rs_write_frame SOURCE FOLDER SETTINGS: prints the flags that the frame needs.
rs_write_frame() {
    local here=tests/harness/languages/rs
    check_function "$1" "$3" || return
    cp "$here"/{driver,arguments,literal,nodes}.rs "$2" || return
    rs_print_entry "$(field "$3" convention)" "$(field "$3" call)" >"$2/entry.rs" || return
    referee normalize -- "$1" >"$2/frame.rs" || return
    echo 'include!("entry.rs");' >>"$2/frame.rs" || return
    # The last mapping that fits is used. rustc would split a name at its `=`.
    printf '%s\n' "--remap-path-prefix=$2=$here" "--remap-path-prefix=$2/frame.rs=${1//=/_}"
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
