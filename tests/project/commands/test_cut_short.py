"""Commands that are cut short: by Ctrl-C, by a reader that has gone, or by a save in mid-build."""

import os
import shutil
import signal

from workspace import ECHO, WorkspaceTest, rust, wait_until


class CutShort(WorkspaceTest):
    def test_one_ctrl_c_ends_sync_with_every_file_whole(self):
        self.write("bins/blocks/mine.rs", "pub fn one() {}\n")
        self.solution("a", rust("mine::one();"))
        self.succeeds("use", "P=a")
        before = self.read("bins/a.rs")
        for number in range(300):
            self.write(f"bins/copy_{number}.rs", before)
        self.write("bins/blocks/mine.rs", "pub fn one() {}\npub fn two() {}\n")
        terminal = self.start("sync")
        terminal.expect("copy_0.rs: mine block updated")
        self.assertNotIn("cannot", terminal.interrupt())
        texts = [text.decode() for name, text in self.files("bins").items() if not name.startswith("blocks/")]
        self.assertEqual((len(texts), set(texts)), (301, {before, self.read("bins/a.rs")}))
        self.assertGreater(texts.count(before), 200)

    def test_a_reader_that_has_gone_is_no_error_and_loses_no_case(self):
        self.solution("a")
        for number in range(50):
            self.write(f"download/{number}.in", f"{number}\n")
        for command in ["add FROM=download P=a", "list", "test"]:
            report = self.run_command(["sh", "-c", f"(sleep 0.2; make {command}) | true"])
            self.assertEqual([line for line in report.err.splitlines() if not line.startswith("make")], [])
        self.assertEqual(len(self.files("inputs/a")), 50)

    def test_a_run_that_loses_a_referee_does_not_pass(self):
        self.solution("a")
        self.case("a/1")
        kill = 'format!("kill -9 {}", std::os::unix::process::parent_id())'
        self.solution("b", rust(f'std::process::Command::new("sh").arg("-c").arg({kill}).status().unwrap();'))
        self.case("b/1")
        self.assertNotIn("0 failed", self.fails("test").out)

    def test_nohup_keeps_a_run_going(self):
        waiting, go = self.outside / "waiting", self.outside / "go"
        self.solution("a", time="100 s", checked="no")
        self.case("a/1")
        self.script("tests/problems/a/check", f"touch {waiting}; until [ -e {go} ]; do sleep 0.05; done")
        terminal = self.start_command(["nohup", "make", "test"])
        wait_until(waiting.exists)
        os.killpg(terminal.process.pid, signal.SIGHUP)
        go.touch()
        terminal.finish()
        self.assertIn("1 passed, 0 failed", self.read("nohup.out"))

    def test_a_file_that_is_saved_in_mid_build_is_built_again(self):
        self.write("bins/part/answer.rs", "pub const ANSWER: u8 = 1;")
        module = '#[path = "part/answer.rs"]\nmod answer;\n'
        self.solution("a", module + rust('println!("{}", answer::ANSWER);'), checked="no")
        self.case("a/1")
        save = "[ -e saved ] || echo 'pub const ANSWER: u8 = 2;' | tee saved >bins/part/answer.rs"
        body = f'{shutil.which("rustc")} "$@" || exit\ncase $* in *bins/a.rs*) {save} ;; esac'
        path = self.path_with(rustc=self.script(self.outside / "saving", body))
        self.succeeds("test", PATH=path)
        self.fails("test", saying="expected 1, got 2", PATH=path)

    def test_another_rustc_on_the_path_is_noticed(self):
        folder = self.outside / "tools"
        folder.mkdir()
        path = f"{folder}:{os.environ['PATH']}"
        self.solution("a", ECHO, checked="no")
        self.case("a/1")
        self.succeeds("test", PATH=path)
        self.script(folder / "rustc", '[ "$1" = -vV ] && exec echo rustc 1.99.0\necho "error: another" >&2; exit 1')
        self.fails("test", saying="error: another", PATH=path)
