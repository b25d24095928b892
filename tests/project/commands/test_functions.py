"""Function problems: the frame that each language puts around a file with no `main`."""

from workspace import OLD_RUSTC, WorkspaceTest, needs, needs_old_rustc

TREE = "Option<Rc<RefCell<TreeNode>>>"
RUST_USES = "use std::cell::RefCell;\nuse std::rc::Rc;\n"


class Drivers:
    """What all four drivers do alike. A language gives its name, and each of these functions in its own words."""

    ending = ""
    marker = "//!"
    # Prints `tracing`, and lists its arguments as strings: a long, a double's double, a bool, a char, a grid's size.
    describe = ""
    # In Programmers' form: returns 100 divided by the first item, on line 3.
    divide = ""
    # Reverses its first argument, a list of doubles, and returns nothing.
    in_place = ""
    # Mirrors a tree, by way of a public helper that comes first and takes as many arguments.
    mirror = ""
    # Joins a list of linked lists, last first.
    join = ""
    # Has the unrelated methods `first` (adds 1), `second` (adds 2) and `both` (adds its two arguments).
    rivals = ""
    # Has no Solution, but a class `Counter` to drive.
    design = ""
    # Takes and returns LeetCode's `Node`.
    other_node = ""

    def judge(self, code, cases, header=""):
        self.write(f"bins/p.{self.ending}", (f"{self.marker} - {header}\n" if header else "") + code)
        for name, (given, answer) in cases.items():
            self.case(f"p/{name}", given, answer)
        return self.make("test", "P=p")

    def assert_verdict(self, report, name, verdict, *phrases):
        self.assert_entry(report, f"p/{name}", verdict, *phrases)

    def test_each_type_goes_in_and_out_and_an_argument_error_names_its_place(self):
        text = r'"한 \"q\" \\ \n\t\u0001"'
        report = self.judge(
            self.describe,
            {
                "all": (
                    f'-9223372036854775808\n-2.25\ntrue\n"]"\n[[1,2],[],[3]]\n{text}\n',
                    f'["-9223372036854775808","-4.5","yes","]","3",{text}]\n',
                ),
                "bad": ('1\n0.75\nfalse\n"x"\n[]\n""\n', '["1","1.5","yes","x","0",""]\n'),
                "cell": ('1\n0.75\nfalse\n"x"\n[[1],[2,"3"]]\n""\n', "[]\n"),
                "fraction": ('1.5\n0.75\nfalse\n"x"\n[]\n""\n', "[]\n"),
                "flat": ('1\n0.75\nfalse\n"x"\n[[1],2]\n""\n', "[]\n"),
                "few": ("1\n", "[]\n"),
                "many": ("1\n2\n3\n4\n5\n6\n7\n", "[]\n"),
            },
        )
        self.assert_verdict(report, "all", "AC")
        self.assert_verdict(report, "bad", "WA", "[2]", "tracing")
        self.assert_verdict(report, "cell", "JE", "argument 5 at [1][1]", "found a string")
        self.assert_verdict(report, "fraction", "JE", "argument 1: expected", "found 1.5", "the function's order")
        self.assert_verdict(report, "flat", "JE", "argument 5 at [1]: expected a list, found 2")
        self.assert_verdict(report, "few", "JE", "`describe` takes 6 arguments, but the case has 1")
        self.assert_verdict(report, "many", "JE", "but the case has 7", "extra or hidden arguments are not supported")

    def test_a_file_as_windows_saves_it_runs_and_a_crash_has_the_users_line(self):
        saved = "\ufeff" + self.divide.rstrip("\n").replace("\n", "\r\n")
        report = self.judge(saved, {"plain": ("[4]\n", "25\n"), "row": ("[5]\t20\n", "20\n"), "zero": ("[0]\n", "0\n")})
        self.assert_verdict(report, "plain", "AC")
        self.assert_verdict(report, "row", "JE", "the extra value is `20`")
        self.assert_verdict(report, "zero", "RE", f"bins/p.{self.ending}:3")

    def test_run_prints_the_result_and_paste_copies_the_bare_file(self):
        self.judge(self.in_place, {"one": ("[1.5, 2.5]\n", "[2.5,1.5]\n")})
        self.assertIn("[4.5,3.5]", self.succeeds("run", "P=p", stdin="[3.5, 4.5]\n").out)
        self.assertEqual(self.succeeds("paste", "P=p").out, self.in_place)

    def test_with_no_result_the_answer_is_the_changed_first_argument(self):
        cases = {"some": ("[1,0.30000000000000004,-2.5e-7,1e20]\n", "[1e20,-2.5e-7,0.3,1]\n"), "none": ("[]\n", "[]\n")}
        report = self.judge(self.in_place, cases)
        self.assertEqual(report.status, 0, report.text)

    def test_trees(self):
        deep = 50_000
        report = self.judge(
            self.mirror,
            {
                "gaps": ("[1,2,3,null,4,null,null,5]\n", "[1,3,2,null,null,4,null,null,5]\n"),
                "empty": ("[]\n", "[]\n"),
                "deep": (f"[1{',null,1' * deep}]\n", f"[1,1{',null,1' * (deep - 1)}]\n"),
                "orphan": ("[1,null,null,2]\n", "[]\n"),
                "value": ("5\n", "[]\n"),
            },
        )
        for name in ("gaps", "empty", "deep"):
            self.assert_verdict(report, name, "AC")
        self.assert_verdict(report, "orphan", "JE", "argument 1 at [3]: this node has no parent")
        self.assert_verdict(report, "value", "JE", "a node named by its value is out of scope")

    def test_linked_lists(self):
        report = self.judge(self.join, {"some": ("[[1,2],[],[3]]\n", "[3,2,1]\n"), "none": ("[[]]\n", "[]\n")})
        self.assertEqual(report.status, 0, report.text)

    def test_the_count_or_the_header_settles_which_method(self):
        cases = {"one": ("5\n", "7\n"), "two": ("5\n6\n", "11\n")}
        report = self.judge(self.rivals, cases)
        self.assert_verdict(report, "one", "JE", "`first` or `second`", "- function: NAME")
        self.assert_verdict(report, "two", "AC")
        self.assert_verdict(self.judge(self.rivals, cases, "function: second"), "one", "AC")
        report = self.judge(self.rivals, cases, "function: third")
        self.assertNotEqual(report.status, 0)
        self.assertIn("`third`: correct `- function:`", report.text)

    def test_what_is_out_of_scope_is_named(self):
        cases = {"one": ("[1]\n", "[1]\n")}
        report = self.judge(self.design, cases, "checked: no")
        self.assertIn("several methods to drive (`Counter`) is out of scope", report.text)
        self.assertRegex(self.judge(self.other_node, cases, "checked: no").text, "`Node`.* out of scope")

    def test_the_templates_run(self):
        for problem in ("programmers_1", "leetcode_1"):
            self.succeeds("new", f"P={problem}", f"EXT={self.ending}")
            self.case(f"{problem}/three", "[7,8,9]\n", "3\n")
            self.succeeds("test", f"P={problem}")


