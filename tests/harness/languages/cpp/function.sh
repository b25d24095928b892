# Function problems in C++. The driver comes after the user's text, so that its headers supply nothing to that.

# cpp_print_frame SOURCE SETTINGS
cpp_print_frame() {
    local here=tests/harness/languages/cpp name owner=::
    if has_field "$2" convention leetcode; then
        owner='std::make_unique<::Solution>()->'
        # Only the frame's own first #include can be a precompiled header.
        echo '#include <bits/stdc++.h>'
        echo "#include \"$here/leetcode.hpp\""
    fi
    printf '#line 1 "%s"\n' "$(printf '%s\n' "$1" | LC_ALL=C sed 's/["\\]/\\&/g')"
    cat "$WORK/text" || return
    # A last line that ends in a backslash takes this one.
    echo
    echo "#line 1 \"$here/frame\""
    for name in $(field "$2" macro); do
        echo "#undef $name"
    done
    echo "#include \"$here/driver.hpp\""
    if has_field "$2" convention leetcode; then echo "#include \"$here/nodes.hpp\""; fi
    echo 'int main(int count, char** words) {'
    for name in $(field "$2" call); do
        echo "    function_driver::offer(\"$name\", [](auto... each) -> decltype($owner$name(each...)) {"
        echo "        return $owner$name(each...);"
        echo '    });'
    done
    echo '    function_driver::run(count, words);'
    echo '}'
}
