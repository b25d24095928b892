# C++'s comments and literals, for code.awk.

# A lone quote separates digits, so a character is matched whole.
BEGIN { opening = "//.*|/\\*|R\"[A-Za-z0-9_]*\\(|\"([^\"\\\\]|\\\\.)*\"|'([^'\\\\]|\\\\.[^']*)'" }

function closing(opener) {
    if (opener == "/*") return "\\*/"
    if (opener ~ /^R/) return "\\)" substr(opener, 3, length(opener) - 3) "\""
    return ""
}
