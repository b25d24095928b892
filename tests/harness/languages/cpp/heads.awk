# C++'s declarations, for outline.awk.

# Directives are kept from the outline: their braces need not pair up.
/^[ \t]*#/ || is_continued {
    is_continued = ($0 ~ /\\$/)
    if (is_entry($0)) print "entry"
    if (name_after("define", $0) != "") print "macro", name_after("define", $0)
    # Its quoted name is gone. That file may hold the `main`.
    if ($0 ~ /#[ \t]*include[ \t]*$/) print "include", NR
    next
}

/\([ \t]*this[ \t]+(const[ \t]+)?auto/ { print "explicit_this", NR }

/^[ \t]*[a-z]+( long)? [A-Za-z_]+\[[^]]*\]\[[a-z][^]]*\](\[[^]]*\])*;/ && depth > 0 { print "runtime_grid", NR }

function is_entry(line) { return depth + 0 <= 1 && (" " line) ~ /[^A-Za-z0-9_.>]main[ \t]*(\(|$)/ }

function function_in(text) {
    gsub(/__attribute__[ \t]*\(\(([^()]|\([^()]*\))*\)\)/, "", text)
    gsub(/template[ \t]*<[^<>]*>/, "", text)
    if (text ~ /operator[^A-Za-z0-9_]/) return ""
    return name_before_parameters(text)
}

function type_in(text) {
    gsub(/template[ \t]*<[^<>]*>/, "", text)
    return name_after("class|struct", text)
}

function enter_type(text) { is_in_public = (name_after("struct", text) != "") }

# A label holds for all the members after it.
function is_public(text) {
    while (match(text, /(public|private|protected)[ \t]*:/)) {
        is_in_public = (substr(text, RSTART, 6) == "public")
        text = substr(text, RSTART + RLENGTH)
    }
    return is_in_public
}
