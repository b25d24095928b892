"""Runs that hold: against saves, a full disk, Ctrl-Z and a killed make."""

import os
import signal
import subprocess
import time

from workspace import ACTOR, ECHO, WorkspaceTest, is_running, needs, rust, wait_until

# The program that spins would be ended by its limit too, so a test must give up long before that.
LONG_LIMIT = 600
PROMPTLY = 30


def state_of(pid):
    return subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()


class Programs(WorkspaceTest):
    def test_a_run_keeps_the_programs_that_it_started_with(self):
        self.shares_builds = False
        # The first version fails only on seed 3, which waits until the second has been built.
        self.solution("a", rust('if std::io::stdin().lines().next().unwrap().unwrap() != "3" { println!("1"); }'))
        waiting, go = self.outside / "waiting", self.outside / "go"
        hold = f"if [ $1 = 3 ]; then touch {waiting}; until [ -e {go} ]; do sleep 0.1; done; fi"
        self.solution("a", "//! - time: 100 s\n" + self.read("bins/a.rs"))
        self.script("tests/problems/a/generate", f"{hold}\necho $1")
        self.script("tests/problems/a/brute", "echo 1")
        self.case("a/1")
        terminal = self.start("stress", "P=a", "N=5", "JOBS=1", "SHRINK=0")
        wait_until(waiting.exists)
        self.solution("a", rust('println!("1");'))
        self.succeeds("test")
        go.touch()
        self.assertIn("2 passed, 1 failed", terminal.finish())

    def test_a_tle_in_stress_must_happen_alone_too(self):
        self.solution("a", ACTOR, time="0.5 s", checked="no")
        self.script("tests/problems/a/generate", f"echo jealous {self.outside / 'lock'}")
        self.script("tests/problems/a/brute", "echo ok")
        self.assertEqual(self.succeeds("stress", "N=3", "JOBS=3").summary, "3 passed, 0 failed")


@needs("unshare")
class FullDisk(WorkspaceTest):
    def on_a_small_disk(self, folder, size, command):
        (self.root / folder).mkdir(parents=True, exist_ok=True)
        mount = f"mount -t tmpfs -o size={size} none {folder}"
        if self.run_command(["unshare", "-rm", "sh", "-c", mount]).status:
            self.skipTest("needs to mount a small disk")
        return self.run_command(["unshare", "-rm", "sh", "-c", f"{mount} && {command}"])

    def test_cases_that_fill_it_are_the_judges_error(self):
        self.solution("a", rust('print!("{}", "1\\n".repeat(20_000_000));'), time="20 s", checked="no")
        for index in range(4):
            self.case(f"a/{index}")
        self.make("test", "CASE=0")
        report = self.on_a_small_disk("target/tmp", "24m", "make test JOBS=4")
        for index in range(4):
            self.assert_entry(report, f"a/{index}", "JE", "the disk is full")


class Terminal(WorkspaceTest):
    def spin(self, *arguments):
        """Starts a command from an interactive shell, and gives the pid of the solution that it runs."""
        pid_file = self.outside / "pid"
        self.solution("a", ACTOR, time=f"{LONG_LIMIT} s", checked="no")
        self.case("a/1", f"spin {pid_file}", "ok")
        self.script("tests/problems/a/generate", "exec cat " + repr(str(self.root / "inputs/a/1.in")))
        shell = self.start_shell()
        shell.type(f"make {' '.join(arguments)}\n")
        wait_until(lambda: shell.read() or (pid_file.exists() and pid_file.read_text().endswith("\n")))
        pid = int(pid_file.read_text())
        self.addCleanup(lambda: is_running(pid) and os.kill(pid, signal.SIGKILL))
        return shell, pid

    def check_pause(self, *arguments):
        shell, pid = self.spin(*arguments)
        shell.type("\x1a")
        shell.expect("Stopped")
        wait_until(lambda: state_of(pid).startswith("T"))
        shell.type("fg\n")
        wait_until(lambda: shell.read() or state_of(pid).startswith("R"))
        shell.type("\x03")
        wait_until(lambda: shell.read() or not is_running(pid), seconds=PROMPTLY)

    def test_ctrl_z_pauses_stress(self):
        self.check_pause("stress", "JOBS=1")

    def test_ctrl_z_pauses_watch(self):
        self.check_pause("watch")

    def test_a_pause_longer_than_the_limit_is_no_tle(self):
        waiting, go = self.outside / "waiting", self.outside / "go"
        body = f'std::fs::write("{waiting}", std::process::id().to_string() + "\\n").unwrap();\n'
        body += f'while !std::path::Path::new("{go}").exists() {{\n'
        body += "std::thread::sleep(std::time::Duration::from_millis(5));\n}"
        self.solution("a", rust(body + '\nprintln!("1");'), time="3 s", checked="no")
        self.case("a/1")
        shell = self.start_shell()
        shell.type("make test\n")
        wait_until(lambda: shell.read() or (waiting.exists() and waiting.read_text().endswith("\n")))
        shell.type("\x1a")
        wait_until(lambda: state_of(int(waiting.read_text())).startswith("T"))
        time.sleep(4.5)
        go.touch()
        shell.type("fg\n")
        shell.expect("1 passed, 0 failed")

    def test_a_killed_make_takes_its_programs_with_it(self):
        shell, pid = self.spin("stress", "JOBS=1")
        os.kill(os.tcgetpgrp(shell.descriptor), signal.SIGKILL)
        wait_until(lambda: shell.read() or not is_running(pid), seconds=PROMPTLY)

    def test_a_closed_terminal_does_too(self):
        shell, pid = self.spin("watch")
        shell.hang_up()
        wait_until(lambda: not is_running(pid), seconds=PROMPTLY)

    def test_it_works_under_tostop(self):
        self.solution("a", ECHO)
        self.case("a/1")
        shell = self.start_shell()
        shell.type("stty tostop; make test\n")
        shell.expect("1 passed, 0 failed")
