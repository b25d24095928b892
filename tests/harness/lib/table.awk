# Lays out `make table`'s rows for a terminal that is `width` wide: as a grid if every input is two
# integers, and otherwise as a list. A row is an input, its answer and a remark, parted by tabs.
BEGIN {
    FS = "\t"
    is_grid = 1
    if (!width) width = 80
}

{
    inputs[NR] = $1
    answers[NR] = $2
    remarks[NR] = $3
    if (length($1) > input_width && length($1) <= 40) input_width = length($1)
    if ($1 ~ /^-?[0-9]+ (\/ )?-?[0-9]+$/) note_cell(); else is_grid = 0
}

END {
    if (is_grid && NR && cell_width * (column_count + 1) + 2 <= width) print_grid(); else print_list()
}

function note_cell(    count, parts, row, column) {
    count = split($1, parts, " ")
    row = parts[1]
    column = parts[count]
    if (!(row in is_row)) rows[++row_count] = row
    if (!(column in is_column)) columns[++column_count] = column
    is_row[row] = 1
    is_column[column] = 1
    cells[row, column] = $2 ($3 == "" ? " " : "*")
    widen(length($2))
    widen(length(row))
    widen(length(column))
}

function widen(text_width) {
    if (text_width + 2 > cell_width) cell_width = text_width + 2
}

function sort_numbers(numbers, count,    done, at, held) {
    for (done = 2; done <= count; done++) {
        held = numbers[done]
        for (at = done; at > 1 && numbers[at - 1] + 0 > held + 0; at--) numbers[at] = numbers[at - 1]
        numbers[at] = held
    }
}

function print_grid(    format, row, column, line, number) {
    sort_numbers(rows, row_count)
    sort_numbers(columns, column_count)
    format = "%" cell_width "s"
    line = sprintf(format "|", "")
    for (column = 1; column <= column_count; column++) line = line sprintf(format, columns[column] " ")
    print line
    for (row = 1; row <= row_count; row++) {
        line = sprintf(format "|", rows[row] " ")
        for (column = 1; column <= column_count; column++) line = line sprintf(format, cells[rows[row], columns[column]])
        sub(/ +$/, "", line)
        print line
    }
    for (number = 1; number <= NR; number++) {
        if (remarks[number] != "") print "* the solution differs at " inputs[number] ": " remarks[number]
    }
}

function print_list(    number, remark) {
    for (number = 1; number <= NR; number++) {
        remark = remarks[number] == "" ? "" : "   <- the solution differs: " remarks[number]
        printf "%-" input_width "s   %s%s\n", inputs[number], answers[number], remark
    }
}
