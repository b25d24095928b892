//! Running programs under limits. It knows nothing of verdicts.

pub mod capture;
pub mod platform;
pub mod process;
pub mod reading;
pub mod scratch;
pub mod turns;
pub mod watchdog;
