"""The checked build: what it finds, what cannot fool it, and that it finishes."""

from workspace import KIT, OLD_RUSTC, WorkspaceTest, needs, needs_gcc, needs_old_rustc, rust

OVERFLOW = "std::hint::black_box(std::hint::black_box(i32::MAX) + 1);"
DEPENDS = "the answer depends on the build"
FAKE_PANIC = r"thread 'main' panicked at bins/a.rs:99:1:\nattempt to fake with overflow"
# Unoptimised, its 10^10 steps take minutes. Optimised, there is no loop.
LONG_LOOP = "for _ in 0..std::hint::black_box(10_000_000_000u64) {}"


class Rust(WorkspaceTest):
    def judge(self, body, **settings):
        self.case("a/1")
        self.solution("a", rust(body), **settings)
        return self.make("test", "P=a")

    def test_a_case_that_is_too_large_for_the_quick_build_gets_the_optimised_one(self):
        read = "let line = std::io::stdin().lines().next().unwrap().unwrap();"
        body = f'{read}\n{LONG_LOOP}\nif line != "1" {{ {OVERFLOW} }}\nprintln!("1");'
        self.case("a/lucky", "2\n", "1\n")
        self.case("a/wrong", "2\n", "2\n")
        report = self.judge(body)
        self.assertRegex(report.entry("a/1"), r"\AAC .*\n\Z")
        self.assert_entry(report, "a/lucky", "RE", "bins/a.rs:4:", "add with overflow")
        self.assert_entry(report, "a/wrong", "WA", "bins/a.rs:4:", "add with overflow")
        # Each case spends the quick build's whole time, and the lucky one alone must stop a paste.
        for path in ["1.in", "1.out", "wrong.in", "wrong.out"]:
            (self.root / "inputs/a" / path).unlink()
        self.assertEqual(self.fails("paste", "P=a", saying="does not pass").out, "")
        self.write("tests/problems/a/generate.rs", KIT + rust('println!("2");'))
        self.fails("stress", "P=a", "N=1", "SHRINK=0", saying="bins/a.rs:4:")

    def test_the_optimised_build_is_made_only_for_a_case_that_needs_it(self):
        self.shares_builds = False
        self.assertEqual(self.judge('println!("1");').status, 0)
        self.assertEqual(list(self.root.glob("target/build/bins/a.rs/checked_fast*")), [])

    def test_the_optimised_build_is_never_of_a_later_text(self):
        self.shares_builds = False
        later = self.write("../later.rs", rust(OVERFLOW))
        save = f'std::fs::copy("{later}", "{self.root}/bins/a.rs").unwrap();'
        report = self.judge(f'if cfg!(debug_assertions) {{ {save} }}\n{LONG_LOOP}\nprintln!("1");')
        self.assert_entry(report, "a/1", "LOOK", "not ruled out: bins/a.rs was saved during the run")

    def test_a_checked_build_that_does_not_compile_is_named(self):
        report = self.judge('#[cfg(debug_assertions)]\ncompile_error!("mine");\nprintln!("1");')
        self.assert_entry(report, "a/1", "LOOK", "not ruled out: it does not compile: error: mine")

    def test_a_small_stack_does_not_stop_it(self):
        code = "fn down(n: u32) { if n > 0 { down(n - 1) } }\n"
        thread = "std::thread::Builder::new().stack_size(1 << 20).spawn(|| down(1_000_000)).unwrap().join().unwrap();"
        for call in ["down(1_000_000);", thread]:
            report = self.judge(f'{code}{call}\n{OVERFLOW}\nprintln!("1");', stack="1 MB")
            self.assert_entry(report, "a/1", "RE", "bins/a.rs:5:", "add with overflow")

    def test_standard_error_cannot_fake_a_fault(self):
        report = self.judge(f'if cfg!(debug_assertions) {{ eprintln!("{FAKE_PANIC}"); }}\nprintln!("1");')
        self.assertEqual(report.status, 0, report.text)

    def test_standard_error_cannot_hide_a_fault_or_move_it(self):
        noise = rf'eprintln!("{FAKE_PANIC}\nattempt to add with overflow\nmemory allocation of\noverflowed its stack");'
        flood = 'eprintln!("{}", "x".repeat(200_000));'
        thread = f"_ = std::thread::spawn(|| {{ {OVERFLOW} }}).join();"
        report = self.judge(f'{noise}\n{thread}\n{flood}\nprintln!("1");')
        self.assert_entry(report, "a/1", "RE", "panicked at bins/a.rs:3:", "add with overflow")

    def test_a_panic_that_is_caught_on_purpose_is_no_fault(self):
        report = self.judge('_ = std::panic::catch_unwind(|| "x".parse::<u8>().unwrap());\nprintln!("1");')
        self.assertEqual(report.status, 0, report.text)

    def test_a_fault_is_found_where_it_cannot_be_logged(self):
        self.write("bins/one.txt", "1")
        report = self.judge(f'{OVERFLOW}\nprint!("{{}}", include_str!("one.txt"));')
        self.assert_entry(report, "a/1", "RE", "bins/a.rs:2:", "add with overflow")
        report = self.judge(f'std::panic::set_hook(Box::new(|_| {{}}));\n{OVERFLOW}\nprintln!("1");')
        self.assert_entry(report, "a/1", "RE", "exit status 101")

    def test_the_log_builds_in_each_edition_and_under_strict_lints(self):
        self.case("a/1")
        for standard in ["2021", "2024"]:
            strict = "#![forbid(unsafe_code)]\n#![deny(warnings)]\n"
            thread = f"_ = std::thread::spawn(|| {{ {OVERFLOW} }}).join();"
            self.solution("a", strict + rust(f'{thread}\nprintln!("1");') + "// no newline", standard=standard)
            self.assert_entry(self.fails("test", "P=a"), "a/1", "RE", "bins/a.rs:5:")

    @needs_old_rustc
    def test_the_log_builds_with_the_oldest_rustc(self):
        self.case("a/1")
        self.solution("a", rust(f'_ = std::thread::spawn(|| {{ {OVERFLOW} }}).join();\nprintln!("1");'))
        report = self.fails("test", "P=a", PATH=self.path_with(rustc=OLD_RUSTC))
        self.assert_entry(report, "a/1", "RE", "bins/a.rs:2:")

    def test_its_output_is_judged_by_the_same_rules(self):
        body = 'println!("{}", if cfg!(debug_assertions) { "1.0001" } else { "1" });'
        self.assert_entry(self.judge(body), "a/1", "RE", DEPENDS, "usual causes", "`checked: no`", "+1.0001")
        self.assertEqual(self.judge(body, compare="float 1e-3").status, 0)
        self.assertEqual(self.judge(body, checked="no").status, 0)
        self.script("tests/problems/a/check", 'grep -q "^1" "$2"')
        self.assertEqual(self.judge(body).status, 0)
        self.script("tests/problems/a/check", 'grep -q -x 1 "$2" || { echo not one >&2; exit 1; }')
        self.assert_entry(self.judge(body), "a/1", "RE", DEPENDS, "not one")

    def test_unsafe_code_finds_new_memory_filled(self):
        body = """let mut cells = Vec::<u8>::with_capacity(1 << 20);
unsafe { cells.set_len(1 << 20) };
println!("{}", 1 + std::hint::black_box(&cells)[9999] as u32);"""
        self.assert_entry(self.judge(body), "a/1", "RE", DEPENDS)


