# Prints `NAME FIRST_LINE LAST_LINE CHECKSUM` for each marked copy in a file. If the markers do not
# pair up, it prints only the name of the block at fault, and fails.

{
    text = $0
    if (NR == 1 && substr(text, 1, 3) == "\357\273\277") text = substr(text, 4)
    if (text !~ /^[ \t]*\/\/ (BEGIN|END) /) next
    sub(/\r$/, "", text)
    sub(/ fast I\/O/, " block io ", text)
    count = split(text, words)
    if (words[3] != "block" || words[4] !~ /^[A-Za-z_][A-Za-z0-9_]*$/) next
    # Prose, such as `// BEGIN block of queries`, is no marker.
    if (count > 4 && words[4] != "io" && words[5] !~ /^[0-9]+$/) next
    if (words[2] == "BEGIN") begin_copy(words[4], words[5])
    else end_copy(words[4])
}

function begin_copy(name, checksum) {
    if (open_name != "") fail(open_name)
    if (name in first_line) fail(name)
    open_name = name
    open_checksum = checksum
    first_line[name] = NR
}

function end_copy(name) {
    if (name != open_name) fail(open_name != "" ? open_name : name)
    copies = copies name " " first_line[name] " " NR " " open_checksum "\n"
    open_name = ""
}

function fail(name) {
    open_name = name
    exit
}

END {
    if (open_name != "") {
        print open_name
        exit 1
    }
    printf "%s", copies
}