class Compiled(Drivers):
    # Defines TreeNode, beside a Solution.
    own_node = ""
    # In LeetCode's form, with an unknown name on line 3.
    misspelt = ""
    # Has both a function and a `main`, which prints 9.
    program = ""

    def test_leetcode_refuses_a_second_node_type(self):
        report = self.judge(self.own_node, {"one": ("1\n", "1\n")}, "checked: no")
        self.assertIn("LeetCode defines `TreeNode`", report.text)

    def test_a_compile_error_has_the_users_line(self):
        report = self.judge(self.misspelt, {"one": ("1\n", "1\n")})
        self.assertRegex(report.text, rf"(?m)^CE(.*\n)+.* bins/p\.{self.ending}:3")

    def test_a_main_makes_a_program(self):
        self.assert_verdict(self.judge(self.program, {"one": ("no literal\n", "9\n")}), "one", "AC")


class Rust(Compiled, WorkspaceTest):
    ending = "rs"
    describe = """
        /* /* nested */ fn main() {} */
        const TRAP: (&'static str, char, &str) = (r#"" fn main() { "#, '"', "
            fn main() {");
        impl Solution {
            pub fn describe(
                big: i64, real: f64, flag: bool, letter: char, grid: Vec<Vec<i32>>, text: String,
            ) -> Vec<String> {
                println!("tracing");
                let flag = if flag { "yes" } else { "no" };
                let twice = (2.0 * real).to_string();
                vec![big.to_string(), twice, flag.into(), letter.into(), grid.len().to_string(), text]
            }
        }"""
    divide = "// 나누기\nfn solution(items: &[i32]) -> i32 {\n    100 / items[0]\n}\n// end\n"
    in_place = "impl Solution { pub fn turn(items: &mut Vec<f64>) { items.reverse(); } }"
    mirror = f"""{RUST_USES}
        impl Solution {{
            pub fn swap(tree: &{TREE}) {{
                let Some(node) = tree else {{ return }};
                let node = &mut *node.borrow_mut();
                std::mem::swap(&mut node.left, &mut node.right);
                Self::swap(&node.left);
                Self::swap(&node.right);
            }}
            pub fn mirror(root: {TREE}) -> {TREE} {{ Self::swap(&root); root }}
        }}"""
    join = """
        impl Solution {
            pub fn join(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
                let mut head = None;
                for mut list in lists {
                    while let Some(node) = list {
                        head = Some(Box::new(ListNode { val: node.val, next: head }));
                        list = node.next;
                    }
                }
                head
            }
        }"""
    rivals = """
        impl Solution {
            pub fn first(n: i32) -> i32 { n + 1 }
            pub fn second(n: i32) -> i32 { n + 2 }
            pub fn both(a: i32, b: i32) -> i32 { a + b }
            pub fn unused(set: std::collections::HashSet<i32>) -> usize { set.len() }
        }"""
    design = "struct Counter(i32);\nimpl Counter { fn new() -> Self { Counter(0) } fn add(&mut self) { self.0 += 1 } }"
    other_node = "impl Solution { pub fn copy(node: Node) -> Node { node } }"
    own_node = "struct TreeNode { val: i32 }\nimpl Solution { pub fn same(n: i32) -> i32 { n } }"
    misspelt = "impl Solution {\n    pub fn same(n: i32) -> i32 {\n        m\n    }\n}\n"
    program = 'fn solution(n: i32) -> i32 { n }\nfn main() { println!("{}", solution(9)); }'

    def test_an_unknown_type_is_named_as_such(self):
        report = self.judge("fn solution(pair: (i32, i32)) -> i32 { pair.0 }", {"one": ("[1,2]\n", "1\n")})
        self.assert_verdict(report, "one", "JE", "a type that `solution` takes or returns is out of scope")

    @needs_old_rustc
    def test_the_driver_builds_on_the_oldest_rust(self):
        self.write("bins/p.rs", self.mirror)
        self.case("p/one", "[1,2]\n", "[1,null,2]\n")
        self.script(self.outside / "old/rustc", f'exec "{OLD_RUSTC}" "$@"')
        self.succeeds("test", "P=p", PATH=f"{self.outside / 'old'}:{self.path_without('rustc')}")


