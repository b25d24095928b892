//! Comparing what the user typed with the names that there are.

const MOST_NEAR: usize = 12;
const MOST_LISTED: usize = 50;

/// A number matches only whole, since boj_1000 is another problem than boj_10001.
pub fn has_part(id: &str, part: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    id.char_indices().any(|(start, _)| {
        let Some(after) = id[start..].strip_prefix(part) else { return false };
        let cuts_before = part.starts_with(is_digit) && id[..start].ends_with(is_digit);
        let cuts_after = part.ends_with(is_digit) && after.starts_with(is_digit);
        !cuts_before && !cuts_after
    })
}

/// True of `kattis_hello` and `hello`.
pub fn is_id_without_judge(id: &str, name: &str) -> bool {
    id.split_once('_').is_some_and(|(_, rest)| rest == name)
}

/// As a shell matches `*`, `?` and `[a-c]`.
pub fn matches_pattern(id: &str, pattern: &str) -> bool {
    let letters: Vec<char> = id.chars().collect();
    // The lengths of the starts of the ID that match the pattern so far.
    let mut lengths = vec![0];
    let mut rest = pattern;
    while let Some(sign) = rest.chars().next() {
        rest = &rest[sign.len_utf8()..];
        let set = if sign == '[' { rest.split_once(']') } else { None };
        if let Some((_, after)) = set {
            rest = after;
        }
        let fits = |letter: char| match set {
            Some((set, _)) => is_in_set(letter, set),
            None => sign == '?' || sign == letter,
        };
        let Some(&shortest) = lengths.first() else { return false };
        if sign == '*' {
            lengths = (shortest..=letters.len()).collect();
        } else {
            lengths.retain(|&length| letters.get(length).is_some_and(|&letter| fits(letter)));
            lengths.iter_mut().for_each(|length| *length += 1);
        }
    }
    lengths.contains(&letters.len())
}

fn is_in_set(letter: char, set: &str) -> bool {
    if let Some(excluded) = set.strip_prefix(['!', '^']) {
        return !is_in_set(letter, excluded);
    }
    let signs: Vec<char> = set.chars().collect();
    let is_in_range = |range: &[char]| range[1] == '-' && (range[0]..=range[2]).contains(&letter);
    signs.contains(&letter) || signs.windows(3).any(is_in_range)
}

/// The names that share three letters in a row with the word; or if none does, all of them.
pub fn suggest(word: &str, names: &[String]) -> String {
    let letters: Vec<char> = word.to_lowercase().chars().take(100).collect();
    let mut parts: Vec<String> = letters.windows(3).map(String::from_iter).collect();
    parts.push(word.to_lowercase());
    let is_near = |name: &&String| parts.iter().any(|part| name.to_lowercase().contains(part));
    let near: Vec<String> = names.iter().filter(is_near).take(MOST_NEAR).cloned().collect();
    if near.is_empty() {
        return format!("it has: {}", names[..names.len().min(MOST_LISTED)].join(" "));
    }
    format!("the nearest are: {}", near.join(" "))
}
