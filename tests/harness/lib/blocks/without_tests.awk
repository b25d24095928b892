# After tokens.awk: prints a module less the items that exist only in tests. Fails if its brackets,
# quotes or comments are not closed. A field or a statement under #[cfg(test)] stays, and is harmless.

END {
    if (!is_balanced()) exit 1
    find_tests()
    # From the last, so that the columns of the others stay true.
    for (test = test_count; test >= 1; test--) cut(test_first[test], test_last[test])
    for (line = 1; line <= NR; line++) {
        if (!(line in dropped)) print lines[line]
    }
}

function find_tests(    at, first, is_test, last) {
    at = 1
    while (at <= token_count) {
        first = at
        is_test = 0
        while (token[at] == "///" || (token[at] == "#" && token[at + 1] == "[")) {
            if (token[at] == "#") {
                if (is_test_attribute(at + 1)) is_test = 1
                at = partner[at + 1]
            }
            at++
        }
        last = is_test ? item_end(at) : 0
        if (last) {
            test_first[++test_count] = first
            test_last[test_count] = last
            at = last
        } else if (token[at] == "macro_rules" && (at + 3) in partner) {
            # A cut here could leave a repetition with nothing to repeat.
            at = partner[at + 3]
        }
        at++
    }
}

function is_test_attribute(bracket,    at, text) {
    for (at = bracket + 1; at < partner[bracket]; at++) {
        # What is deeper, as in all(unix, not(test)), does not decide.
        if (nesting[at] <= nesting[bracket] + 3) text = text token[at]
    }
    return text == "test" || text ~ /^cfg\((test|all\((.*,)?test(,.*)?\))\)$/
}

# The last token of the item that starts here, or 0 if it is no item.
function item_end(at) {
    if (token[at] == "pub") at++
    if (token[at - 1] == "pub" && token[at] == "(") at = partner[at] + 1
    if (token[at] == "const" && token[at + 1] ~ /^(fn|unsafe|async|extern)$/) at++
    while (token[at] ~ /^(unsafe|async)$/ && is_word(token[at + 1])) at++

    if (token[at] ~ /^(use|static|type)$/) return find_end(at, 0)
    if (token[at] == "const" && token[at + 1] != "{") return find_end(at, 0)
    if (token[at] ~ /^(mod|fn|impl|trait|struct|enum|extern|macro_rules)$/) return find_end(at, 1)
    if (token[at] == "union" && is_word(token[at + 1])) return find_end(at, 1)
    while (token[at + 1] == "::") at += 2
    if (token[at + 1] != "!" || !((at + 2) in partner)) return 0
    if (token[partner[at + 2] + 1] == ";") return partner[at + 2] + 1
    return token[at + 2] == "{" ? partner[at + 2] : 0
}

function find_end(at, may_have_body,    level) {
    level = nesting[at]
    for (; at <= token_count && nesting[at] == level; at++) {
        if (token[at] == ";") return at
        if (at in partner) at = partner[at]
        # The braces in Table<{ N + 1 }> are not a body.
        if (may_have_body && token[at] == "}" && token[at + 1] !~ /^[>,]$/) return at
    }
    return 0
}

function cut(first, last,    top, bottom, before, after, line) {
    top = token_line[first]
    bottom = token_line[last]
    before = substr(lines[top], 1, token_column[first] - 1)
    after = substr(lines[bottom], token_column[last] + 1)
    lines[top] = before after
    for (line = top + 1; line <= bottom; line++) dropped[line] = 1
    if (lines[top] !~ /^[ \t]*$/) return
    dropped[top] = 1
    if (lines[top - 1] ~ /^[ \t]*$/) dropped[top - 1] = 1
}