@needs("g++")
class Cpp(Compiled, WorkspaceTest):
    ending = "cpp"
    describe = """
        // int main() {}
        const char* trap = R"x(" int main() { )x";
        const int million = 1'000'000, quote = '"';
        static int early = puts("before main");
        class Solution {
        public:
            vector<string> describe(long long big, double real, bool flag, char letter,
                                    const vector<vector<int>>& grid, string text) const {
                cout << "tracing" << endl;
                ostringstream twice;
                twice << 2 * real;
                return {to_string(big), twice.str(), flag ? "yes" : "no", {letter}, to_string(grid.size()), text};
            }
        };"""
    divide = "#include <vector>\nint solution(std::vector<int> items) {\n    return 100 / items[0];\n}\n// 끝\n"
    in_place = "class Solution { public: void turn(vector<double>& items) { reverse(items.begin(), items.end()); } };"
    mirror = """
        class Solution {
        public:
            void flip(TreeNode* node) {
                if (!node) return;
                swap(node->left, node->right);
                flip(node->left);
                flip(node->right);
            }
            TreeNode* mirror(TreeNode* root) { flip(root); return root; }
        };"""
    join = """
        struct Solution {
            ListNode* join(vector<ListNode*>& lists, ListNode* head = nullptr) {
                for (ListNode* list : lists) head = join(list, head, 0);
                return head;
            }
            ListNode* join(ListNode* list, ListNode* head, int) {
                return list ? join(list->next, new ListNode(list->val, head), 0) : head;
            }
        };"""
    rivals = """
        class Solution {
            int hidden(int a, int b) { return a - b; }
        public:
            int first(int n) { return n + 1; }
            int second(int n) { return n + 2; }
            static int both(int a, int b) { return a + b; }
        };"""
    design = "class Counter { int count = 0; public: Counter() {} void add() { count++; } };"
    other_node = "class Solution { public: Node* copy(Node* node) { return node; } };"
    own_node = "struct TreeNode { int val; };\nclass Solution { public: int same(int n) { return n; } };"
    misspelt = "class Solution {\npublic:\n    int same(int n) { return m; }\n};\n"
    program = '#include <cstdio>\nint solution(int n) { return n; }\nint main() { printf("%d\\n", solution(9)); }'

    def test_programmers_supplies_no_header(self):
        report = self.judge("int solution(std::vector<int> items) { return items[0]; }", {"one": ("[1]\n", "1\n")})
        self.assertRegex(report.text, r"(?m)^CE(.*\n)+.*bins/p\.cpp:1")

    def test_the_users_macros_and_globals_do_not_reach_the_driver(self):
        code = "#include <vector>\n#define int long long\n#define value 2\nint link, pipe, read, dup;\n"
        code += "int solution(int n) { return n * value; }"
        self.assert_verdict(self.judge(code, {"one": ("3000000000\n", "6000000000\n")}), "one", "AC")

    def test_a_number_past_its_type_is_refused_and_a_cycle_is_a_crash(self):
        code = "struct Solution { ListNode* ring(ListNode* head) { return head->next = head; } };"
        report = self.judge(code, {"ring": ("[1]\n", "[1]\n"), "wide": ("[2147483648]\n", "[1]\n")})
        self.assert_verdict(report, "ring", "RE", "the result has a cycle")
        self.assert_verdict(report, "wide", "JE", "argument 1 at [0]", "found 2147483648")


