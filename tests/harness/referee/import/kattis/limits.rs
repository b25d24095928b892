//! A package's limits, from the three files that may state them.

use super::domjudge_file::DomjudgeFile;
use super::settings_file::SettingsFile;
use crate::import::package::{Package, DOMJUDGE_SETTINGS};
use crate::import::reading::{in_seconds, read_if_present};
use crate::import::rules::Rules;
use crate::text::Result;

/// The key under `limits`, the header's key, and the unit.
const SIZES: [(&str, &str, &str); 3] =
    [("memory", "memory", "MB"), ("output", "output_limit", "MB"), ("code", "code_limit", "KB")];
/// The key under `limits`, what a validator surely gets here, and the unit.
const VALIDATORS_LIMITS: [(&str, f64, &str); 2] =
    [("validation_time", 60.0, "s"), ("validation_memory", 2048.0, "MB")];

pub fn read(
    package: &Package,
    problem: &SettingsFile,
    domjudge: &DomjudgeFile,
    rules: &mut Rules,
) -> Result<()> {
    if let Some(time) = agreed_time(package, problem, domjudge)? {
        rules.settings.push(("time", time));
    }
    for (name, key, unit) in SIZES {
        if let Some(amount) = limit(problem, name)? {
            rules.settings.push((key, format!("{amount} {unit}")));
        }
    }
    // With no problem.yaml, a limit may have been stated in a file that was not published.
    if problem.path.is_file() {
        rules.add_defaults_of("kattis");
    }
    for (name, given, unit) in VALIDATORS_LIMITS {
        let stated = limit(problem, name)?.and_then(|amount| amount.parse::<f64>().ok());
        if let Some(stated) = stated.filter(|&stated| stated > given) {
            let cause = format!("the package gives its validator {stated} {unit}");
            rules.notes.push(format!("{cause}; here more than {given} {unit} may be a JE"));
        }
    }
    Ok(())
}

/// The legacy version has no key for the time, so its tools keep that in files of their own.
fn agreed_time(
    package: &Package,
    problem: &SettingsFile,
    domjudge: &DomjudgeFile,
) -> Result<Option<String>> {
    let mut stated = vec![
        ("problem.yaml", limit(problem, "time_limit")?.unwrap_or_default()),
        (".timelimit", read_if_present(&package.folder.join(".timelimit"))?.trim().into()),
    ];
    stated.extend(domjudge.values("timelimit").map(|value| (DOMJUDGE_SETTINGS, value.into())));
    stated.retain(|(_, seconds)| !seconds.is_empty());
    let Some((first_file, seconds)) = stated.first() else { return Ok(None) };
    let time = in_seconds(seconds);
    for (file, seconds) in &stated {
        let other = in_seconds(seconds);
        if other != time {
            let cause = format!("the time limit is {time} in {first_file}, but {other} in {file}");
            return Err(format!("{cause}; remove the wrong one, and import again").into());
        }
    }
    Ok(Some(time))
}

fn limit(problem: &SettingsFile, name: &str) -> Result<Option<String>> {
    Ok(problem.words(&["limits", name])?.map(|words| words.join(" ")))
}
