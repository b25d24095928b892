# Function problems in C++. The driver comes after the user's text, so that its headers supply nothing to that.
. tests/harness/languages/outline.sh

cpp_function_judge() { outlined_judge cpp "$1"; }

# cpp_write_frame SOURCE FOLDER SETTINGS
cpp_write_frame() {
    local outline judge names
    outline=$(outline_of cpp "$1")
    judge=$(judge_in_outline cpp "$outline")
    names=$(names_to_call "$1" "$outline" "$judge" "$3") || return
    cpp_warn_of_clang "$1" "$outline"
    cpp_print_frame "$1" "$outline" "$judge" "$names" >"$2/frame.cpp"
}

# cpp_warn_of_clang SOURCE OUTLINE: code that a judge takes and g++ may not. It is seen only if the build fails.
cpp_warn_of_clang() {
    if outlined "$2" explicit_this >/dev/null; then
        warn "$1: \`this auto\` needs C++23, and g++ 14 or clang++ 18: name yours with CXX="
    fi
    if outlined "$2" runtime_grid >/dev/null; then
        warn "$1: if g++ says \`sorry, unimplemented\` of an array such as f[n][n]: use CXX=clang++, or a vector"
    fi
}

# cpp_print_frame SOURCE OUTLINE JUDGE NAMES
cpp_print_frame() {
    local here=tests/harness/languages/cpp name owner=::
    if [[ $3 == leetcode ]]; then
        owner='std::make_unique<::Solution>()->'
        # Only the frame's own first #include can be a precompiled header.
        printf '%s\n' '#if __has_include(<bits/stdc++.h>)' '#include <bits/stdc++.h>' '#endif'
        echo "#include \"$here/leetcode.hpp\""
    fi
    printf '#line 1 "%s"\n' "$(printf '%s\n' "$1" | LC_ALL=C sed 's/["\\]/\\&/g')"
    print_source "$1" || return
    echo "#line 1 \"$here/frame\""
    for name in $(outlined "$2" macro); do
        echo "#undef $name"
    done
    echo "#include \"$here/driver.hpp\""
    if [[ $3 == leetcode ]]; then echo "#include \"$here/nodes.hpp\""; fi
    echo 'int main(int count, char** words) {'
    for name in $4; do
        echo "    function_driver::offer(\"$name\", [](auto... each) -> decltype($owner$name(each...)) {"
        echo "        return $owner$name(each...);"
        echo '    });'
    done
    echo '    function_driver::run(count, words);'
    echo '}'
}
