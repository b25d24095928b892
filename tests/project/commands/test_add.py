"""`make add`: typed and piped cases."""

import re
import termios

from workspace import WorkspaceTest


class Add(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.solution("a")

    def test_a_terminal_asks_for_each_half(self):
        terminal = self.start("add", "P=a")
        terminal.expect("Paste the input")
        terminal.type("1 2\n---\n\x04")
        terminal.expect("Paste the expected output")
        terminal.type("3\n\x04")
        terminal.expect("saved")
        self.assertEqual(self.files("inputs/a"), {"case_1.in": b"1 2\n---\n", "case_1.out": b"3\n"})

    def test_a_terminal_takes_a_line_of_any_length_and_its_keys_still_edit(self):
        terminal = self.start("add", "P=a")
        terminal.expect("Paste the input")
        line = "1234567\t9 " * 2000
        terminal.type(f"{line}\nwrong\x15예시\x7f 2 typo \x17\x7f\n\x04no end\x04\x04")
        terminal.expect("saved")
        terminal.finish()
        self.assertEqual(self.files("inputs/a"), {"case_1.in": f"{line}\n예 2\n".encode(), "case_1.out": b"no end"})
        self.assertTrue(termios.tcgetattr(terminal.descriptor)[3] & termios.ICANON)

    def test_an_interrupt_gives_the_terminal_back(self):
        terminal = self.start("add", "P=a")
        terminal.expect("Paste the input")
        terminal.type("1\n")
        terminal.interrupt()
        self.assertTrue(termios.tcgetattr(terminal.descriptor)[3] & termios.ICANON)
        self.assertEqual(self.files("inputs"), {})

    def test_a_signal_that_misses_the_reader_still_ends_it(self):
        terminal = self.start("add", "P=a")
        terminal.expect("Paste the input")
        terminal.type("read\x7f")
        terminal.expect("\x1b[Krea")
        # Make passes this on to its shell alone.
        terminal.process.terminate()
        terminal.finish()
        self.assertTrue(termios.tcgetattr(terminal.descriptor)[3] & termios.ICANON)
        self.assertEqual(self.files("inputs"), {})

    def test_a_case_that_does_not_fit_on_the_disk_stores_nothing(self):
        self.succeeds("add", stdin="1\n---\n1\n")
        before = self.files("inputs")
        # A limit on the size of files stands in for a full disk.
        command = ["bash", "-c", "trap '' XFSZ; ulimit -f 16; make add"]
        large = "7\n" * 20_000
        for text in [f"{large}---\n1\n", f"2\n---\n{large}"]:
            report = self.run_command(command, stdin=text)
            self.assertNotEqual(report.status, 0)
            self.assertIn("is the disk full?", report.err)
            self.assertNotIn("saved:", report.out)
            self.assertEqual(self.files("inputs"), before)

    def test_many_cases_take_no_more_programs_than_a_few(self):
        self.succeeds("add", stdin="first\n---\n")
        # Bash traces each subshell, and each command in it, with its process's number.
        trace = self.write("../trace.sh", "PS4='+process $BASHPID '\nset -x\n")
        counts = []
        for size in [3, 300]:
            for number in range(size):
                self.case(f"a/{number}", f"{number}\n")
            report = self.succeeds("add", "P=a", stdin=f"new {size}\n---\n", BASH_ENV=str(trace))
            programs = re.findall(r"^\++process (\d*) (\S+)", report.err, re.MULTILINE)
            runs = [name for _, name in programs if name.endswith("/referee")]
            counts.append((len({number for number, _ in programs}), len(runs)))
        self.assertGreater(counts[0][1], 0)
        self.assertEqual(counts[1], counts[0])
