# Java's declarations, for outline.awk.

/^[ \t]*package[ \t].*;/ {
    split($0, words, /[ \t;]+/)
    print "package", (words[1] == "package" ? words[2] : words[3])
}

function is_entry(line) { return (" " line) ~ /[^A-Za-z0-9_]void[ \t]+main[ \t]*\(/ }

function without_annotations(text) {
    gsub(/@[A-Za-z.]+(\([^()]*\))?/, "", text)
    return text
}

function function_in(text) {
    if (type_in(text) != "") return ""
    return name_before_parameters(without_annotations(text))
}

function type_in(text) {
    text = without_annotations(text)
    sub(/\(.*/, "", text)
    return name_after("class|interface|enum|record", text)
}

function is_public(text) { return (" " text) ~ /[^A-Za-z0-9_]public[ \t]/ }

function enter_type(text) { }