@needs("javac")
class Java(Compiled, WorkspaceTest):
    ending = "java"
    describe = """
        /* public static void main(String[] words) {} */
        class Number { String trap = "void main() {"; char quote = '"'; }
        class Solution {
            @SuppressWarnings("unchecked")
            public List<String> describe(
                long big, double real, boolean flag, char letter, List<int[]> grid, String text
            ) {
                System.out.println("tracing");
                return List.of("" + big, "" + 2 * real, flag ? "yes" : "no", "" + letter, "" + grid.size(), text);
            }
        }"""
    divide = "class Solution { // 나누기\n    public int solution(int[] items) {\n        return 100 / items[0];\n}}\n"
    in_place = """
        public class Solution {
            public void turn(double[] items) {
                double[] old = items.clone();
                Arrays.setAll(items, index -> old[old.length - 1 - index]);
            }
        }"""
    mirror = """
        class Solution {
            public void flip(TreeNode node) {
                if (node == null) return;
                Pair<TreeNode, TreeNode> old = new Pair<>(node.left, node.right);
                flip(node.left = old.getValue());
                flip(node.right = old.getKey());
            }
            public TreeNode mirror(TreeNode root) { this.flip(root); return root; }
        }"""
    join = """
        class Solution {
            public ListNode join(ListNode[] lists) {
                ListNode head = null;
                for (ListNode list : lists) head = join(list, head);
                return head;
            }
            public ListNode join(ListNode list, ListNode head) {
                return list == null ? head : join(list.next, new ListNode(list.val, head));
            }
        }"""
    rivals = """
        class Solution {
            private int hidden(int a, int b) { return a - b; }
            public int first(int n) { return n + 1; }
            public int second(int n) { return n + 2; }
            public static int both(int a, int b) { return a + b; }
        }"""
    design = "class Counter { int count; public Counter() {} public void add() { count++; } }"
    other_node = "class Solution { public Node copy(Node node) { return node; } }"
    own_node = "class TreeNode { int val; }\nclass Solution { public int same(int n) { return n; } }"
    misspelt = "class Solution {\n    public int same(int n) {\n        return m;\n    }\n}\n"
    program = "class Solution { public static void main(String[] words) { System.out.println(9); } }"

    def test_programmers_supplies_no_import(self):
        code = "class Solution { public int solution(int n) { return new ArrayList<Integer>().size(); } }"
        self.assertRegex(self.judge(code, {"one": ("1\n", "0\n")}).text, r"(?m)^CE(.*\n)+.*bins/p\.java:1")

    def test_numbers_are_read_exactly_or_refused(self):
        code = """class Solution {
            public boolean solution(int small, long big, double[] reals, String[] texts) {
                for (int index = 0; index < reals.length; index++) {
                    if (Double.compare(reals[index], Double.parseDouble(texts[index])) != 0) return false;
                }
                return small == Integer.MIN_VALUE && big == Long.MAX_VALUE;
            }
        }"""
        reals = ["0.1", "-0.3", "7", "1234567.1234567", "0.1234567890123456789", "9007199254740993", "1e-7"]
        texts = ",".join(f'"{real}"' for real in reals)
        report = self.judge(
            code,
            {
                "ends": (f"{-(2**31)}\n{2**63 - 1}\n[{','.join(reals)}]\n[{texts}]\n", "true\n"),
                "int": (f"{2**31}\n0\n[]\n[]\n", "true\n"),
                "long": (f"0\n{2**63}\n[]\n[]\n", "true\n"),
                "wrapped": (f"0\n{2**64 + 1}\n[]\n[]\n", "true\n"),
            },
        )
        self.assert_verdict(report, "ends", "AC")
        self.assert_verdict(report, "int", "JE", "argument 1: expected an int")
        self.assert_verdict(report, "long", "JE", "argument 2: expected a long")
        self.assert_verdict(report, "wrapped", "JE", "argument 2: expected a long")


