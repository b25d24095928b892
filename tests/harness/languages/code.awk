# Takes the comments and literals out of each line, for the awk files that are named after this one.
# A language's literals.awk sets `opening`, the pattern that starts one, and defines closing(opener):
# the pattern that ends it, or nothing if the opener was all of it.

NR == 1 { sub(/^\357\273\277/, "") }

{
    sub(/\r$/, "")
    rest = $0
    code = ""
    while (rest != "") {
        if (unclosed) skip_hidden()
        else take_code()
    }
    $0 = code
}

function take_code(    opener) {
    if (!match(rest, opening)) {
        code = code rest
        rest = ""
        return
    }
    code = code substr(rest, 1, RSTART - 1) " "
    opener = substr(rest, RSTART, RLENGTH)
    rest = substr(rest, RSTART + RLENGTH)
    closer = closing(opener)
    unclosed = (closer != "")
}

function skip_hidden() {
    if (!match(rest, closer)) {
        rest = ""
        return
    }
    # Where comments nest, the closing pattern finds an inner one's start too.
    if (substr(rest, RSTART, RLENGTH) == "/*") unclosed++
    else unclosed--
    rest = substr(rest, RSTART + RLENGTH)
}
