# After code.awk: prints the number of each line that writes to standard error, unless LOCAL guards it.

/(^|[^A-Za-z0-9_])if[ \t]*\(([^!]*[^A-Za-z0-9_!])?LOCAL/ && !is_guarded {
    is_guarded = 1
    depth = 0
}

/System[ \t]*\.[ \t]*err/ && !is_guarded { print NR }

# The guard ends with its statement or its block.
is_guarded {
    if (depth == 1 && $0 ~ /^[ \t]*}/) depth = 0
    else depth += gsub(/[{]/, "{") - gsub(/[}]/, "}")
    if (depth <= 0 && $0 ~ /[;}]/) is_guarded = 0
}