class Python(Drivers, WorkspaceTest):
    ending = "py"
    marker = "#"
    describe = """
class Solution:
    '''Calls no input(), and reads no sys.stdin.'''
    def describe(self, big: int, real: float, flag: bool, letter: str, grid: List[List[int]], input: str) -> List[str]:
        print("tracing")
        return str(big), str(2 * real), "yes" if flag else "no", letter, str(len(grid)), input
"""
    divide = "# 나누기\ndef solution(items):\n    return 100 // items[0]\nprint(solution([1]))\n"
    in_place = "class Solution:\n    def turn(self, items: list[float]) -> None:\n        items.reverse()\n"
    mirror = """
class TreeNode:
    pass
class Solution:
    def flip(self, node):
        if node:
            node.left, node.right = node.right, node.left
            self.flip(node.left)
            self.flip(node.right)
    def mirror(self, root: Optional["TreeNode"]) -> Optional[TreeNode]:
        self.flip(root)
        return root
"""
    join = '''
class Solution(object):
    def join(self, lists, head=None):
        """
        :type lists: List[Optional[ListNode]]
        :rtype: Optional[ListNode]
        """
        for node in lists:
            while node:
                head, node = ListNode(node.val, head), node.next
        return head
'''
    rivals = """
class Solution:
    def _hidden(self, a, b): return a - b
    def first(self, n): return n + 1
    @cache
    def second(self, n): return n + 2
    @staticmethod
    def both(a, b): return a + b
"""
    design = "class Counter:\n    def __init__(self): self.count = 0\n    def add(self): self.count += 1\n"
    other_node = "class Solution:\n    def copy(self, node: 'Node') -> 'Node':\n        return node\n"

    def test_a_script_that_reads_its_input_is_a_program(self):
        readers = ["input()", "sys.stdin.read()", "open(0).read()", "read()", "os.read(0, 9)", "f'{input()}'"]
        for reader in readers:
            code = f"import os, sys\nread = sys.stdin.readline\ndef solution(n): return 0\nprint(int({reader}) + 1)\n"
            self.assert_verdict(self.judge(code, {"one": ("4\n", "5\n")}), "one", "AC")

    def test_an_unused_reader_and_tests_under_main_leave_it_a_function(self):
        code = "import sys\ninput = sys.stdin.readline\ndef solution(n): return 10**n\n"
        code += "if __name__ == '__main__': raise ValueError\n"
        self.assert_verdict(self.judge(code, {"one": ("5000\n", f"1{'0' * 5000}\n")}), "one", "AC")

    def test_programmers_supplies_no_import_and_a_forgotten_return_is_wrong(self):
        report = self.judge("def solution(items):\n    return Counter(items)[1]\n", {"one": ("[2,1]\n", "[1,2]\n")})
        self.assert_verdict(report, "one", "RE", "NameError")
        self.assert_verdict(self.judge("def solution(items):\n    items.sort()\n", {}), "one", "WA")

    def test_a_tree_without_an_annotation_asks_for_one(self):
        report = self.judge("class Solution:\n    def top(self, root): return root.val\n", {"one": ("[1]\n", "1\n")})
        self.assert_verdict(report, "one", "JE", "annotate it")

    def test_a_hidden_api_in_an_annotation_is_named(self):
        code = "class Solution:\n    def size(self, grid: 'BinaryMatrix') -> int: return grid.dimensions()[0]\n"
        self.assert_verdict(self.judge(code, {"one": ("[[1]]\n", "1\n")}), "one", "JE", "`BinaryMatrix` is out of")

    def test_stress_with_a_function_as_the_brute_force(self):
        self.write("bins/p.py", "def solution(items):\n    return max(items[:2])\n")
        self.write("tests/problems/p/brute.py", "def solution(items):\n    return sorted(items)[-1]\n")
        self.write("tests/problems/p/generate.py", "import sys\nprint(list(range(int(sys.argv[1]) % 5 + 1)))\n")
        self.fails("stress", "P=p", "SHRINK=1", saying="WA")
        self.write("bins/p.py", "def solution(items):\n    return max(items)\n")
        self.succeeds("test", "P=p")
