# What Rust, C++ and Java share in telling a function problem from a program. An outline is what outline.awk prints.

SIGN_OF_FUNCTION='solution[[:space:]]*[(<]|(class|struct|impl)[[:space:]]+Solution'

# scan_code EXT SOURCE AWK_ARGUMENT..: runs awk on the file's lines, without their comments and literals.
scan_code() {
    LC_ALL=C awk -f tests/harness/languages/code.awk -f "tests/harness/languages/$1/literals.awk" "${@:3}" <"$2"
}

# outline_of EXT SOURCE
outline_of() { scan_code "$1" "$2" -f "tests/harness/languages/$1/heads.awk" -f tests/harness/languages/outline.awk; }

# outlined OUTLINE KEY: prints each value of the key, and fails if there is none.
outlined() {
    local key value status=1
    while read -r key value; do
        [[ $key == "$2" ]] || continue
        printf '%s\n' "$value"
        status=0
    done <<<"$1"
    return "$status"
}

# outline_has OUTLINE KEY VALUE
outline_has() { has_line "$1" "$2 $3"; }

# has_sign_of_function SOURCE: a quick look, which counts comments too.
has_sign_of_function() {
    local LC_ALL=C text
    IFS= read -r -d '' text <"$1"
    [[ $text =~ $SIGN_OF_FUNCTION ]]
}

# is_plainly_program SOURCE: true if it has a `main` and no sign of a function problem. It starts no process.
is_plainly_program() {
    local LC_ALL=C text
    local entry='(fn|int|void|signed|_t)[[:space:]]+main[[:space:]]*\('
    IFS= read -r -d '' text <"$1"
    [[ $text =~ $entry && ! $text =~ $SIGN_OF_FUNCTION ]]
}

# outlined_judge EXT SOURCE: prints the judge whose convention the file follows, or fails for a program.
outlined_judge() {
    local outline
    if is_plainly_program "$2"; then
        return 1
    fi
    outline=$(outline_of "$1" "$2")
    if outlined "$outline" entry >/dev/null; then
        return 1
    fi
    judge_in_outline "$1" "$outline"
}

# judge_in_outline EXT OUTLINE
judge_in_outline() {
    if [[ $1 == java ]] && outline_has "$2" method solution; then
        echo programmers
    elif outline_has "$2" type Solution; then
        echo leetcode
    elif outline_has "$2" function solution; then
        echo programmers
    elif [[ $2 == *'design '* && $2 != *'include '* ]]; then
        # It is out of scope, but is better told so than left to the linker.
        echo leetcode
    else
        return 1
    fi
}

# names_to_call SOURCE OUTLINE JUDGE SETTINGS: prints the functions that the judge might call, or says why none will do.
names_to_call() {
    local wanted
    wanted=$(field "$4" function)
    if [[ $3 == leetcode ]]; then
        check_leetcode_scope "$1" "$2" || return
    fi
    if outline_has "$2" method "$wanted"; then
        printf '%s\n' "$wanted"
    elif [[ $3 == programmers ]] && outline_has "$2" function "$wanted"; then
        printf '%s\n' "$wanted"
    elif [[ $3 == programmers ]]; then
        # A brute force gets the solution's setting, and may not have that name.
        echo solution
    elif [[ $wanted ]]; then
        warn "$1: error: it has no method \`$wanted\`: correct \`- function:\` in the header"
        return 1
    elif ! outlined "$2" candidate; then
        warn "$1: error: \`Solution\` has no method to call: write it inside, as the judge's starting code does"
        return 1
    fi
}

# check_leetcode_scope SOURCE OUTLINE
check_leetcode_scope() {
    local name advice="add a \`main\` that reads a case and calls it"
    if outline_has "$2" design Solution || ! outline_has "$2" type Solution; then
        name=$(outlined "$2" design | tail -n 1)
        warn "$1: error: a class with several methods to drive (\`$name\`) is out of scope: $advice"
        return 1
    fi
    for name in ListNode TreeNode; do
        outline_has "$2" type "$name" || continue
        warn "$1: error: LeetCode defines \`$name\` and refuses a second one: delete yours, or make it a comment"
        return 1
    done
    # Only a guess, so it is left to the compiler to fail. Then this is the first line that the user sees.
    if name=$(outlined "$2" unknown); then
        name=${name%%$'\n'*}
        warn "$1: if LeetCode supplies \`$name\`: other node types and hidden APIs are out of scope;" \
            "define it, and $advice"
    fi
}

# Prints a source file without its byte order mark, and ends its last line.
print_source() {
    LC_ALL=C sed $'1s/^\xef\xbb\xbf//' <"$1" || return
    printf '\n\n'
}
