# Rust's comments and literals, for code.awk.

# A lone quote is a lifetime, so a character is matched whole.
BEGIN { opening = "//.*|/\\*|r#*\"|\"|'([^'\\\\]|\\\\.[^']*)'" }

function closing(opener) {
    if (opener == "/*") return "/\\*|\\*/"
    if (opener == "\"") return "^([^\"\\\\]|\\\\.)*\""
    if (opener ~ /^r/) return "\"" substr(opener, 2, length(opener) - 2)
    return ""
}
