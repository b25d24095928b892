# Cuts one Rust file into tokens, for the program that is loaded after this one. Run it on bytes.
#
#   lines[N]       line N, less its line end and a byte order mark
#   token[I]       a word, `::` or one sign. A literal is just `"`, and an outer doc comment `///`.
#   token_line[I], token_column[I]
#   nesting[I]     how many brackets are open around it
#   partner[I]     for an opening bracket, the token that closes it

{
    sub(/\r$/, "")
    lines[NR] = $0
    if (NR == 1 && substr($0, 1, 3) == "\357\273\277") lines[NR] = substr($0, 4)
    scan_line(lines[NR])
}

function scan_line(text,    size, ahead) {
    size = length(text)
    column = 1
    while (column <= size) {
        # Taking all the rest would be quadratic on a line that holds a large table.
        ahead = substr(text, column, 300)
        if (comment_depth > 0) column += pass_comment(ahead)
        else if (string_end != "") column += pass_string(ahead)
        else if (ahead ~ /^\/\//) break
        else column += pass_code(ahead)
    }
    if (column <= size && ahead ~ /^\/\/\/([^\/]|$)/) add_token("///")
}

# Each pass_ function returns how many bytes it has dealt with.
function pass_comment(ahead) {
    if (ahead ~ /^\/\*/) comment_depth++
    else if (ahead ~ /^\*\//) comment_depth--
    else return 1
    return 2
}

function pass_string(ahead,    size) {
    if (match(ahead, /^[^"\\]+/)) return RLENGTH
    if (!string_is_raw && ahead ~ /^\\/) return 2
    size = length(string_end)
    if (substr(ahead, 1, size) != string_end) return 1
    string_end = ""
    return size
}

function pass_code(ahead,    opening) {
    if (match(ahead, /^[ \t]+/)) return RLENGTH
    if (ahead ~ /^\/\*/) {
        if (ahead ~ /^\/\*\*([^*\/]|$)/) add_token("///")
        comment_depth = 1
        return 2
    }
    if (match(ahead, /^([bc]?r#*)?"/)) {
        opening = substr(ahead, 1, RLENGTH)
        string_is_raw = opening ~ /r/
        string_end = opening
        gsub(/[^#]/, "", string_end)
        string_end = "\"" string_end
        add_token("\"")
        return length(opening)
    }
    # A character: escaped, plain, or of several bytes. Any other quote starts a lifetime.
    if (match(ahead, /^'(\\.[^']*|[^'\\]|[^ -~]+)'/)) {
        add_token("\"")
        return RLENGTH
    }
    if (!match(ahead, /^((r#)?[A-Za-z0-9_]+|::)/)) RLENGTH = 1
    add_token(substr(ahead, 1, RLENGTH))
    return RLENGTH
}

function add_token(text) {
    token[++token_count] = text
    token_line[token_count] = NR
    token_column[token_count] = column
    if (text == ")" || text == "]" || text == "}") {
        if (open_count > 0) partner[open_brackets[open_count--]] = token_count
        else has_stray_bracket = 1
    }
    nesting[token_count] = open_count + 0
    if (text == "(" || text == "[" || text == "{") open_brackets[++open_count] = token_count
}

function is_word(text) {
    return text ~ /^[A-Za-z_]/
}

function is_balanced() {
    return !has_stray_bracket && open_count == 0 && comment_depth == 0 && string_end == ""
}
