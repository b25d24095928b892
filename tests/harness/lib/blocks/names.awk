# After tokens.awk: prints what a crate root expects and offers, as `KIND NAME LINE`.
#
#   module, macro   it looks for this at its top level, and lacks it
#   exports         a #[macro_export] macro
#   takes           a name at its top level that a module could not share
#   file            `mod NAME;`, which pulls in another file
#
# A scope is a module, by number. The root is 0.

END {
    scope = 0
    sees_root[0] = 1
    for (at = 1; at <= token_count; at++) {
        if (at == scope_end[scope]) scope = parent[scope]
        if (is_word(token[at])) at = read_from_word(at)
    }
    for (want = 1; want <= want_count; want++) {
        if (is_lacking(want)) print want_kind[want], want_name[want], want_line[want]
    }
}

# Each read_ function returns the last token that it has dealt with.
function read_from_word(at,    word) {
    word = token[at]
    line = token_line[at]
    if (token[at - 1] == "$" && word != "crate") return at
    if (word == "use") return read_import(at + 1, "", nesting[at] == 0)
    if (word == "macro_export") is_exporting = 1
    if (word == "macro_rules" && token[at + 1] == "!") return read_macro(at + 2)
    if (word ~ /^(mod|struct|enum|trait|type)$/ && is_word(token[at + 1])) return read_item(at)
    if (token[at - 1] == "::") return at
    return read_path(at)
}

function read_macro(at) {
    has[scope, "macro", token[at]] = 1
    if (is_exporting) {
        has[0, "macro", token[at]] = 1
        print "exports", token[at], line
    }
    is_exporting = 0
    return at
}

function read_item(at,    name) {
    name = token[at + 1]
    has[scope, "module", name] = 1
    if (token[at] == "mod" && token[at + 2] == ";") print "file", name, line
    else if (nesting[at] == 0) print "takes", name, line
    if (token[at] == "mod" && token[at + 2] == "{") {
        parent[++scope_count] = scope
        scope_end[scope_count] = partner[at + 2]
        scope = scope_count
    }
    return at + 1
}

function read_path(at,    path) {
    path = token[at]
    while (token[at + 1] == "::" && is_word(token[at + 2])) {
        at += 2
        path = path "::" token[at]
    }
    if (token[at + 1] == "!" && (at + 2) in partner) follow(path, "macro")
    else if (path ~ /::/) follow(path, "")
    return at
}

# One branch of a `use`, such as `b::{c, d as e}`, where `path` is what leads to it.
function read_import(at, path, is_top,    name, last) {
    if (token[at] == "$" || token[at] == "::") at++
    while (token[at + 1] == "::") {
        path = path token[at] "::"
        at += 2
    }
    if (token[at] == "{" && at in partner) {
        last = partner[at]
        for (at++; at < last; at += 2) at = read_import(at, path, is_top)
        return last
    }
    path = path token[at]
    sub(/::self$/, "", path)
    name = path
    sub(/.*::/, "", name)
    if (token[at + 1] == "as") {
        at += 2
        name = token[at]
    }
    add_import(path, name, is_top)
    return at
}

function add_import(path, name, is_top,    names, each) {
    # `use lca::lca` and `use crate::lca` ask for the module. They do not supply it.
    if (follow(path, "module macro") == name) return
    has[scope, "module", name] = 1
    has[scope, "macro", name] = 1
    if (is_top && path ~ /^(std|core)::[a-z0-9_]+$/) print "takes", name, line
    if (path == "std::*") {
        split("array cmp collections fmt fs hash io iter mem num ops slice string time vec", names)
        for (each in names) has[scope, "module", names[each]] = 1
    }
}

# Notes and returns the name that a path may look for in the root. `kinds` is what its end can be.
function follow(path, kinds,    parts, count, first, from) {
    count = split(path, parts, "::")
    first = 1
    from = scope
    if (parts[1] == "crate") from = 0
    if (parts[1] == "crate" || parts[1] == "self") first++
    for (; parts[first] == "super"; first++) from = parent[from] + 0
    if (parts[first] == "*" && from in sees_root) sees_root[scope] = 1
    if (first < count) kinds = "module"
    if (kinds ~ /module/) add_want(from, "module", parts[first])
    if (kinds ~ /macro/) add_want(from, "macro", parts[first])
    return parts[first]
}

function add_want(from, kind, name) {
    if (!is_word(name) || (from, kind, name) in wanted) return
    wanted[from, kind, name] = 1
    want_scope[++want_count] = from
    want_kind[want_count] = kind
    want_name[want_count] = name
    want_line[want_count] = line
}

function is_lacking(want,    from) {
    from = want_scope[want]
    if (want_kind[want] == "module" && !(from in sees_root)) return 0
    while (!((from, want_kind[want], want_name[want]) in has)) {
        if (from == 0) return 1
        from = parent[from]
    }
    return 0
}
