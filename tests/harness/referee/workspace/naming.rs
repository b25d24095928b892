//! From a problem's URL and title to its ID, for `make listen`.

use super::examples;
use super::problem::{self, Problem};
use crate::settings::judges;
use crate::settings::language::Language;
use crate::settings::parsed::Parsed;
use crate::settings::stated::Stated;
use crate::source::blocks::markers::checksum;
use std::path::Path;

const MOST_LETTERS: usize = 60;
/// They say what kind of site it is, and not which.
const COMMON_LABELS: [&str; 6] = ["www", "com", "co", "ac", "edu", "org"];

/// The same for every URL of one problem.
#[derive(Debug, PartialEq)]
enum Identity {
    /// The site, and the parts of the path that name the problem.
    Known(&'static str, Vec<String>),
    /// One page may hold a whole contest, so the title counts too.
    Page { address: String, title: String },
}

/// The problem that is here already, or else one with a free ID and no solution.
pub fn find_or_name(url: &str, title: &str) -> Problem {
    let identity = identify(url, title);
    let id = natural_id(&identity, url, title);
    let natural = Problem::named(&id);
    if is_free(&natural) || holds(&natural, &identity, true) {
        return natural;
    }
    let start = format!("{id}_");
    for longer in problem::ids_with_solutions().iter().filter(|id| id.starts_with(&start)) {
        let other = Problem::named(longer);
        if holds(&other, &identity, false) {
            return other;
        }
    }
    let mut hash: u32 = checksum(&format!("{identity:?}")).parse().unwrap_or(0);
    loop {
        let hashed = Problem::named(&format!("{start}{:04x}", hash % 0x10000));
        if is_free(&hashed) {
            return hashed;
        }
        hash = hash.wrapping_add(1);
    }
}

/// The URL in the problem's headers. Empty if there is none, or if a header has a fault.
pub fn url_of(problem: &Problem) -> String {
    let url_in = |file: &Path| {
        let header = Parsed::read(file).ok()?;
        let (key, value) = header.lines.iter().find(|(key, _)| key == "url")?;
        Some(Stated::of(key, value, Language::of(file).ok()?).ok()?.url)
    };
    let mut files = problem.sources.iter().chain(&problem.files);
    files.find_map(|file| url_in(file)).unwrap_or_default()
}

fn is_free(problem: &Problem) -> bool {
    problem.files.is_empty() && !examples::is_put_away(&problem.id)
}

fn holds(problem: &Problem, identity: &Identity, has_natural_id: bool) -> bool {
    let Some(source) = problem.sources.first() else { return false };
    let url = url_of(problem);
    // A file that was started without a URL says by its name alone which problem it is.
    if url.is_empty() && has_natural_id && matches!(identity, Identity::Known(..)) {
        return true;
    }
    let title = Parsed::read(source).map(|header| header.title).unwrap_or_default();
    identify(&url, &title) == *identity
}

fn identify(url: &str, title: &str) -> Identity {
    known_identity(url, title).unwrap_or_else(|| {
        let address = url.rsplit("://").next().unwrap_or(url).trim_end_matches('/');
        Identity::Page { address: address.into(), title: title.into() }
    })
}

fn known_identity(url: &str, title: &str) -> Option<Identity> {
    let site = judges::site_at_url(url)?;
    let path: Vec<&str> = judges::split_url(url).1.trim_end_matches('/').split('/').collect();
    let parts_by = |pattern: &str| named_parts(&pattern.split('/').collect::<Vec<_>>(), &path);
    let mut parts = judges::problem_paths(site).into_iter().find_map(parts_by)?;
    if site == "codeforces" {
        let index = codeforces_index(parts.get(1).map(String::as_str), title)?;
        parts = vec![parts.remove(0), index];
    }
    Some(Identity::Known(site, parts))
}

/// The parts of the path that stand where the pattern has `#` or `@`, if it matches.
fn named_parts(pattern: &[&str], path: &[&str]) -> Option<Vec<String>> {
    match (pattern, path) {
        ([], []) => Some(Vec::new()),
        (["...", rest @ ..], _) => (0..=path.len()).find_map(|at| named_parts(rest, &path[at..])),
        ([wanted, rest @ ..], [part, later @ ..]) => {
            let is_named = *wanted == "@" || *wanted == "#" && part.parse::<u64>().is_ok();
            if !is_named && wanted != part {
                return None;
            }
            let mut parts = named_parts(rest, later)?;
            if is_named {
                parts.insert(0, part.to_string());
            }
            Some(parts)
        }
        _ => None,
    }
}

/// A contest's page has no index, and `/problem/0` means the first. A title opens with the true one.
fn codeforces_index(in_path: Option<&str>, title: &str) -> Option<String> {
    let is_index = |word: &&str| {
        let digits = word.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        let is_short = !word.is_empty() && word.len() - digits.len() <= 2;
        is_short && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let in_title = title.split_once(". ").map(|(start, _)| start).filter(is_index);
    let index = match in_path {
        None | Some("0") => in_title.or(in_path)?,
        Some(index) => index,
    };
    Some(index.to_lowercase())
}

fn natural_id(identity: &Identity, url: &str, title: &str) -> String {
    let mut id = match identity {
        Identity::Known(site, parts) => slug(&format!("{site}_{}", parts.concat())),
        Identity::Page { .. } => {
            let (host, path) = judges::split_url(url);
            let mut labels = host.rsplit('.').skip(1);
            let site = labels.find(|label| !COMMON_LABELS.contains(label)).unwrap_or("");
            format!("{}_{}", first_slug(&[site, "problem"]), first_slug(&[title, path, "untitled"]))
        }
    };
    id.truncate(MOST_LETTERS);
    id.trim_end_matches('_').into()
}

fn first_slug(texts: &[&str]) -> String {
    texts.iter().map(|text| slug(text)).find(|slug| !slug.is_empty()).unwrap_or_default()
}

fn slug(text: &str) -> String {
    let lower_case = text.to_lowercase();
    let words = lower_case.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}