@needs("g++")
class Cpp(WorkspaceTest):
    def judge(self, rows, header="", **options):
        """Each row is a line of code, the verdict of a case that runs it, and what its entry says."""
        lines = ["#include <algorithm>", "#include <bitset>", "#include <cmath>", "#include <cstdio>"]
        lines += ["#include <functional>", "#include <string>", "#include <vector>", "using namespace std;"]
        lines += ["volatile int sink, three = 3;", 'int main() { int row, n = three; if (scanf("%d", &row)) {}']
        first = len(lines) + header.count("\n") + 1
        for index, (code, *_) in enumerate(rows):
            lines.append(f"if (row == {index}) {{ {code} }}")
            self.case(f"a/{index}", f"{index}\n")
        self.write("bins/a.cpp", header + "\n".join(lines) + '\nputs("1"); }\n')
        report = self.make("test", "P=a", **options)
        for index, (code, verdict, *phrases) in enumerate(rows):
            with self.subTest(code):
                phrases = [phrase.replace("HERE", f"bins/a.cpp:{first + index}") for phrase in phrases]
                entry = self.assert_entry(report, f"a/{index}", verdict, *phrases)
                self.assertNotIn("not ruled out", entry)
        return report

    def test_memory_that_was_never_set_is_not_zero(self):
        count = 'int* volatile a = new int[SIZE]; if (a[SIZE - 1]) return !puts("2");'
        local = 'volatile int unset[40000]; if (unset[n]) return !puts("2");'
        rows = [(count.replace("SIZE", size), "RE", DEPENDS, "checked: no") for size in ["1000", "1000000"]]
        wrong = 'int* volatile a = new int[1000]; printf("%d", a[9]);'
        self.judge([*rows, (local, "RE", DEPENDS, "uninitialised"), (wrong, "WA", DEPENDS), ("", "AC")])

    def test_common_mistakes_get_their_line(self):
        self.judge(
            [
                ("vector<int> v(n); sink = *lower_bound(v.begin(), v.end(), n);", "RE", "HERE"),
                ("int x = pow(n + 10, 12); sink = x;", "RE", "HERE", "outside the range"),
                ("vector<int> v(n); v.reserve(9); sink = v[v.size()];", "RE", "HERE", "out"),
                ("vector<int> v(n); sort(v.begin(), v.end(), [](int a, int b) { return a <= b; });", "RE", "HERE"),
            ]
        )

    @needs_gcc
    def test_a_bad_index_of_packed_bits_gets_its_line(self):
        self.judge(
            [
                ("vector<bool> s(10); s[n + 7] = true;", "RE", "HERE", "index 10, but container only holds 10"),
                ("bitset<10> b; b[n + 7] = 1; sink = b.count();", "RE", "HERE", "index 10"),
            ]
        )

    def test_standard_error_can_neither_hide_a_fault_nor_fake_one(self):
        past_the_end = "int* volatile a = new int[n]; a[n] = 1;"
        deep = (
            "int* volatile a = new int[n]; vector<string> v; function<void(int, vector<string>&)> go = "
            "[&](int d, vector<string>& v) { if (d < 100) go(d + 1, v); else a[n] = 1; }; go(0, v);"
        )
        lies = r"std::bad_alloc\nAddressSanitizer: stack-overflow\nbins/a.cpp:1:1: runtime error: fake\n"
        only_when_checked = "if (sizeof(vector<int>) != 3 * sizeof(int*))"
        self.judge(
            [
                (deep, "RE", "HERE", "heap-buffer-overflow"),
                (rf'fputs("n = 3\nError: 0.001\n", stderr); {past_the_end}', "RE", "HERE", "heap-buffer-overflow"),
                (f'fputs("{lies}", stderr); {past_the_end}', "RE", "HERE", "heap-buffer-overflow"),
                (f'fputs("{lies}", stderr); sink = 2147483645 + n;', "RE", "HERE", "signed integer overflow"),
                ('if (freopen("/dev/null", "w", stderr)) sink = 2147483645 + n;', "RE", "HERE", "overflow"),
                ("fclose(stderr); vector<int> v(n); v.reserve(9); v[n] = 1;", "RE", "HERE", "a failed check"),
                (rf'{only_when_checked} fputs("bins/a.cpp:1:1: runtime error: fake\n", stderr);', "AC"),
            ]
        )

    def test_a_large_case_gets_the_lighter_build(self):
        searches = "vector<int> v(n * 100000); for (int x : v) sink = lower_bound(v.begin(), v.end(), x) - v.begin();"
        rows = [(searches, "AC"), (f"{searches} sink = 2147483645 + n;", "RE", "HERE", "overflow")]
        self.judge([*rows, (f"{searches} v.reserve(n * 200000); v[v.size()] = 1;", "RE", "HERE")])

    def test_a_trap_is_a_fault_though_nothing_logs_it(self):
        refusal = 'case "$*" in *fsanitize*) echo "ld: cannot find -lasan" >&2; exit 1 ;; esac'
        compiler = self.script("../plain++", f'{refusal}\nexec g++ "$@"')
        trap = "\n#ifdef _GLIBCXX_DEBUG\n__builtin_trap();\n#endif\n"
        self.judge([(trap, "RE", "found a fault: ended by signal")], CXX=str(compiler))

    def test_code_that_debug_mode_refuses_gets_the_lighter_build(self):
        refused = "\n#ifdef _GLIBCXX_DEBUG\n#error\n#endif\n"
        self.judge([(f"sink = 2147483645 + n; {refused}", "RE", "HERE", "overflow")])
        self.assertEqual(self.succeeds("run", "P=a", stdin="1").out, "1\n")
