//! Headers as people type them.

use crate::settings::language::Language;
use crate::settings::parsed::Parsed;
use crate::settings::stated::{Compare, Method};
use crate::settings::Settings;
use crate::support::Random;
use crate::text::compare::Rule;
use crate::text::values::Order;
use std::path::Path;

/// The settings, and the number of notes.
fn read_as(language: &str, source: &str) -> Result<(Settings, usize), String> {
    let language = Language::with_extension(language).unwrap();
    let parsed = Parsed::parse(Path::new("a"), source, language);
    let parsed = parsed.map_err(|fault| fault.to_string())?;
    Ok((Settings::new("a", language, &parsed.lines, None).unwrap(), parsed.notes.len()))
}

fn read(header: &str) -> Result<(Settings, usize), String> {
    read_as("rs", &format!("{header}\nfn main() {{\n}}\n"))
}

/// The time in milliseconds, the memory in megabytes, and the number of notes.
fn limits(header: &str) -> (u128, u64, usize) {
    let (settings, notes) = read(header).unwrap_or_else(|fault| panic!("{header}: {fault}"));
    (settings.limits.time.as_millis(), settings.limits.memory >> 20, notes)
}

fn fault(header: &str) -> String {
    read(header).err().unwrap_or_else(|| panic!("{header} was taken"))
}

#[test]
fn a_setting_counts_however_it_is_laid_out() {
    const BEFORE: [&str; 7] = [
        "",
        "//! # Title\n//!\n",
        "//! Some prose.\n",
        "//! - sort, then greedy\n",
        "//! Prose.\n#![allow(unused)]\n",
        "//! - url:\n//!   <https://example.org/a>\n",
        "//! - checked: no\n//!\n//! So:\n",
    ];
    const BULLETS: [&str; 8] = ["", "- ", "* ", "+ ", "• ", "1. ", "2) ", "-"];
    const TIMES: [&str; 8] = [
        "time: 3 s",
        "time:3s",
        "Time limit: 3 seconds",
        "time: 3 sec",
        "time: 3초",
        "TIME: 3000 ms",
        "**time**: `3.0 s`",
        "시간 제한: 3 초 (추가 시간 없음)",
    ];
    const SIZES: [&str; 5] = [
        "memory: 512 MB",
        "memory: 512 megabytes",
        "Memory Limit: 512 MiB",
        "memory limit per test: 524288 KB",
        "memory: 0.5 GB",
    ];
    let mut random = Random(6);
    for _ in 0..2000 {
        let mut header = random.pick(&BEFORE).to_owned();
        header += &format!("//! {}{}\n", random.pick(&BULLETS), random.pick(&TIMES));
        header += random.pick(&["", "//!\n", "\n", "//! More prose.\n"]);
        header += &format!("//! {}{}", random.pick(&BULLETS), random.pick(&SIZES));
        assert_eq!(limits(&header), (3000, 512, 0), "{header}");
    }
    assert_eq!(limits("//! Time Limit: 3 sec / Memory Limit: 1024 MB"), (3000, 1024, 0));
}

#[test]
fn limits_pasted_from_a_statement_count_in_any_comment_above_the_code() {
    for pasted in [
        "time limit per test\n1 second\nmemory limit per test\n64 megabytes\ninput\nstandard input",
        "time limit per test1 second\nmemory limit per test64 megabytes",
        "time limit per test\n\n1 second\n\nmemory limit per test\n\n64 megabytes",
        "Time Limit: 1 sec / Memory Limit: 64 MiB",
        "Time limit: 1.00 s Memory limit: 64 MB",
        "**Time limit:** 1.0s\n**Memory limit:** 64M",
        "CPU Time limit\n1 second\nMemory limit\n64 MB",
        "시간제한: 1초\n메모리제한: 64 MB",
        "시간\u{a0}제한 1 초, 메모리 제한 64MB",
        "시간 제한\t메모리 제한\t제출\t정답\n1 초 (추가 시간 없음)\t64 MB\t1200\t600",
        "시간 제한 메모리 제한 제출\n1 초 64 MB 1200",
        "実行時間制限: 1 sec / メモリ制限: 64 MB",
        "時間制限：1秒、メモリ制限：65536 KB",
        "ограничение по времени на тест\n1 секунда\nограничение по памяти на тест\n64 мегабайта",
    ] {
        let marked = |mark: &str| format!("{mark}{}", pasted.replace('\n', &format!("\n{mark}")));
        for header in [marked("//! "), marked("// "), format!("/*\n{pasted}\n*/")] {
            assert_eq!(limits(&header), (1000, 64, 0), "{header}");
        }
        for start in [marked("# "), format!("\"\"\"{pasted}\"\"\""), format!("'''\n{pasted}\n'''")]
        {
            let source = format!("{start}\nn = 1\n# - stack: 1 MB\n");
            let Settings { limits, .. } = read_as("py", &source).unwrap().0;
            let found = (limits.time.as_secs(), limits.memory >> 20, limits.stack >> 20);
            assert_eq!(found, (1, 64, 64), "{source}");
        }
    }
}

#[test]
fn the_header_comes_before_a_statement_in_a_plain_comment() {
    assert_eq!(limits("// Time Limit: 1000 ms\n//! time: 5 s"), (5000, 256, 1));
}

