//! A solution that behaves as the first line of its input says, and then prints `ok`.

use std::hint::black_box;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let (act, argument) = line.split_once(' ').unwrap_or((&line, ""));
    let number = argument.parse::<usize>().unwrap_or(0);
    let ask = || std::io::stdin().lines().next().expect("no reply").unwrap();
    match act {
        "bytes" => return std::io::stdout().write_all(&from_hex(argument)).unwrap(),
        "quit" => return,
        "spin" => {
            _ = std::fs::write(argument, format!("{}\n", std::process::id()));
            while black_box(true) {}
        }
        "work" => work(number as u64),
        "sleep" => std::thread::sleep(Duration::from_secs(1000)),
        "doze" => (0..u64::MAX).for_each(|_| std::thread::sleep(Duration::from_millis(1))),
        "flood" => while std::io::stdout().write_all(&[b'x'; 1 << 16]).is_ok() {},
        "flood-stderr" => while std::io::stderr().write_all(&[b'x'; 1 << 16]).is_ok() {},
        "chat" => eprintln!("one\ntwo"),
        "hoard" => (0..u64::MAX).for_each(|_| std::mem::forget(black_box(vec![1u8; 1 << 20]))),
        "touch" => drop(black_box(vec![1u8; number << 20])),
        "reserve" => drop(black_box(vec![0u8; number << 20])),
        "recurse" => _ = recurse(number),
        "dig" => dig(number, &number),
        "overflow" => _ = black_box(black_box(i32::MAX) + 1),
        "overflow-sum" => _ = black_box(black_box([i32::MAX, 1]).iter().sum::<i32>()),
        "overflow-wrong" => println!("{}", black_box(i32::MAX) + 2),
        "slow-when-checked" => while black_box(cfg!(debug_assertions)) {},
        "talk-when-checked" if cfg!(debug_assertions) => {
            println!("wrong");
            ask();
        }
        "litter" => argument.split(' ').for_each(|name| std::fs::write(name, "litter\n").unwrap()),
        "child" | "detached-child" => leave_child(argument, act != "child"),
        "jealous" => be_slow_in_company(argument),
        "unflushed" => {
            print!("ok");
            ask();
        }
        "talk" => (0..number).for_each(|round| {
            println!("? {round}");
            ask();
        }),
        "insist" => (0..u64::MAX).for_each(|_| println!("wrong")),
        "crash" => panic!("early"),
        _ => {}
    }
    println!("ok");
    match act {
        "panic" => panic!("after the answer"),
        "abort" => std::process::abort(),
        "exit" => std::process::exit(1),
        _ => {}
    }
}

fn from_hex(text: &str) -> Vec<u8> {
    (0..text.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap())
        .collect()
}

/// Uses about this much CPU, however busy the machine is: time spent off the core is not counted.
fn work(milliseconds: u64) {
    let (mut used, mut last) = (Duration::ZERO, Instant::now());
    while used < Duration::from_millis(milliseconds) {
        let gap = std::mem::replace(&mut last, Instant::now());
        used += (last - gap).min(Duration::from_micros(20));
    }
}

fn recurse(depth: usize) -> usize {
    match depth {
        0 => 0,
        _ => black_box(&[black_box(recurse(depth - 1)); 4])[3] + 1,
    }
}

/// Recurses until the stack has grown this far from `top`.
fn dig(kilobytes: usize, top: *const usize) {
    let frame = black_box([0usize; 128]);
    if (top as usize).abs_diff(frame.as_ptr() as usize) < kilobytes << 10 {
        dig(kilobytes, top);
    }
    black_box(&frame);
}

#[allow(clippy::zombie_processes)] // Leaving it behind is the point.
fn leave_child(pid_file: &str, detached: bool) {
    let mut command = Command::new("sleep");
    if detached {
        command.process_group(0);
    }
    std::fs::write(pid_file, command.arg("60").spawn().unwrap().id().to_string()).unwrap();
}

/// Stands in for a program that its neighbours slow down: it spins if another copy holds the lock.
fn be_slow_in_company(lock: &str) {
    let is_alone = std::fs::create_dir(lock).is_ok();
    while black_box(!is_alone) {}
    std::thread::sleep(Duration::from_millis(500));
    std::fs::remove_dir(lock).unwrap();
}
