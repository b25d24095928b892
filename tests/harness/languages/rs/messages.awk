# Sorts rustc's messages. WANTED is `errors`, printed in full, or `warnings`, of which each about the
# file SOURCE gets one line.
/^warning/ {
    in_warning = 1
    message = substr($0, index($0, ":") + 2)
    next
}
/^error/ { in_warning = 0 }
ENVIRON["WANTED"] == "errors" && !in_warning && !/^(For more information|Some errors have|error: aborting due)/
ENVIRON["WANTED"] == "warnings" && in_warning && message != "" && /^ *--> / {
    place = substr($0, index($0, "--> ") + 4)
    if (index(place, ENVIRON["SOURCE"] ":") == 1) print "warning: " place ": " message
    message = ""
}