#[test]
fn a_limit_that_cannot_be_read_is_an_error_anywhere_in_the_header() {
    for (line, cure) in [
        ("- ML: 64 MB", "did you mean `memory: 64 MB`"),
        ("- run for: 1 s", "did you mean `time: 1 s`"),
        ("- TL 1500 ms", "did you mean `time: 1500 ms`"),
        ("- memory: 64", "a size such as"),
        ("Memory limit: 64", "a size such as"),
        ("Memory limit: 1,024 MB", "a size such as"),
        ("time limit per test\n//! 1 minute", "a time such as"),
        ("\u{fffd}\u{fffd} \u{fffd}: 1 \u{fffd}", "save the file as UTF-8"),
    ] {
        for before in ["//! # Title\n//!", "//! - sort first\n//! Then:"] {
            let fault = fault(&format!("{before}\n//!\n//! {line}"));
            assert!(fault.starts_with("a:4: ") && fault.contains(cure), "{fault}");
        }
    }
}

#[test]
fn what_does_not_count_gets_a_note() {
    for header in [
        "// - time: 1 s",
        "/// - time: 1 s",
        "/*\n * time: 1 s\n */",
        "//! time: fast",
        "//! tiem: 1 s",
        "//! time limit 1 s is tight",
        "// Time Limit: 1000",
        "fn f() {\n// time limit: 1 s\n}",
        "//! - time: 2 s\n//! Later:\n//! - time: 1 s",
        "mod inner {\n//! - time: 1 s\n}",
    ] {
        assert_eq!(limits(header), (2000, 256, 1), "{header}");
    }
}

#[test]
fn prose_is_left_in_peace() {
    for header in [
        "//! - sort, then greedy\n//! - note: the ends are special",
        "//! - time: 2 s\n//! - time flies when the sum is small",
        "//! - time: 2 s\n//!\n//! Cost:\n//! - Time: O(n log n)\n//! - memory: O(1)",
        "//! Function: dp\n//! Arguments: two lists",
        "//! Time limit exceeded at 5 s\n//! ## Memory limit\n//! The table takes 64 MB.",
        "// Runtime: 40 ms\n// 메모리: 31120 KB, 시간: 44 ms\nconst TIME_LIMIT: f64 = 1.9;",
        "//! ```\n//! - time: 9 s\n//! ```",
        "// time: a counter\n// url: https://example.org",
    ] {
        assert_eq!(limits(header), (2000, 256, 0), "{header}");
    }
}

#[test]
fn a_fault_in_the_first_list_names_its_line_and_the_cure() {
    for (line, cure) in [
        ("tiem: 2 s", "did you mean `time: 2 s`"),
        ("mem: 64 MB", "did you mean `memory: 64 MB`"),
        ("time 2 s", "did you mean `time: 2 s`"),
        ("colour: red", "unknown setting `colour`"),
        ("compare: float 1e6", "did you mean `1e-6`"),
        ("compare: absolute 1e3", "did you mean `1e-3`"),
        ("compare: float 2", "below 1"),
        ("compare: lines, any order", "for values"),
        ("judge: codeforce", "codeforces"),
        ("standard: c++20", "2021, 2024"),
        ("files: ../a.in a.out", "add.in add.out"),
        ("checked: yes", "set twice"),
    ] {
        let fault = fault(&format!("//! - checked: no\n//! - {line}"));
        assert!(fault.starts_with("a:2: ") && fault.contains(cure), "{fault}");
    }
    assert!(fault("//! - tiem: 2 s").contains("did you mean"));
}

#[test]
fn every_way_to_compare_is_read() {
    for (value, method, any_case) in [
        ("Tokens", Method::Text(Rule::Tokens), false),
        ("lines, any case", Method::Text(Rule::Lines), true),
        ("float1e-6", Method::Text(Rule::Float(1e-6)), false),
        ("float 10^-9", Method::Text(Rule::Float(1e-9)), false),
        ("absolute 2", Method::Text(Rule::Absolute(2.0)), false),
        ("values, any order, any case", Method::Values(Order::AnyOuter), true),
        ("values, any order at any depth", Method::Values(Order::AnyAtAnyDepth), false),
        ("Kattis", Method::Kattis, false),
        ("manual", Method::Manual, false),
    ] {
        let (settings, _) = read(&format!("//! - compare: {value}")).unwrap();
        assert_eq!(settings.compare, Compare { method, any_case });
    }
}

#[test]
fn the_host_picks_the_judge_unless_the_header_names_one() {
    for (header, judge, macros, stack) in [
        ("url: <https://m1.codeforces.com/contest/1/problem/A>", "codeforces", "ONLINE_JUDGE", 256),
        ("url:\n//!   https://codeforc.es/contest/1", "codeforces", "ONLINE_JUDGE", 256),
        ("url: [A](https://atcoder.jp/contests/abc1)", "atcoder", "atcoder", 512),
        ("url: open.kattis.com/problems/hello", "kattis", "", 512),
        ("url: https://notkattis.com/kattis.com", "none", "ONLINE_JUDGE", 512),
        ("url: https://atcoder.jp/\n//! - judge: Kattis", "kattis", "", 512),
    ] {
        let (settings, _) = read(&format!("//! - {header}\n//! - memory: 512 MB")).unwrap();
        let found =
            (settings.rules.judge, settings.rules.fact("macros"), settings.limits.stack >> 20);
        assert_eq!(found, (judge, macros, stack), "{header}");
    }
}

#[test]
fn pythons_header_is_its_leading_comment() {
    let source =
        "#!/usr/bin/env python3\n# - time: 1 s\n# Memory: 10.2 MB\nx = 1\n# - memory: 9 MB\n";
    let (settings, notes) = read_as("py", source).unwrap();
    let found = (settings.limits.time.as_secs(), settings.limits.memory >> 20, notes);
    assert_eq!(found, (1, 256, 2));
}
