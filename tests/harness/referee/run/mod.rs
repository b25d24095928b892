//! Running programs under limits. It knows nothing of verdicts.

pub mod capture;
pub mod clipboard;
pub mod cpu_lock;
pub mod keyboard;
pub mod platform;
pub mod process;
pub mod reading;
pub mod scratch;
pub mod tool;
pub mod watchdog;
pub mod work;
