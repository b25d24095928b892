//! As much of XML as Polygon's `problem.xml` needs: elements, their attributes and their text.

use crate::text::literal::shorten;

const DEEPEST: usize = 100;
const ENTITIES: [(&str, &str); 5] =
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];

#[derive(Default)]
pub struct Element {
    name: String,
    attributes: Vec<(String, String)>,
    pub text: String,
    children: Vec<Element>,
}

impl Element {
    /// Gives an element with no name, which holds the whole text.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut rest = text;
        let mut whole = Self::default();
        whole.read_content(&mut rest, 0)?;
        Ok(whole)
    }

    /// Empty if it has none of that name.
    pub fn attribute(&self, name: &str) -> &str {
        let found = self.attributes.iter().find(|(key, _)| key == name);
        found.map_or("", |(_, value)| value)
    }

    /// The elements of this name inside it, at any depth.
    pub fn all(&self, name: &str) -> Vec<&Self> {
        let mut found = Vec::new();
        for child in &self.children {
            if child.name == name {
                found.push(child);
            }
            found.extend(child.all(name));
        }
        found
    }

    pub fn first(&self, name: &str) -> Option<&Self> {
        self.all(name).first().copied()
    }

    /// Reads up to and including its end tag.
    fn read_content(&mut self, rest: &mut &str, depth: usize) -> Result<(), String> {
        if depth > DEEPEST {
            return Err(format!("its elements are nested more than {DEEPEST} deep"));
        }
        while rest.contains('<') {
            self.text += take_until(rest, "<")?.trim();
            if rest.starts_with("!--") {
                take_until(rest, "-->")?;
            } else if rest.starts_with(['?', '!']) {
                take_until(rest, ">")?;
            } else if rest.starts_with('/') {
                return self.read_end_tag(rest);
            } else {
                self.children.push(Self::read(rest, depth + 1)?);
            }
        }
        if depth > 0 {
            return Err(format!("<{}> is never closed", shorten(&self.name)));
        }
        Ok(())
    }

    fn read_end_tag(&self, rest: &mut &str) -> Result<(), String> {
        let name = take_until(rest, ">")?[1..].trim();
        if name != self.name {
            return Err(format!("</{}> closes no element", shorten(name)));
        }
        Ok(())
    }

    /// Reads one element, from just after its `<`.
    fn read(rest: &mut &str, depth: usize) -> Result<Self, String> {
        let ends_name = |letter: char| letter.is_whitespace() || letter == '/' || letter == '>';
        let (name, after_name) = rest.split_at(rest.find(ends_name).unwrap_or(rest.len()));
        let mut element = Self { name: name.into(), ..Self::default() };
        *rest = after_name.trim_start();
        while !rest.starts_with(['/', '>']) {
            element.attributes.push(read_attribute(rest)?);
        }
        let is_empty = take_until(rest, ">")? == "/";
        if !is_empty {
            element.read_content(rest, depth)?;
        }
        Ok(element)
    }
}

fn read_attribute(rest: &mut &str) -> Result<(String, String), String> {
    let name = take_until(rest, "=")?.trim();
    let quote = if rest.trim_start().starts_with('\'') { "'" } else { "\"" };
    take_until(rest, quote)?;
    let mut value = take_until(rest, quote)?.to_owned();
    for (entity, letter) in ENTITIES {
        value = value.replace(entity, letter);
    }
    *rest = rest.trim_start();
    Ok((name.into(), value))
}

/// Passes the text up to `end`, and `end` too.
fn take_until<'a>(rest: &mut &'a str, end: &str) -> Result<&'a str, String> {
    let (taken, after) =
        rest.split_once(end).ok_or(format!("it ends where `{end}` should come"))?;
    *rest = after;
    Ok(taken)
}
