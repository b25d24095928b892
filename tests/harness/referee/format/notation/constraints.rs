//! One line of constraints: comparisons, a sum, or the properties of some names.

use super::expression::{self, Expression, MOST_DECIMALS};
use super::tokens::{self, Name, Token};
use super::{spelling, Line};
use crate::format::Mistake;

const MOST_TERMS: usize = 24;
const ADVICE: &str = "write a constraint such as `1 <= l < r <= N` or `A: distinct`";
const PROPERTIES: [&str; 12] = [
    "distinct",
    "sorted",
    "increasing",
    "permutation",
    "tree on N",
    "simple graph on N",
    "connected simple graph on N",
    "simple digraph on N",
    "DAG on N",
    "letters a-z",
    "one of push pop",
    "3 decimals",
];

pub struct Constraint {
    pub line: usize,
    pub claim: Claim,
}

pub enum Claim {
    Comparison(Comparison),
    /// The total of `left` over the whole input is compared.
    Sum(Comparison),
    Kind(Name, Kind),
    Property(Vec<Name>, Property<Expression>),
}

#[derive(Clone)]
pub struct Comparison {
    pub left: Expression,
    pub relation: Relation,
    pub right: Expression,
    /// As `1 < N` is by `1 <= l < N`.
    pub is_implied: bool,
    pub is_small: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Equal,
    AtMost,
    Less,
    Differs,
}

/// What a value is, where it is not an integer.
#[derive(Clone)]
pub enum Kind {
    /// The first `free` letters occur any number of times, and each of the others once.
    Letters {
        letters: Vec<char>,
        free: usize,
    },
    Words(Vec<String>),
    Decimals(u32),
}

#[derive(Clone, PartialEq)]
pub enum Property<Vertices> {
    Distinct,
    Sorted,
    Increasing,
    Permutation,
    Edges(Graph, Vertices),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Graph {
    Tree,
    Simple,
    Connected,
    Directed,
    Acyclic,
}

pub fn parse(line: Line) -> Result<Vec<Constraint>, Mistake> {
    let text = line.text.trim();
    let text = text.strip_prefix("- ").unwrap_or(text);
    let claims = claims(text).map_err(Mistake::at(line.number))?;
    Ok(claims.into_iter().map(|claim| Constraint { line: line.number, claim }).collect())
}

fn claims(text: &str) -> Result<Vec<Claim>, String> {
    match text.split_once(':') {
        None => comparisons(&tokens::split(text)?, false),
        Some(("small", bounds)) => comparisons(&tokens::split(bounds)?, true),
        Some((names, said)) => properties(&tokens::split(names)?, said.trim()),
    }
}

/// Terms that commas separate, and the symbol that follows them.
struct Link {
    terms: Vec<Expression>,
    symbol: Option<&'static str>,
}

fn comparisons(tokens: &[Token], is_small: bool) -> Result<Vec<Claim>, String> {
    let is_sum = matches!(tokens.first(), Some(Token::Name(name)) if name.to_string() == "sum");
    let mut claims = Vec::new();
    for chain in chains(&tokens[usize::from(is_sum)..])? {
        for mut comparison in pairs(&chain)? {
            comparison.is_small = is_small;
            if !is_sum {
                claims.push(Claim::Comparison(comparison));
            } else if chain.len() == 2 && chain[0].symbol == Some("<=") && !is_small {
                claims.push(Claim::Sum(comparison));
            } else {
                return Err("write a sum on a line of its own, as `sum N <= 2*10^5`".into());
            }
        }
    }
    Ok(claims)
}

/// `1 <= N, Q <= 9` is one chain, and `N <= 8, A <= 20` is two: a number beside a comma is an end.
fn chains(tokens: &[Token]) -> Result<Vec<Vec<Link>>, String> {
    let pieces = terms(tokens)?;
    let mut chains = Vec::new();
    let mut chain = Vec::new();
    let mut terms = Vec::new();
    for (index, (term, symbol)) in pieces.iter().enumerate() {
        terms.push(term.clone());
        if *symbol == Some(",") {
            let is_beside_number =
                term.names().is_empty() || pieces[index + 1].0.names().is_empty();
            if chain.is_empty() || !is_beside_number {
                continue;
            }
        }
        let symbol = symbol.filter(|symbol| *symbol != ",");
        chain.push(Link { terms: std::mem::take(&mut terms), symbol });
        if symbol.is_none() {
            chains.push(std::mem::take(&mut chain));
        }
    }
    Ok(chains)
}

/// Each term, with the comma or the relation after it.
fn terms(tokens: &[Token]) -> Result<Vec<(Expression, Option<&'static str>)>, String> {
    let is_relation =
        |token: &Token| matches!(token, Token::Symbol("<" | "<=" | ">" | ">=" | "=" | "!="));
    if !tokens.iter().any(is_relation) {
        return Err(format!("{ADVICE}; an empty line has ended the layout"));
    }
    if tokens.contains(&Token::Dots) {
        return Err("write `1 <= A_i <= N` for a list, and `A: increasing` for its order".into());
    }
    let mut terms = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        let Token::Symbol(symbol) = *token else { continue };
        match symbol {
            "(" => depth += 1,
            ")" => depth -= 1,
            _ if is_relation(token) || (symbol == "," && depth == 0) => {
                terms.push((expression::parse(&tokens[start..index])?, Some(symbol)));
                start = index + 1;
            }
            _ => {}
        }
    }
    terms.push((expression::parse(&tokens[start..])?, None));
    if terms.len() > MOST_TERMS {
        return Err(format!("a line compares at most {MOST_TERMS} terms"));
    }
    Ok(terms)
}

