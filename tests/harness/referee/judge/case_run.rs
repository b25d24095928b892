//! Judges recorded cases side by side, and gives their results in order.

use super::case::{self, JudgedCase};
use super::referee::Referee;
use super::shared_process;
use crate::cases::CaseFiles;
use crate::run::platform;
use std::collections::HashMap;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

/// As much as the main thread has, since a checker's input may nest deeply.
const THREAD_STACK: usize = 8 << 20;

pub struct CaseRun {
    /// The cases that no thread has taken yet, the last first.
    waiting: Arc<Mutex<Vec<(usize, CaseFiles)>>>,
    threads: Vec<JoinHandle<()>>,
    results: Receiver<(usize, JudgedCase)>,
    /// The results that came while an earlier one was still awaited.
    early: HashMap<usize, JudgedCase>,
    next: usize,
}

impl CaseRun {
    pub fn start(referee: &Referee, cases: &[CaseFiles], jobs: usize) -> Self {
        let referee = Referee { has_confirmed_tle: Some(Arc::default()), ..referee.clone() };
        let waiting: Vec<_> = cases.iter().cloned().enumerate().rev().collect();
        let waiting = Arc::new(Mutex::new(waiting));
        let (sender, results) = mpsc::channel();
        let mut threads = Vec::new();
        for _ in 0..jobs.min(cases.len()) {
            let referee = referee.clone();
            let waiting = waiting.clone();
            let sender = sender.clone();
            let work = move || {
                while !platform::interrupted() {
                    let Some((index, files)) = waiting.lock().unwrap().pop() else { return };
                    _ = sender.send((index, case::judge(&referee, &files)));
                }
            };
            let thread = thread::Builder::new().stack_size(THREAD_STACK).spawn(work);
            threads.push(thread.expect("a thread can be started"));
        }
        Self { waiting, threads, results, early: HashMap::new(), next: 0 }
    }

    /// Waits for every case, and then runs those that have passed in one process, as LeetCode does.
    pub fn share_one_process(&mut self, referee: &Referee, folder: &Path) {
        let mut judged: Vec<JudgedCase> = self.by_ref().collect();
        shared_process::judge_again(referee, folder, &mut judged);
        self.early = judged.into_iter().enumerate().collect();
        self.next = 0;
    }

    pub fn wait_for_all(&mut self) {
        for thread in self.threads.drain(..) {
            thread.join().expect("judging does not panic");
        }
    }
}

/// It ends early after an interrupt, which would spoil the results.
impl Iterator for CaseRun {
    type Item = JudgedCase;

    fn next(&mut self) -> Option<JudgedCase> {
        while !self.early.contains_key(&self.next) {
            let (index, judged) = self.results.recv().ok()?;
            self.early.insert(index, judged);
        }
        platform::end_orphans();
        self.next += 1;
        self.early.remove(&(self.next - 1)).filter(|_| !platform::interrupted())
    }
}

impl Drop for CaseRun {
    fn drop(&mut self) {
        self.waiting.lock().unwrap().clear();
        self.wait_for_all();
        platform::end_orphans();
    }
}
