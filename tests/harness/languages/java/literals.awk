# Java's comments and literals, for code.awk.

BEGIN { opening = "//.*|/\\*|\"\"\"|\"([^\"\\\\]|\\\\.)*\"|'([^'\\\\]|\\\\.[^']*)'" }

function closing(opener) {
    if (opener == "/*") return "\\*/"
    if (opener == "\"\"\"") return "(^|[^\\\\])\"\"\""
    return ""
}
