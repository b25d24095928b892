"""Telling a function from a program, in files that a careless scanner would get wrong."""

from workspace import WorkspaceTest, needs

SOLUTION = "def solution(n):\n    return 2 * n\n"
PYTHON_PROGRAMS = [
    f"I = input\n{SOLUTION}print(solution(int(I())))\n",
    f"from sys import stdin as s\n{SOLUTION}print(solution(int(s.readline())))\n",
    f"import sys\nread = sys.stdin.readline\nagain = read\n{SOLUTION}print(solution(int(again())))\n",
    f"{SOLUTION}print(solution(int(open(0).read())))\n",
]
PYTHON_FUNCTIONS = [
    "def solution(n):\n    def open(k):\n        return 2 * k\n    return open(n)\n",
    "def open(k):\n    return 2 * k\ndef solution(n):\n    return open(n)\n",
    "def solution(n):\n    return open(n)\ndef open(k):\n    return 2 * k\n",
    "def solution(input):\n    return 2 * input\n",
    f"import sys\ninput = sys.stdin.readline\n{SOLUTION}",
]


class Kinds(WorkspaceTest):
    def assert_doubles(self, ending, code):
        """Taken for the other kind, such a file would not compile or would print something else."""
        self.write(f"bins/a.{ending}", code)
        self.case("a/1", "21\n", "42\n")
        self.assertEqual(self.succeeds("test").summary, "1 passed, 0 failed")

    def test_rust_with_wide_and_quoted_characters(self):
        function = "impl Solution {\n    pub fn twice(n: i32) -> i32 { M.len() as i32 * n }\n}\n"
        self.assert_doubles("rs", "const M: [char; 2] = ['가','\"'];\n" + function)

    @needs("g++")
    def test_cpp_with_a_main_that_is_switched_off(self):
        code = "//! - checked: no\nint solution(int n) { return 2 * n; }\n#if 0\nint main(){}\n#endif\n"
        self.assert_doubles("cpp", code)

    @needs("javac")
    def test_java_with_a_main_in_a_string(self):
        members = 'char quote = \'"\'; String text = "void main() {"; public int solution(int n) { return 2 * n; }'
        self.assert_doubles("java", f"class Solution {{ {members} }}\n")

    def test_python_that_reads_under_another_name_or_only_has_such_a_name(self):
        for code in PYTHON_PROGRAMS + PYTHON_FUNCTIONS:
            with self.subTest(code):
                self.assert_doubles("py", code)


class Sizes(WorkspaceTest):
    def add_table(self, problem, helper_count, row_count):
        helpers = "".join(f"int helper_{number}(int n) {{ return n + {number}; }}\n" for number in range(helper_count))
        self.write(f"bins/{problem}.cpp", helpers + "int solution(int n) { return 2 * n; }\n")
        table = "n\tresult\n" + "".join(f"{number}\t{2 * number}\n" for number in range(row_count))
        count = self.count_programs("add", f"P={problem}", stdin=table)
        self.assertEqual(len(self.files(f"inputs/{problem}")), 2 * row_count)
        return count

    def test_a_huge_function_and_a_long_table_are_read_with_no_more_programs_than_short_ones(self):
        # At 4 MB, a reader that takes quadratic time would seem to hang.
        self.succeeds("list")
        self.assertEqual(self.add_table("long", 100_000, 1000), self.add_table("short", 1, 2))