/// Each term against every later one, so that `l` in `l <= r <= N` is bounded before `r` is drawn.
fn pairs(chain: &[Link]) -> Result<Vec<Comparison>, String> {
    let symbols: Vec<&str> = chain.iter().filter_map(|link| link.symbol).collect();
    let is_falling = symbols.iter().any(|symbol| symbol.starts_with('>'));
    let is_rising = symbols.iter().any(|symbol| symbol.starts_with('<'));
    let chains_differences = symbols.len() > 1 && symbols.contains(&"!=");
    if symbols.is_empty() || (is_falling && is_rising) || chains_differences {
        return Err("a chain runs one way, as `1 <= l < r <= N`, and `u != v` stands alone".into());
    }
    let mut pairs = Vec::new();
    for end in 1..chain.len() {
        for start in 0..end {
            let relation = strictest(&symbols[start..end]);
            let (mut lesser, mut greater) = (&chain[start], &chain[end]);
            if is_falling {
                std::mem::swap(&mut lesser, &mut greater);
            }
            for left in &lesser.terms {
                for right in &greater.terms {
                    let (left, right) = (left.clone(), right.clone());
                    let is_implied = end > start + 1;
                    pairs.push(Comparison { left, relation, right, is_implied, is_small: false });
                }
            }
        }
    }
    Ok(pairs)
}

fn strictest(symbols: &[&str]) -> Relation {
    if symbols.contains(&"!=") {
        Relation::Differs
    } else if symbols.contains(&"<") || symbols.contains(&">") {
        Relation::Less
    } else if symbols.contains(&"<=") || symbols.contains(&">=") {
        Relation::AtMost
    } else {
        Relation::Equal
    }
}

/// `x y: distinct` is about pairs, and `A, B: distinct` about each list.
fn properties(subjects: &[Token], said: &str) -> Result<Vec<Claim>, String> {
    let mut claims = Vec::new();
    for subject in subjects.split(|token| *token == Token::Symbol(",")) {
        let mut names = Vec::new();
        for token in subject {
            let Token::Name(name) = token else { return Err(ADVICE.into()) };
            names.push(name.clone());
        }
        if names.is_empty() {
            return Err(ADVICE.into());
        }
        if let Some(kind) = kind(said)? {
            claims.extend(names.into_iter().map(|name| Claim::Kind(name, kind.clone())));
            continue;
        }
        for words in said.split(", ") {
            claims.push(Claim::Property(names.clone(), property(words.trim())?));
        }
    }
    Ok(claims)
}

