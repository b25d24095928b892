# Outlines a file in a language with braces. It finds names only; types are left to the compiler.
# A language's heads.awk reads a declaration's head, the text before its `{`, with function_in(head),
# type_in(head), is_public(head) and is_entry(line), and may keep its own state in enter_type(head).
#
#   entry TYPE       there is a `main`, inside TYPE if that is given
#   function NAME    a top-level function
#   type NAME        a top-level type, or the methods of one
#   public NAME      a top-level type that is public
#   method NAME      a method of Solution
#   candidate NAME   one that the judge might call: public, and called by no other
#   design NAME      a type with public methods, which a judge would construct and then drive
#   unknown NAME     a name that LeetCode supplies to a few problems, and we do not

BEGIN {
    special = "Node NodeCopy NestedInteger Employee Interval MountainArray CustomFunction ArrayReader BinaryMatrix"
    special = special " ImmutableListNode HtmlParser Master Robot Sea"
    special = special " isBadVersion guess rand7 read4 knows Relation VersionControl GuessGame SolBase Reader4"
}

{
    all_code = all_code " " $0
    for (column = 1; column <= length($0); column++) take(substr($0, column, 1))
    take(" ")
    if (is_entry($0)) print "entry", outer_type
}

END {
    print_candidates()
    print_unknown_names()
}

function take(letter) {
    if (letter == "(" || letter == "[") brackets++
    if (letter == ")" || letter == "]") brackets--
    if (method != "") body[method] = body[method] letter
    if (brackets > 0 || index("{};", letter) == 0) {
        head = head letter
        return
    }
    if (letter == "{") open_block()
    if (letter == "}") close_block()
    if (letter == ";" && depth == 1) is_public(head)
    head = ""
}

function open_block() {
    if (depth == 0) open_item()
    if (depth == 1 && type != "") open_member()
    depth++
}

function close_block() {
    depth--
    if (depth <= 1) method = ""
    if (depth == 0) type = ""
}

function open_item(    name) {
    name = function_in(head)
    if (name != "") {
        print "function", name
        outer_type = ""
        return
    }
    type = type_in(head)
    outer_type = type
    if (type == "") return
    print "type", type
    if (is_public(head)) print "public", type
    enter_type(head)
}

function open_member(    name, is_open) {
    is_open = is_public(head)
    name = function_in(head)
    if (name == "") return
    if (type != "Solution") {
        if (is_open) print "design", type
        return
    }
    if (name == "Solution" || name == "new") {
        if (head !~ /(Solution|new)[ \t]*\([ \t]*\)/) print "design", type
        return
    }
    if (!(name in body)) {
        methods[++method_count] = name
        print "method", name
    }
    method = name
    body[name] = body[name] " "
    if (is_open) is_exposed[name] = has_exposed = 1
}

function print_candidates(    number, name, found) {
    for (number = 1; number <= method_count; number++) {
        name = methods[number]
        if (is_reachable(name) && !is_helper(name)) {
            print "candidate", name
            found = 1
        }
    }
    if (found) return
    # They call each other, so only the number of arguments can settle it.
    for (number = 1; number <= method_count; number++) {
        if (is_reachable(methods[number])) print "candidate", methods[number]
    }
}

function is_reachable(name) { return (name in is_exposed) || !has_exposed }

function is_helper(name,    caller, call) {
    call = "([^A-Za-z0-9_.]|this\\.)" name "[ \t]*\\("
    # It may also be passed on, as to a sort.
    call = call "|(Self|Solution|this)::" name "[^A-Za-z0-9_]|,[ \t]*" name "\\)"
    for (caller in body) {
        if (caller != name && body[caller] ~ call) return 1
    }
    return 0
}

function print_unknown_names(    names, count, number, name, use) {
    count = split(special, names, " ")
    for (number = 1; number <= count; number++) {
        name = names[number]
        use = name ~ /^[a-z]/ ? "[ \t]*\\(" : "[^A-Za-z0-9_]"
        if (name in body || all_code !~ "[^A-Za-z0-9_]" name use) continue
        if (all_code !~ "(class|struct|enum|record|interface|using|type|fn)[ \t]+" name use) print "unknown", name
    }
}

# The name that stands last in a text, if nothing but spaces follows it.
function last_name(text) {
    sub(/[ \t]+$/, "", text)
    if (!match(text, /[A-Za-z_][A-Za-z0-9_]*$/)) return ""
    return substr(text, RSTART)
}

# The name after the first of some keywords, which are given as `class|struct`.
function name_after(keywords, text) {
    text = " " text
    if (!match(text, "[^A-Za-z0-9_](" keywords ")[ \t]+[A-Za-z_][A-Za-z0-9_]*")) return ""
    return last_name(substr(text, RSTART, RLENGTH))
}

# The name before the first `(`, unless the text gives a variable its value.
function name_before_parameters(text) {
    if (text !~ /^[^=(]*\(/) return ""
    return last_name(substr(text, 1, index(text, "(") - 1))
}
