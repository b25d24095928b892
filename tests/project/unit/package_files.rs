//! The YAML and the XML of problem packages.

use crate::import::xml::Element;
use crate::import::yaml::Yaml;
use crate::support::Random;

fn words(text: &str, keys: &[&str]) -> Result<String, String> {
    let mut value = Yaml::parse(text);
    for key in keys {
        value = value.get(key)?;
    }
    Ok(value.words().join("|"))
}

#[test]
fn a_list_is_the_same_in_every_style() {
    for text in [
        "args: a 1e-6",
        "args: 'a 1e-6' # why",
        "---\nname: it's #1\nargs:\n  a\n  1e-6\nother: b",
        "args: >-\n  a\n  1e-6",
        "args: [a, \"1e-6\"]",
        "args: [\n  a,\n  1e-6,\n]\nother: b",
        "args:\n- a\n# why\n- '1e-6'\nother: b",
        "other:\n  args: b\nargs:\n    - a\n    - 1e-6",
        "{\"other\": [1, 2], \"args\": [\"a\", \"1e-6\"]}",
        "text: |\n  args: b\nargs: a 1e-6",
    ] {
        assert_eq!(words(text, &["args"]).unwrap(), "a|1e-6", "{text}");
    }
}

#[test]
fn a_nested_key_is_found_or_is_empty_or_is_an_error() {
    let keys = ["limits", "memory"];
    for text in ["limits:\n  a:\n    memory: 1\n  memory: 64", "limits: {a: {b: 1}, memory: 64}"] {
        assert_eq!(words(text, &keys).unwrap(), "64", "{text}");
    }
    for text in ["", "limits:", "limits: ~", "memory: 64", "limits:\n#  memory: 64"] {
        assert_eq!(words(text, &keys).unwrap(), "", "{text}");
    }
    for text in ["limits: *usual", "limits:\n  <<: *usual", "limits: 64", "no map"] {
        assert!(words(text, &keys).is_err(), "{text}");
    }
}

#[test]
fn elements_have_attributes_and_text() {
    let text =
        "<?xml version=\"1.0\"?>\n<a><!-- <b x=\"no\"/> --><c>\n<b x = 'g > &amp;1' y=\"\"/>\
        <b> 7 </b></c></a>";
    let whole = Element::parse(text).unwrap();
    let found = whole.all("b");
    assert_eq!(found.len(), 2);
    assert_eq!((found[0].attribute("x"), found[1].text.as_str()), ("g > &1", "7"));
    for broken in ["<a>", "<a></b>", "</a>", "<a x=\"1>", "<a", &"<a>".repeat(100_000)] {
        assert!(Element::parse(broken).is_err(), "{broken:.20}");
    }
}

#[test]
fn no_text_makes_either_reader_panic() {
    let pieces =
        ["<", ">", "/", "a", "=", "\"", "'", " ", "\n", ":", "-", "[", "]", "{", "}", "한", "#"];
    let mut random = Random(8);
    let mut counts = [0; 2];
    for _ in 0..20_000 {
        let text: String = (0..random.below(10)).map(|_| random.pick(&pieces)).collect();
        counts[0] += usize::from(Element::parse(&text).is_ok());
        counts[1] += usize::from(words(&text, &["a", "a"]).is_ok());
    }
    assert!(counts.iter().all(|count| (1000..19_000).contains(count)), "{counts:?}");
}
