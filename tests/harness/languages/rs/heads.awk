# Rust's declarations, for outline.awk.

# Another file, or a macro, may hold the `main`.
/include!|macro_rules!.*main|(^|[ \t])mod[ \t]+[a-z_0-9]+;|use .*::main/ { print "include", NR }

/(^|[ \t])struct[ \t]+Solution([^A-Za-z0-9_]|$)/ { print "struct", "Solution" }

function is_entry(line) { return name_after("fn", line) == "main" }

function function_in(text) { return name_after("fn", text) }

# LeetCode's types cannot be defined again, but may be given methods.
function type_in(text,    name) {
    name = name_after("struct|enum", text)
    if (name != "") return name
    name = name_after("impl", text)
    if (name ~ /^(ListNode|TreeNode)$/ || text ~ /[ \t]for[ \t]/) return ""
    return name
}

# LeetCode's classes to drive have no `pub`, but all have a `new`.
function is_public(text) {
    if (type != "Solution") return function_in(text) == "new"
    return text ~ /(^|[^A-Za-z0-9_])pub[ \t(]/
}

function enter_type(text) { }
