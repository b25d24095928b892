# Function problems in Rust. The frame is the user's text, so that its lines keep their numbers, and then the driver.
. tests/harness/languages/outline.sh

rs_function_judge() { outlined_judge rs "$1"; }

# rs_write_frame SOURCE FOLDER SETTINGS: prints the flags that the frame needs.
rs_write_frame() {
    local here=tests/harness/languages/rs outline judge names
    outline=$(outline_of rs "$1")
    judge=$(judge_in_outline rs "$outline")
    names=$(names_to_call "$1" "$outline" "$judge" "$3") || return
    if outline_has "$outline" struct Solution; then
        warn "$1: error: LeetCode defines \`Solution\` and refuses a second one: delete \`struct Solution\`"
        return 1
    fi
    cp "$here"/{driver,arguments,answer,nodes}.rs "$2" || return
    rs_print_entry "$judge" "$names" >"$2/entry.rs" || return
    print_source "$1" >"$2/frame.rs" || return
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
