"""`make watch`."""

import os

from workspace import ACTOR, WorkspaceTest, is_running, rust, wait_until


class Watch(WorkspaceTest):
    def test_every_kind_of_save_is_judged(self):
        self.solution("a")
        self.case("a/1")
        terminal = self.start("watch", "P=a")
        terminal.expect("1 passed, 0 failed")
        self.write("inputs/a/1.out", "2\n")
        terminal.expect("0 passed, 1 failed")
        saved = self.write("bins/.a.rs.new", rust('println!("2");'))
        os.utime(saved, (1e9, 1e9))
        saved.rename(self.root / "bins/a.rs")
        terminal.expect("1 passed, 0 failed")
        self.script("tests/problems/a/check", "echo from the checker >&2; exit 1")
        terminal.expect("from the checker")
        (self.root / "tests/problems/a/check").unlink()
        terminal.expect("1 passed, 0 failed")

    def test_it_outlives_clean_and_sees_what_the_file_pulls_in(self):
        self.write("shared/answer.rs", "pub const ANSWER: u8 = 1;")
        code = '#[path = "../shared/answer.rs"]\nmod answer;\n' + rust('println!("{}", answer::ANSWER);')
        self.solution("a", code)
        self.case("a/1")
        terminal = self.start("watch", "P=a")
        terminal.expect("1 passed, 0 failed")
        self.write("shared/answer.rs", "pub const ANSWER: u8 = 2;")
        terminal.expect("0 passed, 1 failed")
        self.succeeds("clean")
        self.lend_referee()
        self.write("shared/answer.rs", "pub const ANSWER: u8 = 1;")
        terminal.expect("1 passed, 0 failed")
        self.solution("a", "nonsense")
        terminal.expect("0 passed, 1 failed")

    def test_a_pulled_in_file_that_is_saved_during_the_first_run_is_judged(self):
        shared = self.write("shared/answer.rs", "pub const ANSWER: u8 = 1;")
        save = f'if answer::ANSWER == 1 {{ std::fs::write("{shared}", "pub const ANSWER: u8 = 2;").unwrap(); }}'
        code = '#[path = "../shared/answer.rs"]\nmod answer;\n' + rust(save + 'println!("{}", answer::ANSWER);')
        self.solution("a", code, checked="no")
        self.case("a/1")
        terminal = self.start("watch", "P=a")
        terminal.expect("1 passed, 0 failed")
        terminal.expect("0 passed, 1 failed")

    def test_without_p_it_follows_each_save_and_drops_a_stale_run(self):
        pid_file = self.outside / "pid"
        os.utime(self.solution("b"), (1.7e9, 1.7e9))
        self.case("b/1")
        self.solution("a", ACTOR, time="100 s")
        self.case("a/1", f"spin {pid_file}")
        terminal = self.start("watch")
        wait_until(lambda: pid_file.exists() and pid_file.read_text().endswith("\n"))
        self.solution("b")
        terminal.expect("watching bins/b.rs")
        terminal.expect("1 passed, 0 failed")
        self.assertFalse(is_running(pid_file.read_text()))
        self.assertNotIn("Terminated", terminal.interrupt())
        self.assertEqual(list((self.root / "target/tmp").iterdir()), [])

    def test_the_verdict_stays_on_a_screen_of_thirty_rows(self):
        lines = "".join(f"{number}\n" for number in range(1, 22))
        self.solution("a", rust('println!("1");'))
        for number in range(1, 36):
            self.case(f"a/{number}")
        self.case("a/36", lines, lines)
        terminal = self.start("watch", "P=a", size=(30, 80))
        terminal.expect("35 passed, 1 failed")
        terminal.expect("\x1b[2J")
        terminal.expect("35 passed, 1 failed")
        screen = terminal.seen.decode().split("\x1b[2J")[-1]
        self.assertLess(len(screen.splitlines()), 30)
        self.assertRegex(screen, r"(?s)watching.*WA.*a/36.*the output ends early.*input:.*diff.*again:")
