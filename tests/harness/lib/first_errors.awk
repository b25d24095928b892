# Prints as many whole errors of a compiler's text as fit in `most` lines. Fails if it cut any.
{ lines[NR] = $0 }
/(^|: )(fatal )?error(\[[A-Z0-9]+\])?:/ {
    if (errors++ && NR - 1 <= most) last_fit = NR - 1
}
END {
    shown = NR
    if (NR > most) shown = last_fit ? last_fit : most
    for (number = 1; number <= shown; number++) {
        line = lines[number]
        if (length(line) > 600) {
            line = substr(line, 1, 600) "..."
            is_cut = 1
        }
        print "     " line
    }
    if (shown < NR) print "     ... " (NR - shown) " more lines"
    exit (shown < NR || is_cut)
}