fn kind(said: &str) -> Result<Option<Kind>, String> {
    let words: Vec<&str> = said.split_whitespace().collect();
    match words[..] {
        ["letters", _, ..] => letters(&words[1..].join(" ")).map(Some),
        ["one", "of", _, ..] => {
            let bare = |word: &&str| word.trim_end_matches(',').trim_matches('"').to_string();
            let options: Vec<String> = words[2..].iter().map(bare).collect();
            if options.contains(&String::new()) {
                return Err("separate the words by spaces, as in `op: one of push pop`".into());
            }
            Ok(Some(Kind::Words(options)))
        }
        [count, "decimals" | "decimal"] => match count.parse() {
            Ok(count @ 1..=MOST_DECIMALS) => Ok(Some(Kind::Decimals(count))),
            _ => Err(format!("write `x: 3 decimals`, with 1 to {MOST_DECIMALS} of them")),
        },
        _ => Ok(None),
    }
}

fn letters(said: &str) -> Result<Kind, String> {
    let advice = "write letters as in `S: letters a-z0-9` or `S: letters .#, one S, one G`";
    let mut pieces = said.split(", ");
    let mut letters = Vec::new();
    let mut rest: &[char] = &pieces.next().unwrap_or("").chars().collect::<Vec<char>>();
    while !rest.is_empty() {
        let (first, last, length) = match *rest {
            [first, '-', last, ..] if first.is_alphanumeric() && first < last => (first, last, 3),
            _ => (rest[0], rest[0], 1),
        };
        let is_new = |letter: &char| *letter != ' ' && !letters.contains(letter);
        let added: Vec<char> = (first..=last).filter(is_new).collect();
        if added.len() > 100
            || added.iter().any(|letter| letter.is_whitespace() || letter.is_control())
        {
            return Err(advice.into());
        }
        letters.extend(added);
        rest = &rest[length..];
    }
    let mut singles = Vec::new();
    for piece in pieces {
        let named: Vec<char> = piece.strip_prefix("one ").unwrap_or("").chars().collect();
        match named[..] {
            [single] if single != ' ' && !singles.contains(&single) => singles.push(single),
            _ => return Err(advice.into()),
        }
    }
    letters.retain(|letter| !singles.contains(letter));
    if letters.is_empty() {
        return Err(advice.into());
    }
    let free = letters.len();
    letters.extend(singles);
    Ok(Kind::Letters { letters, free })
}

fn property(words: &str) -> Result<Property<Expression>, String> {
    let (name, vertices) = words.split_once(" on ").unwrap_or((words, ""));
    let graph = match (name, vertices.is_empty()) {
        ("distinct", true) => return Ok(Property::Distinct),
        ("sorted", true) => return Ok(Property::Sorted),
        ("increasing", true) => return Ok(Property::Increasing),
        ("permutation", true) => return Ok(Property::Permutation),
        ("tree", false) => Graph::Tree,
        ("simple graph", false) => Graph::Simple,
        ("connected simple graph", false) => Graph::Connected,
        ("simple digraph", false) => Graph::Directed,
        ("DAG", false) => Graph::Acyclic,
        _ => {
            let begun = PROPERTIES.into_iter().find(|property| property.starts_with(name));
            let nearest = begun.or(spelling::nearest(words, PROPERTIES.into_iter()));
            let nearest = nearest.unwrap_or_default();
            return Err(format!("`{words}` is not a property; the nearest is `{nearest}`"));
        }
    };
    Ok(Property::Edges(graph, expression::parse_text(vertices)?))
}
